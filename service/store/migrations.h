#pragma once

#include "service/store/sql.h"

#include <span>

namespace bazilion {

/// The files of `migrations/`, in order. In each, an empty line separates the statements.
std::vector<std::string> builtInMigrations();

/// Brings the database to format version `migrations.size()` in one transaction, after copying it to
/// `<file>.v<old version>`. One of a newer format is refused, unchanged.
Status migrate(Sql& sql, const Path& file, std::span<const std::string> migrations);

} // namespace bazilion
