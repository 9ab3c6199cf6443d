#pragma once

#include "core/protocol/chat.h"
#include "service/domain/policy/crossings.h"
#include "service/platform/home.h"
#include "service/store/event_bus.h"
#include "service/turns/chat_window.h"

#include <deque>
#include <mutex>

namespace bazilion {

/// One conversation in memory: the end of its transcript, and the blocks of a running turn that are not in it yet.
/// One turn at a time writes; any thread reads. Events are published under the lock that `read` holds, so a reader
/// that answers from within `read` is exactly in step with them.
class ChatLog {
public:
    ChatLog(std::string agentId, std::string conversationId, Path file, const EventBus& events);

    Status read(const std::optional<std::string>& before, std::size_t limit, View view,
                const std::function<void(BlockPage)>& use);

    Result<ImageData> image(std::string_view blockId, std::int64_t index);

    // The rest is for the thread of the turn, from `beginTurn` to `endTurn`.

    /// What `entries` must hold: all that the model still gets, or the whole transcript.
    enum class Reach { Live, Whole };
    Status beginTurn(Path workingDirectory, Reach reach = Reach::Whole);
    /// Settles the blocks that a failed write left unfinished.
    void endTurn();
    const std::vector<Entry>& entries() const { return m_window.entries(); }

    /// Nothing of the turn reaches the chat.
    bool isVeiled() const { return m_window.isVeiled(); }

    // As a `TurnSink` has them. The model's side of a turn comes through a `ReplyGate`.
    Status record(std::vector<Entry> entries);
    void replyGrew(const Permit& permit, const std::string& entryId, const Message& reply);
    void retrying(const std::string& reason, Timestamp at);
    void retryStarted();
    void compacting();
    void toolStarted();

    void showToolOutput(std::string text);
    /// How far a checkpoint has come, or that it is made.
    void showSnapshot(std::optional<std::string> progress);
    /// The running tool waits for this decision, or no longer does.
    void showRequest(std::optional<CommandRequest> request);
    /// The running tool waits on this question, which the user may see.
    void showQuestion(const Question& question);

private:
    /// Only while no turn runs.
    Status refresh(const ChatWindow::Need& need);
    /// The log's own window, unless a turn holds that and it is too small. Then one is read into `spare`.
    Result<const ChatWindow*> windowFor(const ChatWindow::Need& need, ChatWindow& spare);
    void publish(const ChatBlock& block) const;
    void publishCall(const ChatBlock& call) const;
    void publishWait(const ChatBlock& call);
    void withdrawStreamed(const std::vector<ChatBlock>& kept = {});

    const std::string m_agentId;
    const std::string m_conversationId;
    const EventBus& m_events;
    const Path m_file;
    Transcript m_transcript;
    Path m_workingDirectory;

    std::mutex m_mutex;
    bool m_loaded = false;
    bool m_inTurn = false;
    ChatWindow m_window;
    std::vector<ChatBlock> m_streamed; ///< Shown after the transcript's blocks.
    std::size_t m_firstGrowingPart = 0;
    std::deque<ChatBlock> m_openCalls; ///< Calls of the last reply with no result yet; the first is the one that runs.
};

/// Hands out one ChatLog for each conversation, and keeps the last few in memory.
class ChatLogs {
public:
    ChatLogs(const Home& home, const EventBus& events) : m_home(home), m_events(events) {}

    std::shared_ptr<ChatLog> open(const std::string& agentId, const std::string& conversationId);

private:
    const Home& m_home;
    const EventBus& m_events;
    std::mutex m_mutex;
    std::map<std::string, std::weak_ptr<ChatLog>> m_open;
    std::deque<std::shared_ptr<ChatLog>> m_recent;
};

} // namespace bazilion
