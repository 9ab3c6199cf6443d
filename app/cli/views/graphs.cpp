#include "app/cli/views/graphs.h"

#include "app/cli/views/approvals.h"

namespace bazilion::cli {

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void printEdges(std::span<const Edge> edges, const policy::MemberNames& members) {
    std::multimap<std::string, Posture> sorted;
    for (const auto& edge : edges) {
        sorted.emplace(policy::labelOf({edge.source(), edge.target()}, members), edge.posture);
    }
    Table table({"EDGE", "POSTURE"});
    for (const auto& [label, posture] : sorted) {
        table.add({label, postureCell(posture)});
    }
    table.print("No edges.");
}

void printDifferences(const Items<Difference>& differences) {
    Table table({"CHANGE", "OF", "WHICH", "DETAIL"});
    for (const auto& [subject, label, before, after] : differences.items) {
        if (before && after) {
            table.add(
                {{"changed", Style::Warning}, nameOf(subject), label, fmt::format("{} (was: {})", *after, *before)});
        } else if (after) {
            table.add({{"added", Style::Good}, nameOf(subject), label, *after});
        } else {
            table.add({{"removed", Style::Bad}, nameOf(subject), label, before.value_or("")});
        }
    }
    table.print("No differences.");
}

void printRevisions(const Items<Revision>& revisions) {
    Table table({"REVISION", "TIME", "CAUSE", "DETAIL"});
    for (const auto& each : revisions.items) {
        table.add({std::to_string(each.revision), localTime(each.time), nameOf(each.cause), each.detail});
    }
    table.print("No revisions.");
}

void printImport(const ImportResult& result, std::string_view subject) {
    printDifferences({result.differences});
    if (result.applied) {
        out().line(fmt::format("{} is at revision {}.", subject, result.revision));
    } else if (result.stale) {
        out().line(fmt::format("Nothing was changed. {0} is at revision {1}, and the import expects another. To "
                               "apply it all the same: --apply --expected-revision {1}",
                               subject, result.revision),
                   Style::Warning);
    } else if (!result.differences.empty()) {
        out().line(fmt::format("Nothing was changed. To apply exactly this, add: --apply --expected-revision {}",
                               result.revision));
    }
}

} // namespace bazilion::cli
