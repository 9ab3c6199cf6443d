#include "service/domain/teams/seen_files.h"

namespace bazilion::seen_files {

Status remember(Transaction& tx, const std::string& agentId, const Stamps& stamps) {
    constexpr int keptFiles = 10'000;
    if (stamps.empty()) {
        return {};
    }
    for (const auto& [path, stamp] : stamps) {
        TRY(tx.sql.run("REPLACE INTO seen_files (agent_id, path, stamp) SELECT id, ?, ? FROM agents WHERE id = ?", path,
                       stamp, agentId));
    }
    return tx.sql.run("DELETE FROM seen_files WHERE rowid IN (SELECT rowid FROM seen_files WHERE agent_id = ? "
                      "ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                      agentId, keptFiles);
}

Result<std::optional<std::string>> stampOf(Transaction& tx, const std::string& agentId, const std::string& path) {
    return tx.sql.value<std::string>("SELECT stamp FROM seen_files WHERE agent_id = ? AND path = ?", agentId, path);
}

} // namespace bazilion::seen_files
