#pragma once

#include "core/protocol/backup.h"
#include "service/domain/checkpoints/checkpoints.h"

namespace bazilion::backup {

/// Copies the database, and the checkpoints of each Team that is not linked, into `copy`. They are left with no trace
/// of what this backup does not hold. Returns the copy of the database.
Result<std::unique_ptr<Sql>> copyDatabases(const Home& home, Checkpoints& checkpoints, const Home& copy,
                                           BackupReport& report, std::stop_token stop);

} // namespace bazilion::backup
