#include "service/sandbox/placeholder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <thread>

namespace bazilion {

Result<std::shared_ptr<Placeholder>> Placeholder::hold(const Path& path) {
    constexpr int attempts = 100;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        if (::mkdir(path.c_str(), 0777) != 0 && errno != EEXIST) {
            return fileFailure("make the mount point", path);
        }
        FileDescriptor folder(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
        if (!folder && errno != ENOENT) {
            return nullptr; // A file, or a link, which the plan refuses.
        }
        // Another holder may have removed the folder just before the lock was had.
        struct stat status{};
        if (folder && ::flock(folder.get(), LOCK_SH | LOCK_NB) == 0 && ::fstat(folder.get(), &status) == 0 &&
            status.st_nlink > 0) {
            return std::make_shared<Placeholder>(path, std::move(folder));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return fail(ErrorCode::Unavailable, "{} is locked by another program. End that one, then retry.", path.string());
}

Placeholder::~Placeholder() {
    // rmdir leaves a real repository alone, since that is not empty.
    if (::flock(m_folder.get(), LOCK_EX | LOCK_NB) == 0) {
        ::rmdir(m_path.c_str());
    }
}

} // namespace bazilion
