#include "app/desktop/activity/hold_list.h"

#include "app/desktop/widgets/scrolling.h"

namespace bazilion {
namespace {

constexpr std::size_t mostHoldsListed = 50;
constexpr int holdLineHeight = 36;

ElidedLabel* holdColumn(const QString& text, const char* look, int width) {
    auto* label = makeElided(text, look);
    label->setFixedWidth(width);
    return label;
}

} // namespace

HoldList::HoldList(QString policyRoute)
    : m_policyRoute(std::move(policyRoute)), m_count(new ElidedLabel("caption")), m_lines(makeColumn({})) {
    setObjectName("holds");
    setLook(this, "card");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setLayout(makeColumn(
        {widgetOf(makeRow({makeElided(tr("Holds and blocks"), "heading"), m_count, nullptr}, {12, 9, 12, 9})),
         new Scroller(widgetOf(m_lines), 3 * holdLineHeight)}));
}

void HoldList::list(const Timeline& timeline) {
    std::vector<Mark> stops;
    std::ranges::copy_if(timeline.marks | std::views::reverse, std::back_inserter(stops), &Mark::isStop);
    setHidden(stops.empty());
    m_count->setText(stops.size() > mostHoldsListed
                         ? tr("the newest %1 of %2 in this range").arg(mostHoldsListed).arg(stops.size())
                         : tr("%1 in this range").arg(stops.size()));
    stops.resize(std::min(stops.size(), mostHoldsListed));
    // New lines would lose the keyboard's place.
    if (stops == m_listed) {
        return;
    }
    m_listed = std::move(stops);
    clearLayout(m_lines);
    for (const auto& mark : m_listed) {
        m_lines->addWidget(makeLine(mark));
    }
}

QWidget* HoldList::makeLine(const Mark& mark) {
    const auto clock = Timeline::clock(mark.start);
    const bool isToday = Timeline::clock(m_listed.back().start).size() <= 5;
    auto* detail = makeElided(mark.detail, "secondary");
    detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = makeRow({holdColumn(clock, "caption", isToday ? 38 : 66),
                         new IconLabel(mark.icon, mark.tone.isEmpty() ? "textSecondary" : mark.tone, 14),
                         holdColumn(mark.label, "secondary", 68), holdColumn(mark.parties, "strong", 170)},
                        {12, 0, 12, 0});
    row->addWidget(detail, 1);
    const auto link = [&](const QString& name, const QString& text, const QString& route) {
        if (route.isEmpty()) {
            return;
        }
        auto* button = makeButton(name, text, "link");
        button->setAccessibleDescription(Timeline::describe(mark));
        connect(button, &QPushButton::clicked, this, [this, route] { emit opened(route); });
        row->addSpacing(6);
        row->addWidget(button);
    };
    if (mark.kind == MarkKind::Block) {
        link("showInPolicy", tr("Show in policy"), m_policyRoute);
    } else if (mark.end) {
        link("holdDetails", tr("Details"), mark.route);
    } else {
        link("decideHold", tr("Decide"), mark.route);
    }
    link("holdTranscript", tr("Transcript"), mark.transcriptRoute);
    auto* line = widgetOf(row, "footer");
    line->setFixedHeight(holdLineHeight);
    return line;
}

} // namespace bazilion
