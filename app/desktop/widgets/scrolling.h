#pragma once

#include <QScrollArea>

namespace bazilion {

/// Scrolls up and down, and is never taller than its content or than `limit`.
class Scroller : public QScrollArea {
public:
    explicit Scroller(QWidget* content, int limit = QWIDGETSIZE_MAX);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int m_limit;
};

/// A page's body: `content` in a centred column that scrolls, and `footer` right under it, or at the bottom edge when
/// the content does not fit.
QWidget* formBody(QWidget* content, QWidget* footer, int topMargin);

/// Scrolls to a widget that has just appeared.
void reveal(QWidget* widget);

} // namespace bazilion
