#pragma once

#include "app/desktop/graph/model.h"
#include "app/desktop/widgets/segment_bar.h"

// The small widgets that the editors share.

namespace bazilion::graph {

/// A label look: successCaption, warningCaption or dangerCaption.
const char* captionLookOf(Verdict verdict);
/// A link that ends in an ellipsis beyond `width`.
QPushButton* makeLink(const QString& name, const QString& text, int width = 200);

struct Segment {
    QString name;
    QString label;
    QString icon{};
};

/// One that fills the width it is given, and whose buttons have names and icons.
SegmentBar* makeSegments(std::initializer_list<Segment> segments);

/// A part of the inspector, under a heading.
class Section : public QFrame {
public:
    Section(const QString& name, const QString& title);

    QHBoxLayout* heading() const { return m_heading; }
    QVBoxLayout* column() const { return m_column; }
    /// A column at the end, for what is cleared and filled again.
    QVBoxLayout* addList(int spacing);

private:
    QHBoxLayout* m_heading;
    QVBoxLayout* m_column;
};

} // namespace bazilion::graph
