#pragma once

#include "core/protocol/providers.h"
#include "service/engine/message.h"

#include <functional>
#include <stop_token>

namespace bazilion {

/// A JSON Schema that its copies share, since every running turn holds those of all its tools.
class ToolSchema {
public:
    ToolSchema(Json schema) : m_schema(std::make_shared<const Json>(std::move(schema))) {}

    const Json& json() const { return *m_schema; }

private:
    std::shared_ptr<const Json> m_schema;
};

struct ToolSpec {
    std::string name;
    std::string description;
    ToolSchema parameters;
};

struct ModelRequest {
    std::string systemPrompt;
    std::vector<MessagePtr> messages;
    std::vector<ToolSpec> tools;
    Reasoning reasoning = Reasoning::Off;
    std::string cacheKey;             ///< The same for requests that share a prefix.
    std::int64_t estimatedTokens = 0; ///< Our own count, which owes nothing to the server.
    int toolsRevision = 0;            ///< Grows when the tools change within a turn.
    std::function<void()> onSent;     ///< For work that can wait until the model is thinking.
};

struct ModelFailure {
    Error error;
    bool transient = false; ///< The same request may work later.
    std::optional<Timestamp> retryAt;
    bool overflow = false;   ///< The request does not fit the context window.
    std::string serverWords; ///< As they came, so they may hold the key. Never shown.
};

/// One model behind one wire API, for one turn and one thread.
class Model {
public:
    virtual ~Model() = default;

    /// Streams an answer into `reply`, and calls `grew` after each network read that added to it. Parts are only added
    /// or lengthened; a call has its arguments once this returns. After a failure `reply` holds what had arrived.
    virtual std::expected<void, ModelFailure> stream(const ModelRequest& request, Message& reply,
                                                     const std::function<void()>& grew, std::stop_token stop) = 0;
};

} // namespace bazilion
