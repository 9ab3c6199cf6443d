#include "service/domain/backup/database_copy.h"

#include "service/domain/secrets/vault.h"
#include "service/domain/teams/teams.h"

namespace bazilion::backup {
namespace {

/// Those of a linked Team are copies of its project, which is in no backup.
Status copyCheckpoints(Transaction& rows, Checkpoints& checkpoints, const Home& copy, BackupReport& report,
                       std::stop_token stop) {
    TRY(rows.sql.run("DELETE FROM checkpoints WHERE ended_at IS NULL"));
    for (const auto& team : TRY(teams::list(rows))) {
        std::vector<std::string> held;
        if (!team.linked && TRY(rows.sql.value<int>("SELECT 1 FROM checkpoints WHERE team_id = ?", team.id))) {
            const auto folder = copy.checkpoints() / team.id;
            TRY(makeFolder(folder));
            const auto copied = checkpoints.copyStore(team.id, folder / ContentStore::fileName, stop);
            held = copied.value_or(held);
            // They are not worth the rest of the backup.
            if (!copied) {
                removeTree(folder);
                report.remarks.push_back(
                    fmt::format("The checkpoints of the Team {0} could not be copied, and were left out. If they are "
                                "damaged, drop them with: bazilion checkpoint prune --team {0} --all",
                                team.id));
            }
        }
        // Also those that have been pruned since the rows were copied.
        TRY(rows.sql.run("DELETE FROM checkpoints WHERE team_id = ? AND id NOT IN (SELECT value FROM json_each(?))",
                         team.id, toJsonText(held)));
    }
    return {};
}

} // namespace

Result<std::unique_ptr<Sql>> copyDatabases(const Home& home, Checkpoints& checkpoints, const Home& copy,
                                           BackupReport& report, std::stop_token stop) {
    TRY(TRY(Sql::open(home.database()))->run("VACUUM INTO ?", copy.database().string()));
    auto sql = TRY(Sql::open(copy.database()));
    for (const auto* statement : {"PRAGMA synchronous = OFF", "DELETE FROM conversation_texts",
                                  "INSERT INTO conversation_words (conversation_words) VALUES ('delete-all')",
                                  "UPDATE conversations SET indexed_stamp = ''"}) {
        TRY(sql->run(statement));
    }
    Transaction rows(*sql, home, {});
    TRY(copyCheckpoints(rows, checkpoints, copy, report, std::move(stop)));
    TRY(sql->run("UPDATE master_key SET place = ?", KeyPlace::File));
    for (const auto* statement : {"DELETE FROM secrets", "DELETE FROM token_cookies", "DELETE FROM tokens",
                                  "UPDATE telegram SET code_hash = NULL, code_expires_at = NULL"}) {
        TRY(report.encrypted ? Status() : sql->run(statement));
    }
    TRY(sql->run("DELETE FROM master_key WHERE NOT EXISTS (SELECT 1 FROM secrets)"));
    // What was deleted is still in the free pages.
    TRY(sql->run("VACUUM"));
    return sql;
}

} // namespace bazilion::backup
