#pragma once

#include "service/api/http/client_socket.h"
#include "service/api/http/message.h"

namespace bazilion::rest {

/// Reads one request from the socket and answers it.
void serveRequest(ClientSocket& socket, const Admit& admit);

} // namespace bazilion::rest
