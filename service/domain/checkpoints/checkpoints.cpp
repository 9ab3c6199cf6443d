#include "service/domain/checkpoints/checkpoints.h"

#include "core/text/utf8.h"
#include "service/domain/checkpoints/changed_files.h"
#include "service/domain/checkpoints/undo_steps.h"
#include "service/domain/teams/teams.h"
#include "service/platform/log.h"
#include "service/platform/workspace_files.h"

namespace bazilion {
namespace {

/// A sandbox makes these in the root, empty, as places to mount on.
void dropMountPoints(std::vector<PathChange>& changes) {
    for (const auto& shown : changed_files::listed(changes)) {
        const bool isFolderAlone = !shown.before.hasContent() && !shown.after.hasContent();
        const bool isNewMemory = !shown.before.exists() && (shown.path == "memory" || shown.path == ".team-memory");
        if (isFolderAlone && (shown.path == "HEAD" || isNewMemory)) {
            std::erase_if(changes, [&](const PathChange& change) { return change.path == shown.path; });
        }
    }
}

} // namespace

Status attachChanges(checkpoint_records::Stored& stored, const std::vector<PathChange>& changes, ContentStore& store) {
    stored.changes = TRY(store.put(packChanges(changes)));
    for (const auto& change : changes) {
        stored.bytes += std::int64_t{change.before.bytes} + change.after.bytes;
    }
    return changed_files::describe(stored.checkpoint, changes, store, changed_files::Detail::Summary);
}

Result<std::vector<PathChange>> changesOf(const checkpoint_records::Stored& stored, ContentStore& store) {
    return unpackChanges(TRY(store.get(stored.changes)));
}

Status Checkpoints::open(const OpenTurn& turn, const std::string& team, const Path& root,
                         const SnapshotProgress& progress, std::stop_token stop) {
    auto held = TRY(hold(team, stop));
    TRY(takeBackUndos(held.store, team, root));
    const auto folder = TRY(ConfinedFolder::open(root));
    auto number = TRY(held.store.newestSnapshot());
    const auto earlier = number ? TRY(held.store.snapshot(*number)) : Snapshot();
    auto snapshot = TRY(scanTree(folder, earlier, std::nullopt, m_home.root, stop));
    TRY(held.store.fill(snapshot, folder, progress, stop));
    if (snapshot != earlier) {
        number = TRY(store(held.store, team, snapshot));
    }
    TRY(held.store.commit());
    const Checkpoint checkpoint{turn.id, team, turn.input.agentId, turn.input.conversationId};
    return m_database.write([&](Transaction& tx) { return checkpoint_records::open(tx, {checkpoint, root, number}); });
}

Result<std::optional<Checkpoint>> Checkpoints::close(const std::string& turnId, const SnapshotProgress& progress) {
    auto stored = TRY(m_database.read([&](Transaction& tx) { return checkpoint_records::findOpen(tx, turnId); }));
    if (!stored) {
        return std::nullopt;
    }
    auto& checkpoint = stored->checkpoint;
    auto held = TRY(hold(checkpoint.teamId));
    const auto folder = TRY(ConfinedFolder::open(stored->root));
    const auto opening = TRY(held.store.snapshot(stored->opening.value_or(0)));
    const auto openedAt = TRY(m_database.read([&](Transaction& tx) {
        return tx.sql.value<Timestamp>("SELECT started_at FROM checkpoints WHERE id = ?", turnId);
    }));
    auto closing = TRY(scanTree(folder, opening, openedAt.value_or(Timestamp()), m_home.root, {}));
    TRY(held.store.fill(closing, folder, progress, {}));
    TreeChanges found;
    if (closing != opening) {
        TRY(store(held.store, checkpoint.teamId, closing));
        found = compareSnapshots(opening, closing);
    }
    dropMountPoints(found.changes);
    const auto& changes = found.changes;
    std::ranges::transform(found.leftOut, std::back_inserter(checkpoint.leftOut), toValidText);
    checkpoint.time = m_clock.now();
    TRY(changes.empty() && found.leftOut.empty() ? Status() : attachChanges(*stored, changes, held.store));
    TRY(held.store.commit());
    TRY(m_database.cleanUp([&](Transaction& tx) -> Status {
        checkpoint.overlaps = TRY(checkpoint_records::overlapsOf(tx, turnId));
        return changes.empty() ? checkpoint_records::remove(tx, turnId) : checkpoint_records::close(tx, *stored);
    }));
    if (const auto tidied = changes.empty() ? 0 : tidy(held.store, checkpoint.teamId, false); !tidied) {
        logWarning("The checkpoints of the Team {} were not pruned: {}", checkpoint.teamId, tidied.error().message);
    }
    return changes.empty() && found.leftOut.empty() ? std::nullopt : std::optional(checkpoint);
}

Result<Checkpoint> Checkpoints::diff(const CheckpointPart& part) {
    auto stored = TRY(m_database.read([&](Transaction& tx) { return checkpoint_records::get(tx, part.id); }));
    auto held = TRY(hold(stored.checkpoint.teamId));
    const auto changes = TRY(changesOf(stored, held.store));
    const auto chosen = TRY(changed_files::within(changes, part.paths, stored.root));
    TRY(changed_files::describe(stored.checkpoint, chosen, held.store, changed_files::Detail::Diffs));
    return std::move(stored.checkpoint);
}

Result<Pruned> Checkpoints::prune(const PruneParams& params) {
    const auto chosen = TRY(m_database.read([&](Transaction& tx) -> Result<std::vector<Team>> {
        return params.team ? std::vector{TRY(teams::get(tx, *params.team))} : teams::list(tx);
    }));
    Pruned pruned;
    for (const auto& team : chosen) {
        pruned.count += TRY(pruneTeam(team.id, params.all));
    }
    return pruned;
}

Result<std::vector<std::string>> Checkpoints::copyStore(const std::string& team, const Path& file,
                                                        std::stop_token stop) {
    const auto lock = TRY(lockTeam(team, std::move(stop)));
    const auto folder = m_home.checkpoints() / team;
    if (!isFolder(folder)) {
        return {};
    }
    TRY(TRY(ContentStore::open(folder)).copyTo(file));
    return m_database.read(
        [&](Transaction& tx) { return tx.sql.column("SELECT id FROM checkpoints WHERE team_id = ?", team); });
}

void Checkpoints::forget(const std::string& team) {
    const auto lock = lockTeam(team);
    removeTree(m_home.checkpoints() / team);
}

Status Checkpoints::takeBackUndos(ContentStore& store, const std::string& team, const Path& root) {
    for (const auto& undo : TRY(m_database.read(checkpoint_records::unfinishedUndos))) {
        if (undo.checkpoint.teamId == team && undo.root == root) {
            const auto folder = TRY(ConfinedFolder::open(root));
            TRY(rollBack(folder, TRY(changesOf(undo, store)), [&](const ContentId& id) { return store.get(id); }));
            TRY(m_database.cleanUp(
                [&](Transaction& tx) { return checkpoint_records::remove(tx, undo.checkpoint.id); }));
            logInfo("Took back the unfinished undo {}", undo.checkpoint.id);
        }
    }
    return {};
}

Status Checkpoints::recover() {
    for (const auto& undo : TRY(m_database.read(checkpoint_records::unfinishedUndos))) {
        auto held = hold(undo.checkpoint.teamId);
        const auto takenBack =
            held ? takeBackUndos(held->store, undo.checkpoint.teamId, undo.root) : std::unexpected(held.error());
        if (!takenBack) {
            logWarning("The unfinished undo {} cannot be taken back yet: {}", undo.checkpoint.id,
                       takenBack.error().message);
        }
    }
    const auto known = TRY(m_database.read(teams::list));
    for (const auto& team : namesIn(m_home.checkpoints()).value_or(std::vector<std::string>())) {
        // A crash can come between a Team's deletion and its store's. What is no store is not ours to delete.
        if (std::ranges::count(known, team, &Team::id) == 0) {
            if (!fileStamp(m_home.checkpoints() / team / ContentStore::fileName).empty()) {
                forget(team);
            }
        } else if (TRY(m_database.cleanUp(
                       [&](Transaction& tx) { return checkpoint_records::prune(tx, team, false); })) > 0) {
            TRY(pruneTeam(team, false));
        }
    }
    return {};
}

Result<std::unique_lock<std::timed_mutex>> Checkpoints::lockTeam(const std::string& team, std::stop_token stop) {
    std::unique_lock finding(m_mutex);
    std::unique_lock lock(m_teams[team], std::defer_lock);
    finding.unlock();
    // Its holder may be taking a first snapshot.
    while (!lock.try_lock_until(std::chrono::system_clock::now() + Milliseconds(200))) {
        if (stop.stop_requested()) {
            return fail(ErrorCode::Cancelled, "Stopped while the checkpoint was being made.");
        }
    }
    return lock;
}

Result<Checkpoints::HeldStore> Checkpoints::hold(const std::string& team, std::stop_token stop) {
    auto lock = TRY(lockTeam(team, stop));
    auto opened = TRY(ContentStore::open(m_home.checkpoints() / team));
    return HeldStore{std::move(lock), std::move(opened)};
}

Result<std::int64_t> Checkpoints::store(ContentStore& store, const std::string& team, const Snapshot& snapshot) {
    const auto inUse =
        TRY(m_database.read([&](Transaction& tx) { return checkpoint_records::openingSnapshots(tx, team); }));
    return store.addSnapshot(snapshot, inUse);
}

Result<std::int64_t> Checkpoints::pruneTeam(const std::string& team, bool all) {
    const auto lock = TRY(lockTeam(team));
    const auto folder = m_home.checkpoints() / team;
    bool isInUse = false;
    const auto count = TRY(m_database.cleanUp([&](Transaction& tx) -> Result<std::int64_t> {
        const auto pruned = TRY(checkpoint_records::prune(tx, team, all));
        isInUse = TRY(tx.sql.value<int>("SELECT 1 FROM checkpoints WHERE team_id = ?", team)).has_value();
        return pruned;
    }));
    if (!isInUse) {
        removeTree(folder);
        return count;
    }
    auto opened = TRY(ContentStore::open(folder));
    return count + TRY(tidy(opened, team, true));
}

Result<std::int64_t> Checkpoints::tidy(ContentStore& store, const std::string& team, bool sweepsAnyway) {
    const auto count =
        TRY(m_database.cleanUp([&](Transaction& tx) { return checkpoint_records::prune(tx, team, false); }));
    // The person's own edits leave contents behind too.
    if (!sweepsAnyway && count == 0 && m_clock.now() - TRY(store.lastSweep()) < std::chrono::days(1)) {
        return count;
    }
    std::set<ContentId> wanted;
    for (const auto& kept :
         TRY(m_database.read([&](Transaction& tx) { return checkpoint_records::ofTeam(tx, team); }))) {
        wanted.insert(kept.changes);
        for (const auto& change : TRY(changesOf(kept, store))) {
            wanted.insert({change.before.content, change.after.content});
        }
    }
    TRY(store.keepOnly(std::move(wanted), m_clock.now()));
    TRY(store.commit());
    return count;
}

} // namespace bazilion
