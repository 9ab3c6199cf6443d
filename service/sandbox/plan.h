#pragma once

#include "core/protocol/teams.h"
#include "service/sandbox/placeholder.h"

#include <functional>
#include <map>

namespace bazilion {

inline constexpr std::int64_t sandboxProcessLimit = 2048; ///< Threads count too.
inline constexpr std::int64_t sandboxMemoryBytes = std::int64_t{4} << 30U;
inline constexpr std::int64_t sandboxTmpBytes = std::int64_t{2} << 30U;

/// What a Team's sandbox is to hold.
struct SandboxRequest {
    Path workspace; ///< A real path.
    std::string memoryFolder = "memory";
    std::vector<std::string> gitFolders;
    Path inputs;                        ///< Empty for none.
    std::map<std::string, Path> skills; ///< Their folders, by their names in `/skills`.
    std::vector<Toolchain> toolchains;
    std::string image;
};

/// Asked again for each command, so that a change of the Team or of a setting is never missed.
using RequestSource = std::function<Result<SandboxRequest>()>;

struct Mount {
    enum class Access { Writable, ReadOnly, Empty };

    Access access;
    Path target;
    Path source;
    std::string identity; ///< Differs once the source has been replaced.

    bool operator==(const Mount&) const = default;
};

/// What one command sees, in terms that Docker and Bubblewrap share.
struct SandboxPlan {
    Path workspace;
    std::vector<Mount> mounts; ///< Each after those that contain it.
    std::string pathPrefix;    ///< The toolchains' folders, each followed by a colon.
    std::string image;
    std::vector<std::shared_ptr<Placeholder>> placeholders;

    bool sameAs(const SandboxPlan& other) const {
        return mounts == other.mounts && pathPrefix == other.pathPrefix && image == other.image;
    }
};

/// A command as a waiting sandbox reads it: ended by NUL, and short enough to be one argument.
Result<std::string> commandLineFor(const std::string& command);

/// Makes the mount points and checks that none is a link. `systemFolders` are mounted read-only too.
Result<SandboxPlan> planSandbox(const SandboxRequest& request, const Path& serviceHome,
                                const std::vector<Path>& systemFolders = {});

} // namespace bazilion
