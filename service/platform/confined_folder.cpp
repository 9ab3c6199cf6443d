#include "service/platform/confined_folder.h"

#include "core/base/ids.h"

#include <dirent.h>
#include <fcntl.h>
#include <linux/openat2.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>

namespace bazilion {
namespace {

/// `path` is the whole of it, for errors.
Result<FileDescriptor> openWithoutLinks(int from, const Path& relative, int flags, const Path& path) {
    open_how how{.flags = static_cast<unsigned>(flags | O_CLOEXEC), .resolve = RESOLVE_NO_SYMLINKS};
    if (from != AT_FDCWD) {
        how.resolve |= RESOLVE_BENEATH;
    }
    FileDescriptor file(
        static_cast<int>(::syscall(SYS_openat2, from, relative.empty() ? "." : relative.c_str(), &how, sizeof(how))));
    if (file) {
        return file;
    }
    if (errno == ELOOP || errno == EXDEV) {
        return fail(ErrorCode::Denied,
                    "{} is reached through a symbolic link, which could lead anywhere. Remove the link, or put the "
                    "real thing in its place.",
                    path.string());
    }
    if (errno == ENOTDIR) {
        return fail(ErrorCode::InvalidInput, "A file is in the place of a folder in {}. Rename that file.",
                    path.string());
    }
    return fileFailure("open", path);
}

Timestamp timestampOf(const timespec& time) {
    return Timestamp(std::chrono::seconds(time.tv_sec) +
                     std::chrono::duration_cast<Milliseconds>(std::chrono::nanoseconds(time.tv_nsec)));
}

FolderEntry entryFrom(std::string name, const struct stat& status) {
    FolderEntry entry{.name = std::move(name),
                      .bytes = status.st_size,
                      .mode = status.st_mode & ACCESSPERMS,
                      .modified = timestampOf(status.st_mtim),
                      .changed = timestampOf(status.st_ctim),
                      .stamp = fileStamp(status)};
    if (S_ISREG(status.st_mode)) {
        entry.kind = FolderEntry::Kind::File;
    } else if (S_ISDIR(status.st_mode)) {
        entry.kind = FolderEntry::Kind::Folder;
    } else if (S_ISLNK(status.st_mode)) {
        entry.kind = FolderEntry::Kind::Link;
    }
    return entry;
}

Result<FolderEntry> regularEntryOf(const FileDescriptor& file, const Path& relative, const Path& path) {
    struct stat status{};
    if (::fstat(file.get(), &status) != 0) {
        return fileFailure("read", path);
    }
    if (!S_ISREG(status.st_mode)) {
        return fail(ErrorCode::InvalidInput, "{} is {}. Remove it, or use another name.", path.string(),
                    S_ISDIR(status.st_mode) ? "a folder, not a file" : "not a regular file");
    }
    return entryFrom(relative, status);
}

} // namespace

Result<ConfinedFolder> ConfinedFolder::open(const Path& real) {
    return ConfinedFolder(TRY(openWithoutLinks(AT_FDCWD, real, O_RDONLY | O_DIRECTORY, real)), real);
}

std::string ConfinedFolder::identity() const {
    struct stat status{};
    ::fstat(descriptor(), &status);
    return fmt::format("{}:{}", status.st_dev, status.st_ino);
}

Result<ConfinedFolder> ConfinedFolder::folder(const Path& relative) const {
    const auto path = relative.empty() ? m_path : m_path / relative;
    return ConfinedFolder(TRY(openWithoutLinks(descriptor(), relative, O_RDONLY | O_DIRECTORY, path)), path);
}

Result<ConfinedFolder> ConfinedFolder::make(const Path& relative) const {
    if (auto found = folder(relative); found || found.error().code != ErrorCode::NotFound || relative.empty()) {
        return found;
    }
    const auto parent = TRY(make(relative.parent_path()));
    if (::mkdirat(parent.descriptor(), relative.filename().c_str(), 0777) != 0 && errno != EEXIST) {
        return fileFailure("make the folder", m_path / relative);
    }
    TRY(syncFolder(parent.path()));
    return parent.folder(relative.filename());
}

Result<std::vector<FolderEntry>> ConfinedFolder::entries(std::size_t maxEntries) const {
    auto listed = TRY(folder({})).m_folder;
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(::fdopendir(listed.get()), ::closedir);
    if (!listing) {
        return fileFailure("list", m_path);
    }
    listed.release();
    std::vector<FolderEntry> found;
    while (const auto* item = ::readdir(listing.get())) {
        const std::string name = item->d_name;
        struct stat status{};
        if (name != "." && name != ".." && ::fstatat(descriptor(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0) {
            found.push_back(entryFrom(name, status));
        }
        if (found.size() > maxEntries) {
            return fail(ErrorCode::LimitExceeded, "{} holds over {} entries. Move some elsewhere.", m_path.string(),
                        maxEntries);
        }
    }
    std::ranges::sort(found, {}, &FolderEntry::name);
    return found;
}

Result<FolderEntry> ConfinedFolder::inspect(const Path& relative) const {
    const auto path = m_path / relative;
    return regularEntryOf(TRY(openWithoutLinks(descriptor(), relative, O_PATH, path)), relative, path);
}

Result<std::string> ConfinedFolder::read(const Path& relative, std::size_t maxBytes) const {
    const auto path = m_path / relative;
    const auto file = TRY(openWithoutLinks(descriptor(), relative, O_RDONLY | O_NONBLOCK | O_NOCTTY, path));
    const auto size = static_cast<std::size_t>(TRY(regularEntryOf(file, relative, path)).bytes);
    std::string bytes(std::min(maxBytes, size), '\0');
    std::size_t filled = 0;
    while (const auto count = ::read(file.get(), bytes.data() + filled, bytes.size() - filled)) {
        if (count < 0) {
            return fileFailure("read", path);
        }
        filled += static_cast<std::size_t>(count);
    }
    bytes.resize(filled);
    return bytes;
}

Status ConfinedFolder::replace(const Path& relative, std::string_view bytes, mode_t modeIfNew) const {
    const auto old = inspect(relative);
    if (!old && old.error().code != ErrorCode::NotFound) {
        return std::unexpected(old.error());
    }
    const auto parent = TRY(make(relative.parent_path()));
    const int within = parent.descriptor();
    const auto temporary = ".bazilion-" + newUuid();
    const FileDescriptor file(::openat(within, temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, modeIfNew));
    if (file && old) {
        ::fchmod(file.get(), old->mode);
    }
    if (!file || !writeAll(file.get(), bytes) || ::fsync(file.get()) != 0 ||
        ::renameat(within, temporary.c_str(), within, relative.filename().c_str()) != 0) {
        const auto failure = fileFailure("write", m_path / relative);
        ::unlinkat(within, temporary.c_str(), 0);
        return failure;
    }
    return syncFolder(parent.path());
}

Status ConfinedFolder::remove(const Path& relative) const {
    const auto parent = TRY(folder(relative.parent_path()));
    if (::unlinkat(parent.descriptor(), relative.filename().c_str(), 0) != 0) {
        return fileFailure("remove", m_path / relative);
    }
    TRY(syncFolder(parent.path()));
    for (auto emptied = relative.parent_path(); !emptied.empty(); emptied = emptied.parent_path()) {
        const auto above = folder(emptied.parent_path());
        if (!above || ::unlinkat(above->descriptor(), emptied.filename().c_str(), AT_REMOVEDIR) != 0) {
            break;
        }
    }
    return {};
}

} // namespace bazilion
