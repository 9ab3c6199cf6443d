#pragma once

#include "service/store/database.h"

// A Team, a Profile and an Agent each have a row and a folder, which no one commit covers. A mark is synced before
// either is made or removed, so after a crash a marked folder stays exactly if its row is there. A folder with no mark
// is never removed, whatever the database says.
namespace bazilion::unsettled {

enum class Owner { Teams, Profiles, Agents };
constexpr auto enumNames(Owner /*tag*/) {
    return spellings("teams", "profiles", "agents");
}

/// Call before making the folder. One that is already there is not this transaction's to take back.
Status willMake(Transaction& tx, Owner owner, const std::string& id);

/// Call before deleting the row. The folder goes with `finishRemoval`, once that has been committed.
Status willRemove(Transaction& tx, Owner owner, const std::string& id);
void finishRemoval(const Home& home, Owner owner, const std::string& id);

/// At start-up.
Status settleAll(Transaction& tx);

} // namespace bazilion::unsettled
