#pragma once

#include "service/domain/usage/usage.h"

namespace bazilion::budgets {

Result<std::vector<Budget>> list(Transaction& tx);
Result<Budget> set(Transaction& tx, const SetBudgetParams& params);
Status remove(Transaction& tx, const BudgetOwner& owner);

/// After a turn: tells the person of each budget over this Agent that is reached.
Status noticeSpent(Transaction& tx, const std::string& agentId);

/// Takes up parked work if `lastDay` is over, and sets it to today. Returns when to look again, if at all.
Result<std::optional<Timestamp>> followDay(Transaction& tx, std::string& lastDay);

/// How the budgets of an Agent and of its Team stand.
struct Standing {
    bool isCovered = false;
    /// One of them would never stop a model that has no price.
    bool limitsOnlyMoney = false;
    /// Calls in flight take up all that is left.
    bool mustWait = false;
    /// A budget is reached: which, and the remedy.
    std::optional<Error> refusal;
};

Result<Standing> standingOf(Transaction& tx, const usage::Spender& spender);

} // namespace bazilion::budgets
