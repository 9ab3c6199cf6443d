#include "service/domain/backup/restore.h"

#include "service/domain/backup/archive.h"
#include "service/domain/backup/backup.h"
#include "service/domain/inputs/staging.h"
#include "service/domain/inputs/turn_records.h"
#include "service/domain/lifecycle/decisions.h"
#include "service/domain/memory/note_files.h"
#include "service/domain/providers/local_models.h"
#include "service/domain/teams/teams.h"
#include "service/domain/telegram/account.h"
#include "service/platform/workspace_files.h"
#include "service/store/migrations.h"

#include <QDateTime>

namespace bazilion::backup {
namespace {

// A restore works in one folder of the home. The name of the new home within it says how far it has come.
constexpr std::string_view restoreFolder = ".restore";
constexpr std::string_view whileUnpacking = "unpacking";
constexpr std::string_view onceChecked = "checked";
constexpr std::string_view whileEntering = "entering";
constexpr std::string_view outgoing = "outgoing";

Status checkDatabase(const Home& unpacked, const Path& backup) {
    if (fileStamp(unpacked.database()).empty()) {
        return damaged(backup, "it has no database");
    }
    const auto sql = TRY(Sql::open(unpacked.database()));
    if (sql->value<std::string>("PRAGMA integrity_check").value_or("") != "ok" ||
        !TRY(sql->rows("PRAGMA foreign_key_check")).empty()) {
        return damaged(backup, "its database is damaged");
    }
    if (TRY(sql->value<std::size_t>("PRAGMA user_version")) > builtInMigrations().size()) {
        return fail(ErrorCode::InvalidInput, "{} was written by a newer Bazilion. Upgrade this one to restore it.",
                    backup.string());
    }
    return {};
}

/// The service makes paths of these.
Status checkNames(Transaction& tx, const Path& backup) {
    const auto leading = TRY(tx.sql.value<int>(R"(
        SELECT 1 FROM (
            SELECT id FROM teams UNION SELECT id FROM agents UNION SELECT id FROM profiles
            UNION SELECT id FROM conversations UNION SELECT id FROM inputs UNION SELECT id FROM local_models
            UNION SELECT sha256 FROM results UNION SELECT memory_folder FROM teams)
        WHERE id IN ('', '.', '..') OR instr(id, '/') > 0)"));
    return leading ? damaged(backup, "a name in its database leads out of the home") : Status();
}

/// Nothing that runs unasked starts in a restored home, which may stand beside the one that it was made from.
Status quieten(Transaction& tx, BackupReport& report) {
    const auto enabled = TRY(tx.sql.column("SELECT id FROM triggers WHERE enabled"));
    for (const auto& id : TRY(tx.sql.column("SELECT id FROM triggers"))) {
        TRY(decisions::withdrawOccurrences(tx, id));
    }
    TRY(tx.sql.run("UPDATE triggers SET enabled = 0, next_at = NULL"));
    TRY(tx.sql.run("UPDATE inputs SET restarts = ? WHERE source = 'trigger' AND state = 'started'",
                   turn_records::maxRestarts));
    if (!enabled.empty()) {
        report.remarks.push_back(
            fmt::format("These triggers are paused: {}. Enable each in the app, or with: bazilion trigger enable ID",
                        fmt::join(enabled, ", ")));
    }
    TRY(telegram::pauseAfterRestore(tx));
    // Recovery kills the commands of an open turn by its id, and those may still be running for the other home.
    for (const auto* statement :
         {"PRAGMA defer_foreign_keys = ON", "UPDATE calls_in_flight SET turn_id = turn_id || '-restored'",
          "UPDATE questions SET turn_id = turn_id || '-restored' WHERE turn_id IN (SELECT id FROM turns WHERE outcome "
          "IS NULL)",
          "UPDATE turns SET id = id || '-restored' WHERE outcome IS NULL"}) {
        TRY(tx.sql.run(statement));
    }
    return {};
}

Status noteMissingModels(Transaction& tx, const Home& home, BackupReport& report) {
    for (const auto& model : TRY(local_models::list(tx))) {
        if (isWithin(model.path, tx.home.root) &&
            fileStamp(home.root / Path(model.path).lexically_relative(tx.home.root)).empty()) {
            TRY(tx.sql.run("UPDATE local_models SET ready = 0 WHERE id = ?", model.id));
            report.remarks.push_back(
                fmt::format("Download the model {} again with: bazilion model pull {}", model.id, model.source));
        }
    }
    return {};
}

/// Leaves in `folder` a home that is ready to be served.
Result<BackupReport> prepare(const Home& home, const Path& folder, const BackupSource& source, const Clock& clock,
                             std::stop_token stop) {
    if (!Path(source.path).is_absolute() || source.path.contains('\0')) {
        return fail(ErrorCode::InvalidInput, "\"path\" must be an absolute path.");
    }
    TRY(makeFolder(folder));
    const Home unpacked{folder};
    auto report = TRY(unpack(source, TRY(ConfinedFolder::open(folder)), std::move(stop)));
    TRY(checkDatabase(unpacked, source.path));
    if (!report.encrypted) {
        report.remarks.emplace_back("This backup has no secrets. Enter the API keys and tokens again.");
    }
    const EventBus nobody;
    TRY(TRY(Database::open(unpacked, clock, nobody))->write([&](Transaction& tx) -> Status {
        TRY(checkNames(tx, source.path));
        TRY(quieten(tx, report));
        // Only the Teams' own folders have their checkpoints in a backup, and those move with the home.
        TRY(tx.sql.run("UPDATE checkpoints SET root = ? || team_id", home.team("").string()));
        return noteMissingModels(tx, home, report);
    }));
    return report;
}

Status movePersonsEntries(const Path& from, const Path& to) {
    for (const auto& name : TRY(namesIn(from))) {
        if (std::error_code ignored; std::filesystem::is_socket(from / name, ignored)) {
            removeTree(from / name);
        } else if (!staysOnComputer(name)) {
            TRY(moveEntry(from / name, to / name));
        }
    }
    return {};
}

Status returnNotes(Transaction& tx, const std::string& team, const ConfinedFolder& kept) {
    constexpr std::size_t maxKeptNoteBytes = 64 * 1024 * 1024;
    const auto project = TRY(teams::projectOf(tx, TRY(teams::get(tx, team))));
    const auto memory = TRY(TRY(ConfinedFolder::open(project.root)).make(project.memoryFolder));
    bool differs = false;
    for (const auto& note : TRY(note_files::list(kept))) {
        const auto bytes = TRY(kept.read(note.name, maxKeptNoteBytes));
        if (bytes.size() == maxKeptNoteBytes) {
            return fail(ErrorCode::LimitExceeded, "{} has 64 MiB or more. Move it yourself.", note.name);
        }
        const auto present = memory.read(note.name, maxKeptNoteBytes);
        if (!present && present.error().code == ErrorCode::NotFound) {
            TRY(memory.replace(note.name, bytes));
        } else if (present != bytes) {
            differs = true;
            continue;
        }
        TRY(kept.remove(note.name));
    }
    return differs ? fail(ErrorCode::Conflict, "Its project has other versions of them, which were kept.") : Status();
}

} // namespace

Result<BackupReport> check(const Home& home, const BackupSource& source, const Clock& clock, std::stop_token stop) {
    const staging::Place place(home);
    return prepare(home, place.path(), source, clock, std::move(stop));
}

Result<BackupReport> restore(const Path& root, const BackupSource& source, const Clock& clock) {
    const auto lock = TRY(lockHome(root));
    const Home home{realPath(root).value_or(root)};
    TRY(finishRestore(home, clock.now()));
    const auto work = home.root / restoreFolder;
    auto report = prepare(home, work / whileUnpacking, source, clock, {});
    if (report && ::syncfs(lock.get()) != 0) {
        report = fileFailure("sync", home.root);
    }
    if (!report) {
        removeTree(work);
        return report;
    }
    TRY(moveEntry(work / whileUnpacking, work / onceChecked));
    report->replaced = TRY(finishRestore(home, clock.now()));
    TRY(prepareHome(home));
    const EventBus nobody;
    TRY(TRY(Database::open(home, clock, nobody))->read([&](Transaction& tx) -> Status {
        for (const auto& team : TRY(teams::list(tx))) {
            if (auto remark = returnMemory(tx, team.id)) {
                report->remarks.push_back(std::move(*remark));
            } else if (const auto project = teams::projectOf(tx, team); !project) {
                report->remarks.push_back(project.error().message);
            }
        }
        return {};
    }));
    return report;
}

Result<std::optional<Path>> finishRestore(const Home& home, Timestamp now) {
    const auto work = home.root / restoreFolder;
    if (!isFolder(work)) {
        return std::nullopt;
    }
    if (isFolder(work / onceChecked)) {
        TRY(movePersonsEntries(home.root, work / outgoing));
        TRY(moveEntry(work / onceChecked, work / whileEntering));
    }
    TRY(isFolder(work / whileEntering) ? movePersonsEntries(work / whileEntering, home.root) : Status());
    std::optional<Path> replaced;
    if (isFolder(work / outgoing)) {
        const auto time = QDateTime::fromMSecsSinceEpoch(now.time_since_epoch().count());
        replaced = home.root / ("replaced-" + time.toString("yyyy-MM-dd-HHmmss.zzz").toStdString());
        TRY(moveEntry(work / outgoing, *replaced));
    }
    removeTree(work);
    return replaced;
}

std::optional<std::string> returnMemory(Transaction& tx, const std::string& team) {
    const auto kept = ConfinedFolder::open(tx.home.root / keptMemoryFolder / team);
    if (!kept) {
        return std::nullopt;
    }
    if (const auto returned = returnNotes(tx, team, *kept); !returned) {
        return fmt::format("Notes of the Team {} wait in {}. {}", team, kept->path().string(),
                           returned.error().message);
    }
    ::rmdir(kept->path().c_str());
    ::rmdir(kept->path().parent_path().c_str());
    return std::nullopt;
}

} // namespace bazilion::backup
