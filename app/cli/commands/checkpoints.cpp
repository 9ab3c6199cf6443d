#include "app/cli/commands/commands.h"
#include "app/cli/terminal/printable.h"
#include "app/cli/terminal/table.h"
#include "app/cli/views/changes.h"
#include "app/cli/views/graphs.h"
#include "core/text/strings.h"

namespace bazilion::cli {
namespace {

std::string countedFiles(std::int64_t count) {
    return counted(static_cast<std::size_t>(count), "file");
}

void printCheckpoints(const Items<Checkpoint>& checkpoints) {
    Table table({"ID", "TIME", "KIND", "CHANGED"});
    for (const auto& each : checkpoints.items) {
        const auto first = each.files.empty() ? "" : unambiguous(headline(each.files.front().path, 60));
        table.add({each.id, localTime(each.time),
                   fmt::format("{}{}{}", each.undoOf ? "undo" : "turn", each.overlaps.empty() ? "" : ", overlapped",
                               each.undoneBy ? ", undone" : ""),
                   each.fileCount > 1 ? fmt::format("{} and {} more", first, each.fileCount - 1) : first});
    }
    table.print("No turn of this Agent has changed a file.");
}

void printFileDiff(const ChangedFile& file) {
    const auto path = replaceAll(unambiguous(file.path), "\n", "\\n");
    out().line(fmt::format("{}  ({})", path, changeSummary(file)), Style::Bold);
    if (!file.diff.value_or("").empty()) {
        out().line(file.change == FileChange::Added ? "--- /dev/null" : "--- a/" + path, Style::Dim);
        out().line(file.change == FileChange::Deleted ? "+++ /dev/null" : "+++ b/" + path, Style::Dim);
    }
    const auto hunks = unambiguous(file.diff.value_or(""));
    for (const auto line : splitLines(hunks)) {
        const auto unlessChanged = line.starts_with('@') ? Style::Accent : Style::Plain;
        out().write(line, line.starts_with('+') ? Style::Good : line.starts_with('-') ? Style::Bad : unlessChanged);
    }
    if (file.truncated) {
        out().line(file.diff ? "Cut here, at 48 KiB." : "The diff is too long for this file. Ask for it with --path.",
                   Style::Warning);
    }
}

void printCheckpointDiff(const Checkpoint& checkpoint) {
    std::ranges::for_each(checkpoint.files, printFileDiff);
    if (const auto more = checkpoint.fileCount - std::ssize(checkpoint.files); more > 0) {
        err().line(fmt::format("{} more changed. Narrow it with --path.", more), Style::Warning);
    }
    describeCaveats(checkpoint, err());
}

Result<Exit> undoCheckpoint(Session& session, const UndoParams& given) {
    auto params = given;
    TRY(session.checkCanConfirm(fmt::format("Undo {}?", params.id)));
    const auto plan = TRY(session.call(rpc::checkpointPlan, params));
    if (!session.json) {
        params.paths.empty() && !session.assumeYes ? describeChanges(plan.checkpoint, err())
                                                   : describeCaveats(plan.checkpoint, err());
    }
    const bool asks = !session.assumeYes && plan.fileCount > 0;
    if (!plan.conflicts.empty() && !session.json) {
        err().line("These have changed since, and stay as they are:", Style::Warning);
        for (const auto& path : plan.conflicts) {
            err().indented("    ", unambiguous(path));
        }
    }
    if (asks) {
        TRY(session.confirm(
            fmt::format("Put back {}{}?", plan.conflicts.empty() ? "" : "the other ", countedFiles(plan.fileCount))));
        params.skipConflicts = params.skipConflicts || !plan.conflicts.empty();
    }
    return session.report(TRY(session.call(rpc::checkpointUndo, params)), [](const Checkpoint& undo) {
        out().line(fmt::format("Put back {}. To take that back: bazilion checkpoint undo {}",
                               countedFiles(undo.fileCount), undo.id));
    });
}

Result<Exit> pruneCheckpoints(Session& session, const PruneParams& params) {
    TRY(params.all ? session.confirm("Delete every checkpoint, so that no turn so far can be undone?") : Status());
    return session.report(TRY(session.call(rpc::checkpointPrune, params)), [](const Pruned& pruned) {
        out().line(fmt::format("Deleted {}.", counted(static_cast<std::size_t>(pruned.count), "checkpoint")));
    });
}

Command withCheckpointPart(Command command) {
    return std::move(command).positional({"id"}).renaming("paths", "path");
}

} // namespace

Command checkpointCommands() {
    return {.name = "checkpoint",
            .summary = "Shows what turns changed in a Team's folder, and undoes it",
            .commands = {
                calling("list", rpc::checkpointList, printCheckpoints).positional({"agent"}),
                withCheckpointPart(calling("diff", rpc::checkpointDiff, printCheckpointDiff)),
                withCheckpointPart(command("undo", rpc::checkpointUndo.summary, undoCheckpoint)).askingItself(),
                command("prune", rpc::checkpointPrune.summary, pruneCheckpoints).askingItself(),
            }};
}

} // namespace bazilion::cli
