#include "service/domain/usage/budgets.h"

#include "service/domain/inputs/inputs.h"
#include "service/domain/notices/notices.h"
#include "service/domain/providers/model_facts.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/teams.h"

namespace bazilion::budgets {
namespace {

/// With no Agent and no Team, all of them.
Result<std::vector<Budget>> selectBudgets(Transaction& tx, const std::string& teamId, const std::string& agentId) {
    const auto read = [](const Row& row) {
        Budget budget;
        row.into(budget.teamId, budget.agentId, budget.agent, budget.tokens, budget.usd, budget.spentTokens,
                 budget.spentUsd);
        return budget;
    };
    return tx.sql.list(read, R"(
        SELECT coalesce(b.team_id, a.team_id), b.agent_id, a.name, b.tokens, b.usd,
            sum(input + output + cache_read + cache_write), total(u.usd)
        FROM budgets b
        LEFT JOIN agents a ON a.id = b.agent_id
        LEFT JOIN usage u ON u.day = ? AND (u.team_id = b.team_id OR u.agent_id = b.agent_id)
        WHERE ? OR b.team_id = ? OR b.agent_id = ?
        GROUP BY b.rowid ORDER BY 1, 3)",
                       usage::dayOf(tx.now), teamId.empty() && agentId.empty(), teamId, agentId);
}

bool reachesTokens(const Budget& budget) {
    return budget.tokens && budget.spentTokens >= *budget.tokens;
}

bool isReached(const Budget& budget) {
    // Sums of cents are not exact in binary.
    constexpr double roundingError = 1e-9;
    return reachesTokens(budget) || (budget.usd && budget.spentUsd >= *budget.usd - roundingError);
}

Result<Budget> described(Transaction& tx, Budget budget) {
    budget.reached = isReached(budget);
    for (const auto& model : TRY(tx.sql.column("SELECT DISTINCT model FROM agents WHERE ? AND NOT archived AND team_id "
                                               "= ? AND id = coalesce(?, id) ORDER BY 1",
                                               budget.usd.has_value(), budget.teamId, budget.agentId))) {
        if (!TRY(model_facts::ofModel(tx, model)).price) {
            budget.unpricedModels.push_back(model);
        }
    }
    return budget;
}

/// With ids in place of what the person typed.
Result<BudgetOwner> findOwner(Transaction& tx, const BudgetOwner& owner) {
    if (owner.agent.has_value() == owner.team.has_value()) {
        return fail(ErrorCode::InvalidInput, "A budget is an Agent's or a Team's. Give one of --agent and --team.");
    }
    if (owner.agent) {
        return BudgetOwner{.agent = TRY(agents::find(tx, *owner.agent)).id};
    }
    return BudgetOwner{.team = TRY(teams::get(tx, *owner.team)).id};
}

std::string ownerNameOf(const Budget& budget) {
    return budget.agent.value_or(fmt::format("the Team \"{}\"", budget.teamId));
}

std::string spendingOf(const Budget& budget) {
    return reachesTokens(budget) ? fmt::format("{} of {} tokens", budget.spentTokens, *budget.tokens)
                                 : fmt::format("${:.2f} of ${:.2f}", budget.spentUsd, *budget.usd);
}

Error refusalOf(const Budget& budget) {
    return fail(ErrorCode::LimitExceeded,
                "The daily budget of {} is reached: {}. The work is parked, and goes on at midnight; a turn that had "
                "begun outside the sandbox then needs Retry. To go on now, raise the budget under Usage or with: "
                "bazilion budget set {} {}",
                ownerNameOf(budget), spendingOf(budget),
                budget.agentId ? "--agent " + *budget.agentId : "--team " + budget.teamId,
                reachesTokens(budget) ? "--tokens N" : "--usd X")
        .error();
}

/// The notice is filed under the Agent that has spent most of the budget. One that nobody has drawn on gets none.
Status renewNotice(Transaction& tx, const Budget& budget) {
    const auto ownerId = budget.agentId.value_or(budget.teamId);
    TRY(notices::removeAbout(tx, AttentionKind::Budget, ownerId));
    const auto spenderId = TRY(tx.sql.value<std::string>(R"(
        SELECT a.id FROM usage u JOIN agents a ON a.id = u.agent_id
        WHERE day = ? AND a.team_id = ? AND a.id = coalesce(?, a.id) ORDER BY input + output DESC LIMIT 1)",
                                                         usage::dayOf(tx.now), budget.teamId, budget.agentId));
    const bool isDue = spenderId && isReached(budget);
    TRY(tx.sql.run("UPDATE budgets SET noticed_on = ? WHERE coalesce(agent_id, team_id) = ?",
                   isDue ? usage::dayOf(tx.now) : "", ownerId));
    if (!isDue) {
        return {};
    }
    return notices::add(
        tx, {.kind = AttentionKind::Budget,
             .agentId = *spenderId,
             .subjectId = ownerId,
             .text = fmt::format("The daily budget of {} is spent: {}.", ownerNameOf(budget), spendingOf(budget))});
}

} // namespace

Result<std::vector<Budget>> list(Transaction& tx) {
    auto all = TRY(selectBudgets(tx, "", ""));
    for (auto& budget : all) {
        budget = TRY(described(tx, budget));
    }
    return all;
}

Result<Budget> set(Transaction& tx, const SetBudgetParams& params) {
    const auto owner = TRY(findOwner(tx, params));
    if ((!params.tokens && !params.usd) || params.tokens.value_or(0) < 0 || params.usd.value_or(0) < 0) {
        return fail(
            ErrorCode::InvalidInput,
            "A budget is a number of tokens, of US dollars, or both, and none below 0. Give --tokens or --usd.");
    }
    TRY(params.replace ? remove(tx, owner) : Status());
    TRY(tx.sql.run("INSERT INTO budgets (team_id, agent_id, tokens, usd) VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
                   "tokens = coalesce(excluded.tokens, tokens), usd = coalesce(excluded.usd, usd)",
                   owner.team, owner.agent, params.tokens, params.usd));
    tx.publish(event::changed, {Resource::Budgets});
    const auto stored = TRY(selectBudgets(tx, owner.team.value_or(""), owner.agent.value_or("")));
    TRY(renewNotice(tx, stored.at(0)));
    return described(tx, stored.at(0));
}

Status remove(Transaction& tx, const BudgetOwner& owner) {
    const auto found = TRY(findOwner(tx, owner));
    tx.publish(event::changed, {Resource::Budgets});
    TRY(notices::removeAbout(tx, AttentionKind::Budget, found.agent.value_or(found.team.value_or(""))));
    return tx.sql.run("DELETE FROM budgets WHERE team_id = ? OR agent_id = ?", found.team, found.agent);
}

Status noticeSpent(Transaction& tx, const std::string& agentId) {
    const auto teamId = TRY(tx.sql.value<std::string>("SELECT team_id FROM agents WHERE id = ?", agentId));
    for (const auto& budget : TRY(selectBudgets(tx, teamId.value_or(""), agentId))) {
        // Once a day, though other turns may still be running.
        if (isReached(budget) &&
            !TRY(tx.sql.value<int>("SELECT 1 FROM budgets WHERE coalesce(agent_id, team_id) = ? AND noticed_on = ?",
                                   budget.agentId.value_or(budget.teamId), usage::dayOf(tx.now)))) {
            TRY(renewNotice(tx, budget));
        }
    }
    return {};
}

Result<std::optional<Timestamp>> followDay(Transaction& tx, std::string& lastDay) {
    const auto before = std::exchange(lastDay, usage::dayOf(tx.now));
    if (!TRY(tx.sql.value<int>("SELECT 1 FROM budgets"))) {
        return std::nullopt;
    }
    if (!before.empty() && before != lastDay) {
        tx.publish(event::changed, {Resource::Usage});
        tx.publish(event::changed, {Resource::Attention});
        TRY(inputs::retryParkedUnasked(tx));
    }
    return usage::nextMidnight(tx.now);
}

Result<Standing> standingOf(Transaction& tx, const usage::Spender& spender) {
    Standing standing;
    for (auto& budget : TRY(selectBudgets(tx, spender.teamId, spender.agentId))) {
        standing.isCovered = true;
        standing.limitsOnlyMoney = standing.limitsOnlyMoney || (budget.usd && !budget.tokens);
        if (isReached(budget)) {
            standing.refusal = refusalOf(budget);
        }
        // An Agent makes one call at a time, so only a Team's budget has others.
        for (const auto& row :
             TRY(tx.sql.rows("SELECT tokens, usd FROM calls_in_flight WHERE ? AND team_id = ? AND turn_id <> ?",
                             !budget.agentId, budget.teamId, spender.turnId))) {
            usage::Call call;
            row.into(call.input, call.usd);
            budget.spentTokens += call.input;
            budget.spentUsd += call.usd.value_or(0);
        }
        standing.mustWait = standing.mustWait || isReached(budget);
    }
    return standing;
}

} // namespace bazilion::budgets
