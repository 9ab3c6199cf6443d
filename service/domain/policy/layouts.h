#pragma once

#include "core/policy/edges.h"
#include "service/store/database.h"

// Where the nodes of a graph are drawn. It is no part of any revision.
namespace bazilion::layouts {

std::string ofTeam(std::string_view slug);
std::string ofTemplate(std::string_view id);

/// Of the user, the outside and these members.
Result<std::vector<NodePosition>> get(Transaction& tx, const std::string& graph, const policy::MemberNames& members);
Status put(Transaction& tx, const std::string& graph, std::span<const NodePosition> positions);
Status forget(Transaction& tx, const std::string& graph);

} // namespace bazilion::layouts
