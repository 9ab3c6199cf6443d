#include "service/turns/chat_log.h"

#include "core/base/ids.h"

#include <algorithm>

namespace bazilion {
namespace {

std::string_view streamedTextOf(const Part& part) {
    if (const auto* text = std::get_if<TextPart>(&part)) {
        return text->text;
    }
    const auto* thinking = std::get_if<ThinkingPart>(&part);
    return thinking != nullptr ? thinking->text : std::string_view();
}

} // namespace

ChatLog::ChatLog(std::string agentId, std::string conversationId, Path file, const EventBus& events)
    : m_agentId(std::move(agentId)), m_conversationId(std::move(conversationId)), m_events(events),
      m_file(std::move(file)), m_transcript(m_file) {}

Status ChatLog::read(const std::optional<std::string>& before, std::size_t limit, View view,
                     const std::function<void(BlockPage)>& use) {
    const std::lock_guard lock(m_mutex);
    // A block that is still streaming comes after everything in the transcript.
    const auto streamedEnd = std::ranges::find(m_streamed, before.value_or(""), &ChatBlock::id);
    const bool reachesStream = !before || streamedEnd != m_streamed.end();
    const auto pageIn = [&](const ChatWindow& window) {
        return pageOf(view == View::Chat ? window.shown() : window.entries(), reachesStream ? std::nullopt : before,
                      limit, view);
    };
    const auto holdsPage = [&](const ChatWindow& window) { return pageIn(window).value_or(BlockPage()).hasOlder; };
    ChatWindow spare;
    auto page = TRY(pageIn(*TRY(windowFor(holdsPage, spare))));
    for (auto& block : page.blocks) {
        if (block.state == BlockState::Pending) {
            const auto open = std::ranges::find(m_openCalls, block.id, &ChatBlock::id);
            block.state = BlockState::Interrupted;
            block = open == m_openCalls.end() ? block : *open;
        }
    }
    if (reachesStream && view == View::Chat) {
        page.blocks.insert(page.blocks.end(), m_streamed.begin(), streamedEnd);
    }
    use(std::move(page));
    return {};
}

Result<ImageData> ChatLog::image(std::string_view blockId, std::int64_t index) {
    const std::lock_guard lock(m_mutex);
    const auto imageIn = [&](const ChatWindow& window) { return imageOf(window.shown(), blockId, index); };
    ChatWindow spare;
    return imageIn(*TRY(windowFor([&](const ChatWindow& window) { return imageIn(window).has_value(); }, spare)));
}

Status ChatLog::beginTurn(Path workingDirectory, Reach reach) {
    const std::lock_guard lock(m_mutex);
    TRY(refresh([reach](const ChatWindow& window) { return reach == Reach::Live && window.holdsLivePart(); }));
    m_workingDirectory = std::move(workingDirectory);
    m_inTurn = true;
    return {};
}

void ChatLog::endTurn() {
    const std::lock_guard lock(m_mutex);
    withdrawStreamed();
    for (auto& call : std::exchange(m_openCalls, {})) {
        call.state = BlockState::Interrupted;
        publishCall(call);
    }
    m_window.shrink();
    m_inTurn = false;
}

Status ChatLog::record(std::vector<Entry> entries) {
    for (auto& entry : entries) {
        if (entry.factType == fact::compaction) {
            m_window.completeSummary(entry);
        }
    }
    TRY(m_transcript.append(entries, m_workingDirectory));
    const std::lock_guard lock(m_mutex);
    const auto firstShown = m_window.shown().size();
    for (auto& entry : entries) {
        if (entry.message && entry.message->role == Role::ToolResult && !m_openCalls.empty()) {
            applyResult(m_openCalls.front(), *entry.message);
            publishCall(m_openCalls.front());
            m_openCalls.pop_front();
        }
        m_window.add(std::move(entry));
    }
    const auto blocks = blocksOf(std::span(m_window.shown()).subspan(firstShown));
    withdrawStreamed(blocks);
    for (const auto& block : blocks) {
        publish(block);
    }
    std::ranges::copy_if(isVeiled() ? blocksOf(std::span(m_window.entries()).last(entries.size())) : blocks,
                         std::back_inserter(m_openCalls),
                         [](const ChatBlock& block) { return block.tool.has_value(); });
    return {};
}

void ChatLog::replyGrew(const Permit& permit, const std::string& entryId, const Message& reply) {
    if (isVeiled() || permit.sourceId() != m_agentId) {
        return;
    }
    const std::lock_guard lock(m_mutex);
    for (auto index = m_firstGrowingPart; index < reply.parts.size(); ++index) {
        auto* last = m_streamed.empty() ? nullptr : &m_streamed.back();
        if (last != nullptr && last->id == fmt::format("{}:{}", entryId, index)) {
            if (const auto added = streamedTextOf(reply.parts[index]).substr(last->text.size()); !added.empty()) {
                last->text += added;
                m_events.publish(PublishedEvent::of(
                    event::delta, {m_agentId, m_conversationId, last->id, std::string(added)}, m_agentId));
            }
        } else if (auto block = blockOfPart(entryId, reply, index)) {
            if (last != nullptr && last->state == BlockState::Running) {
                last->state = BlockState::Done;
                publish(*last);
            }
            block->state = block->tool ? BlockState::Pending : BlockState::Running;
            publish(m_streamed.emplace_back(std::move(*block)));
        }
        m_firstGrowingPart = index;
    }
}

void ChatLog::retrying(const std::string& reason, Timestamp at) {
    const std::lock_guard lock(m_mutex);
    withdrawStreamed();
    publish(m_streamed.emplace_back(ChatBlock{.id = newUuid(),
                                              .kind = BlockKind::Notice,
                                              .state = BlockState::Running,
                                              .text = reason,
                                              .time = systemNow(),
                                              .notice = NoticeKind::Retry,
                                              .retryAt = at}));
}

void ChatLog::retryStarted() {
    const std::lock_guard lock(m_mutex);
    withdrawStreamed();
}

void ChatLog::compacting() {
    const std::lock_guard lock(m_mutex);
    withdrawStreamed();
    publish(m_streamed.emplace_back(ChatBlock{.id = newUuid(),
                                              .kind = BlockKind::Notice,
                                              .state = BlockState::Running,
                                              .text = "Summarising the older messages.",
                                              .time = systemNow(),
                                              .notice = NoticeKind::Compaction}));
}

void ChatLog::toolStarted() {
    showRequest(std::nullopt);
}

void ChatLog::showToolOutput(std::string text) {
    const std::lock_guard lock(m_mutex);
    m_openCalls.at(0).text = std::move(text);
    publishCall(m_openCalls.front());
}

void ChatLog::showSnapshot(std::optional<std::string> progress) {
    const std::lock_guard lock(m_mutex);
    if (!progress) {
        withdrawStreamed();
        return;
    }
    if (m_streamed.empty() || m_streamed.back().notice != NoticeKind::Snapshot) {
        m_streamed.push_back({.id = newUuid(),
                              .kind = BlockKind::Notice,
                              .state = BlockState::Running,
                              .time = systemNow(),
                              .notice = NoticeKind::Snapshot});
    }
    m_streamed.back().text = std::move(*progress);
    publish(m_streamed.back());
}

void ChatLog::showRequest(std::optional<CommandRequest> request) {
    const std::lock_guard lock(m_mutex);
    auto& call = m_openCalls.at(0);
    call.state = request ? BlockState::Waiting : BlockState::Running;
    call.tool->request = std::move(request);
    publishWait(call);
}

void ChatLog::showQuestion(const Question& question) {
    const std::lock_guard lock(m_mutex);
    auto& call = m_openCalls.at(0);
    call.state = BlockState::Waiting;
    call.question = question;
    publishWait(call);
}

/// The person has to see a command or a question to decide on it, whatever else the policy keeps from them.
void ChatLog::publishWait(const ChatBlock& call) {
    if (!isVeiled()) {
        publish(call);
    } else if (call.state == BlockState::Waiting) {
        std::erase_if(m_streamed, [&](const ChatBlock& shown) { return shown.id == call.id; });
        publish(m_streamed.emplace_back(call));
    } else {
        withdrawStreamed();
    }
}

Status ChatLog::refresh(const ChatWindow::Need& need) {
    if (!m_loaded || m_transcript.isStale() || !m_window.meets(need)) {
        m_loaded = false;
        m_window = TRY(ChatWindow::load(m_transcript, need));
        m_loaded = true;
    }
    return {};
}

Result<const ChatWindow*> ChatLog::windowFor(const ChatWindow::Need& need, ChatWindow& spare) {
    if (!m_inTurn || m_window.meets(need)) {
        TRY(m_inTurn ? Status() : refresh(need));
        return &m_window;
    }
    // The file may be ahead by entries whose events are yet to come.
    const auto endingHere = [&](ChatWindow window) {
        window.endAt(m_window.entries().back().id);
        return window;
    };
    Transcript file(m_file);
    spare = endingHere(TRY(ChatWindow::load(file, [&](const ChatWindow& window) { return need(endingHere(window)); })));
    return &spare;
}

void ChatLog::publish(const ChatBlock& block) const {
    m_events.publish(PublishedEvent::of(event::block, {m_agentId, m_conversationId, block}, m_agentId));
}

void ChatLog::publishCall(const ChatBlock& call) const {
    if (!isVeiled()) {
        publish(call);
    }
}

void ChatLog::withdrawStreamed(const std::vector<ChatBlock>& kept) {
    for (const auto& block : std::exchange(m_streamed, {})) {
        if (std::ranges::find(kept, block.id, &ChatBlock::id) == kept.end()) {
            m_events.publish(
                PublishedEvent::of(event::blockRemoved, {m_agentId, m_conversationId, block.id}, m_agentId));
        }
    }
    m_firstGrowingPart = 0;
}

std::shared_ptr<ChatLog> ChatLogs::open(const std::string& agentId, const std::string& conversationId) {
    constexpr std::size_t keptInMemory = 4;
    const std::lock_guard lock(m_mutex);
    auto log = m_open[conversationId].lock();
    if (!log) {
        std::erase_if(m_open, [](const auto& entry) { return entry.second.expired(); });
        log = std::make_shared<ChatLog>(agentId, conversationId, m_home.transcript(agentId, conversationId), m_events);
        m_open[conversationId] = log;
    }
    std::erase(m_recent, log);
    m_recent.push_front(log);
    m_recent.resize(std::min(m_recent.size(), keptInMemory));
    return log;
}

} // namespace bazilion
