#include "service/browser/guard_proxy.h"

#include <QtEndian>

namespace bazilion {
namespace {

using namespace std::literals;

struct SocksTarget {
    std::string host;
    std::uint16_t port = 0;
};

/// The greeting and the CONNECT request of RFC 1928.
std::optional<SocksTarget> readSocksRequest(int client, std::stop_token stop) {
    const auto deadline = deadlineAfter(10s);
    bool isWhole = true;
    const auto take = [&](std::size_t count) {
        std::string bytes;
        while (isWhole && bytes.size() < count) {
            const auto more = receiveSome(client, count - bytes.size(), deadline, stop);
            isWhole = !more.empty();
            bytes += more;
        }
        bytes.resize(count);
        return bytes;
    };
    const auto takeCounted = [&] { return take(static_cast<unsigned char>(take(1)[0])); };
    if (take(1) != "\x05" || !takeCounted().contains('\0') || !sendAll(client, "\x05\x00"sv, stop) ||
        take(3) != "\x05\x01\x00"sv) {
        return std::nullopt;
    }
    SocksTarget target;
    switch (take(1)[0]) {
    case 1: target.host = QHostAddress(qFromBigEndian<quint32>(take(4).data())).toString().toStdString(); break;
    case 3: target.host = takeCounted(); break;
    case 4:
        target.host = QHostAddress(reinterpret_cast<const quint8*>(take(16).data())).toString().toStdString();
        break;
    default: return std::nullopt;
    }
    target.port = qFromBigEndian<quint16>(take(2).data());
    return isWhole ? std::optional(target) : std::nullopt;
}

} // namespace

GuardProxy::GuardProxy(LoopbackListener listener, AddressGuard guard)
    : m_listener(std::move(listener)), m_guard(std::move(guard)), m_acceptor([this](std::stop_token stop) {
          constexpr int maxConnections = 256;
          while (auto accepted = m_listener.accept(Deadline::max(), stop)) {
              if (m_connections < maxConnections) {
                  ++m_connections;
                  m_workers.post(
                      [this, client = std::make_shared<FileDescriptor>(std::move(accepted))](std::stop_token token) {
                          serve(*client, token);
                          client->reset();
                          --m_connections;
                      });
              }
          }
      }) {}

std::optional<Error> GuardProxy::failureOf(const std::string& host) const {
    const std::lock_guard lock(m_mutex);
    const auto found = m_failures.find(host);
    return found == m_failures.end() ? std::nullopt : std::optional(found->second);
}

void GuardProxy::serve(const FileDescriptor& client, std::stop_token stop) {
    constexpr std::size_t maxRememberedHosts = 1000;
    const auto target = readSocksRequest(client.get(), stop);
    if (!target) {
        return;
    }
    const auto server = connect(target->host, target->port, stop);
    if (!server) {
        const std::lock_guard lock(m_mutex);
        if (m_failures.size() >= maxRememberedHosts) {
            m_failures.clear();
        }
        m_failures.insert_or_assign(target->host, server.error());
    }
    auto reply = "\x05\x00\x00\x01\0\0\0\0\0\0"s;
    reply[1] = server ? '\0' : '\x02';
    if (sendAll(client.get(), reply, stop) && server) {
        relay(client.get(), server->get(), stop);
    }
}

Result<FileDescriptor> GuardProxy::connect(const std::string& host, std::uint16_t port, std::stop_token stop) const {
    std::string cause;
    for (const auto& address : TRY(m_guard.admit(host, stop))) {
        auto server = connectTo(address, port, deadlineAfter(10s), stop);
        if (server) {
            return server;
        }
        cause = server.error().message;
    }
    return fail(ErrorCode::Unavailable, "{} does not answer on port {}: {}. Check the address.", host, port, cause);
}

} // namespace bazilion
