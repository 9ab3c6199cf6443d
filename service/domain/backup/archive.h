#pragma once

#include "core/protocol/backup.h"
#include "service/domain/backup/sealed_stream.h"
#include "service/platform/confined_folder.h"

#include <QCryptographicHash>

#include <set>
#include <stop_token>

struct archive;

// A backup is a gzipped tar. Its last entry, the manifest, has a digest of all the others.
namespace bazilion::backup {

struct ArchiveEntry {
    std::string path;
    mode_t mode = 0; ///< With its type: a file, a folder or a link.
    std::int64_t bytes = 0;
    Timestamp modified;
    std::string target;
};

/// A link outside a Team's folder would lead the service out of its home.
bool mayBeLink(std::string_view path);

class ArchiveWriter {
public:
    explicit ArchiveWriter(SealedWriter& output);
    ArchiveWriter(const ArchiveWriter&) = delete;
    ArchiveWriter& operator=(const ArchiveWriter&) = delete;
    ~ArchiveWriter();

    /// `read` gives a file's next bytes. One that has become shorter is a conflict. A second entry of a path is
    /// dropped.
    Status add(const ArchiveEntry& entry, const std::function<Result<std::string>(std::size_t most)>& read = nullptr);
    Status add(const std::string& path, std::string_view bytes, Timestamp modified);
    bool has(const std::string& path) const { return m_paths.contains(path); }

    /// Counts its files into the report, which becomes the manifest.
    Status finish(BackupReport& report);

private:
    Status checked(bool worked);

    SealedWriter& m_output;
    archive* m_archive;
    Status m_written;
    QCryptographicHash m_digest{QCryptographicHash::Sha256};
    std::set<std::string> m_paths;
    std::int64_t m_files = 0;
};

/// Unpacks into an empty folder, outside which it writes nothing, and returns the manifest's report. What it has
/// unpacked can be trusted only once it has succeeded.
Result<BackupReport> unpack(const BackupSource& source, const ConfinedFolder& into, std::stop_token stop);

} // namespace bazilion::backup
