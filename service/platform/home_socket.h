#pragma once

#include "service/platform/files.h"

namespace bazilion {

/// A listening socket in the home that only this user can reach. Needs the home's lock.
Result<FileDescriptor> listenInHome(const Path& home);
bool peerIsThisUser(int socket);

} // namespace bazilion
