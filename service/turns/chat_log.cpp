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
      m_transcript(std::move(file)) {}

Status ChatLog::read(const std::optional<std::string>& before, std::size_t limit,
                     const std::function<void(BlockPage)>& use) {
    const std::lock_guard lock(m_mutex);
    TRY(refresh());
    // A block that is still streaming comes after everything in the transcript.
    const auto streamedEnd = std::ranges::find(m_streamed, before.value_or(""), &ChatBlock::id);
    const bool reachesStream = !before || streamedEnd != m_streamed.end();
    auto page = TRY(pageOf(m_entries, reachesStream ? std::nullopt : before, limit));
    for (auto& block : page.blocks) {
        if (block.state == BlockState::Pending) {
            const auto open = std::ranges::find(m_openCalls, block.id, &ChatBlock::id);
            block.state = BlockState::Interrupted;
            block = open == m_openCalls.end() ? block : *open;
        }
    }
    if (reachesStream) {
        page.blocks.insert(page.blocks.end(), m_streamed.begin(), streamedEnd);
    }
    use(std::move(page));
    return {};
}

Status ChatLog::beginTurn(Path workingDirectory) {
    const std::lock_guard lock(m_mutex);
    TRY(refresh());
    m_workingDirectory = std::move(workingDirectory);
    m_inTurn = true;
    return {};
}

void ChatLog::endTurn() {
    const std::lock_guard lock(m_mutex);
    withdrawStreamed();
    for (auto& call : std::exchange(m_openCalls, {})) {
        call.state = BlockState::Interrupted;
        publish(call);
    }
    m_inTurn = false;
}

Status ChatLog::record(std::vector<Entry> entries) {
    TRY(m_transcript.append(entries, m_workingDirectory));
    const std::lock_guard lock(m_mutex);
    const auto blocks = blocksOf(entries);
    withdrawStreamed(blocks);
    for (auto& entry : entries) {
        if (entry.message && entry.message->role == Role::ToolResult && !m_openCalls.empty()) {
            applyResult(m_openCalls.front(), *entry.message);
            publish(m_openCalls.front());
            m_openCalls.pop_front();
        }
        m_entries.push_back(std::move(entry));
    }
    for (const auto& block : blocks) {
        if (block.tool) {
            m_openCalls.push_back(block);
        }
        publish(block);
    }
    return {};
}

void ChatLog::replyGrew(const std::string& entryId, const Message& reply) {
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

void ChatLog::toolStarted() {
    showRequest(std::nullopt);
}

void ChatLog::showToolOutput(std::string text) {
    const std::lock_guard lock(m_mutex);
    m_openCalls.at(0).text = std::move(text);
    publish(m_openCalls.front());
}

void ChatLog::showRequest(std::optional<CommandRequest> request) {
    const std::lock_guard lock(m_mutex);
    auto& call = m_openCalls.at(0);
    call.state = request ? BlockState::Waiting : BlockState::Running;
    call.tool->request = std::move(request);
    publish(call);
}

Status ChatLog::refresh() {
    if (!m_inTurn && (!m_loaded || m_transcript.isStale())) {
        m_loaded = false;
        m_entries = TRY(m_transcript.load());
        m_loaded = true;
    }
    return {};
}

void ChatLog::publish(const ChatBlock& block) const {
    m_events.publish(PublishedEvent::of(event::block, {m_agentId, m_conversationId, block}, m_agentId));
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
