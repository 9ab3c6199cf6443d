#include "app/desktop/documents/text_view.h"

#include "app/desktop/session/browser_link.h"
#include "app/desktop/session/strings.h"
#include "app/desktop/theme/theme.h"
#include "app/desktop/widgets/controls.h"
#include "core/rows/markdown.h"

#include <QRegularExpression>

namespace bazilion {
namespace {

/// Laying out more would hold up the window, so it is shown as plain text.
constexpr std::size_t longestRenderedMarkdown = 100'000;

QString markdownLook() {
    const auto colour = [](const char* role) { return Theme::color(role).name(); };
    return QString("p, li { line-height: 130%; } p, ul, ol, pre, table { margin-top: 0; margin-bottom: 10px; }"
                   "h1, h2, h3, h4, h5, h6 { font-size: medium; font-weight: 600; margin: 14px 0 6px 0; }"
                   "h1 { font-size: x-large; } h2 { font-size: large; }"
                   "a { color: %1; text-decoration: none; } blockquote { color: %2; margin-left: 16px; }"
                   "code, pre { font-family: '%3'; font-size: %4px; background: %5; } pre { white-space: pre-wrap; }"
                   "table { border-collapse: collapse; margin-top: 6px; } th { text-align: left; }"
                   " th, td { border: 1px solid %6; padding: 4px 10px; }")
        .arg(colour("accent"), colour("textSecondary"), Theme::codeFont().family(),
             QString::number(Theme::pixels("codeSize")), colour("surfaceMuted"), colour("borderControl"));
}

} // namespace

TextView::TextView(const QString& name, const QString& description) {
    setObjectName(name);
    setAccessibleName(description);
    setLook(this, "bare");
    setOpenLinks(false);
    setTabChangesFocus(true);
    setMinimumSize(1, 1);
    document()->setDocumentMargin(20);
    document()->setIndentWidth(22);
    connect(this, &QTextBrowser::anchorClicked, this, &openInBrowser);
    connect(this, &QTextBrowser::highlighted, this,
            [this](const QUrl& url) { setToolTip(plainToolTip(url.toDisplayString())); });
    connect(&Theme::current(), &Theme::changed, this, &TextView::draw);
}

void TextView::showPlain(const std::string& text) {
    present(text, false);
}

void TextView::showMarkdown(const std::string& text) {
    present(text, text.size() <= longestRenderedMarkdown);
}

void TextView::present(const std::string& text, bool markdown) {
    if (text != m_text || markdown != m_markdown) {
        m_text = text;
        m_markdown = markdown;
        draw();
    }
}

void TextView::draw() {
    setFont(m_markdown ? Theme::uiFont() : Theme::codeFont());
    if (!m_markdown) {
        setCurrentCharFormat({});
        setPlainText(inShortParagraphs(toQString(m_text)));
        return;
    }
    // md4c escapes the document's own HTML, so these match only the tags that it wrote.
    static const QRegularExpression image(R"re(<img src="([^"]*)" alt="([^"]*)"[^>]*>)re");
    static const QRegularExpression ticked("<input [^>]*checked[^>]*>");
    static const QRegularExpression unticked("<input [^>]*>");
    document()->setDefaultStyleSheet(markdownLook());
    setHtml(toQString(markdownToHtml(m_text))
                .replace(image, R"(<a href="\1">)" + tr("Image, not loaded: %1").arg("\\2") + "</a>")
                .replace("<img", "&lt;img")
                .replace(ticked, "☑ ")
                .replace(unticked, "☐ ")
                .replace("\n</code></pre>", "</code></pre>"));
}

} // namespace bazilion
