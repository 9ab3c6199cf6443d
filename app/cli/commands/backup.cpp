#include "app/cli/commands/commands.h"
#include "app/cli/terminal/input.h"
#include "app/cli/terminal/table.h"
#include "app/cli/views/files.h"
#include "app/cli/views/graphs.h"
#include "core/client/home.h"
#include "core/client/restoring.h"

#include <unistd.h>

namespace bazilion::cli {
namespace {

struct BackupOptions {
    std::string output = ".";
    bool plaintext = false;

    static constexpr auto fields() {
        return std::tuple{
            defaulted("output", &BackupOptions::output, "A new file, or a folder for one; by default here"),
            defaulted("plaintext", &BackupOptions::plaintext, "Do not encrypt it, and leave the secrets out")};
    }
};

struct BackupFile {
    std::string file;

    static constexpr auto fields() { return std::tuple{field("file", &BackupFile::file, "The backup")}; }
};

/// At a terminal, from a hidden prompt. Else the first line of standard input.
Result<std::string> readPassphrase(bool twice) {
    constexpr std::size_t maxPassphraseBytes = 4096;
    const bool prompts = ::isatty(STDIN_FILENO) != 0;
    const auto text = TRY(prompts ? askSecret("Passphrase") : readText("-", maxPassphraseBytes));
    auto passphrase = text.substr(0, text.find('\n'));
    if (passphrase.empty()) {
        return fail(ErrorCode::InvalidInput, "No passphrase was given. Type one, or pipe it to standard input.{}",
                    twice ? " For a backup without one, and without secrets, add --plaintext." : "");
    }
    if (prompts && twice && TRY(askSecret("The same again")) != text) {
        return fail(ErrorCode::InvalidInput, "The two passphrases differ, so no backup was written. Try again.");
    }
    return passphrase;
}

Result<BackupSource> sourceFrom(const BackupFile& options) {
    BackupSource source{absolutePath(options.file)};
    if (needsPassphrase(source.path)) {
        source.passphrase = TRY(readPassphrase(false));
    }
    return source;
}

Exit reportBackup(const Session& session, const BackupReport& backup, std::string_view outcome) {
    return session.report(backup, [&](const BackupReport& report) {
        const auto count = [](std::int64_t number, std::string_view noun) {
            return counted(static_cast<std::size_t>(number), noun);
        };
        out().line(fmt::format("{} {}", outcome, report.path));
        Table()
            .add({"Made", localTime(report.createdAt)})
            .add({"Holds", fmt::format("{}, {}, {}", count(report.teams, "Team"), count(report.agents, "Agent"),
                                       count(report.files, "file"))})
            .add({"Size", byteSize(report.bytes)})
            .add({"Encrypted", report.encrypted ? "yes, with the secrets" : "no, and without the secrets"})
            .print();
        if (report.replaced) {
            out().line(fmt::format("What the home held is in {}. Delete that once you are content.", *report.replaced));
        }
        for (const auto& remark : report.remarks) {
            err().line(remark, Style::Warning);
        }
    });
}

Result<Exit> createBackup(Session& session, const BackupOptions& options) {
    CreateBackupParams params{.output = absolutePath(options.output), .plaintext = options.plaintext};
    if (!options.plaintext) {
        params.passphrase = TRY(readPassphrase(true));
    }
    return reportBackup(session, TRY(session.call(rpc::backupCreate, params)), "Wrote");
}

Result<Exit> checkBackup(Session& session, const BackupFile& options) {
    const auto source = TRY(sourceFrom(options));
    return reportBackup(session, TRY(session.call(rpc::backupCheck, source)), "Whole, and ready to restore:");
}

Result<Exit> restoreHome(Session& session, const BackupFile& options) {
    const auto home = homeFromEnvironment();
    if (session.connectIfRunning()) {
        return fail(ErrorCode::Conflict,
                    "A service runs for {}, so nothing was changed. Stop it first with: bazilion service stop",
                    home.string());
    }
    if (std::error_code ignored; std::filesystem::exists(home, ignored) && !std::filesystem::is_empty(home, ignored)) {
        TRY(session.confirm(fmt::format("Replace what {} holds by this backup?", home.string())));
    }
    const auto source = TRY(sourceFrom(options));
    return reportBackup(session, TRY(restoreBackup(home, source)), "Restored");
}

Command withBackupFile(Command command) {
    return std::move(command).positional({"file"}).taking("file", Value::File);
}

} // namespace

Command backupCommands() {
    return {.name = "backup",
            .summary = "Saves the home as one file, and restores it. A passphrase is typed, or piped in",
            .commands = {
                command("create", rpc::backupCreate.summary, createBackup)
                    .positional({"output"})
                    .taking("output", Value::File),
                withBackupFile(command("check", rpc::backupCheck.summary, checkBackup)),
                withBackupFile(
                    command("restore", "Replaces the home by a backup. The service must be stopped", restoreHome))
                    .askingItself(),
            }};
}

} // namespace bazilion::cli
