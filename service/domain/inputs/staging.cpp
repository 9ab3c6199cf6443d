#include "service/domain/inputs/staging.h"

#include "core/base/ids.h"
#include "service/platform/workspace_files.h"

namespace bazilion::staging {

Place::Place(const Home& home) : m_path(home.staging() / newUuid()) {}

Status sweep(Transaction& tx) {
    for (const auto& name : TRY(namesIn(tx.home.staging()))) {
        if (!TRY(tx.sql.value<int>("SELECT 1 FROM inputs WHERE id = ? AND state NOT IN ('done', 'removed')", name))) {
            removeTree(tx.home.staging() / name);
        }
    }
    return {};
}

} // namespace bazilion::staging
