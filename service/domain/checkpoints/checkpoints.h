#pragma once

#include "service/domain/checkpoints/content_store.h"
#include "service/domain/checkpoints/records.h"
#include "service/domain/inputs/turn_records.h"

namespace bazilion {

/// Every Team's history of changes. A store is written before the row that refers to it. Safe to use from any thread
/// but the database's; one call at a time works on a Team.
class Checkpoints {
public:
    Checkpoints(const Home& home, Database& database, const Clock& clock)
        : m_home(home), m_database(database), m_clock(clock) {}

    /// Takes a turn's first snapshot. `LimitExceeded` for a root that is too large.
    Status open(const OpenTurn& turn, const std::string& team, const Path& root, const SnapshotProgress& progress,
                std::stop_token stop);
    /// Takes its second. Nothing where it has no first, or where nothing changed.
    Result<std::optional<Checkpoint>> close(const std::string& turnId, const SnapshotProgress& progress);

    Result<Checkpoint> diff(const CheckpointPart& part);
    Result<UndoPlan> plan(const CheckpointPart& part);
    Result<Checkpoint> undo(const UndoParams& params);

    Result<Pruned> prune(const PruneParams& params);
    /// Copies a Team's store into a new file, for a backup. Returns the ids of the checkpoints that it holds.
    Result<std::vector<std::string>> copyStore(const std::string& team, const Path& file, std::stop_token stop);
    /// Once the Team has been deleted.
    void forget(const std::string& team);
    /// At start-up: takes back an undo that a crash cut short, and prunes by age.
    Status recover();

private:
    /// A Team's store, which nobody else uses meanwhile.
    struct HeldStore {
        std::unique_lock<std::timed_mutex> lock;
        ContentStore store;
    };

    struct Undoing;

    Result<std::unique_lock<std::timed_mutex>> lockTeam(const std::string& team, std::stop_token stop = {});
    Result<HeldStore> hold(const std::string& team, std::stop_token stop = {});
    Result<std::int64_t> store(ContentStore& store, const std::string& team, const Snapshot& snapshot);
    /// Of an undo that a crash or a failure left half-way, before anything else changes that folder.
    Status takeBackUndos(ContentStore& store, const std::string& team, const Path& root);
    Result<Undoing> prepareUndo(const CheckpointPart& part);
    Status finishUndo(Undoing& undoing, const checkpoint_records::Stored& own);
    Result<std::int64_t> pruneTeam(const std::string& team, bool all);
    /// Prunes, and now and then drops the contents that nothing needs.
    Result<std::int64_t> tidy(ContentStore& store, const std::string& team, bool sweepsAnyway);

    const Home& m_home;
    Database& m_database;
    const Clock& m_clock;
    std::mutex m_mutex;
    std::map<std::string, std::timed_mutex> m_teams;
};

/// Stores the changes, and makes them the checkpoint's.
Status attachChanges(checkpoint_records::Stored& stored, const std::vector<PathChange>& changes, ContentStore& store);
Result<std::vector<PathChange>> changesOf(const checkpoint_records::Stored& stored, ContentStore& store);

} // namespace bazilion
