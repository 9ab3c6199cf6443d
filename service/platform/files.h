#pragma once

#include "core/base/file_descriptor.h"
#include "core/base/result.h"

#include <sys/stat.h>

#include <cerrno>
#include <filesystem>
#include <optional>

namespace bazilion {

using Path = std::filesystem::path;

inline constexpr mode_t privateFileMode = 0600;

/// "Cannot <action> <path>: <cause>", with the remedy where there is a usual one.
std::unexpected<Error> fileFailure(std::string_view action, const Path& path, int errorNumber = errno);

/// Refuses folders, and devices and pipes, which could block for ever.
Result<FileDescriptor> openRegularFile(const Path& path);
Result<std::string> readFile(const Path& path, std::size_t maxBytes);

/// Whether the folder can be written, and its disk has room for the largest message.
bool hasRoomToWrite(const Path& folder);
/// Sets errno when it returns false.
bool writeAll(int descriptor, std::string_view bytes);

/// Write, sync, rename: after a crash the file is wholly old or wholly new. A file that is there keeps its mode and,
/// where the system allows, its owner. A symbolic link is followed.
Status replaceFile(const Path& path, std::string_view bytes, mode_t modeIfNew = privateFileMode);

/// Renames a file or a folder, making the new place's parents, and syncs it there.
Status moveEntry(const Path& from, const Path& to);

/// Makes the folder and its parents, and syncs each new entry.
Status makeFolder(const Path& path, mode_t mode = 0700);
Status syncFolder(const Path& path);
/// Does not follow links. What cannot be removed is logged and left.
void removeTree(const Path& path);

bool isFolder(const Path& path);
/// The path with every link resolved, or nothing when it does not exist.
std::optional<Path> realPath(const Path& path);
/// By their spelling alone; a path is within itself.
bool isWithin(const Path& path, const Path& folder);

/// Differs after any write to the file. Empty for a missing one.
std::string fileStamp(const Path& path);
std::string fileStamp(const struct stat& status);

} // namespace bazilion
