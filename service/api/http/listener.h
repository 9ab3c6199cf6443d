#pragma once

#include "service/api/http/message.h"
#include "service/platform/sockets.h"
#include "service/platform/worker_pool.h"

namespace bazilion::rest {

/// Serves a loopback port, with a thread for each request, until it is destroyed.
/// Clients that have shown no token cannot crowd out the others: the oldest of them makes room.
class Listener {
public:
    static Result<std::unique_ptr<Listener>> open(int port, Admit admit);

private:
    Listener(LoopbackListener socket, Admit admit);

    void accept(std::stop_token stop);
    void serve(int descriptor, const std::stop_source& stop);
    Outcome<void> signIn(const std::stop_source& stranger);

    LoopbackListener m_socket;
    Admit m_admit;
    std::mutex m_mutex;
    std::deque<std::stop_source> m_strangers;
    int m_signedIn = 0;
    WorkerPool m_workers;
};

} // namespace bazilion::rest
