#pragma once

#include "core/policy/edges.h"
#include "core/protocol/policy.h"
#include "service/store/database.h"

// A Team's edges through all its revisions. Nothing here checks them.
namespace bazilion::edge_store {

Result<policy::EdgeMap> current(Transaction& tx, const std::string& team);
Result<policy::EdgeMap> at(Transaction& tx, const std::string& team, std::int64_t revision);
/// Those that this revision added or changed.
Result<policy::EdgeMap> madeBy(Transaction& tx, const std::string& team, std::int64_t revision);
Result<policy::EdgeMap> touching(Transaction& tx, const std::string& team, const Node& node);
Result<std::optional<Posture>> postureOf(Transaction& tx, const std::string& team, const policy::Ends& ends);

/// The Team, if its policy is still at that revision.
Result<Team> teamAt(Transaction& tx, std::string_view slug, std::optional<std::int64_t> expectedRevision);

/// Makes the next revision, and returns its number.
Result<std::int64_t> revise(Transaction& tx, const std::string& team, std::span<const policy::EdgeChange> changes,
                            RevisionCause cause, std::string_view detail = {});

/// Reads the columns revision, time, cause and detail.
Revision readRevision(const Row& row);
Result<std::vector<Revision>> history(Transaction& tx, const std::string& team);

} // namespace bazilion::edge_store
