#pragma once

#include "service/platform/files.h"

namespace bazilion {

/// Readies this process to be a service; call it before any thread starts. Raises the descriptor limit, and turns
/// SIGTERM, SIGINT and SIGHUP into a descriptor that becomes readable.
FileDescriptor prepareServiceProcess();

// Shares of the descriptor limit, so that neither can leave the other, or the store, without.
std::size_t connectionsThatFit();
std::size_t turnsThatFit();

/// A listening socket in the home that only this user can reach. Needs the home's lock.
Result<FileDescriptor> listenInHome(const Path& home);
bool peerIsThisUser(int socket);

/// From any thread, before the service stops.
void requestRestart();
/// Replaces this process by the installed `baziliond` if that was requested. It keeps its id and its environment.
Status restartIfRequested();

/// Whether the folder can be written, and its disk has room for the largest message.
bool hasRoomToWrite(const Path& folder);

/// Gives freed memory back to the system.
void trimMemory();

} // namespace bazilion
