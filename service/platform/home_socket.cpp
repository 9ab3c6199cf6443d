#include "service/platform/home_socket.h"

#include "core/client/home.h"

#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

namespace bazilion {

Result<FileDescriptor> listenInHome(const Path& home) {
    const SocketAddress socketAddress(home);
    const auto& name = socketAddress.name();
    sockaddr_un address{.sun_family = AF_UNIX};
    name.copy(address.sun_path, sizeof(address.sun_path) - 1);
    ::unlink(name.c_str());
    FileDescriptor listener(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    if (::bind(listener.get(), reinterpret_cast<const sockaddr*>(&address), sizeof(address)) != 0 ||
        ::chmod(name.c_str(), privateFileMode) != 0 || ::listen(listener.get(), SOMAXCONN) != 0) {
        return fileFailure("open a socket in", home);
    }
    return listener;
}

bool peerIsThisUser(int socket) {
    ucred peer{};
    socklen_t size = sizeof(peer);
    return ::getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 && peer.uid == ::geteuid();
}

} // namespace bazilion
