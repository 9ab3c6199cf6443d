#include "service/domain/unsettled.h"

#include "service/platform/workspace_files.h"

namespace bazilion::unsettled {
namespace {

/// An owner's name is that of its table and of its folder in the home.
Path ownedFolder(const Home& home, Owner owner, const std::string& id) {
    return home.root / nameOf(owner) / id;
}

Path markOf(const Home& home, Owner owner, const std::string& id) {
    return home.unsettled() / nameOf(owner) / id;
}

} // namespace

Status willMake(Transaction& tx, Owner owner, const std::string& id) {
    if (isFolder(ownedFolder(tx.home, owner, id))) {
        return {};
    }
    TRY(willRemove(tx, owner, id));
    tx.afterCommit([mark = markOf(tx.home, owner, id)] { removeTree(mark); });
    return {};
}

Status willRemove(Transaction& tx, Owner owner, const std::string& id) {
    const auto mark = markOf(tx.home, owner, id);
    tx.afterRollback([mark] { removeTree(mark); });
    return makeFolder(mark);
}

void finishRemoval(const Home& home, Owner owner, const std::string& id) {
    removeTree(ownedFolder(home, owner, id));
    if (owner == Owner::Teams) {
        removeTree(home.memoryIndex(id));
    }
    removeTree(markOf(home, owner, id));
}

Status settleAll(Transaction& tx) {
    for (const auto owner : {Owner::Teams, Owner::Profiles, Owner::Agents}) {
        for (const auto& id : namesIn(tx.home.unsettled() / nameOf(owner)).value_or(std::vector<std::string>())) {
            if (TRY(tx.sql.value<int>(fmt::format("SELECT 1 FROM {} WHERE id = ?", nameOf(owner)), id))) {
                removeTree(markOf(tx.home, owner, id));
            } else {
                finishRemoval(tx.home, owner, id);
            }
        }
    }
    return {};
}

} // namespace bazilion::unsettled
