#pragma once

#include "app/desktop/graph/model.h"
#include "app/desktop/widgets/segment_bar.h"

#include <QCoreApplication>

// The small widgets and words that the editors share.

namespace bazilion::graph {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(bazilion::graph::Words)

public:
    static QString posture(std::optional<Posture> posture);
    static QString verdict(Verdict verdict);
    static QString edit(Edit edit);
    static QString party(const Party& party, const std::string& fromTeam);
    /// "1 added, 2 removed"
    static QString tally(std::span<const Difference> differences);
};

/// Gives `root` and everything in it the editors' own looks, now and after each change of theme.
void useEditorLooks(QWidget* root);
/// A label look: successCaption, warningCaption or dangerCaption.
const char* captionLookOf(Verdict verdict);
ElidedLabel* makeLine(const QString& text, const char* look = "");
/// One line that is never shortened.
QLabel* makeWord(const QString& text, const char* look = "caption");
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

/// A line for each difference, marked as added, changed or removed. Those beyond `limit` wait behind a link.
QWidget* makeDifferenceList(const QString& name, std::span<const Difference> differences, std::size_t limit = 40);

} // namespace bazilion::graph
