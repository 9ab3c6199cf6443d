#pragma once

#include "service/net/rpc/noise_log.h"
#include "service/net/rpc/rpc_peer.h"
#include "service/platform/process.h"

#include <thread>

namespace bazilion {

/// JSON-RPC with a child process, a message a line. Its stderr, and lines that are no message, go to the log.
/// The child and all that it starts end with this object, and with the service however that ends.
class ChildTransport : public RpcTransport {
public:
    /// `grace` is how long the child has to end by itself, once its input is closed.
    static Result<std::unique_ptr<ChildTransport>> start(ProcessSpec spec, RpcPeer& peer, NoiseLog& log,
                                                         Milliseconds grace = std::chrono::seconds(1));
    ~ChildTransport() override;

    RpcResult<void> send(const Json& message, std::stop_token stop) override;

private:
    ChildTransport(RpcPeer& peer, NoiseLog& log, Milliseconds grace);

    void exchangeMessages(std::stop_token stop);
    void writeWaiting();
    void takeLine(std::string_view line);
    void supervise(Process process, std::stop_token stop);
    bool countOutput(std::size_t bytes);

    RpcPeer& m_peer;
    NoiseLog& m_log;
    const Milliseconds m_grace;
    const std::string m_marker;
    FileDescriptor m_lifeline;
    FileDescriptor m_input;
    FileDescriptor m_output;

    std::mutex m_mutex;
    std::string m_waiting;
    Wakeup m_hasWaiting;
    std::atomic<std::size_t> m_bytesSinceAnswer = 0;
    std::stop_source m_ending;
    std::jthread m_exchanger;
    std::jthread m_supervisor;
};

} // namespace bazilion
