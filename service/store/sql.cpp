#include "service/store/sql.h"

#include "core/base/ids.h"

#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>

namespace bazilion {
namespace {

std::unexpected<Error> sqlFailure(const Path& file, const QSqlError& error) {
    // SQLite's primary result codes: https://sqlite.org/rescode.html
    enum Code { ReadOnly = 8, InputOutput = 10, Corrupt = 11, Full = 13, CannotOpen = 14, NotADatabase = 26 };
    const auto cause = error.databaseText().toStdString();
    switch (error.nativeErrorCode().toInt() & 0xFF) {
    case Full: return fileFailure("write", file, ENOSPC);
    case ReadOnly:
    case InputOutput:
    case CannotOpen:
        return fail(ErrorCode::StorageFailed, "Cannot use {}: {}. Check that its disk has room and can be written.",
                    file.string(), cause);
    case Corrupt:
    case NotADatabase:
        return fail(ErrorCode::StorageFailed,
                    "{} is damaged: {}. Restore it from a copy, or use another BAZILION_HOME.", file.string(), cause);
    default: return fail(ErrorCode::Internal, "The database failed: {}", error.text().toStdString());
    }
}

} // namespace

Sql::Sql(Path file)
    : m_file(std::move(file)), m_database(std::make_unique<QSqlDatabase>(QSqlDatabase::addDatabase(
                                   QStringLiteral("QSQLITE"), QString::fromStdString(newUuid())))) {}

Sql::~Sql() {
    const auto name = m_database->connectionName();
    m_prepared.clear();
    m_database.reset();
    QSqlDatabase::removeDatabase(name);
}

Result<std::unique_ptr<Sql>> Sql::open(const Path& file) {
    std::unique_ptr<Sql> sql(new Sql(file));
    if (!sql->m_database->isValid()) {
        return fail(ErrorCode::Unavailable, "Qt's SQLite driver is missing. Install libqt6sql6-sqlite.");
    }
    sql->m_database->setDatabaseName(QString::fromStdString(file));
    if (!sql->m_database->open()) {
        return sqlFailure(file, sql->m_database->lastError());
    }
    return sql;
}

Result<std::vector<Row>> Sql::execute(std::string_view statement, std::initializer_list<QVariant> values) {
    auto prepared = m_prepared.find(statement);
    if (prepared == m_prepared.end()) {
        auto fresh = std::make_unique<QSqlQuery>(*m_database);
        fresh->setForwardOnly(true);
        if (!fresh->prepare(toSql(statement).toString())) {
            return sqlFailure(m_file, fresh->lastError());
        }
        prepared = m_prepared.emplace(statement, std::move(fresh)).first;
    }
    auto& query = *prepared->second;
    const auto finish = qScopeGuard([&] { query.finish(); });
    int position = 0;
    for (const auto& value : values) {
        query.bindValue(position++, value);
    }
    std::vector<Row> rows;
    const int width = query.exec() ? query.record().count() : 0;
    while (width > 0 && query.next()) {
        auto& row = rows.emplace_back();
        for (int column = 0; column < width; ++column) {
            row.columns.push_back(query.value(column));
        }
    }
    if (query.lastError().isValid()) {
        return sqlFailure(m_file, query.lastError());
    }
    return rows;
}

} // namespace bazilion
