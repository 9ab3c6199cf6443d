#pragma once

#include "service/domain/mcp/mcp_servers.h"
#include "service/mcp/oauth/login.h"
#include "service/mcp/session.h"
#include "service/tools/integrations.h"

#include <condition_variable>
#include <thread>

namespace bazilion {

/// Moves what looks secret out of a server's config, and returns it sealed.
Result<std::vector<SealedSecret>> sealSecretsOf(mcp_servers::Stored& server, Vault& vault, std::stop_token stop);

/// One server's secrets: in its command, address, environment and headers, and from OAuth. Thread-safe.
class McpKeys {
public:
    McpKeys(Integrations& integrations, const mcp_servers::Stored& server);

    /// How to reach the server. The target must not outlive this object.
    Result<mcp::Target> target(std::stop_token stop);

    /// Renews an OAuth token that has expired, or the one that `refused` counts. False: there is nothing new to try.
    Result<bool> renew(std::optional<int> refused, std::stop_token stop);
    /// Grows with each new token.
    int generation() const { return m_generation; }

    /// Without credentials, signs out.
    Status store(const std::optional<mcp::oauth::Credentials>& credentials, std::stop_token stop);
    std::optional<mcp::oauth::Grant> grant() const;

private:
    Result<std::string> secret(std::string_view what, std::stop_token stop) const;
    Result<std::string> valueOf(const std::string& what, const std::string& stored, std::stop_token stop) const;
    Result<std::string> unsealed(const std::string& text, std::stop_token stop) const;
    Result<bool> refresh(const mcp::oauth::Grant& held, int generation, std::stop_token stop);
    Status replaceCredentials(const std::optional<mcp::oauth::Credentials>& credentials, std::stop_token stop);
    Result<ProcessSpec> process(std::stop_token stop) const;

    Integrations& m_integrations;
    const std::string m_id;
    const AddMcpServerParams m_config;
    std::mutex m_storing;
    mutable std::mutex m_mutex;
    std::optional<mcp::oauth::Grant> m_grant;
    std::string m_token;
    std::atomic<int> m_generation = 0;
    std::condition_variable_any m_renewalEnded;
    bool m_isRenewing = false;
    std::jthread m_renewer;
};

} // namespace bazilion
