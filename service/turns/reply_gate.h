#pragma once

#include "service/domain/inputs/turn_records.h"
#include "service/engine/agent_loop.h"
#include "service/turns/services.h"

namespace bazilion {

/// Stands between the model and the chat. It asks the authorizer before the first word, and again after each change of
/// policy or settings. Once the Agent may not write to the user, the rest of the turn is veiled.
class ReplyGate : public TurnSink {
public:
    ReplyGate(Services& services, const Input& input, ChatLog& log)
        : m_services(services), m_input(input), m_log(log) {}

    /// Before the model is called, so that the chat says at once that the reply will be held.
    Status check();
    const std::optional<Permit>& permit() const { return m_permit; }

    std::span<const Entry> entries() const override { return m_log.entries(); }
    Status record(std::vector<Entry> entries) override;
    void replyGrew(const std::string& entryId, const Message& reply) override;
    void retrying(const std::string& reason, Timestamp at) override { m_log.retrying(reason, at); }
    void retryStarted() override { m_log.retryStarted(); }
    void compacting() override { m_log.compacting(); }
    void toolStarted() override { m_log.toolStarted(); }

private:
    Status relayImages(const Message& result);

    Services& m_services;
    const Input& m_input;
    ChatLog& m_log;
    std::optional<Permit> m_permit;
    int m_policyChanges = 0;
};

} // namespace bazilion
