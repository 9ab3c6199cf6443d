#include "service/domain/backup/backup.h"

#include "core/base/ids.h"
#include "core/text/strings.h"
#include "service/domain/backup/archive.h"
#include "service/domain/backup/database_copy.h"
#include "service/domain/inputs/staging.h"
#include "service/domain/memory/note_files.h"
#include "service/domain/teams/teams.h"

#include <QDateTime>
#include <QScopeGuard>

#include <fcntl.h>

namespace bazilion::backup {
namespace {

constexpr int maxBackupTries = 5;
constexpr std::size_t maxBackupRemarks = 50;
constexpr std::size_t maxEntriesInFolder = 10'000'000;

/// Rebuilt when needed, or put into the archive in another form.
bool isLeftOut(std::string_view name) {
    constexpr auto names =
        spellings("backup.json", "checkpoints", "indexes", "master.key", "scratch", "staging", "unsettled");
    return staysOnComputer(name) || name.starts_with("state.db") || std::ranges::find(names, name) != names.end();
}

/// The folders and files that a database's rows stand for.
Result<std::vector<std::string>> pathsOwedBy(Sql& sql) {
    return sql.column("SELECT 'agents/' || id FROM agents UNION SELECT 'profiles/' || id FROM profiles UNION "
                      "SELECT 'teams/' || id FROM teams UNION SELECT 'results/' || sha256 FROM results ORDER BY 1");
}

/// One try at the archive's entries.
class Packing {
public:
    Packing(const Home& home, ArchiveWriter& writer, BackupReport& report, std::stop_token stop)
        : m_home(home), m_writer(writer), m_report(report), m_stop(std::move(stop)) {}

    Status addEntry(const ConfinedFolder& folder, const FolderEntry& entry, const std::string& path) {
        if (m_stop.stop_requested()) {
            return fail(ErrorCode::Cancelled, "The backup was stopped, and no file was written.");
        }
        std::error_code gone;
        switch (entry.kind) {
        case FolderEntry::Kind::File: return addFile(folder, entry.name, path);
        case FolderEntry::Kind::Folder:
            TRY(m_writer.add({path, S_IFDIR | entry.mode, 0, entry.modified}));
            return addFolder(folder, entry.name, path);
        case FolderEntry::Kind::Link:
            if (const auto target = std::filesystem::read_symlink(folder.path() / entry.name, gone); mayBeLink(path)) {
                return gone ? Status() : m_writer.add({path, S_IFLNK | ACCESSPERMS, 0, entry.modified, target});
            }
            remark(fmt::format("{} is a symbolic link, and was left out.", path));
            break;
        case FolderEntry::Kind::Special: break;
        }
        return {};
    }

    Status addFolder(const ConfinedFolder& parent, const std::string& name, const std::string& path) {
        const auto folder = parent.folder(name);
        if (!folder) {
            return skip(folder.error(), path);
        }
        for (const auto& entry : TRY(folder->entries(maxEntriesInFolder))) {
            TRY(addEntry(*folder, entry, path + '/' + entry.name));
        }
        return {};
    }

    /// Up to the size that it has now: a transcript may grow meanwhile.
    Status addFile(const ConfinedFolder& folder, const Path& name, const std::string& path) {
        const FileDescriptor file(
            ::openat(folder.descriptor(), name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
        struct stat status{};
        if (!file || ::fstat(file.get(), &status) != 0) {
            return skip(fileFailure("read", folder.path() / name).error(), path);
        }
        const auto read = [&](std::size_t most) -> Result<std::string> {
            std::string block(most, '\0');
            const auto count = ::read(file.get(), block.data(), most);
            if (count < 0) {
                return fileFailure("read", folder.path() / name);
            }
            return block.substr(0, static_cast<std::size_t>(count));
        };
        const ArchiveEntry entry{path, status.st_mode & (S_IFMT | ACCESSPERMS), status.st_size,
                                 Timestamp(std::chrono::seconds(status.st_mtim.tv_sec))};
        return S_ISREG(status.st_mode) ? m_writer.add(entry, read) : Status();
    }

    Status addMemoryOf(Transaction& copy, const Team& team) {
        const auto project = teams::projectOf(copy, team);
        const auto memory =
            project ? ConfinedFolder::open(project->root / project->memoryFolder) : std::unexpected(project.error());
        if (!memory) {
            if (!project || memory.error().code != ErrorCode::NotFound) {
                remark(fmt::format("The memory of the Team {} was left out. {}", team.id, memory.error().message));
            }
            return {};
        }
        for (const auto& note : TRY(note_files::list(*memory))) {
            const Path key = note.name;
            if (const auto folder = memory->folder(key.parent_path())) {
                TRY(addFile(*folder, key.filename(), fmt::format("{}/{}/{}", keptMemoryFolder, team.id, note.name)));
            }
        }
        return {};
    }

    Status addHome(Transaction& copy) {
        const auto root = TRY(ConfinedFolder::open(m_home.root));
        // Before the Agents' uploads, to which these move.
        for (const auto& id : TRY(copy.sql.column(
                 "SELECT id FROM inputs WHERE attachments <> '[]' AND state NOT IN ('done', 'removed')"))) {
            TRY(addFolder(root, "staging/" + id, "staging/" + id));
        }
        for (const auto& team : TRY(teams::list(copy))) {
            TRY(team.linked ? addMemoryOf(copy, team) : Status());
        }
        for (const auto& entry : TRY(root.entries(maxEntriesInFolder))) {
            if (isLeftOut(entry.name)) {
                continue;
            }
            // The person may have moved one of the home's folders to another disk.
            if (const auto real = realPath(m_home.root / entry.name);
                real && isFolder(*real) && entry.kind == FolderEntry::Kind::Link) {
                TRY(addFolder(TRY(ConfinedFolder::open(*real)), ".", entry.name));
            } else {
                TRY(addEntry(root, entry, entry.name));
            }
        }
        return {};
    }

private:
    /// What has been deleted is simply not there. Only a project's own files may be unreadable.
    Status skip(const Error& error, const std::string& path) {
        if (error.code != ErrorCode::NotFound && !path.starts_with("teams/")) {
            return std::unexpected(error);
        }
        if (error.code != ErrorCode::NotFound) {
            remark("Left out: " + error.message);
        }
        return {};
    }

    void remark(std::string_view text) {
        if (m_report.remarks.size() < maxBackupRemarks) {
            m_report.remarks.push_back(headline(text, 600));
        }
    }

    const Home& m_home;
    ArchiveWriter& m_writer;
    BackupReport& m_report;
    std::stop_token m_stop;
};

Result<Path> outputPathOf(const Home& home, const CreateBackupParams& params, Timestamp now) {
    Path output = params.output;
    if (!output.is_absolute() || params.output.contains('\0')) {
        return fail(ErrorCode::InvalidInput, "\"output\" must be an absolute path.");
    }
    if (isFolder(output)) {
        const auto time = QDateTime::fromMSecsSinceEpoch(now.time_since_epoch().count()).toString("yyyy-MM-dd-HHmmss");
        output /= fmt::format("bazilion-{}.{}", time.toStdString(), params.plaintext ? "tar.gz" : "backup");
    }
    const auto folder = realPath(output.parent_path());
    if (!folder || isWithin(*folder, home.root)) {
        const auto place = output.parent_path().string();
        return folder ? fail(ErrorCode::InvalidInput, "{} is in the home itself. Choose another place for the backup.",
                             place)
                      : fail(ErrorCode::InvalidInput, "{} does not exist. Choose another place for the backup.", place);
    }
    if (!fileStamp(output).empty()) {
        return fail(ErrorCode::Conflict, "{} exists, and a backup never replaces a file. Give another name.",
                    output.string());
    }
    return output;
}

struct BackupJob {
    const Home& home;
    Database& database;
    Vault& vault;
    Checkpoints& checkpoints;
    const std::optional<std::string>& passphrase;

    Status write(int file, BackupReport& report, std::stop_token stop) const {
        const staging::Place place(home);
        TRY(makeFolder(place.path()));
        const auto sql = TRY(copyDatabases(home, checkpoints, Home{place.path()}, report, stop));
        Transaction copy(*sql, home, report.createdAt);
        report.teams = TRY(sql->value<std::int64_t>("SELECT count(*) FROM teams")).value_or(0);
        report.agents = TRY(sql->value<std::int64_t>("SELECT count(*) FROM agents")).value_or(0);
        if (!report.encrypted && TRY(sql->value<int>("SELECT 1 FROM mcp_servers"))) {
            report.remarks.emplace_back("The arguments and addresses of MCP servers are in this backup, with any key "
                                        "that was not recognised in them.");
        }

        auto sealed = TRY(SealedWriter::start(file, report.path, passphrase));
        ArchiveWriter writer(sealed);
        Packing packing(home, writer, report, stop);
        const auto copies = TRY(ConfinedFolder::open(place.path()));
        TRY(packing.addFile(copies, "state.db", "state.db"));
        TRY(packing.addFolder(copies, "checkpoints", "checkpoints"));
        if (TRY(sql->value<int>("SELECT 1 FROM master_key"))) {
            const auto key = TRY(vault.keyFileText(stop));
            TRY(writer.add(home.masterKey().filename(), key, report.createdAt));
        }
        TRY(packing.addHome(copy));

        const auto stillOwed = TRY(database.read([](Transaction& tx) { return pathsOwedBy(tx.sql); }));
        for (const auto& path : TRY(pathsOwedBy(*sql))) {
            // A folder may have been half deleted when it was read.
            if (!std::ranges::binary_search(stillOwed, path) && !(path.starts_with("results/") && writer.has(path))) {
                return fail(ErrorCode::Conflict, "{} was deleted meanwhile.", path);
            }
        }
        return writer.finish(report);
    }
};

} // namespace

bool staysOnComputer(std::string_view name) {
    return name == "browser" || name == "logs" || name == "models" || name == "lost+found" || name == "reserve" ||
           name.starts_with('.') || name.starts_with("replaced-");
}

Result<BackupReport> create(const Home& home, Database& database, Vault& vault, Checkpoints& checkpoints,
                            const CreateBackupParams& params, Timestamp now, std::stop_token stop) {
    if (params.plaintext ? params.passphrase.has_value() : params.passphrase.value_or("").empty()) {
        return fail(
            ErrorCode::InvalidInput,
            "Give either a passphrase, or \"plaintext\" for a backup that is not encrypted and has no secrets.");
    }
    const auto output = TRY(outputPathOf(home, params, now));
    const auto temporary = output.parent_path() / (".bazilion-" + newUuid());
    const auto discard = qScopeGuard([&] { ::unlink(temporary.c_str()); });
    for (int tries = 1;; ++tries) {
        ::unlink(temporary.c_str());
        const FileDescriptor file(::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, privateFileMode));
        if (!file) {
            return fileFailure("write", output);
        }
        BackupReport report{.path = output, .createdAt = now, .encrypted = !params.plaintext};
        const auto written =
            BackupJob{home, database, vault, checkpoints, params.passphrase}.write(file.get(), report, stop);
        if (written) {
            report.bytes = ::lseek(file.get(), 0, SEEK_CUR);
            TRY(outputPathOf(home, {output}, now));
            TRY(moveEntry(temporary, output));
            return report;
        }
        if (written.error().code != ErrorCode::Conflict) {
            return std::unexpected(written.error());
        }
        if (tries == maxBackupTries) {
            return fail(ErrorCode::Conflict, "No backup was written: {} Pause the Teams, then try again.",
                        written.error().message);
        }
    }
}

} // namespace bazilion::backup
