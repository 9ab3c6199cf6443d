#pragma once

#include "core/policy/authorizer.h"
#include "core/policy/edges.h"
#include "core/protocol/policy.h"
#include "service/store/database.h"

// Reading and editing a Team's policy. A change that alters no edge makes no revision.
namespace bazilion::policies {

Result<policy::MemberNames> membersOf(Transaction& tx, const std::string& team);
/// `user`, `outside` or `agent:<name or id>`. An Agent that does not exist is `Missing`, not an error.
Result<policy::Contact> parseEndpoint(Transaction& tx, const std::string& team, std::string_view text);

Result<Policy> get(Transaction& tx, const GetPolicyParams& params);
Result<Policy> save(Transaction& tx, const SavePolicyParams& params);
Result<Policy> setEdge(Transaction& tx, const SetEdgeParams& params);
Result<Policy> restore(Transaction& tx, const RestorePolicyParams& params);
Result<std::vector<Difference>> diff(Transaction& tx, const DiffPolicyParams& params);

Result<Document> exportFile(Transaction& tx, const TeamId& params);
Result<ImportResult> importFile(Transaction& tx, const ImportPolicyParams& params);

} // namespace bazilion::policies
