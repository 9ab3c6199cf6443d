#pragma once

#include "core/base/time.h"
#include "service/platform/files.h"

#include <vector>

namespace bazilion {

struct FolderEntry {
    enum class Kind { File, Folder, Link, Special };

    std::string name;
    Kind kind = Kind::Special;
    std::int64_t bytes = 0;
    mode_t mode = 0;
    Timestamp modified;
    Timestamp changed; ///< Unlike `modified`, no program can set it back.
    std::string stamp; ///< As `fileStamp`.
};

/// An open folder through which nothing outside it can be reached. No symbolic link is followed and no pipe or device
/// is read, whatever another process does to the folder meanwhile.
class ConfinedFolder {
public:
    /// Refuses a path that has a link on it.
    static Result<ConfinedFolder> open(const Path& real);

    const Path& path() const { return m_path; }
    int descriptor() const { return m_folder.get(); }
    /// Differs once another folder has taken its place.
    std::string identity() const;

    Result<ConfinedFolder> folder(const Path& relative) const;
    /// As `folder`, making those that are missing.
    Result<ConfinedFolder> make(const Path& relative) const;
    /// Sorted by name. Refuses a folder with more than `maxEntries`.
    Result<std::vector<FolderEntry>> entries(std::size_t maxEntries) const;

    /// Of a regular file.
    Result<FolderEntry> inspect(const Path& relative) const;
    /// The first `maxBytes` of a regular file.
    Result<std::string> read(const Path& relative, std::size_t maxBytes) const;
    /// As `replaceFile`, making the folders on the way.
    Status replace(const Path& relative, std::string_view bytes, mode_t modeIfNew = 0666) const;
    /// Removes a file, and the folders above it that this leaves empty.
    Status remove(const Path& relative) const;

private:
    ConfinedFolder(FileDescriptor folder, Path path) : m_folder(std::move(folder)), m_path(std::move(path)) {}

    FileDescriptor m_folder;
    Path m_path;
};

} // namespace bazilion
