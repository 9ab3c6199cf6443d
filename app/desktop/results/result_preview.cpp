#include "app/desktop/results/result_preview.h"

#include "app/desktop/documents/text_view.h"
#include "app/desktop/results/inert_html.h"
#include "app/desktop/widgets/notice.h"

#include <QPainter>

namespace bazilion {
namespace {

/// Shrinks an image to fit, and never enlarges it.
class FittedImage : public QWidget {
public:
    explicit FittedImage(QImage image) : m_image(std::move(image)) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const auto room = rect().adjusted(20, 12, -20, -20);
        QRect box({}, m_image.size().scaled(room.size().boundedTo(m_image.size()), Qt::KeepAspectRatio));
        box.moveCenter(room.center());
        QPainter(this).drawImage(
            box, m_image.scaled(box.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }

private:
    QImage m_image;
};

} // namespace

QWidget* ResultLook::makePreview(const ResultPreview& preview) {
    const auto name = toQString(preview.file.name);
    const auto text = preview.text.value_or("");
    if (preview.kind == PreviewKind::Text || preview.kind == PreviewKind::Markdown) {
        auto* view = new TextView("textPreview", name);
        (view->*(preview.kind == PreviewKind::Text ? &TextView::showPlain : &TextView::showMarkdown))(text);
        return view;
    }
    const auto named = [&](QWidget* view, const char* objectName) {
        view->setObjectName(objectName);
        view->setAccessibleName(name);
        return view;
    };
    if (preview.kind == PreviewKind::Html) {
        return named(makeInertHtmlView(text), "htmlPreview");
    }
    const auto bytes = QByteArray::fromBase64(QByteArray::fromStdString(preview.image.value_or(ImageData()).data));
    if (auto image = QImage::fromData(bytes); !image.isNull()) {
        return named(new FittedImage(std::move(image)), "imagePreview");
    }
    auto* none = new EmptyState("noPreview");
    none->say("file", tr("No preview for this kind of file"), tr("Download it to open it in another program."));
    return none;
}

QString ResultLook::remarkOn(const ResultPreview& preview) {
    if (preview.truncated) {
        return tr("Only its start is shown. A download has all of it.");
    }
    return preview.kind == PreviewKind::Html ? tr("Shown without its scripts, links and outside content.") : QString();
}

} // namespace bazilion
