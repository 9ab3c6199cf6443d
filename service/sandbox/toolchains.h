#pragma once

#include "core/protocol/teams.h"
#include "service/platform/files.h"

namespace bazilion {

/// The toolchain with whole, clean paths, or why a sandbox must not see it.
Result<Toolchain> validToolchain(const Toolchain& toolchain, const Path& workspace, const Path& serviceHome);

/// Those of nvm, pyenv, rustup, uv and Go that this user has. It leaves out folders that also hold credentials.
std::vector<Toolchain> findToolchains();

} // namespace bazilion
