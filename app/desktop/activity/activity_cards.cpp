#include "app/desktop/activity/activity_cards.h"

#include "app/desktop/widgets/scrolling.h"

namespace bazilion {
namespace {

constexpr std::size_t mostHoldsListed = 50;
constexpr int holdLineHeight = 36;

ElidedLabel* activityLabel(const char* look, const QString& text = {}, int width = 0) {
    auto* label = new ElidedLabel(look);
    label->setText(text);
    if (width > 0) {
        label->setFixedWidth(width);
    }
    return label;
}

} // namespace

ActivityFigures::ActivityFigures() {
    setObjectName("activityFigures");
    setLook(this, "card");
    auto* row = makeRow({}, {}, 0);
    const std::array titles{tr("Turns"), tr("Time at work"), tr("Mail"), tr("Held or blocked")};
    for (std::size_t index = 0; auto& [figure, remark] : m_figures) {
        figure = activityLabel("title");
        remark = activityLabel("caption");
        auto* tile = widgetOf(makeColumn(
            {activityLabel("caption", titles.at(index++)), widgetOf(makeRow({figure, remark, nullptr}, {}, 6))},
            {16, 10, 8, 10}, 2));
        tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row->addWidget(tile, 1);
    }
    setLayout(row);
}

void ActivityFigures::count(const Activity& activity, const Timeline& timeline) {
    const auto set = [this](int index, const QString& figure, const QString& remark) {
        m_figures.at(index).first->setText(figure);
        m_figures.at(index).second->setText(remark);
    };
    Milliseconds worked{};
    for (const auto& turn : activity.turns) {
        worked += turn.endedAt.value_or(turn.startedAt) - turn.startedAt;
    }
    const auto running = std::ranges::count_if(activity.turns, [](const TurnSummary& turn) { return !turn.outcome; });
    const auto marks = [&](const auto& matches) { return std::ranges::count_if(timeline.marks, matches); };
    const auto pending = marks([](const Mark& mark) { return mark.kind == MarkKind::Hold && !mark.end; });
    set(0, QString::number(activity.turns.size()),
        tr("of which %1 protected").arg(std::ranges::count(activity.turns, TurnKind::Protected, &TurnSummary::kind)));
    set(1, Timeline::duration(worked), running > 0 ? tr("and %1 running").arg(running) : QString());
    set(2, QString::number(marks([](const Mark& mark) { return mark.isMail; })),
        tr("of which %1 held").arg(marks([](const Mark& mark) { return mark.isMail && mark.kind == MarkKind::Hold; })));
    set(3, QString::number(marks([](const Mark& mark) { return mark.isStop(); })),
        pending > 0 ? tr("of which %1 to decide").arg(pending) : QString());
}

HoldList::HoldList(QString policyRoute)
    : m_policyRoute(std::move(policyRoute)), m_count(activityLabel("caption")), m_lines(makeColumn({})) {
    setObjectName("holds");
    setLook(this, "card");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setLayout(makeColumn(
        {widgetOf(makeRow({activityLabel("heading", tr("Holds and blocks")), m_count, nullptr}, {12, 9, 12, 9})),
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
    auto* detail = activityLabel("secondary", mark.detail);
    detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = makeRow({activityLabel("caption", clock, isToday ? 38 : 66),
                         new IconLabel(mark.icon, mark.tone.isEmpty() ? "textSecondary" : mark.tone, 14),
                         activityLabel("secondary", mark.label, 68), activityLabel("strong", mark.parties, 170)},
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
