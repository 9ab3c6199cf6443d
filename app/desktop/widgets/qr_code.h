#pragma once

#include <QImage>
#include <QWidget>

namespace bazilion {

/// A text as a QR code. It is black on white in every theme, since not every camera reads the reverse.
class QrCode : public QWidget {
public:
    explicit QrCode(const QString& name = {}, int side = 184);

    /// An empty text, or one that no code can hold, leaves the widget blank.
    void setText(const QString& text);
    const QString& text() const { return m_text; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_text;
    QImage m_modules; ///< A pixel for each, with the margin.
};

} // namespace bazilion
