#include "app/desktop/session/figures.h"

#include "core/text/strings.h"

#include <QLocale>

#include <cmath>

namespace bazilion {

QString Figures::tokens(std::int64_t count) {
    const auto scaled = [count](double unit) {
        const double value = static_cast<double>(count) / unit;
        return QLocale().toString(value, 'f', value < 100 && std::llround(value * 10) % 10 != 0 ? 1 : 0);
    };
    if (count < 1000) {
        return QLocale().toString(static_cast<qlonglong>(count));
    }
    return count < 999'500 ? tr("%1k", "thousands").arg(scaled(1e3)) : tr("%1M", "millions").arg(scaled(1e6));
}

QString Figures::dollars(double amount) {
    return tr("$%1").arg(QLocale().toString(amount, 'f', amount > 0 && amount < 0.01 ? 4 : 2));
}

std::string Figures::typed(std::optional<double> number) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return number ? locale.toString(*number, 'f', QLocale::FloatingPointShortest).toStdString() : "";
}

Result<std::optional<double>> Figures::readAmount(const QString& text, const QString& field) {
    const auto number = text.trimmed().remove('$');
    if (number.isEmpty()) {
        return std::nullopt;
    }
    QLocale locale;
    // Where a point groups thousands, "0.075" would be 75.
    if (number.startsWith('0')) {
        locale.setNumberOptions(QLocale::RejectGroupSeparator);
    }
    bool isNumber = false;
    const double local = locale.toDouble(number, &isNumber);
    if (const auto amount =
            isNumber && local >= 0 && std::isfinite(local) ? local : parseAmount(number.toStdString())) {
        return amount;
    }
    return fail(ErrorCode::InvalidInput, "{}",
                tr("%1 must be a number of 0 or more, or empty.").arg(field).toStdString());
}

Result<std::optional<std::int64_t>> Figures::readTokens(const QString& text, const QString& field) {
    constexpr double mostTokens = 1e15;
    const auto amount = TRY(readAmount(text, field));
    if (amount && (*amount != std::floor(*amount) || *amount > mostTokens)) {
        return fail(ErrorCode::InvalidInput, "{}",
                    tr("%1 must be a whole number, such as 500000.").arg(field).toStdString());
    }
    return amount ? std::optional(static_cast<std::int64_t>(*amount)) : std::nullopt;
}

} // namespace bazilion
