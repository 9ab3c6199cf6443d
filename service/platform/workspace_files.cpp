#include "service/platform/workspace_files.h"

#include "core/text/strings.h"

#include <fcntl.h>
#include <linux/openat2.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>

namespace bazilion {

namespace {

Result<std::string> readBeneath(const Path& root, const Path& relative, std::size_t maxBytes) {
    const FileDescriptor folder(::open(root.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC));
    open_how how{.flags = O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY,
                 .resolve = RESOLVE_BENEATH | RESOLVE_NO_SYMLINKS};
    const FileDescriptor file(
        static_cast<int>(::syscall(SYS_openat2, folder.get(), relative.c_str(), &how, sizeof(how))));
    if (!file && errno != EXDEV) {
        return fileFailure("read", root / relative);
    }
    struct stat status{};
    if (!file || ::fstat(file.get(), &status) != 0 || !S_ISREG(status.st_mode)) {
        return fail(ErrorCode::Denied, "{} is not a regular file within {}.", relative.string(), root.string());
    }
    std::string bytes(std::min(maxBytes, static_cast<std::size_t>(status.st_size)), '\0');
    const auto count = ::read(file.get(), bytes.data(), bytes.size());
    if (count < 0) {
        return fileFailure("read", root / relative);
    }
    bytes.resize(static_cast<std::size_t>(count));
    return bytes;
}

} // namespace

Result<std::string> readInWorkspace(const Path& root, const Path& serviceHome, const Path& path, std::size_t maxBytes) {
    std::error_code error;
    const auto real = std::filesystem::weakly_canonical(root / path, error);
    if (error || path.native().contains('\0') || !isWithin(real, root) ||
        (isWithin(real, serviceHome) && !isWithin(root, serviceHome))) {
        return fail(ErrorCode::Denied, "{} leads out of the workspace {}.", path.string(), root.string());
    }
    // A link that appears from now on is refused.
    return readBeneath(root, real.lexically_relative(root), maxBytes);
}

Result<std::vector<std::string>> namesIn(const Path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        names.push_back(entry->path().filename());
    }
    if (error) {
        return fileFailure("list", folder, error.value());
    }
    std::ranges::sort(names);
    return names;
}

std::optional<std::string> findIgnoringCase(const Path& folder, std::string_view name) {
    if (!fileStamp(folder / name).empty()) {
        return std::string(name);
    }
    const auto names = namesIn(folder).value_or(std::vector<std::string>());
    const auto found = std::ranges::find(names, asciiLower(name), asciiLower);
    return found == names.end() ? std::nullopt : std::optional(*found);
}

} // namespace bazilion
