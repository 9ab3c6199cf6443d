#include "service/platform/tree/tree_edit.h"

#include "core/base/ids.h"
#include "service/platform/tree/scan.h"

#include <fcntl.h>

#include <climits>
#include <ranges>

namespace bazilion {
namespace {

class TreeEdit {
public:
    TreeEdit(const ConfinedFolder& root, bool syncsEach) : m_root(root), m_syncsEach(syncsEach) {}

    /// Closes the read-only folders that it had to open.
    ~TreeEdit() {
        for (const auto& [path, mode] : m_opened) {
            std::ignore = setFolderMode(path, mode);
        }
    }

    Status remove(const PathChange& change) {
        const auto parent = TRY(writableParentOf(change.path));
        if (::unlinkat(parent.descriptor(), Path(change.path).filename().c_str(),
                       change.before.isFolder() ? AT_REMOVEDIR : 0) != 0) {
            return fileFailure("remove", m_root.path() / change.path);
        }
        m_opened.erase(change.path);
        return synced(parent);
    }

    Status addFolder(const std::string& path) {
        const auto parent = TRY(writableParentOf(path));
        if (::mkdirat(parent.descriptor(), Path(path).filename().c_str(), S_IRWXU) != 0) {
            return fileFailure("make the folder", m_root.path() / path);
        }
        return synced(parent);
    }

    Status put(const PathChange& change, const std::string& bytes) {
        const auto parent = TRY(writableParentOf(change.path));
        const int within = parent.descriptor();
        const auto name = Path(change.path).filename();
        const auto temporary = ".bazilion-" + newUuid();
        const bool made = change.after.isLink() ? ::symlinkat(bytes.c_str(), within, temporary.c_str()) == 0
                                                : writeFile(within, temporary, change.after.mode, bytes);
        if (struct stat old{}; made && ::fstatat(within, name.c_str(), &old, AT_SYMLINK_NOFOLLOW) == 0) {
            std::ignore = ::fchownat(within, temporary.c_str(), old.st_uid, old.st_gid, AT_SYMLINK_NOFOLLOW);
        }
        if (!made || ::renameat(within, temporary.c_str(), within, name.c_str()) != 0) {
            const auto failure = fileFailure("write", m_root.path() / change.path);
            ::unlinkat(within, temporary.c_str(), 0);
            return failure;
        }
        return synced(parent);
    }

    Status finishFolder(const PathChange& change) {
        m_opened.erase(change.path);
        return setFolderMode(change.path, change.after.mode);
    }

private:
    bool writeFile(int within, const std::string& name, mode_t mode, std::string_view bytes) const {
        const FileDescriptor file(
            ::openat(within, name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, privateFileMode));
        return file && writeAll(file.get(), bytes) && ::fchmod(file.get(), mode & ACCESSPERMS) == 0 &&
               (!m_syncsEach || ::fsync(file.get()) == 0);
    }

    Status setFolderMode(const std::string& path, mode_t mode) const {
        const auto folder = TRY(m_root.folder(path));
        return ::fchmod(folder.descriptor(), mode & ALLPERMS) == 0 ? Status() : fileFailure("change", folder.path());
    }

    Result<ConfinedFolder> writableParentOf(const std::string& path) {
        auto parent = TRY(m_root.folder(parentOfPath(path)));
        if (struct stat status{}; ::fstat(parent.descriptor(), &status) == 0 && (status.st_mode & S_IWUSR) == 0 &&
                                  ::fchmod(parent.descriptor(), (status.st_mode & ALLPERMS) | S_IWUSR) == 0) {
            m_opened.emplace(parentOfPath(path), status.st_mode);
        }
        return parent;
    }

    Status synced(const ConfinedFolder& folder) const { return m_syncsEach ? syncFolder(folder.path()) : Status(); }

    const ConfinedFolder& m_root;
    bool m_syncsEach;
    std::map<std::string, mode_t> m_opened;
};

} // namespace

Result<PathContent> readPath(const ConfinedFolder& root, const std::string& path) {
    const auto parent = root.folder(parentOfPath(path));
    if (!parent) {
        return parent.error().code == ErrorCode::StorageFailed ? std::unexpected(parent.error())
                                                               : Result<PathContent>();
    }
    const auto name = Path(path).filename();
    struct stat status{};
    if (::fstatat(parent->descriptor(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0) {
        return errno == ENOENT ? Result<PathContent>() : fileFailure("read", root.path() / path);
    }
    PathContent found{PathState::of(status)};
    if (found.state.isLink()) {
        found.bytes.resize(PATH_MAX);
        const auto size = ::readlinkat(parent->descriptor(), name.c_str(), found.bytes.data(), found.bytes.size());
        if (size < 0) {
            return fileFailure("read", root.path() / path);
        }
        found.bytes.resize(static_cast<std::size_t>(size));
    } else if (!found.state.isFolder()) {
        found.bytes = TRY(parent->read(name, maxSnapshotFileBytes + 1));
    }
    if (std::ssize(found.bytes) > maxSnapshotFileBytes) {
        return fail(ErrorCode::LimitExceeded, "{} is over 16 MiB.", (root.path() / path).string());
    }
    found.state.bytes = static_cast<std::uint32_t>(found.bytes.size());
    return found;
}

Status applyChanges(const ConfinedFolder& root, std::span<const PathChange> changes, const ContentReader& contentOf) {
    // Beyond this, one sync of the whole file system is quicker.
    constexpr std::size_t mostSingleSyncs = 200;
    const bool syncsEach = changes.size() <= mostSingleSyncs;
    TreeEdit edit(root, syncsEach);
    for (const auto& change : std::views::reverse(changes)) {
        if (change.before.exists() && (!change.after.exists() || change.before.isFolder() != change.after.isFolder())) {
            TRY(edit.remove(change));
        }
    }
    for (const auto& change : changes) {
        if (change.after.hasContent()) {
            const auto bytes = TRY(contentOf(change.after.content));
            TRY(edit.put(change, bytes));
        } else if (change.after.isFolder() && !change.before.isFolder()) {
            TRY(edit.addFolder(change.path));
        }
    }
    for (const auto& change : std::views::reverse(changes)) {
        TRY(change.after.isFolder() ? edit.finishFolder(change) : Status());
    }
    return syncsEach || ::syncfs(root.descriptor()) == 0 ? Status() : fileFailure("sync", root.path());
}

} // namespace bazilion
