#include "service/domain/backup/sealed_stream.h"

#include "core/protocol/backup.h"

#include <QString>

#include <sodium.h>

namespace bazilion::backup {
namespace {

constexpr std::size_t pieceBytes = 64 * 1024;
constexpr std::size_t sealBytes = crypto_secretstream_xchacha20poly1305_ABYTES;
constexpr std::size_t streamHeaderBytes = crypto_secretstream_xchacha20poly1305_HEADERBYTES;
// Part of the format that the mark names.
constexpr unsigned long long argonPasses = 3;
constexpr std::size_t argonBytes = 128 * 1024 * 1024;

using StreamKey = std::array<unsigned char, crypto_secretstream_xchacha20poly1305_KEYBYTES>;

unsigned char* raw(std::string& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

Result<StreamKey> keyFrom(const std::string& passphrase, std::string salt) {
    // Keyboards spell an accented letter in either of two ways.
    const auto text = QString::fromStdString(passphrase).normalized(QString::NormalizationForm_C).toStdString();
    StreamKey key{};
    if (crypto_pwhash(key.data(), key.size(), text.data(), text.size(), raw(salt), argonPasses, argonBytes,
                      crypto_pwhash_ALG_ARGON2ID13) != 0) {
        return fail(ErrorCode::Unavailable, "A backup's key takes 128 MiB of memory to work out. Free some.");
    }
    return key;
}

Status startSodium() {
    return sodium_init() < 0 ? fail(ErrorCode::Internal, "libsodium cannot start: the system gives no random numbers.")
                             : Status();
}

} // namespace

std::unexpected<Error> damaged(const Path& backup, std::string_view how) {
    return fail(ErrorCode::InvalidInput,
                "{} is not a whole Bazilion backup: {}. Nothing was changed. Use another copy.", backup.string(), how);
}

Result<SealedWriter> SealedWriter::start(int file, Path path, const std::optional<std::string>& passphrase) {
    TRY(startSodium());
    SealedWriter writer(file, std::move(path));
    if (passphrase) {
        std::string salt(crypto_pwhash_SALTBYTES, '\0');
        randombytes_buf(salt.data(), salt.size());
        const auto key = TRY(keyFrom(*passphrase, salt));
        std::string header(streamHeaderBytes, '\0');
        crypto_secretstream_xchacha20poly1305_init_push(&writer.m_state.emplace(), raw(header), key.data());
        TRY(writer.put(std::string(sealedBackupMark) + salt + header));
    }
    return writer;
}

Status SealedWriter::write(std::string_view bytes) {
    if (!m_state) {
        return put(bytes);
    }
    m_pending += bytes;
    while (m_pending.size() >= pieceBytes) {
        TRY(seal(crypto_secretstream_xchacha20poly1305_TAG_MESSAGE));
    }
    return {};
}

Status SealedWriter::finish() {
    TRY(m_state ? seal(crypto_secretstream_xchacha20poly1305_TAG_FINAL) : Status());
    return ::fsync(m_file) == 0 ? Status() : fileFailure("write", m_path);
}

Status SealedWriter::put(std::string_view bytes) const {
    return writeAll(m_file, bytes) ? Status() : fileFailure("write", m_path);
}

Status SealedWriter::seal(unsigned char tag) {
    const auto size = std::min(m_pending.size(), pieceBytes);
    std::string sealed(size + sealBytes, '\0');
    crypto_secretstream_xchacha20poly1305_push(&m_state.value(), raw(sealed), nullptr, raw(m_pending), size, nullptr, 0,
                                               tag);
    m_pending.erase(0, size);
    return put(sealed);
}

Result<SealedReader> SealedReader::open(const Path& path, const std::optional<std::string>& passphrase) {
    TRY(startSodium());
    SealedReader reader(TRY(openRegularFile(path)), path);
    if (TRY(reader.take(sealedBackupMark.size())) != sealedBackupMark) {
        ::lseek(reader.m_file.get(), 0, SEEK_SET);
        return reader;
    }
    if (passphrase.value_or("").empty()) {
        return fail(ErrorCode::InvalidInput, "{} is encrypted. Give its passphrase.", path.string());
    }
    auto salt = TRY(reader.take(crypto_pwhash_SALTBYTES));
    auto header = TRY(reader.take(streamHeaderBytes));
    if (header.size() < streamHeaderBytes) {
        return damaged(path, "it is cut short");
    }
    const auto key = TRY(keyFrom(passphrase.value_or(""), std::move(salt)));
    crypto_secretstream_xchacha20poly1305_init_pull(&reader.m_state.emplace(), raw(header), key.data());
    return reader;
}

Result<std::string_view> SealedReader::read() {
    auto stored = TRY(take(pieceBytes + sealBytes));
    if (!m_state || (m_hasEnded && stored.empty())) {
        return m_piece = std::move(stored);
    }
    if (stored.size() < sealBytes) {
        return damaged(m_path, "it is cut short");
    }
    m_piece.resize(stored.size() - sealBytes);
    unsigned char tag = 0;
    const bool isFirst = std::exchange(m_isFirst, false);
    if (crypto_secretstream_xchacha20poly1305_pull(&*m_state, raw(m_piece), nullptr, &tag, raw(stored), stored.size(),
                                                   nullptr, 0) != 0) {
        return isFirst ? fail(ErrorCode::InvalidInput,
                              "That passphrase does not open {}. Nothing was changed. Try again; if it is the right "
                              "one, the file is damaged.",
                              m_path.string())
                       : damaged(m_path, "it is cut short, or has been altered");
    }
    m_hasEnded = tag == crypto_secretstream_xchacha20poly1305_TAG_FINAL;
    return m_piece;
}

Result<std::string> SealedReader::take(std::size_t count) const {
    std::string bytes(count, '\0');
    std::size_t filled = 0;
    while (const auto got = ::read(m_file.get(), bytes.data() + filled, count - filled)) {
        if (got < 0) {
            return fileFailure("read", m_path);
        }
        filled += static_cast<std::size_t>(got);
    }
    bytes.resize(filled);
    return bytes;
}

} // namespace bazilion::backup
