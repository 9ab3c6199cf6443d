#include "service/api/http/uploads.h"

#include "core/protocol/files.h"
#include "core/text/strings.h"

#include <QByteArray>

namespace bazilion::rest {

Result<Uploads::File> Uploads::save(const Home& home, std::string_view name, const std::string& base64) {
    // As `base64` wraps it.
    const auto encoded = QByteArray::fromStdString(base64).replace('\n', "").replace('\r', "");
    const auto decoded = QByteArray::fromBase64Encoding(encoded, QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded) {
        return fail(ErrorCode::InvalidInput, "The data of \"{}\" is not Base64.", headline(name, 80));
    }
    const std::string_view bytes(decoded.decoded.constData(), static_cast<std::size_t>(decoded.decoded.size()));
    if (bytes.size() > maxFileBytes) {
        return fail(ErrorCode::LimitExceeded, "\"{}\" is over the limit of 25 MiB, so nothing was sent.",
                    headline(name, 80));
    }
    auto file = std::make_shared<const staging::Place>(home);
    TRY(makeFolder(home.staging()));
    TRY(replaceFile(file->path(), bytes));
    return file;
}

Result<std::string> Uploads::add(File file, Timestamp now) {
    constexpr std::size_t maxWaiting = 64;
    const std::lock_guard lock(m_mutex);
    std::erase_if(m_waiting, [&](const auto& each) { return each.second.since + std::chrono::hours(1) <= now; });
    if (m_waiting.size() >= maxWaiting) {
        return fail(ErrorCode::LimitExceeded,
                    "{} uploads wait for their messages, which is the limit. Send those, or wait an hour.", maxWaiting);
    }
    auto id = file->path().filename().string();
    m_waiting.emplace(id, Waiting{std::move(file), now});
    return id;
}

Result<Uploads::File> Uploads::find(const std::string& id) const {
    const std::lock_guard lock(m_mutex);
    const auto found = m_waiting.find(id);
    if (found == m_waiting.end()) {
        return fail(ErrorCode::NotFound,
                    "There is no upload \"{}\", so nothing was sent. It may be used or too old: upload the file again.",
                    headline(id, 80));
    }
    return found->second.file;
}

void Uploads::remove(const std::string& id) {
    const std::lock_guard lock(m_mutex);
    m_waiting.erase(id);
}

} // namespace bazilion::rest
