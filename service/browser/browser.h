#pragma once

#include "service/browser/guard_proxy.h"
#include "service/net/rpc/child_transport.h"

namespace bazilion {

/// The Node helper, its Chromium, and the proxy that all of their traffic passes. Thread-safe.
class Browser {
public:
    /// Each error says what to install.
    static Result<Path> findNode();
    static Result<Path> findChromium();

    static Result<std::unique_ptr<Browser>> start(AddressGuard guard, Environment environment, std::stop_token stop);

    /// One action of resources/browser/actions.mjs in the context that is kept in `stateFile`: `{text, image?}`.
    Result<Json> act(const Path& stateFile, std::string_view action, Json arguments, std::stop_token stop);
    /// Closes that context without saving it.
    Status forget(const Path& stateFile, std::stop_token stop);

    bool isAlive() const { return m_peer.isOpen(); }
    /// `{node, chromium}`
    const Json& versions() const { return m_versions; }

private:
    Browser(LoopbackListener listener, AddressGuard guard) : m_proxy(std::move(listener), std::move(guard)) {}

    Result<Json> ask(std::string_view method, Json params, std::stop_token stop);

    GuardProxy m_proxy;
    NoiseLog m_log;
    RpcPeer m_peer;
    Json m_versions;
    std::unique_ptr<ChildTransport> m_helper;
};

} // namespace bazilion
