#pragma once

#include "core/base/result.h"

#include <QCoreApplication>

#include <optional>

namespace bazilion {

/// Tokens and money as the app words them, and as people type them.
class Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)

public:
    /// "950", "12.4k", "3.1M"
    static QString tokens(std::int64_t count);

    /// "$1.23", with more digits for less than a cent.
    static QString dollars(double amount);

    /// For a field: every digit, and nothing for nothing.
    static std::string typed(std::optional<double> number);

    // Nothing for a blank field. `field` names it in the error.
    static Result<std::optional<double>> readAmount(const QString& text, const QString& field);
    static Result<std::optional<std::int64_t>> readTokens(const QString& text, const QString& field);
};

} // namespace bazilion
