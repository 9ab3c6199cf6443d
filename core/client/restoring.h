#pragma once

#include "core/protocol/backup.h"

#include <filesystem>

namespace bazilion {

/// Whether the file begins as an encrypted backup does.
bool needsPassphrase(const std::filesystem::path& backup);

/// Runs `baziliond --restore`, and blocks until it has ended. A conflict while a service runs for that home.
Result<BackupReport> restoreBackup(const std::filesystem::path& home, const BackupSource& source);

} // namespace bazilion
