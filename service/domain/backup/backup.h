#pragma once

#include "core/protocol/backup.h"
#include "service/domain/checkpoints/checkpoints.h"
#include "service/domain/secrets/vault.h"

namespace bazilion::backup {

/// Copies the database first and the files after it, so a restored home is as one is after a crash: its transcripts
/// may be ahead of its rows. It starts again where something that the copy refers to was deleted meanwhile.
Result<BackupReport> create(const Home& home, Database& database, Vault& vault, Checkpoints& checkpoints,
                            const CreateBackupParams& params, Timestamp now, std::stop_token stop);

/// Whether this entry of a home's top folder is of the computer rather than of the person. It is in no backup, and a
/// restore leaves it in place.
bool staysOnComputer(std::string_view name);

/// Where a backup, and then a restored home, keeps the memory of a linked Team until its project has it again.
inline constexpr std::string_view keptMemoryFolder = "restored-memory";

} // namespace bazilion::backup
