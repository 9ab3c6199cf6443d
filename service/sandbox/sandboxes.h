#pragma once

#include "core/protocol/commands.h"
#include "service/platform/worker_pool.h"
#include "service/sandbox/docker/container.h"
#include "service/sandbox/shell.h"

#include <atomic>
#include <set>

namespace bazilion {

/// `Usual` trusts a proof that this service has already had for the same engine, image and workspace.
enum class Preflight { Usual, Thorough };

/// Opens sandboxes for one home. Thread-safe.
class Sandboxes {
public:
    Sandboxes(Path serviceHome, HttpClient& http);

    /// A shell in that very sandbox, shown to work, or the reason and the remedy. There is no fallback.
    Result<std::unique_ptr<Shell>> open(SandboxKind kind, const RequestSource& requests, Preflight preflight,
                                        std::stop_token stop);

    /// Removes the containers of a service that died. False when no engine answers.
    bool removeLeftovers(std::stop_token stop);

private:
    /// An engine is slow to describe itself, so its description holds for as long as its socket does.
    Result<docker::Engine> findEngine(Preflight preflight, std::stop_token stop);
    Result<std::unique_ptr<Shell>> openDocker(const RequestSource& requests, Preflight preflight, std::stop_token stop);
    Result<std::unique_ptr<Shell>> openBubblewrap(const RequestSource& requests, Preflight preflight,
                                                  std::stop_token stop);
    bool isProven(const std::string& setup, Preflight preflight);
    void setProven(const std::string& setup);

    const Path m_home;
    HttpClient& m_http;
    const docker::Labels m_labels;
    std::atomic<bool> m_swept = false;
    std::mutex m_mutex;
    std::set<std::string> m_proven;
    std::optional<docker::Engine> m_engine;
    std::string m_socketStamp;
    WorkerPool m_disposal;
};

} // namespace bazilion
