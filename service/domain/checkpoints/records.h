#pragma once

#include "core/protocol/checkpoints.h"
#include "service/platform/tree/snapshot.h"
#include "service/store/database.h"

// The rows of checkpoints. One is open while its turn runs, or while its undo is being made.
namespace bazilion::checkpoint_records {

struct Stored {
    Checkpoint checkpoint;
    std::string root;
    std::optional<std::int64_t> opening; ///< The number of an open turn's first snapshot.
    ContentId changes{};                 ///< Of its packed changes.
    std::int64_t bytes = 0;              ///< Of the files on both sides of them.
};

Result<std::vector<Checkpoint>> list(Transaction& tx, const ListCheckpointsParams& params);
Result<Stored> get(Transaction& tx, std::string_view id);
Result<std::optional<Stored>> findOpen(Transaction& tx, const std::string& id);
Result<std::vector<Stored>> ofTeam(Transaction& tx, const std::string& team);
Result<std::vector<Stored>> unfinishedUndos(Transaction& tx);
Result<std::vector<std::int64_t>> openingSnapshots(Transaction& tx, const std::string& team);

Status open(Transaction& tx, const Stored& stored);
/// The names of the other Agents that had one open in the Team since this one opened.
Result<std::vector<std::string>> overlapsOf(Transaction& tx, const std::string& id);
Status close(Transaction& tx, const Stored& stored);
Status setUndoneBy(Transaction& tx, const std::string& id, const std::optional<std::string>& undo);
Status remove(Transaction& tx, const std::string& id);

/// Removes those beyond the limits of age and size, or all, and returns how many. The newest is never too large.
Result<std::int64_t> prune(Transaction& tx, const std::string& team, bool all);

/// For the model: what the person has undone in this conversation since its last turn.
Result<std::optional<std::string>> undoneSinceLastTurn(Transaction& tx, const std::string& conversationId);

} // namespace bazilion::checkpoint_records
