#pragma once

#include "core/protocol/backup.h"
#include "service/store/database.h"

namespace bazilion::backup {

/// Unpacks and checks the backup in a scratch folder of the home, as a restore does first.
Result<BackupReport> check(const Home& home, const BackupSource& source, const Clock& clock, std::stop_token stop);

/// Takes the home's lock. Nothing is replaced before everything has been checked, and what was there is kept.
Result<BackupReport> restore(const Path& root, const BackupSource& source, const Clock& clock);

/// Under the home's lock, before its database is opened: completes a restore that a crash cut short once it had begun
/// to replace things, and drops any other. Returns the folder that keeps what was replaced.
Result<std::optional<Path>> finishRestore(const Home& home, Timestamp now);

/// Gives a linked Team's project the restored notes that it lacks, and overwrites none. Returns what the person should
/// know, if any note is left over.
std::optional<std::string> returnMemory(Transaction& tx, const std::string& team);

} // namespace bazilion::backup
