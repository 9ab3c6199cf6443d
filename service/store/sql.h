#pragma once

#include "core/base/result.h"
#include "core/schema/fields.h"
#include "service/platform/files.h"

#include <QVariant>

#include <map>
#include <memory>

class QSqlDatabase;
class QSqlQuery;

namespace bazilion {

template <class T>
QVariant toSql(const T& value) {
    if constexpr (isOptional<T>) {
        return value ? toSql(*value) : QVariant();
    } else if constexpr (NamedEnum<T>) {
        return toSql(nameOf(value));
    } else if constexpr (std::is_same_v<T, Timestamp>) {
        return toSql(value.time_since_epoch().count());
    } else if constexpr (std::is_integral_v<T>) {
        return static_cast<qlonglong>(value);
    } else if constexpr (std::is_floating_point_v<T> || std::is_same_v<T, QByteArray>) {
        return value;
    } else {
        const std::string_view text = value;
        // A null QString would be stored as NULL.
        return QString::fromUtf8(text.empty() ? "" : text.data(), std::ssize(text));
    }
}

template <class T>
void fromSql(const QVariant& column, T& value) {
    if constexpr (isOptional<T>) {
        value.reset();
        if (!column.isNull()) {
            fromSql(column, value.emplace());
        }
    } else if constexpr (NamedEnum<T>) {
        value = enumFromName<T>(column.toString().toStdString()).value_or(value);
    } else if constexpr (std::is_same_v<T, Timestamp>) {
        value = Timestamp(Milliseconds(column.toLongLong()));
    } else if constexpr (std::is_integral_v<T>) {
        value = static_cast<T>(column.toLongLong());
    } else if constexpr (std::is_floating_point_v<T>) {
        value = column.toDouble();
    } else if constexpr (std::is_same_v<T, QByteArray>) {
        value = column.toByteArray();
    } else {
        value = column.toString().toStdString();
    }
}

struct Row {
    std::vector<QVariant> columns;

    /// Reads the columns, in order, into these variables.
    template <class... Targets>
    void into(Targets&... targets) const {
        std::size_t index = 0;
        (fromSql(columns.at(index++), targets), ...);
    }
};

/// A connection to a SQLite file, for the thread that opened it. Values reach SQL only as bound `?` parameters.
class Sql {
public:
    static Result<std::unique_ptr<Sql>> open(const Path& file);
    ~Sql();

    template <class... Values>
    Result<std::vector<Row>> rows(std::string_view statement, const Values&... values) {
        return execute(statement, {toSql(values)...});
    }

    template <class... Values>
    Status run(std::string_view statement, const Values&... values) {
        TRY(rows(statement, values...));
        return {};
    }

    /// The first column of the first row, if there is one.
    template <class T, class... Values>
    Result<std::optional<T>> value(std::string_view statement, const Values&... values) {
        std::optional<T> first;
        if (const auto found = TRY(rows(statement, values...)); !found.empty()) {
            found.front().into(first);
        }
        return first;
    }

    /// The first column of every row.
    template <class T = std::string, class... Values>
    Result<std::vector<T>> column(std::string_view statement, const Values&... values) {
        const auto first = [](const Row& row) {
            T item{};
            row.into(item);
            return item;
        };
        return list(first, statement, values...);
    }

    /// Each row, as `read` turns it into a value.
    template <class Reader, class... Values>
    auto list(const Reader& read, std::string_view statement, const Values&... values)
        -> Result<std::vector<std::invoke_result_t<const Reader&, Row>>> {
        std::vector<std::invoke_result_t<const Reader&, Row>> items;
        for (const auto& row : TRY(rows(statement, values...))) {
            items.push_back(read(row));
        }
        return items;
    }

private:
    explicit Sql(Path file);
    Result<std::vector<Row>> execute(std::string_view statement, std::initializer_list<QVariant> values);

    Path m_file;
    std::unique_ptr<QSqlDatabase> m_database;
    std::map<std::string, std::unique_ptr<QSqlQuery>, std::less<>> m_prepared;
};

} // namespace bazilion
