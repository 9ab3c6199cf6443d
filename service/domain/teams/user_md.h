#pragma once

#include "core/protocol/user_md.h"
#include "service/store/database.h"

// What a Team knows of the person. It is in the database, where no coding tool can overwrite it.
namespace bazilion::user_md {

/// Empty, at revision 0, for a Team that has none.
Result<UserMd> get(Transaction& tx, const GetUserMdParams& params);
Result<std::vector<UserMd>> history(Transaction& tx, const TeamId& params);

/// `author` is an Agent's name, or nothing for the person. The same content again makes no revision.
Result<UserMd> set(Transaction& tx, const SetUserMdParams& params, const std::optional<std::string>& author);

/// Leaves one that the Team already has.
Status start(Transaction& tx, const std::string& team, const std::string& content);

} // namespace bazilion::user_md
