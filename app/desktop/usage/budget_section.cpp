#include "app/desktop/usage/budget_section.h"

#include "app/desktop/session/figures.h"
#include "app/desktop/theme/icons.h"
#include "app/desktop/widgets/reloader.h"

namespace bazilion {

namespace {

/// A Team's slug, or an Agent's id after a slash.
QString ownerKeyOf(const Budget& budget) {
    return budget.agentId ? '/' + toQString(*budget.agentId) : toQString(budget.teamId);
}

} // namespace

BudgetSection::BudgetSection(Session& session, std::string teamId)
    : m_session(session), m_teamId(std::move(teamId)), m_list(new RowList("budgetList", tr("Budgets"))),
      m_warning(new Notice("budgetWarning")), m_owner(new Select("budgetOwner")), m_fields(new BudgetFields),
      m_notice(new Notice("budgetNotice")) {
    auto* submit = makeButton("saveBudget", tr("Save budget"), "primary");
    addHeading(
        tr("Daily budgets"),
        tr("Work that reaches one is parked until midnight, or until you raise it. Empty both fields to remove one."));
    add(m_list);
    add(m_warning);
    addField(tr("Budget of"), m_owner);
    add(m_fields);
    add(m_notice);
    add(makeRow({submit, nullptr}));
    submitWith(submit);
    m_list->fitToRows(8);

    const auto choose = [this] {
        markSaved(m_fields);
        m_notice->dismiss();
        showBudgets();
    };
    connect(m_owner, &QComboBox::activated, this, choose);
    connect(m_list, &RowList::chosen, this, [this, choose](const QString& key) {
        m_owner->setValue(key);
        choose();
    });
    connect(submit, &QPushButton::clicked, this, &BudgetSection::store);
    for (const auto resource : {Resource::Budgets, Resource::Usage, Resource::Providers, Resource::Teams}) {
        new Reloader(this, session.connection, resource, {}, [this] { load(); });
    }
}

void BudgetSection::load() {
    m_session.connection.call(rpc::budgetList, {}, this, [this](const Result<Items<Budget>>& reply) {
        if (reply) {
            m_budgets = reply->items;
            std::erase_if(m_budgets,
                          [this](const Budget& budget) { return !m_teamId.empty() && budget.teamId != m_teamId; });
            offerOwners();
            showBudgets();
        } else if (m_session.connection.isOpen()) {
            m_notice->say(Tone::Danger, messageOf(reply.error()));
        }
    });
}

void BudgetSection::offerOwners() {
    if (m_owner->view()->isVisible()) {
        return;
    }
    const auto before = m_owner->value();
    m_owner->clear();
    for (const auto& team : m_session.directory.teams()) {
        if (!m_teamId.empty() && team.id != m_teamId) {
            continue;
        }
        m_owner->addItem(themedIcon("users"), tr("The Team %1").arg(toQString(team.name)), toQString(team.id));
        for (const auto& agent : m_session.directory.agents()) {
            if (agent.teamId == team.id) {
                m_owner->addItem(themedIcon("bot"), toQString(agent.teamId + '/' + agent.name),
                                 '/' + toQString(agent.id));
            }
        }
    }
    m_owner->setCurrentIndex(std::max(0, m_owner->findData(before)));
}

void BudgetSection::showBudgets() {
    std::vector<Row> rows;
    QStringList unpriced;
    for (const auto& budget : m_budgets) {
        QStringList spent;
        if (budget.usd) {
            spent << tr("%1 of %2").arg(Figures::dollars(budget.spentUsd), Figures::dollars(*budget.usd));
        }
        if (budget.tokens) {
            spent << tr("%1 of %2 tokens").arg(Figures::tokens(budget.spentTokens), Figures::tokens(*budget.tokens));
        }
        rows.push_back({.key = ownerKeyOf(budget),
                        .icon = budget.agent ? "bot" : "users",
                        .title = budget.agent ? toQString(*budget.agent) : m_session.directory.teamName(budget.teamId),
                        .note = budget.reached ? tr("Reached") : QString(),
                        .status = spent.join(" · "),
                        .statusRole = budget.reached ? "danger" : "textSecondary",
                        .selected = ownerKeyOf(budget) == m_owner->value()});
        for (const auto& model : budget.unpricedModels) {
            unpriced << toQString(model);
        }
    }
    m_list->setRows(std::move(rows));
    const auto chosen = std::ranges::find(m_budgets, m_owner->value(), ownerKeyOf);
    const auto shown = chosen != m_budgets.end() ? *chosen : Budget();
    m_fields->showLimits(shown.usd, shown.tokens);
    unpriced.removeDuplicates();
    if (unpriced.isEmpty()) {
        m_warning->dismiss();
        return;
    }
    m_warning->say(Tone::Warning,
                   tr("A limit in dollars cannot count a model with no price: %1").arg(unpriced.join(", ")));
    m_warning->offer(tr("Set a price"), [this, route = "/config/providers/" + unpriced.front().section(':', 0, 0)] {
        m_session.open(route);
    });
}

void BudgetSection::store() {
    auto params = m_fields->limits();
    if (!params) {
        m_notice->say(Tone::Danger, messageOf(params.error()));
        return;
    }
    const auto key = m_owner->value().toStdString();
    (key.starts_with('/') ? params->agent : params->team) = key.substr(key.starts_with('/') ? 1 : 0);
    const auto saved = [this](const auto& /*reply*/) {
        markSaved(m_fields);
        m_notice->say(Tone::Success, tr("Saved."));
    };
    if (params->usd || params->tokens) {
        m_notice->request(m_session.connection, rpc::budgetSet, *params, tr("Saving…"), saved);
    } else {
        m_notice->request(m_session.connection, rpc::budgetRemove, *params, tr("Saving…"), saved);
    }
}

} // namespace bazilion
