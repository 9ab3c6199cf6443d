#include "service/platform/home.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace bazilion {

Result<FileDescriptor> lockHome(const Path& root) {
    TRY(makeFolder(root));
    if (!fileStamp(root / "bazilion.db").empty()) {
        return fail(ErrorCode::InvalidInput,
                    "{} is the home of the Node.js Bazilion (it has bazilion.db), and was left untouched. Set "
                    "BAZILION_HOME to another folder.",
                    root.string());
    }
    FileDescriptor folder(::open(root.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (folder && ::flock(folder.get(), LOCK_EX | LOCK_NB) == 0) {
        return folder;
    }
    if (errno == EWOULDBLOCK) {
        return fail(ErrorCode::Conflict,
                    "A service already runs for {}. Use that one, or stop it first with: bazilion service stop",
                    root.string());
    }
    return fileFailure("lock", root);
}

Status prepareHome(const Home& home) {
    if (::chmod(home.root.c_str(), 0700) != 0) {
        return fileFailure("protect", home.root);
    }
    for (const auto* name : {"agents", "logs", "profiles", "staging", "teams"}) {
        TRY(makeFolder(home.root / name));
    }
    return {};
}

} // namespace bazilion
