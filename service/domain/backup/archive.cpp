#include "service/domain/backup/archive.h"

#include "core/schema/codec.h"
#include "core/text/strings.h"

#include <QScopeGuard>

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>

namespace bazilion::backup {
namespace {

constexpr std::string_view manifestName = "backup.json";
constexpr std::int64_t backupFormat = 1;
constexpr std::size_t blockBytes = 256 * 1024;

void digestBytes(QCryptographicHash& digest, std::string_view bytes) {
    digest.addData(QByteArrayView(QByteArray::fromRawData(bytes.data(), std::ssize(bytes))));
}

void digestEntry(QCryptographicHash& digest, const ArchiveEntry& entry) {
    digestBytes(digest, fmt::format("{:o} {} {}{}{}{}", entry.mode, entry.bytes, entry.path, '\0', entry.target, '\0'));
}

std::string digestWithReport(QCryptographicHash& digest, const Json& report) {
    digestBytes(digest, toText(report));
    return digest.result().toHex().toStdString();
}

class Unpacking {
public:
    Unpacking(SealedReader& input, Path backup, const ConfinedFolder& into)
        : m_input(input), m_backup(std::move(backup)), m_into(into) {}

    Result<BackupReport> run(std::stop_token stop) {
        const auto release = qScopeGuard([this] { archive_read_free(m_archive); });
        archive_read_support_filter_gzip(m_archive);
        archive_read_support_format_tar(m_archive);
        // So that it reads to the very end, and notices if that is missing.
        archive_read_set_options(m_archive, "read_concatenated_archives");
        TRY(checked(archive_read_open(m_archive, this, nullptr, supply, nullptr) == ARCHIVE_OK));
        std::optional<std::string> manifest;
        while (const auto entry = TRY(next())) {
            if (stop.stop_requested()) {
                return fail(ErrorCode::Cancelled, "Stopped while the backup was being read.");
            }
            if (manifest) {
                return damaged(m_backup, "it has been added to");
            }
            if (entry->path == manifestName) {
                manifest = TRY(nextBlock());
            } else {
                TRY(place(*entry));
            }
        }
        return verified(parseJson(manifest.value_or("")).value_or(Json()));
    }

private:
    static la_ssize_t supply(archive* /*reader*/, void* self, const void** bytes) {
        auto& unpacking = *static_cast<Unpacking*>(self);
        const auto piece = unpacking.m_input.read();
        if (!piece) {
            unpacking.m_supplied = unpacking.m_supplied ? std::unexpected(piece.error()) : unpacking.m_supplied;
            return ARCHIVE_FATAL;
        }
        *bytes = piece->data();
        return std::ssize(*piece);
    }

    Status checked(bool worked) const {
        TRY(m_supplied);
        const char* cause = archive_error_string(m_archive);
        return worked ? Status() : damaged(m_backup, headline(cause != nullptr ? cause : "it is cut short", 200));
    }

    Result<std::optional<ArchiveEntry>> next() {
        archive_entry* header = nullptr;
        const int status = archive_read_next_header(m_archive, &header);
        TRY(checked(status == ARCHIVE_OK || status == ARCHIVE_EOF));
        if (status == ARCHIVE_EOF) {
            return std::nullopt;
        }
        const auto textOf = [](const char* text) { return std::string(text != nullptr ? text : ""); };
        ArchiveEntry entry{textOf(archive_entry_pathname(header)), archive_entry_mode(header),
                           archive_entry_size(header), Timestamp(std::chrono::seconds(archive_entry_mtime(header))),
                           textOf(archive_entry_symlink(header))};
        if (entry.path.ends_with('/')) {
            entry.path.pop_back();
        }
        const auto names = split(entry.path, '/');
        if (std::ranges::any_of(names, [](auto name) { return name.empty() || name == "." || name == ".."; }) ||
            archive_entry_hardlink(header) != nullptr ||
            !(S_ISREG(entry.mode) || S_ISDIR(entry.mode) || (S_ISLNK(entry.mode) && mayBeLink(entry.path)))) {
            return leadsOut(entry);
        }
        return entry;
    }

    std::unexpected<Error> leadsOut(const ArchiveEntry& entry) const {
        return damaged(m_backup, fmt::format("its entry \"{}\" leads out of the home", headline(entry.path, 200)));
    }

    Result<std::string> nextBlock() {
        std::string block(blockBytes, '\0');
        const auto count = archive_read_data(m_archive, block.data(), block.size());
        TRY(checked(count >= 0));
        block.resize(static_cast<std::size_t>(count));
        return block;
    }

    Status place(const ArchiveEntry& entry) {
        digestEntry(m_digest, entry);
        const Path path = entry.path;
        const auto parent = m_into.make(path.parent_path());
        if (!parent) {
            return parent.error().code == ErrorCode::StorageFailed ? std::unexpected(parent.error()) : leadsOut(entry);
        }
        const int within = parent->descriptor();
        const auto name = path.filename();
        const auto mode = entry.mode & ACCESSPERMS;
        FileDescriptor file;
        if (S_ISREG(entry.mode)) {
            file.reset(::openat(within, name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, privateFileMode));
        }
        const bool isMade = S_ISLNK(entry.mode)   ? ::symlinkat(entry.target.c_str(), within, name.c_str()) == 0
                            : S_ISDIR(entry.mode) ? ::mkdirat(within, name.c_str(), mode | S_IRWXU) == 0
                                                  : static_cast<bool>(file);
        if (!isMade && errno != EEXIST) {
            return fileFailure("write", m_into.path() / path);
        }
        // A folder may come after a file that is in it.
        if (!isMade && !(S_ISDIR(entry.mode) && parent->folder(name))) {
            return damaged(m_backup, "it has an entry twice");
        }
        // Whatever the umask is, since an undo compares it.
        if (S_ISDIR(entry.mode) && ::fchmodat(within, name.c_str(), mode | S_IRWXU, 0) != 0) {
            return fileFailure("write", m_into.path() / path);
        }
        return file ? fill(file, entry) : Status();
    }

    Status fill(const FileDescriptor& file, const ArchiveEntry& entry) {
        for (std::int64_t left = entry.bytes; left > 0;) {
            const auto block = TRY(nextBlock());
            TRY(checked(!block.empty()));
            digestBytes(m_digest, block);
            if (!writeAll(file.get(), block)) {
                return fileFailure("write", m_into.path() / entry.path);
            }
            left -= std::ssize(block);
        }
        const timespec time{.tv_sec =
                                std::chrono::floor<std::chrono::seconds>(entry.modified).time_since_epoch().count()};
        ::futimens(file.get(), std::array{time, time}.data());
        ::fchmod(file.get(), entry.mode & ACCESSPERMS);
        return {};
    }

    Result<BackupReport> verified(const Json& manifest) {
        // A stream that is cut just after the tar's end fails here.
        while (!TRY(m_input.read()).empty()) {
        }
        if (integerAt(manifest, "format") > backupFormat) {
            return fail(ErrorCode::InvalidInput, "{} was written by a newer Bazilion. Upgrade this one to restore it.",
                        m_backup.string());
        }
        auto report = fromJson<BackupReport>(memberOf(manifest, "report"));
        if (!report) {
            return damaged(m_backup, "its manifest is missing");
        }
        if (stringAt(manifest, "sha256") != digestWithReport(m_digest, memberOf(manifest, "report"))) {
            return damaged(m_backup, "it has been altered");
        }
        return report;
    }

    SealedReader& m_input;
    Path m_backup;
    const ConfinedFolder& m_into;
    archive* m_archive = archive_read_new();
    Status m_supplied;
    QCryptographicHash m_digest{QCryptographicHash::Sha256};
};

} // namespace

bool mayBeLink(std::string_view path) {
    return path.starts_with("teams/");
}

ArchiveWriter::ArchiveWriter(SealedWriter& output) : m_output(output), m_archive(archive_write_new()) {
    const auto take = [](archive* /*writer*/, void* self, const void* bytes, std::size_t count) -> la_ssize_t {
        auto& writer = *static_cast<ArchiveWriter*>(self);
        if (writer.m_written) {
            writer.m_written = writer.m_output.write({static_cast<const char*>(bytes), count});
        }
        return writer.m_written ? static_cast<la_ssize_t>(count) : ARCHIVE_FATAL;
    };
    // GNU's format takes a name as bytes, in any locale.
    archive_write_set_format_gnutar(m_archive);
    archive_write_add_filter_gzip(m_archive);
    archive_write_set_options(m_archive, "gzip:compression-level=3");
    archive_write_set_bytes_in_last_block(m_archive, 1);
    archive_write_open(m_archive, this, nullptr, take, nullptr);
}

ArchiveWriter::~ArchiveWriter() {
    // An unfinished entry would be padded to its size.
    m_written = std::unexpected(Error());
    archive_write_free(m_archive);
}

Status ArchiveWriter::add(const ArchiveEntry& entry, const std::function<Result<std::string>(std::size_t most)>& read) {
    if (!m_paths.insert(entry.path).second) {
        return {};
    }
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> header(archive_entry_new(), archive_entry_free);
    archive_entry_copy_pathname(header.get(), entry.path.c_str());
    archive_entry_set_mode(header.get(), entry.mode);
    archive_entry_set_size(header.get(), entry.bytes);
    archive_entry_set_mtime(header.get(), std::max<time_t>(0, entry.modified.time_since_epoch().count() / 1000), 0);
    archive_entry_copy_symlink(header.get(), S_ISLNK(entry.mode) ? entry.target.c_str() : nullptr);
    TRY(checked(archive_write_header(m_archive, header.get()) == ARCHIVE_OK));
    digestEntry(m_digest, entry);
    m_files += S_ISREG(entry.mode) ? 1 : 0;
    for (auto left = static_cast<std::size_t>(entry.bytes); left > 0;) {
        const auto block = TRY(read(std::min(left, blockBytes)));
        if (block.empty()) {
            return fail(ErrorCode::Conflict, "{} was being rewritten.", entry.path);
        }
        TRY(checked(archive_write_data(m_archive, block.data(), block.size()) == std::ssize(block)));
        digestBytes(m_digest, block);
        left -= block.size();
    }
    return {};
}

Status ArchiveWriter::add(const std::string& path, std::string_view bytes, Timestamp modified) {
    return add({path, S_IFREG | privateFileMode, std::ssize(bytes), modified}, [&bytes](std::size_t most) {
        return std::string(std::exchange(bytes, bytes.substr(most)).substr(0, most));
    });
}

Status ArchiveWriter::finish(BackupReport& report) {
    report.files = m_files;
    const auto described = toJson(report);
    const Json manifest{
        {"format", backupFormat}, {"report", described}, {"sha256", digestWithReport(m_digest, described)}};
    m_digest.reset();
    TRY(add(std::string(manifestName), toText(manifest), report.createdAt));
    TRY(checked(archive_write_close(m_archive) == ARCHIVE_OK));
    return m_output.finish();
}

Status ArchiveWriter::checked(bool worked) {
    TRY(m_written);
    const char* cause = archive_error_string(m_archive);
    return worked ? Status()
                  : fail(ErrorCode::Internal, "The archive cannot be written: {}", cause != nullptr ? cause : "");
}

Result<BackupReport> unpack(const BackupSource& source, const ConfinedFolder& into, std::stop_token stop) {
    auto input = TRY(SealedReader::open(source.path, source.passphrase));
    auto report = TRY(Unpacking(input, source.path, into).run(std::move(stop)));
    std::error_code ignored;
    report.path = source.path;
    report.bytes = static_cast<std::int64_t>(std::filesystem::file_size(source.path, ignored));
    report.encrypted = input.isEncrypted();
    return report;
}

} // namespace bazilion::backup
