#include "app/desktop/usage/usage_view.h"

#include "app/desktop/session/figures.h"
#include "app/desktop/usage/budget_section.h"
#include "app/desktop/usage/usage_chart.h"
#include "app/desktop/widgets/reloader.h"

namespace bazilion {

namespace {

constexpr std::int64_t chartedDays = 30;
constexpr std::array usageGroupings{UsageKey::Agent, UsageKey::Model, UsageKey::Day, UsageKey::Team};

} // namespace

UsageView::UsageView(Session& session, const std::string& teamId)
    : m_session(session), m_teamId(teamId.empty() ? std::nullopt : std::optional(teamId)),
      m_problem(new Notice("usageProblem")), m_today(makeLabel("…", "title")), m_month(makeLabel("…", "title")),
      m_measure(new SegmentBar("usageMeasure", {tr("Tokens"), tr("Cost")})), m_chart(new UsageChart),
      m_caveat(makeLabel({}, "caption")),
      m_grouping(new SegmentBar(
          "usageGrouping", QStringList{tr("Agent"), tr("Model"), tr("Day"), tr("Team")}.first(teamId.empty() ? 4 : 3))),
      m_breakdown(new RowList("usageList", tr("Usage of the last 30 days"))),
      m_empty(makeLabel(tr("No model has been called in the last 30 days."), "secondary")) {
    m_today->setObjectName("usageToday");
    const auto tile = [](const QString& title, QLabel* figure) {
        return widgetOf(makeColumn({makeLabel(title, "caption"), figure}, {16, 12, 16, 12}, 4), "card");
    };
    const auto heading = [](const QString& text) {
        auto* label = makeLabel(text, "heading");
        label->setWordWrap(false);
        return label;
    };
    add(m_problem);
    add(makeRow({tile(tr("Today"), m_today), tile(tr("Last 30 days"), m_month)}, {}, 12));
    add(widgetOf(
        makeColumn({widgetOf(makeRow({heading(tr("By day")), nullptr, m_measure})), m_chart}, {16, 12, 16, 12}, 8),
        "card"));
    add(m_caveat);
    add(widgetOf(makeColumn({widgetOf(makeRow({heading(tr("Breakdown")), nullptr, m_grouping}, {10, 6, 10, 0})),
                             m_breakdown, m_empty},
                            {6, 6, 6, 6}, 8),
                 "card"));
    add(new BudgetSection(session, teamId));
    m_empty->setContentsMargins(10, 0, 10, 10);
    m_empty->hide();
    m_caveat->hide();
    m_breakdown->fitToRows(10);
    connect(m_measure, &SegmentBar::chosen, this, &UsageView::load);
    connect(m_grouping, &SegmentBar::chosen, this, &UsageView::load);
    connect(m_breakdown, &RowList::chosen, this, [this](const QString& key) {
        if (key.startsWith('/')) {
            m_session.open(key);
        }
    });
    new Reloader(this, session.connection, Resource::Usage, {}, [this] { load(); });
}

void UsageView::load() {
    const auto read = [this](UsageKey key, void (UsageView::*show)(const UsageReport&)) {
        m_session.connection.call(rpc::usageGet, {.by = key, .team = m_teamId, .days = chartedDays}, this,
                                  [this, show](const Result<UsageReport>& reply) {
                                      if (reply) {
                                          m_problem->dismiss();
                                          (this->*show)(*reply);
                                      } else if (m_session.connection.isOpen()) {
                                          m_problem->say(Tone::Danger, messageOf(reply.error()));
                                      }
                                  });
    };
    read(UsageKey::Day, &UsageView::showDays);
    read(usageGroupings.at(m_grouping->current()), &UsageView::showBreakdown);
}

void UsageView::showDays(const UsageReport& report) {
    const auto today = QDate::fromString(toQString(report.today), Qt::ISODate);
    const bool inMoney = m_measure->current() == 1;
    std::vector<double> values(chartedDays);
    Spend spentToday;
    for (const auto& row : report.items) {
        const auto age = QDate::fromString(toQString(row.day.value_or("")), Qt::ISODate).daysTo(today);
        if (age >= 0 && age < chartedDays) {
            values.at(chartedDays - 1 - age) = inMoney ? row.usd : static_cast<double>(row.tokens);
        }
        spentToday = age == 0 ? static_cast<const Spend&>(row) : spentToday;
    }
    m_chart->setValues(std::move(values), today, [inMoney](double value) {
        return inMoney ? Figures::dollars(value) : Figures::tokens(static_cast<std::int64_t>(value));
    });
    m_today->setText(wordingOf(spentToday));
    m_month->setText(wordingOf(report.total));
    QStringList caveats;
    if (report.total.unpricedTokens > 0) {
        caveats << tr("%1 tokens are of models with no price, and are not in the cost.")
                       .arg(Figures::tokens(report.total.unpricedTokens));
    }
    if (report.total.estimatedTokens > 0) {
        caveats << tr("%1 tokens are estimates, since their server gave no count or a wrong one.")
                       .arg(Figures::tokens(report.total.estimatedTokens));
    }
    m_caveat->setText(caveats.join(' '));
    m_caveat->setVisible(!caveats.isEmpty());
}

void UsageView::showBreakdown(const UsageReport& report) {
    std::vector<Row> rows;
    for (const auto& each : report.items) {
        Row row{.note = tr("%n call(s)", nullptr, static_cast<int>(each.calls)),
                .status = wordingOf(each),
                .statusRole = "textSecondary"};
        if (each.agentId) {
            row.key = agentRoute(*each.agentId);
            row.title = toQString((m_teamId ? "" : each.teamId.value_or("") + '/') + each.agent.value_or(""));
        } else if (each.teamId) {
            row.key = teamRoute(*each.teamId) + "/usage";
            row.title = m_session.directory.teamName(*each.teamId);
        } else if (each.model) {
            row.title = toQString(*each.model);
            row.key = "/config/providers/" + row.title.section(':', 0, 0);
            row.code = true;
        } else {
            row.key = toQString(each.day.value_or(""));
            row.title = QLocale().toString(QDate::fromString(row.key, Qt::ISODate), tr("ddd d MMM"));
        }
        rows.push_back(std::move(row));
    }
    m_empty->setVisible(rows.empty());
    m_breakdown->setRows(std::move(rows));
}

QString UsageView::wordingOf(const Spend& spend) {
    const auto tokens = tr("%1 tokens").arg(Figures::tokens(spend.tokens));
    return spend.tokens > 0 && spend.unpricedTokens == spend.tokens ? tokens
                                                                    : tokens + " · " + Figures::dollars(spend.usd);
}

} // namespace bazilion
