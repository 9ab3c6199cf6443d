#include "app/desktop/chat/web_view.h"

#include "app/desktop/theme/theme.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QTimer>
#include <QWebChannel>
#include <QWebEngineContextMenuRequest>
#include <QWebEnginePage>
#include <QWebEngineProfile>
#include <QWebEngineSettings>
#include <QWebEngineUrlRequestInterceptor>
#include <QWebEngineView>

namespace bazilion {
namespace {

constexpr auto transcriptAddress = "qrc:/chat/index.html";

class ResourcesOnly : public QWebEngineUrlRequestInterceptor {
public:
    using QWebEngineUrlRequestInterceptor::QWebEngineUrlRequestInterceptor;

    void interceptRequest(QWebEngineUrlRequestInfo& request) override {
        const auto scheme = request.requestUrl().scheme();
        const bool isInlineImage =
            scheme == u"data" && request.resourceType() == QWebEngineUrlRequestInfo::ResourceTypeImage;
        if (scheme != u"qrc" && !isInlineImage) {
            request.block(true);
        }
    }
};

class SealedPage : public QWebEnginePage {
public:
    using QWebEnginePage::QWebEnginePage;

protected:
    bool acceptNavigationRequest(const QUrl& url, NavigationType type, bool /*isMainFrame*/) override {
        return type != NavigationTypeLinkClicked && url == QUrl(transcriptAddress);
    }
};

class SealedView : public QWebEngineView {
    Q_DECLARE_TR_FUNCTIONS(SealedView)

public:
    explicit SealedView(QWidget* parent) : QWebEngineView(parent), m_page(&m_profile) {
        m_profile.setUrlRequestInterceptor(&m_interceptor);
        setPage(&m_page);
    }

protected:
    void contextMenuEvent(QContextMenuEvent* event) override {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const auto add = [&](const QString& text, QWebEnginePage::WebAction action, bool enabled) {
            menu->addAction(text, this, [this, action] { triggerPageAction(action); })->setEnabled(enabled);
        };
        add(tr("Copy"), QWebEnginePage::Copy, hasSelection());
        add(tr("Copy the link"), QWebEnginePage::CopyLinkToClipboard, lastContextMenuRequest()->linkUrl().isValid());
        add(tr("Select all"), QWebEnginePage::SelectAll, true);
        menu->popup(event->globalPos());
    }

private:
    ResourcesOnly m_interceptor;
    // A profile without a name is off the record. It has to outlive its page.
    QWebEngineProfile m_profile;
    SealedPage m_page;
};

} // namespace

QWebEngineView* makeSealedView(QObject* host, QWidget* parent) {
    auto* view = new SealedView(parent);
    view->setAcceptDrops(false);
    for (const auto attribute :
         {QWebEngineSettings::LocalStorageEnabled, QWebEngineSettings::LocalContentCanAccessFileUrls,
          QWebEngineSettings::JavascriptCanOpenWindows, QWebEngineSettings::WebGLEnabled,
          QWebEngineSettings::FocusOnNavigationEnabled, QWebEngineSettings::NavigateOnDropEnabled}) {
        view->settings()->setAttribute(attribute, false);
    }
    view->settings()->setUnknownUrlSchemePolicy(QWebEngineSettings::DisallowUnknownUrlSchemes);
    auto* channel = new QWebChannel(view);
    channel->registerObject("host", host);
    view->page()->setWebChannel(channel);
    view->page()->setBackgroundColor(Theme::color("surface"));
    view->setUrl(QUrl(transcriptAddress));
    // The pause keeps a page that crashes at once from taking the processor.
    QObject::connect(view, &QWebEngineView::renderProcessTerminated, view,
                     [view] { QTimer::singleShot(1000, view, [view] { view->setUrl(QUrl(transcriptAddress)); }); });
    return view;
}

} // namespace bazilion
