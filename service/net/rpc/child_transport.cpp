#include "service/net/rpc/child_transport.h"

#include "core/base/ids.h"
#include "core/text/line_splitter.h"
#include "service/net/rpc/rpc_text.h"

#include <sys/socket.h>

namespace bazilion {
namespace {

/// Descriptor 3 is a lifeline to the service. When it closes, a watcher in the child's process group ends that group.
constexpr std::string_view guardedLaunch =
    R"(( (trap '' TERM; read -r _ <&3; kill -TERM 0; sleep 1; kill -KILL 0) 4<&- 5>&- & ); exec "$@" <&4 >&5 3<&- 4<&- 5>&-)";

struct SocketPair {
    SocketPair() {
        if (std::array<int, 2> ends{}; ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0) {
            ours.reset(ends[0]);
            theirs.reset(ends[1]);
        }
    }

    FileDescriptor ours;
    FileDescriptor theirs;
};

} // namespace

ChildTransport::ChildTransport(RpcPeer& peer, NoiseLog& log, Milliseconds grace)
    : m_peer(peer), m_log(log), m_grace(grace), m_marker("BAZILION_CHILD=" + newUuid()) {}

Result<std::unique_ptr<ChildTransport>> ChildTransport::start(ProcessSpec spec, RpcPeer& peer, NoiseLog& log,
                                                              Milliseconds grace) {
    std::array<SocketPair, 3> pairs;
    if (!pairs.back().ours) {
        return fileFailure("start", spec.arguments.front());
    }
    std::unique_ptr<ChildTransport> transport(new ChildTransport(peer, log, grace));
    spec.arguments.insert(spec.arguments.begin(), {"/bin/sh", "-c", std::string(guardedLaunch), "sh"});
    spec.environment.push_back(transport->m_marker);
    spec.descriptors = {pairs[0].theirs.get(), pairs[1].theirs.get(), pairs[2].theirs.get()};
    auto process = TRY(Process::start(spec));
    transport->m_lifeline = std::move(pairs[0].ours);
    transport->m_input = std::move(pairs[1].ours);
    transport->m_output = std::move(pairs[2].ours);
    transport->m_exchanger = std::jthread(std::bind_front(&ChildTransport::exchangeMessages, transport.get()));
    transport->m_supervisor =
        std::jthread(&ChildTransport::supervise, transport.get(), std::move(process), transport->m_ending.get_token());
    return transport;
}

ChildTransport::~ChildTransport() {
    m_ending.request_stop();
}

RpcResult<void> ChildTransport::send(const Json& message, std::stop_token /*stop*/) {
    const std::lock_guard lock(m_mutex);
    if (m_waiting.size() > maxRpcMessageBytes) {
        m_peer.close("it does not read its input");
        m_ending.request_stop();
    } else {
        m_waiting += toText(message) + '\n';
        m_hasWaiting.signal();
    }
    return {};
}

void ChildTransport::exchangeMessages(std::stop_token stop) {
    LineSplitter lines(maxRpcMessageBytes);
    std::array<char, 64 * 1024> buffer;
    while (true) {
        std::unique_lock lock(m_mutex);
        m_hasWaiting.clear();
        writeWaiting();
        std::array watched{pollfd{m_output.get(), POLLIN, 0}, pollfd{m_hasWaiting.descriptor(), POLLIN, 0},
                           pollfd{m_waiting.empty() ? -1 : m_input.get(), POLLOUT, 0}};
        lock.unlock();
        if (waitFor(watched, Deadline::max(), stop) != WaitResult::Ready) {
            return;
        }
        const auto count = ::recv(m_output.get(), buffer.data(), buffer.size(), MSG_DONTWAIT);
        if (count < 0 && errno == EAGAIN) {
            continue;
        }
        if (count <= 0 || !countOutput(static_cast<std::size_t>(count))) {
            m_ending.request_stop();
            return;
        }
        lines.append({buffer.data(), static_cast<std::size_t>(count)});
        while (const auto line = lines.next()) {
            if (line->tooLong) {
                m_peer.close(fmt::format("it sent a message of over {} MiB", maxRpcMessageBytes >> 20U));
                m_ending.request_stop();
                return;
            }
            takeLine(line->text);
        }
    }
}

void ChildTransport::writeWaiting() {
    if (!m_waiting.empty()) {
        const auto count = ::send(m_input.get(), m_waiting.data(), m_waiting.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (count >= 0 || errno != EAGAIN) {
            m_waiting.erase(0, count >= 0 ? static_cast<std::size_t>(count) : m_waiting.size());
        }
    }
}

void ChildTransport::takeLine(std::string_view line) {
    auto message = line.contains("jsonrpc") ? parseRpcText(line) : Json();
    // A server that prints without ending the line puts its words in front of the next message.
    if (const auto start = line.find("{\""); message.is_null() && start > 0 && start != std::string_view::npos) {
        message = parseRpcText(line.substr(start));
    }
    if (!m_peer.receive(*this, message)) {
        // Even an empty line is work, so that a flood of them is ended too.
        constexpr std::size_t weightOfLine = 256;
        m_log.add(std::string(line) + '\n');
        countOutput(weightOfLine);
    } else if (!message.contains("method")) {
        m_bytesSinceAnswer = 0;
    }
}

bool ChildTransport::countOutput(std::size_t bytes) {
    constexpr std::size_t limit = 4 * maxRpcMessageBytes;
    if (m_bytesSinceAnswer.fetch_add(bytes) + bytes > limit) {
        m_peer.close("it flooded its output without an answer");
        m_ending.request_stop();
        return false;
    }
    return true;
}

void ChildTransport::supervise(Process process, std::stop_token stop) {
    struct ToLog : OutputSink {
        explicit ToLog(ChildTransport& owner) : transport(owner) {}
        bool take(std::string_view bytes) override {
            transport.m_log.add(bytes);
            return transport.countOutput(bytes.size());
        }
        ChildTransport& transport;
    } sink(*this);

    auto exit = process.wait(sink, Deadline::max(), stop);
    if (exit.result != WaitResult::Ready) {
        ::shutdown(m_input.get(), SHUT_WR);
        exit = process.wait(sink, deadlineAfter(m_grace), {});
    }
    m_lifeline.reset();
    if (exit.result != WaitResult::Ready) {
        process.wait(sink, deadlineAfter(std::chrono::seconds(1)), {});
    }
    std::ignore = Process(std::move(process));
    killMarkedProcesses(m_marker);
    // Its last answer may still be on its way to the peer.
    ::shutdown(m_output.get(), SHUT_RD);
    m_exchanger.join();
    const auto log = m_log.text();
    const auto lastWords = trimmed(utf8Suffix(log, 400));
    m_peer.close(exit.result != WaitResult::Ready ? "it closed its output"
                 : lastWords.empty()              ? fmt::format("it exited with code {}", exit.code)
                                     : fmt::format("it exited with code {}, after saying: {}", exit.code, lastWords));
}

} // namespace bazilion
