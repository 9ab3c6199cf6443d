#pragma once

#include "service/platform/files.h"

namespace bazilion {

/// Readies this process to be a service; call it before any thread starts. Raises the descriptor limit, and turns
/// SIGTERM, SIGINT and SIGHUP into a descriptor that becomes readable.
FileDescriptor prepareServiceProcess();

// Shares of the descriptor limit, so that neither can leave the other, or the store, without.
std::size_t connectionsThatFit();
std::size_t turnsThatFit();

/// Fails where the installed program is gone, as after the package was removed.
Status checkCanRestart();
/// From any thread, before the service stops.
void requestRestart();
/// Replaces this process by the installed `baziliond` if that was requested. It keeps its id and its environment.
Status restartIfRequested();

/// Gives freed memory back to the system.
void trimMemory();

} // namespace bazilion
