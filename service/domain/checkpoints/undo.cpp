#include "core/base/ids.h"
#include "core/text/utf8.h"
#include "service/domain/checkpoints/changed_files.h"
#include "service/domain/checkpoints/checkpoints.h"
#include "service/domain/checkpoints/undo_steps.h"
#include "service/domain/teams/teams.h"

namespace bazilion {

struct Checkpoints::Undoing {
    HeldStore held;
    checkpoint_records::Stored stored;
    ConfinedFolder root;
    UndoSteps plan;
};

namespace {

Status checkCanUndo(Transaction& tx, const checkpoint_records::Stored& stored) {
    const auto team = TRY(teams::get(tx, stored.checkpoint.teamId));
    if (TRY(teams::projectOf(tx, team)).root != stored.root) {
        return fail(ErrorCode::Conflict,
                    "That checkpoint is of {0}, which the Team has left. Link it again with: bazilion team edit {1} "
                    "--link {0}",
                    stored.root, team.id);
    }
    if (const auto busy = TRY(tx.sql.value<std::string>(
            "SELECT name FROM turns t JOIN agents a ON a.id = t.agent_id WHERE outcome IS NULL AND "
            "(t.team_id = ? OR t.id IN (SELECT id FROM checkpoints WHERE root = ?))",
            team.id, stored.root))) {
        return fail(ErrorCode::Conflict,
                    "Nothing was undone: {} is in the middle of a turn in this folder. Wait for its end or stop it, "
                    "then undo.",
                    *busy);
    }
    return {};
}

} // namespace

Result<UndoPlan> Checkpoints::plan(const CheckpointPart& part) {
    const auto undoing = TRY(prepareUndo(part));
    return UndoPlan{undoing.stored.checkpoint, std::ssize(changed_files::listed(undoing.plan.steps)),
                    undoing.plan.conflicts};
}

Result<Checkpoint> Checkpoints::undo(const UndoParams& params) {
    auto undoing = TRY(prepareUndo(params));
    const auto& [steps, conflicts] = undoing.plan;
    if (!conflicts.empty() && (!params.skipConflicts || steps.empty())) {
        return fail(ErrorCode::Conflict, "Nothing was undone, because these have changed since: {}. {}",
                    changed_files::someOf(conflicts, conflicts.size()),
                    steps.empty() ? "Undo the later change first."
                                  : "Undo the later change first, or the others alone with --skip-conflicts.");
    }
    const auto& undone = undoing.stored.checkpoint;
    checkpoint_records::Stored own{.checkpoint = {.id = newUuid(),
                                                  .teamId = undone.teamId,
                                                  .agentId = undone.agentId,
                                                  .conversationId = undone.conversationId,
                                                  .time = m_clock.now(),
                                                  .undoOf = undone.id},
                                   .root = undoing.stored.root};
    auto& contents = undoing.held.store;
    const auto contentOf = [&](const ContentId& id) { return contents.get(id); };
    TRY(attachChanges(own, steps, contents));
    TRY(contents.commit());
    // From here a crash leaves an open row, by which the next start takes the steps back.
    TRY(m_database.write([&](Transaction& tx) { return checkpoint_records::open(tx, own); }));
    auto made = applyChanges(undoing.root, steps, contentOf);
    made = made ? finishUndo(undoing, own) : made;
    if (made) {
        return std::move(own.checkpoint);
    }
    if (const auto restored = rollBack(undoing.root, steps, contentOf); !restored) {
        return fail(ErrorCode::StorageFailed,
                    "The undo failed half-way, and is taken back before the next turn or undo there. {} {}",
                    made.error().message, restored.error().message);
    }
    TRY(m_database.cleanUp([&](Transaction& tx) { return checkpoint_records::remove(tx, own.checkpoint.id); }));
    return fail(made.error().code, "Nothing was undone. {}", made.error().message);
}

/// A turn that starts after this has looked waits for the store before it writes.
Result<Checkpoints::Undoing> Checkpoints::prepareUndo(const CheckpointPart& part) {
    const auto find = [&](Transaction& tx) -> Result<checkpoint_records::Stored> {
        auto found = TRY(checkpoint_records::get(tx, part.id));
        TRY(checkCanUndo(tx, found));
        return found;
    };
    const auto team = TRY(m_database.read(find)).checkpoint.teamId;
    auto held = TRY(hold(team));
    auto stored = TRY(m_database.read(find));
    TRY(takeBackUndos(held.store, team, stored.root));
    auto root = TRY(ConfinedFolder::open(stored.root));
    const auto changes = TRY(changesOf(stored, held.store));
    const auto chosen = TRY(changed_files::within(changes, part.paths, stored.root));
    auto plan = planUndo(root, chosen, changes);
    if (plan.steps.empty() && plan.conflicts.empty()) {
        return fail(ErrorCode::Conflict, "There is nothing to undo: {} already as before that checkpoint.",
                    chosen.size() == 1 ? "the file is" : "the files are");
    }
    std::ranges::transform(plan.conflicts, plan.conflicts.begin(), toValidText);
    return Undoing{std::move(held), std::move(stored), std::move(root), std::move(plan)};
}

/// Closes the undo's row, and notes of each checkpoint back to the turn's own whether anything of it is left.
Status Checkpoints::finishUndo(Undoing& undoing, const checkpoint_records::Stored& own) {
    std::map<std::string, bool> isUndone;
    for (Result<checkpoint_records::Stored> link = undoing.stored; link;) {
        const auto changes = TRY(changesOf(*link, undoing.held.store));
        const auto left = planUndo(undoing.root, changes, changes);
        isUndone[link->checkpoint.id] = left.steps.empty() && left.conflicts.empty();
        link = m_database.read(
            [id = link->checkpoint.undoOf.value_or("")](Transaction& tx) { return checkpoint_records::get(tx, id); });
    }
    return m_database.cleanUp([&](Transaction& tx) -> Status {
        for (const auto& [id, undone] : isUndone) {
            TRY(checkpoint_records::setUndoneBy(tx, id, undone ? std::optional(own.checkpoint.id) : std::nullopt));
        }
        return checkpoint_records::close(tx, own);
    });
}

} // namespace bazilion
