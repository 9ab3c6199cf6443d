#pragma once

#include "core/protocol/method.h"

namespace bazilion {

/// The daily budget that set-up proposes for a Team.
inline constexpr std::int64_t proposedBudgetTokens = 20'000'000;
inline constexpr double proposedBudgetUsd = 10;

struct Spend {
    std::int64_t calls = 0;
    std::int64_t tokens = 0;
    std::int64_t inputTokens = 0;
    std::int64_t outputTokens = 0;
    std::int64_t cacheReadTokens = 0;
    std::int64_t cacheWriteTokens = 0;
    double usd = 0;
    std::int64_t unpricedTokens = 0;
    std::int64_t estimatedTokens = 0;

    static constexpr auto fields() {
        return std::tuple{
            field("calls", &Spend::calls),
            field("tokens", &Spend::tokens, "The sum of the next four"),
            field("inputTokens", &Spend::inputTokens, "Without those of the cache"),
            field("outputTokens", &Spend::outputTokens),
            field("cacheReadTokens", &Spend::cacheReadTokens),
            field("cacheWriteTokens", &Spend::cacheWriteTokens),
            field("usd", &Spend::usd, "At the prices of the time of each call"),
            field("unpricedTokens", &Spend::unpricedTokens, "Of models with no price, so not in usd"),
            field("estimatedTokens", &Spend::estimatedTokens, "Not reported by the server"),
        };
    }
};

enum class UsageKey { Agent, Team, Model, Day };
constexpr auto enumNames(UsageKey /*tag*/) {
    return spellings("agent", "team", "model", "day");
}

/// Has those of its first members that it is grouped by.
struct UsageRow : Spend {
    std::optional<std::string> day;
    std::optional<std::string> teamId;
    std::optional<std::string> agentId;
    std::optional<std::string> agent;
    std::optional<std::string> model;

    static constexpr auto fields() {
        return std::tuple_cat(std::tuple{field("day", &UsageRow::day, "2027-03-28, in the service's time zone"),
                                         field("teamId", &UsageRow::teamId), field("agentId", &UsageRow::agentId),
                                         field("agent", &UsageRow::agent, "Its name"),
                                         field("model", &UsageRow::model)},
                              Spend::fields());
    }
};

struct UsageParams {
    std::optional<UsageKey> by;
    std::optional<std::string> team;
    std::optional<std::string> agent;
    std::int64_t days = 30;

    static constexpr auto fields() {
        return std::tuple{
            field("by", &UsageParams::by, "Group by this alone, not by all four"),
            field("team", &UsageParams::team, "Only this Team's"),
            field("agent", &UsageParams::agent, "Only this Agent's"),
            defaulted("days", &UsageParams::days, "How many days, up to today; by default 30"),
        };
    }
};

struct UsageReport {
    std::vector<UsageRow> items;
    Spend total;
    std::string today;

    static constexpr auto fields() {
        return std::tuple{field("items", &UsageReport::items, "Newest first, then dearest first"),
                          field("total", &UsageReport::total), field("today", &UsageReport::today)};
    }
};

struct Budget {
    std::string teamId;
    std::optional<std::string> agentId;
    std::optional<std::string> agent;
    std::optional<std::int64_t> tokens;
    std::optional<double> usd;
    std::int64_t spentTokens = 0;
    double spentUsd = 0;
    bool reached = false;
    std::vector<std::string> unpricedModels;

    static constexpr auto fields() {
        return std::tuple{
            field("teamId", &Budget::teamId),
            field("agentId", &Budget::agentId, "Missing for a Team's budget"),
            field("agent", &Budget::agent, "Its name"),
            field("tokens", &Budget::tokens, "A day"),
            field("usd", &Budget::usd, "A day"),
            field("spentTokens", &Budget::spentTokens, "Today"),
            field("spentUsd", &Budget::spentUsd, "Today"),
            field("reached", &Budget::reached),
            field("unpricedModels", &Budget::unpricedModels,
                  "Those of its Agents' models that its money limit cannot count"),
        };
    }
};

struct BudgetOwner {
    std::optional<std::string> agent;
    std::optional<std::string> team;

    static constexpr auto fields() {
        return std::tuple{field("agent", &BudgetOwner::agent, "The Agent whose budget it is"),
                          field("team", &BudgetOwner::team, "Or the Team")};
    }
};

struct SetBudgetParams : BudgetOwner {
    std::optional<std::int64_t> tokens;
    std::optional<double> usd;
    bool replace = false;

    static constexpr auto fields() {
        return std::tuple_cat(
            BudgetOwner::fields(),
            std::tuple{field("tokens", &SetBudgetParams::tokens, "Tokens a day, cached ones included"),
                       field("usd", &SetBudgetParams::usd, "US dollars a day"),
                       defaulted("replace", &SetBudgetParams::replace, "Lift the limit that is not given")});
    }
};

namespace rpc {
inline constexpr Method<UsageParams, UsageReport> usageGet{"usage.get",
                                                           "Shows tokens and cost by Agent, Team, model and day"};
inline constexpr Method<Empty, Items<Budget>> budgetList{"budget.list",
                                                         "Lists the daily budgets, with what is spent today"};
inline constexpr Method<SetBudgetParams, Budget> budgetSet{"budget.set", "Sets the daily budget of an Agent or a Team"};
inline constexpr Method<BudgetOwner, Empty> budgetRemove{"budget.remove", "Removes a budget"};
} // namespace rpc

} // namespace bazilion
