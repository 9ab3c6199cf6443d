#include "app/cli/commands/commands.h"
#include "app/cli/terminal/table.h"
#include "app/cli/views/spend.h"

#include <ranges>
#include <set>

namespace bazilion::cli {
namespace {

std::vector<Cell> withSpend(std::vector<Cell> cells, const Spend& spend) {
    const auto cost = spend.unpricedTokens == 0 ? dollars(spend.usd) : dollars(spend.usd) + " + unpriced";
    cells.insert(cells.end(), {grouped(spend.calls), grouped(spend.inputTokens + spend.cacheWriteTokens),
                               grouped(spend.cacheReadTokens), grouped(spend.outputTokens),
                               spend.unpricedTokens == spend.tokens ? Cell("no price", Style::Dim) : Cell(cost)});
    return cells;
}

void printUsage(const UsageReport& report) {
    if (report.items.empty()) {
        out().line("No model has been called in that time.");
        return;
    }
    std::vector<std::pair<std::string_view, std::optional<std::string> UsageRow::*>> keys{
        {"DAY", &UsageRow::day}, {"TEAM", &UsageRow::teamId}, {"AGENT", &UsageRow::agent}, {"MODEL", &UsageRow::model}};
    std::erase_if(keys, [&](const auto& key) { return !(report.items.front().*key.second); });
    std::vector<std::string_view> headings;
    std::ranges::copy(keys | std::views::keys, std::back_inserter(headings));
    headings.insert(headings.end(), {"CALLS", "INPUT", "CACHED", "OUTPUT", "COST"});
    Table table(headings);
    for (const auto& row : report.items) {
        std::vector<Cell> cells;
        std::ranges::transform(keys, std::back_inserter(cells),
                               [&](const auto& key) { return Cell((row.*key.second).value_or("")); });
        table.add(withSpend(std::move(cells), row));
    }
    std::vector<Cell> total(keys.size(), Cell(""));
    total.front() = {"Total", Style::Bold};
    table.add(withSpend(std::move(total), report.total)).print();
    if (report.total.estimatedTokens > 0) {
        err().line(fmt::format("{} tokens are estimates: their server gave no count, or a wrong one.",
                               grouped(report.total.estimatedTokens)),
                   Style::Dim);
    }
}

void printBudgets(const Items<Budget>& budgets) {
    Table table({"TEAM", "AGENT", "TOKENS TODAY", "COST TODAY", "STATE"});
    for (const auto& each : budgets.items) {
        table.add({each.teamId, each.agent.value_or("(all)"),
                   grouped(each.spentTokens) + (each.tokens ? " of " + grouped(*each.tokens) : ""),
                   dollars(each.spentUsd) + (each.usd ? " of " + dollars(*each.usd) : ""),
                   each.reached ? Cell("reached", Style::Bad) : Cell("open", Style::Good)});
    }
    table.print("No budgets. Set one with: bazilion budget set --team SLUG --usd 10");
    std::set<std::string> unpriced;
    for (const auto& each : budgets.items) {
        unpriced.insert(each.unpricedModels.begin(), each.unpricedModels.end());
    }
    for (const auto& model : unpriced) {
        err().line(fmt::format("warning: {0} has no price, so a budget in money cannot count it. Add --tokens, or run: "
                               "bazilion model edit {0} --input-price X --output-price Y",
                               model),
                   Style::Warning);
    }
}

} // namespace

Command usageCommand() {
    return calling("usage", rpc::usageGet, printUsage);
}

Command budgetCommands() {
    return {.name = "budget",
            .summary = "Limits what an Agent or a Team may spend in a day",
            .commands = {
                calling("list", rpc::budgetList, printBudgets),
                calling("set", rpc::budgetSet, [](const Budget& budget) { printBudgets({{budget}}); }),
                calling("rm", rpc::budgetRemove, "Removed the budget.").asking("Remove the budget?"),
            }};
}

} // namespace bazilion::cli
