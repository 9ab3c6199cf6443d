#include "service/store/migrations.h"

#include "core/text/strings.h"
#include "service/platform/resources.h"

#include <QDir>

namespace bazilion {
namespace {

Status applyMigrations(Sql& sql, std::span<const std::string> pending, std::size_t newVersion) {
    for (const auto& migration : pending) {
        const auto marked = replaceAll(migration, ";\n\n", ";\f");
        for (const auto statement : split(marked, '\f')) {
            TRY(sql.run(trimmed(statement)));
        }
    }
    TRY(sql.run(fmt::format("PRAGMA user_version = {}", newVersion)));
    return sql.run("COMMIT");
}

} // namespace

std::vector<std::string> builtInMigrations() {
    std::vector<std::string> migrations;
    for (const auto& entry : QDir(QStringLiteral(":/migrations")).entryInfoList(QDir::Files, QDir::Name)) {
        migrations.push_back(builtInFile(entry.filePath()));
    }
    return migrations;
}

Status migrate(Sql& sql, const Path& file, std::span<const std::string> migrations) {
    const auto version = TRY(sql.value<std::size_t>("PRAGMA user_version")).value_or(0);
    if (version > migrations.size()) {
        return fail(ErrorCode::InvalidInput,
                    "{} was written by a newer Bazilion (format {}; this one reads up to {}), and was left untouched. "
                    "Upgrade Bazilion, or set BAZILION_HOME to another folder.",
                    file.parent_path().string(), version, migrations.size());
    }
    TRY(sql.run("PRAGMA journal_mode = WAL"));
    TRY(sql.run("PRAGMA synchronous = FULL"));
    TRY(sql.run("PRAGMA foreign_keys = ON"));
    if (version == migrations.size()) {
        return {};
    }
    if (version > 0) {
        const auto copy = fmt::format("{}.v{}", file.string(), version);
        removeTree(copy);
        TRY(sql.run("VACUUM INTO ?", copy));
    }
    TRY(sql.run("BEGIN IMMEDIATE"));
    auto applied = applyMigrations(sql, migrations.subspan(version), migrations.size());
    if (!applied) {
        std::ignore = sql.run("ROLLBACK");
    }
    return applied;
}

} // namespace bazilion
