#pragma once

#include "app/cli/framework/session.h"
#include "core/protocol/chat.h"

#include <deque>
#include <map>
#include <set>

namespace bazilion::cli {

struct ChatEvent {
    std::string type;
    Json data;

    template <class Payload>
    static ChatEvent of(const Event<Payload>& event, const Payload& payload) {
        return {std::string(event.name), toJson(payload)};
    }

    template <class Payload>
    std::optional<Payload> as(const Event<Payload>& event) const {
        if (type == event.name) {
            if (auto payload = fromJson<Payload>(data)) {
                return std::move(*payload);
            }
        }
        return std::nullopt;
    }
};

/// What keeps a conversation out of the chat: it is for mail whose chain began elsewhere, or for a trigger.
enum class Aside { No, TeamWork, Trigger };

/// Whether it waits for a person to decide on its command, or to answer its question.
bool awaitsPerson(const ChatBlock& block);

/// The events of one Agent's chat, kept in order until they are taken, so that none is printed in the middle of a
/// call or of a line that is being typed. A change of what is paused is among them.
class ChatFeed {
public:
    /// A chat and the state of an input at one moment. The feed goes on from exactly there.
    struct Snapshot {
        ChatHistory history;
        Input input;
    };

    ChatFeed(Session& session, std::string agentId);

    Status subscribe(Presence presence);
    std::optional<ChatEvent> take();
    /// Reads what has arrived. True when a waiting event is `wanted`, or the service is gone.
    bool holds(const std::function<bool(const ChatEvent&)>& wanted);
    /// Reads what has arrived. True when that block waits for the person no longer.
    bool endsWait(const std::string& blockId);
    /// Whether `takeHeldQuestions` may find any.
    bool mayHoldQuestions() const { return m_attentionChanged; }
    /// The approvals that hold questions of this Agent, each once. The chat has no block for them.
    Result<std::vector<std::string>> takeHeldQuestions();
    /// With an empty id the input stands for whatever the Agent is doing: it is `Started` or `Done`.
    /// Work that is aside counts as `Done`.
    Result<Snapshot> snapshot(const std::string& inputId, std::int64_t blockLimit);
    Result<Aside> asideOf(const std::string& conversationId);

private:
    Result<Input> readInput(const std::string& inputId);
    Status reachBackToInput(Snapshot& snapshot, HistoryParams params);

    Session& m_session;
    std::string m_agentId;
    std::deque<ChatEvent> m_events;
    std::map<std::string, Aside> m_asides;
    bool m_attentionChanged = true;
    std::set<std::string> m_heldQuestions;
    QObject m_guard;
};

} // namespace bazilion::cli
