#include "app/desktop/results/inert_html.h"

#include <QWebEnginePage>
#include <QWebEngineProfile>
#include <QWebEngineSettings>
#include <QWebEngineUrlRequestInterceptor>
#include <QWebEngineView>

namespace bazilion {
namespace {

// A policy further down can only add to this one.
constexpr auto inertPreamble =
    R"(<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; )"
    R"(style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'">)";

class InlineDataOnly : public QWebEngineUrlRequestInterceptor {
public:
    void interceptRequest(QWebEngineUrlRequestInfo& request) override {
        if (request.requestUrl().scheme() != u"data") {
            request.block(true);
        }
    }
};

class InertPage : public QWebEnginePage {
public:
    using QWebEnginePage::QWebEnginePage;

protected:
    bool acceptNavigationRequest(const QUrl& /*url*/, NavigationType /*type*/, bool /*isMainFrame*/) override {
        return !std::exchange(m_opened, true);
    }
    void javaScriptConsoleMessage(JavaScriptConsoleMessageLevel /*level*/, const QString& /*message*/, int /*line*/,
                                  const QString& /*source*/) override {}

private:
    bool m_opened = false;
};

class InertView : public QWebEngineView {
public:
    InertView() : m_page(&m_profile) {
        m_profile.setUrlRequestInterceptor(&m_interceptor);
        setPage(&m_page);
    }

private:
    InlineDataOnly m_interceptor;
    // Off the record. It has to outlive its page.
    QWebEngineProfile m_profile;
    InertPage m_page;
};

} // namespace

QWidget* makeInertHtmlView(const std::string& html) {
    auto* view = new InertView;
    view->setAcceptDrops(false);
    view->setContextMenuPolicy(Qt::NoContextMenu);
    for (const auto attribute :
         {QWebEngineSettings::JavascriptEnabled, QWebEngineSettings::LocalStorageEnabled,
          QWebEngineSettings::DnsPrefetchEnabled, QWebEngineSettings::AutoLoadIconsForPage,
          QWebEngineSettings::FocusOnNavigationEnabled, QWebEngineSettings::NavigateOnDropEnabled}) {
        view->settings()->setAttribute(attribute, false);
    }
    view->settings()->setUnknownUrlSchemePolicy(QWebEngineSettings::DisallowUnknownUrlSchemes);
    // `setHtml` encodes with percent signs, by which a MiB can pass Chromium's limit on the length of an address.
    view->setUrl(QUrl::fromEncoded("data:text/html;charset=utf-8;base64," +
                                   QByteArray::fromStdString(inertPreamble + html).toBase64()));
    return view;
}

} // namespace bazilion
