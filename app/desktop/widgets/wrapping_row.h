#pragma once

#include <QHBoxLayout>

namespace bazilion {

/// A row that goes on in a further line when its widgets do not fit.
class WrappingRow : public QHBoxLayout {
public:
    WrappingRow(const QMargins& margins, int gap);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }
    int minimumHeightForWidth(int width) const override { return heightForWidth(width); }
    QSize minimumSize() const override { return {0, QHBoxLayout::minimumSize().height()}; }
    QSize maximumSize() const override { return {QLAYOUTSIZE_MAX, QLAYOUTSIZE_MAX}; }
    void setGeometry(const QRect& area) override;

private:
    /// Returns the height that it takes.
    int arrange(const QRect& area, bool movesWidgets) const;
};

} // namespace bazilion
