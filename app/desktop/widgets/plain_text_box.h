#pragma once

#include <QTextEdit>

namespace bazilion {

/// Someone else's text, to read and select. Unlike a label it wraps inside a long word, so that none of it is hidden.
/// It is as tall as its text, and scrolls beyond `mostLines`.
class PlainTextBox : public QTextEdit {
public:
    PlainTextBox(const QString& name, const QString& description, int mostLines);

    /// A selection survives if the text is the same.
    void showText(const QString& text);

private:
    void fitHeight(const QSizeF& content);

    int m_mostLines;
};

} // namespace bazilion
