#include "core/base/time.h"

#include <QDateTime>

#include <fmt/chrono.h>

namespace bazilion {

Timestamp systemNow() {
    return std::chrono::floor<Milliseconds>(std::chrono::system_clock::now());
}

std::string toIsoTime(Timestamp time) {
    const auto seconds = std::chrono::floor<std::chrono::seconds>(time);
    return fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(static_cast<std::time_t>(seconds.time_since_epoch().count())),
                       (time - seconds).count());
}

std::optional<Timestamp> parseIsoTime(std::string_view text) {
    const auto parsed = QDateTime::fromString(QString::fromUtf8(text.data(), std::ssize(text)), Qt::ISODateWithMs);
    if (!parsed.isValid()) {
        return std::nullopt;
    }
    return Timestamp{Milliseconds{parsed.toMSecsSinceEpoch()}};
}

} // namespace bazilion
