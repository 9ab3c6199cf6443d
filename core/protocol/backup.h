#pragma once

#include "core/protocol/method.h"

namespace bazilion {

/// How an encrypted backup begins.
inline constexpr std::string_view sealedBackupMark = "bazilion backup 1\n";

struct CreateBackupParams {
    std::string output;
    std::optional<std::string> passphrase;
    bool plaintext = false;

    static constexpr auto fields() {
        return std::tuple{
            field("output", &CreateBackupParams::output,
                  "An absolute path outside the home, where no file is yet. In a folder, it is named by the time"),
            field("passphrase", &CreateBackupParams::passphrase),
            defaulted("plaintext", &CreateBackupParams::plaintext, "Do not encrypt it, and leave the secrets out"),
        };
    }
};

struct BackupSource {
    std::string path;
    std::optional<std::string> passphrase;

    static constexpr auto fields() {
        return std::tuple{field("path", &BackupSource::path, "An absolute path"),
                          field("passphrase", &BackupSource::passphrase, "Of an encrypted one")};
    }
};

struct BackupReport {
    std::string path;
    std::int64_t bytes = 0;
    Timestamp createdAt;
    bool encrypted = false;
    std::int64_t teams = 0;
    std::int64_t agents = 0;
    std::int64_t files = 0;
    std::vector<std::string> remarks;
    std::optional<std::string> replaced;

    static constexpr auto fields() {
        return std::tuple{
            field("path", &BackupReport::path),
            field("bytes", &BackupReport::bytes),
            field("createdAt", &BackupReport::createdAt),
            field("encrypted", &BackupReport::encrypted, "Only then does it hold the secrets"),
            field("teams", &BackupReport::teams),
            field("agents", &BackupReport::agents),
            field("files", &BackupReport::files),
            field("remarks", &BackupReport::remarks, "What was left out, or is left to do"),
            field("replaced", &BackupReport::replaced, "After a restore: the folder that keeps what the home held"),
        };
    }
};

namespace rpc {
inline constexpr Method<CreateBackupParams, BackupReport> backupCreate{"backup.create",
                                                                       "Writes one archive of the home", Pace::Slow};
inline constexpr Method<BackupSource, BackupReport> backupCheck{
    "backup.check", "Checks that a backup could be restored, and changes nothing", Pace::Slow};
} // namespace rpc

} // namespace bazilion
