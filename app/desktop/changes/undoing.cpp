#include "app/desktop/changes/undoing.h"

namespace bazilion {
namespace {

QString firstFewOf(const std::vector<std::string>& names) {
    constexpr std::size_t few = 20;
    QStringList shown;
    for (const auto& name : names | std::views::take(few)) {
        shown << toQString(withVisibleControls(name));
    }
    if (names.size() > few) {
        shown << Undoing::tr("and %n more", nullptr, static_cast<int>(names.size() - few));
    }
    return shown.join(", ");
}

} // namespace

void Undoing::ask(Connection& connection, Notice* notice, const CheckpointPart& part) {
    notice->request(
        connection, rpc::checkpointPlan, part, tr("Comparing the files…"),
        [&connection, notice, part](const UndoPlan& plan) {
            if (plan.fileCount == 0) {
                notice->report(Tone::Danger, tr("Nothing was undone, because these have changed since: %1. Undo the "
                                                "later change first.")
                                                 .arg(firstFewOf(plan.conflicts)));
                return;
            }
            const bool isRedo = plan.checkpoint.undoOf.has_value();
            const UndoParams params{part, !plan.conflicts.empty()};
            notice->confirm(questionAbout(plan, part),
                            params.skipConflicts ? tr("Put back the others")
                            : isRedo             ? tr("Redo")
                                                 : tr("Undo"),
                            [&connection, notice, params, isRedo] { run(connection, notice, params, isRedo); });
        });
}

QString Undoing::questionAbout(const UndoPlan& plan, const CheckpointPart& part) {
    const auto count = static_cast<int>(plan.fileCount);
    QStringList sentences;
    if (!plan.checkpoint.overlaps.empty()) {
        sentences << tr("%1 worked in the folder at the same time, so this may undo their work too.")
                         .arg(firstFewOf(plan.checkpoint.overlaps));
    }
    if (!plan.conflicts.empty()) {
        sentences << tr("These have changed since, and stay as they are: %1.").arg(firstFewOf(plan.conflicts));
    }
    if (!part.paths.empty()) {
        sentences << tr("Put back %1 as it was before?").arg(firstFewOf(part.paths));
    } else if (plan.checkpoint.undoOf) {
        sentences << tr("Take back that undo, in %n file(s)?", nullptr, count);
    } else {
        sentences << tr("Put back %n file(s) as before that turn?", nullptr, count);
    }
    return sentences.join(' ');
}

void Undoing::run(Connection& connection, Notice* notice, const UndoParams& params, bool isRedo) {
    notice->request(connection, rpc::checkpointUndo, params, tr("Putting the files back…"),
                    [notice, isRedo](const Checkpoint& undo) {
                        const auto count = static_cast<int>(undo.fileCount);
                        notice->report(Tone::Success, isRedo ? tr("Changed %n file(s) again.", nullptr, count)
                                                             : tr("Put back %n file(s).", nullptr, count));
                    });
}

} // namespace bazilion
