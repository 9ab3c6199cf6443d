#pragma once

#include "service/platform/process.h"
#include "service/providers/endpoint.h"

#include <condition_variable>
#include <thread>

namespace bazilion {

/// On the service's PATH, else where `installer/bootstrap` puts it. The error says how to get it.
Result<Path> findLlamaServer();

/// Refuses a file that does not start as a GGUF file does.
Status checkGguf(const Path& file);

/// Runs llama.cpp's server for one model at a time, since each may take most of the memory. It listens on loopback,
/// with a key of its own, and ends when it has been idle, and with the service however that ends. Thread-safe.
class LlamaServers {
public:
    struct Spec {
        std::string id;
        Path file;
        std::int64_t window = 0;
        Environment environment;

        bool operator==(const Spec&) const = default;
    };

    /// The server runs at least while this lives.
    using Lease = std::shared_ptr<const Endpoint>;

    explicit LlamaServers(HttpClient& http, Milliseconds idleLimit = std::chrono::minutes(5))
        : m_http(http), m_idleLimit(idleLimit) {}

    /// Waits for the calls of another model to end, and for this one to load.
    Result<Lease> acquire(const Spec& spec, std::stop_token stop);

    /// Ends the server of this model, also in the middle of a call.
    void stop(const std::string& id);

private:
    enum class State { Absent, Loading, Ready };

    void announceChange();
    void keep(const Spec& spec, std::stop_token stop);
    Status serve(const Spec& spec, std::stop_token stop);

    HttpClient& m_http;
    const Milliseconds m_idleLimit;

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    State m_state = State::Absent;
    Spec m_spec;
    Endpoint m_endpoint;
    Status m_outcome; ///< Of the last server.
    int m_leases = 0;
    std::uint64_t m_changes = 0;
    Deadline m_idleAt;
    std::jthread m_keeper;
};

} // namespace bazilion
