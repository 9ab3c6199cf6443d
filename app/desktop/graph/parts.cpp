#include "app/desktop/graph/parts.h"

#include "app/desktop/theme/icons.h"
#include "app/desktop/theme/theme.h"

namespace bazilion::graph {

const char* captionLookOf(Verdict verdict) {
    return verdict == Verdict::Allow ? "successCaption" : verdict == Verdict::Deny ? "dangerCaption" : "warningCaption";
}

QPushButton* makeLink(const QString& name, const QString& text, int width) {
    const QFontMetrics metrics(Theme::uiFont("captionSize", QFont::Medium));
    auto* link = makeButton(name, metrics.elidedText(text, Qt::ElideMiddle, width), "smallLink");
    link->setAccessibleName(text);
    return link;
}

SegmentBar* makeSegments(std::initializer_list<Segment> segments) {
    QStringList labels;
    for (const auto& segment : segments) {
        labels << segment.label;
    }
    auto* bar = new SegmentBar({}, labels);
    for (int index = 0; const auto& segment : segments) {
        auto* button = bar->findChild<QPushButton*>(QString::number(index++));
        button->setObjectName(segment.name);
        button->setAccessibleName(segment.label);
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        if (!segment.icon.isEmpty()) {
            button->setIcon(themedIcon(segment.icon));
            button->setIconSize({18, 14});
        }
    }
    bar->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return bar;
}

Section::Section(const QString& name, const QString& title)
    : m_heading(makeRow({makeWord(title, "heading")})), m_column(makeColumn({}, {16, 14, 16, 16}, 10)) {
    setObjectName(name);
    setLook(this, "header");
    m_heading->addStretch();
    m_column->addLayout(m_heading);
    setLayout(m_column);
}

QVBoxLayout* Section::addList(int spacing) {
    auto* list = makeColumn({}, {}, spacing);
    m_column->addLayout(list);
    return list;
}

} // namespace bazilion::graph
