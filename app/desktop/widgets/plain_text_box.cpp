#include "app/desktop/widgets/plain_text_box.h"

#include "app/desktop/session/strings.h"
#include "app/desktop/theme/theme.h"
#include "app/desktop/widgets/controls.h"

#include <QAbstractTextDocumentLayout>
#include <QtMath>

namespace bazilion {

PlainTextBox::PlainTextBox(const QString& name, const QString& description, int mostLines) : m_mostLines(mostLines) {
    setObjectName(name);
    setAccessibleName(description);
    setLook(this, "bare");
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(0);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &PlainTextBox::fitHeight);
    fitHeight({});
}

void PlainTextBox::showText(const QString& text) {
    const auto shown = inShortParagraphs(text);
    if (shown == toPlainText()) {
        return;
    }
    setPlainText(shown);
    // Spacing the lines lays all of them out at once, for which a long text would hold up the window.
    if (shown.size() > 32000) {
        return;
    }
    QTextBlockFormat format;
    format.setLineHeight(Theme::pixels("lineHeight"), QTextBlockFormat::MinimumHeight);
    QTextCursor all(document());
    all.select(QTextCursor::Document);
    all.setBlockFormat(format);
}

void PlainTextBox::fitHeight(const QSizeF& content) {
    const int line = Theme::pixels("lineHeight");
    const int wanted = qCeil(content.height());
    setVerticalScrollBarPolicy(wanted > m_mostLines * line ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedHeight(std::clamp(wanted, line, m_mostLines * line) + 4);
}

} // namespace bazilion
