#pragma once

#include "service/platform/files.h"

#include <sodium/crypto_secretstream_xchacha20poly1305.h>

// A backup's bytes on disk. With a passphrase they are the mark, a salt for Argon2id, and libsodium's secret stream in
// pieces of 64 KiB, of which the last says that it is. Without one they pass through unchanged.
namespace bazilion::backup {

class SealedWriter {
public:
    /// `path` names the file in errors.
    static Result<SealedWriter> start(int file, Path path, const std::optional<std::string>& passphrase);

    Status write(std::string_view bytes);
    Status finish();

private:
    SealedWriter(int file, Path path) : m_file(file), m_path(std::move(path)) {}
    Status put(std::string_view bytes) const;
    Status seal(unsigned char tag);

    int m_file;
    Path m_path;
    std::optional<crypto_secretstream_xchacha20poly1305_state> m_state;
    std::string m_pending;
};

class SealedReader {
public:
    static Result<SealedReader> open(const Path& path, const std::optional<std::string>& passphrase);

    /// Valid until the next call, and empty at the end.
    Result<std::string_view> read();
    bool isEncrypted() const { return m_state.has_value(); }

private:
    SealedReader(FileDescriptor file, Path path) : m_file(std::move(file)), m_path(std::move(path)) {}
    /// Shorter only at the end of the file.
    Result<std::string> take(std::size_t count) const;

    FileDescriptor m_file;
    Path m_path;
    std::optional<crypto_secretstream_xchacha20poly1305_state> m_state;
    std::string m_piece;
    bool m_isFirst = true;
    bool m_hasEnded = false;
};

std::unexpected<Error> damaged(const Path& backup, std::string_view how);

} // namespace bazilion::backup
