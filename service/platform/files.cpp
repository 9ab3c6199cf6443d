#include "service/platform/files.h"

#include "core/base/ids.h"
#include "service/platform/log.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include <algorithm>

namespace bazilion {

std::unexpected<Error> fileFailure(std::string_view action, const Path& path, int errorNumber) {
    auto code = ErrorCode::StorageFailed;
    auto cause = std::generic_category().message(errorNumber) + ".";
    if (errorNumber == ENOSPC || errorNumber == EDQUOT) {
        cause = "the disk is full. Free some space, then try again.";
    } else if (errorNumber == EROFS || errorNumber == EACCES) {
        cause += " Check its permissions, and that its disk is mounted for writing.";
    } else if (errorNumber == EMFILE || errorNumber == ENFILE) {
        cause = "too many files are open. Try again, or raise the limit (ulimit -n) and restart the service.";
    } else if (errorNumber == ENOENT) {
        code = ErrorCode::NotFound;
        cause = "it does not exist. Check the path.";
    }
    return fail(code, "Cannot {} {}: {}", action, path.string(), cause);
}

Result<FileDescriptor> openRegularFile(const Path& path) {
    FileDescriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY));
    struct stat status{};
    if (!file || ::fstat(file.get(), &status) != 0) {
        return fileFailure("read", path);
    }
    if (!S_ISREG(status.st_mode)) {
        return S_ISDIR(status.st_mode) ? fail(ErrorCode::InvalidInput, "{} is a folder, not a file.", path.string())
                                       : fail(ErrorCode::InvalidInput, "{} is not a regular file.", path.string());
    }
    return file;
}

Result<std::string> readFile(const Path& path, std::size_t maxBytes) {
    const auto file = TRY(openRegularFile(path));
    std::string bytes;
    std::array<char, 64 * 1024> buffer;
    while (const auto count = ::read(file.get(), buffer.data(), buffer.size())) {
        if (count < 0) {
            return fileFailure("read", path);
        }
        bytes.append(buffer.data(), static_cast<std::size_t>(count));
        if (bytes.size() > maxBytes) {
            return fail(ErrorCode::LimitExceeded, "{} is over the limit of {} KiB.", path.string(), maxBytes / 1024);
        }
    }
    return bytes;
}

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto count = ::write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    }
    return true;
}

Status replaceFile(const Path& path, std::string_view bytes, mode_t modeIfNew) {
    const auto target = realPath(path).value_or(path);
    struct stat old{};
    const bool exists = ::stat(target.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        return fail(ErrorCode::InvalidInput, "{} is not a regular file.", path.string());
    }
    if (exists && ::access(target.c_str(), W_OK) != 0) {
        return fileFailure("write", path);
    }
    const auto temporary = target.parent_path() / (".bazilion-" + newUuid());
    const FileDescriptor file(
        ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? privateFileMode : modeIfNew));
    if (!file) {
        return fileFailure("write", path);
    }
    if (exists) {
        std::ignore = ::fchown(file.get(), old.st_uid, old.st_gid);
        ::fchmod(file.get(), old.st_mode & ALLPERMS);
    }
    if (!writeAll(file.get(), bytes) || ::fsync(file.get()) != 0 || ::rename(temporary.c_str(), target.c_str()) != 0) {
        const auto failure = fileFailure("write", path);
        ::unlink(temporary.c_str());
        return failure;
    }
    return syncFolder(target.parent_path());
}

bool hasRoomToWrite(const Path& folder) {
    constexpr std::size_t neededBytes = 2 * 1024 * 1024;
    struct statvfs disk{};
    const FileDescriptor opened(::open(folder.c_str(), O_PATH | O_CLOEXEC));
    return ::access(folder.c_str(), W_OK) == 0 && ::fstatvfs(opened.get(), &disk) == 0 &&
           disk.f_bavail * disk.f_frsize >= neededBytes;
}

Status moveEntry(const Path& from, const Path& to) {
    TRY(makeFolder(to.parent_path()));
    if (::rename(from.c_str(), to.c_str()) != 0) {
        return fileFailure("move", from);
    }
    return syncFolder(to.parent_path());
}

Status makeFolder(const Path& path, mode_t mode) {
    if (isFolder(path)) {
        return {};
    }
    if (path.has_relative_path()) {
        TRY(makeFolder(path.parent_path(), mode));
    }
    if (::mkdir(path.c_str(), mode) != 0 && (errno != EEXIST || !isFolder(path))) {
        return fileFailure("make the folder", path);
    }
    return syncFolder(path.parent_path());
}

Status syncFolder(const Path& path) {
    const FileDescriptor folder(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    // EINVAL: some network file systems cannot sync a folder.
    if (folder && ::fsync(folder.get()) != 0 && errno != EINVAL) {
        return fileFailure("sync", path);
    }
    return {};
}

void removeTree(const Path& path) {
    std::error_code error;
    std::filesystem::remove_all(path, error);
    if (error) {
        logWarning("Cannot remove {}: {}", path.string(), error.message());
    }
}

bool isFolder(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

std::optional<Path> realPath(const Path& path) {
    std::error_code error;
    auto real = std::filesystem::canonical(path, error);
    return error ? std::nullopt : std::optional(std::move(real));
}

bool isWithin(const Path& path, const Path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

std::string fileStamp(const Path& path) {
    struct stat status{};
    return ::stat(path.c_str(), &status) == 0 ? fileStamp(status) : std::string();
}

std::string fileStamp(const struct stat& status) {
    return fmt::format("{}:{}:{}.{}", status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

} // namespace bazilion
