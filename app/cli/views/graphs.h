#pragma once

#include "core/policy/edges.h"
#include "core/protocol/policy.h"

// What Team Policies and Team Templates print alike.
namespace bazilion::cli {

/// "1 edge", "2 edges".
std::string counted(std::size_t count, std::string_view noun);

void printEdges(std::span<const Edge> edges, const policy::MemberNames& members);
void printDifferences(const Items<Difference>& differences);
void printRevisions(const Items<Revision>& revisions);
/// The differences, and whether they were applied. `subject` is such as "The policy of demo".
void printImport(const ImportResult& result, std::string_view subject);

} // namespace bazilion::cli
