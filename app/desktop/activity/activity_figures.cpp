#include "app/desktop/activity/activity_figures.h"

#include "app/desktop/session/figures.h"
#include "app/desktop/widgets/reloader.h"

#include <QProgressBar>

namespace bazilion {
namespace {

constexpr int meterSteps = 1000;

template <class Amount>
std::optional<double> shareOfLimit(Amount spent, std::optional<Amount> limit) {
    if (!limit) {
        return std::nullopt;
    }
    return spent >= *limit ? 1.0 : static_cast<double>(spent) / static_cast<double>(*limit);
}

} // namespace

void ActivityFigures::Tile::show(const QString& figureText, const QString& remarkText,
                                 std::optional<double> share) const {
    figure->setText(figureText);
    remark->setText(remarkText);
    meter->setVisible(share.has_value());
    meter->setValue(qRound(share.value_or(0) * meterSteps));
}

ActivityFigures::ActivityFigures(Connection& connection, std::string teamId)
    : m_connection(connection), m_teamId(std::move(teamId)) {
    setObjectName("activityFigures");
    setLook(this, "card");
    setLayout(makeRow({}, {}, 0));
    m_money = addTile(tr("Spend today"));
    m_tokens = addTile(tr("Tokens today"));
    m_turns = addTile(tr("Turns"));
    m_mail = addTile(tr("Mail"));
    for (const auto resource : {Resource::Usage, Resource::Budgets}) {
        new Reloader(this, connection, resource, {}, [this] { loadSpend(); });
    }
}

ActivityFigures::Tile ActivityFigures::addTile(const QString& title) {
    const Tile tile{makeWord("–", "title"), new ElidedLabel("caption"), new QProgressBar};
    tile.meter->setRange(0, meterSteps);
    tile.meter->setTextVisible(false);
    tile.meter->setFixedWidth(56);
    tile.meter->setAccessibleName(title);
    tile.meter->hide();
    auto* line = widgetOf(makeRow({tile.figure, tile.remark, nullptr}, {}, 6));
    auto* head = widgetOf(makeRow({makeElided(title, "caption"), nullptr, tile.meter}));
    auto* box = widgetOf(makeColumn({head, line}, {16, 10, 16, 10}, 2), layout()->count() == 0 ? "" : "inspector");
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    static_cast<QBoxLayout*>(layout())->addWidget(box, 1);
    return tile;
}

void ActivityFigures::loadSpend() {
    m_connection.call(rpc::budgetList, {}, this, [this](const Result<Items<Budget>>& budgets) {
        const auto all = budgets.value_or(Items<Budget>()).items;
        const auto found =
            std::ranges::find_if(all, [this](const Budget& each) { return each.teamId == m_teamId && !each.agentId; });
        const auto own = found == all.end() ? Budget() : *found;
        m_connection.call(rpc::usageGet, {.by = UsageKey::Team, .team = m_teamId, .days = 1}, this,
                          [this, own](const Result<UsageReport>& report) {
                              if (report) {
                                  showSpend(report->total, own);
                              }
                          });
    });
}

void ActivityFigures::showSpend(const Spend& spend, const Budget& budget) {
    const auto withoutBudget = spend.unpricedTokens > 0 ? tr("without unpriced models") : QString();
    m_money.show(Figures::dollars(spend.usd),
                 budget.usd ? tr("of %1 budget").arg(Figures::dollars(*budget.usd)) : withoutBudget,
                 shareOfLimit(spend.usd, budget.usd));
    m_tokens.show(Figures::tokens(spend.tokens),
                  budget.tokens ? tr("of %1 budget").arg(Figures::tokens(*budget.tokens)) : QString(),
                  shareOfLimit(spend.tokens, budget.tokens));
}

void ActivityFigures::count(const Activity& activity, const Timeline& timeline) {
    const auto mail = [&](std::optional<MarkKind> kind) {
        return std::ranges::count_if(
            timeline.marks, [&](const Mark& mark) { return mark.isMail && mark.kind == kind.value_or(mark.kind); });
    };
    m_turns.show(
        QString::number(activity.turns.size()),
        tr("of which %1 protected").arg(std::ranges::count(activity.turns, TurnKind::Protected, &TurnSummary::kind)));
    m_mail.show(QString::number(mail({})),
                tr("of which %1 held, %2 blocked").arg(mail(MarkKind::Hold)).arg(mail(MarkKind::Block)));
}

} // namespace bazilion
