#pragma once

#include "service/platform/files.h"

namespace bazilion::docker {

/// The engine's socket, found as the `docker` command finds it: `DOCKER_HOST`, else the context that `DOCKER_CONTEXT`
/// or its configuration names, else the default. Any other kind of endpoint is refused by its name, and never dialled.
Result<Path> findSocket();

} // namespace bazilion::docker
