#pragma once

#include "service/domain/secrets/vault.h"
#include "service/net/http_client.h"

namespace bazilion {

class Browsers;
class McpHub;

/// The ways out to the world that turns share. None costs a thread or a process until it is used. Thread-safe.
struct Integrations {
    /// Listens on the bus, so it is made before anything is published.
    Integrations(Database& store, Vault& secrets, HttpClient& client, EventBus& bus);
    ~Integrations();

    /// Ends the browser and every MCP server. Nothing may use them after this.
    void stop();

    Result<std::chrono::seconds> idleLimit() const;

    Database& database;
    Vault& vault;
    HttpClient& http;
    const EventBus& events;
    std::shared_ptr<Browsers> browsers;
    std::unique_ptr<McpHub> mcp;
};

} // namespace bazilion
