#include "app/desktop/widgets/plain_text_box.h"

#include "app/desktop/widgets/controls.h"

#include <QAbstractTextDocumentLayout>
#include <QtMath>

namespace bazilion {

PlainTextBox::PlainTextBox(const QString& name, const QString& description, int mostLines) : m_mostLines(mostLines) {
    setObjectName(name);
    setAccessibleName(description);
    setLook(this, "bare");
    setReadOnly(true);
    setTabChangesFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(0);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &PlainTextBox::fitHeight, Qt::QueuedConnection);
    fitHeight();
}

void PlainTextBox::showText(const QString& text) {
    if (text != toPlainText()) {
        setPlainText(text);
        fitHeight();
    }
}

void PlainTextBox::fitHeight() {
    // A plain text edit counts its height in lines.
    const auto lines = std::clamp(static_cast<int>(document()->size().height()), 1, m_mostLines);
    setFixedHeight(lines * qCeil(QFontMetricsF(font()).lineSpacing()) + 12);
}

} // namespace bazilion
