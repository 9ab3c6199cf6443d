#include "app/cli/chat/follower.h"

#include "app/cli/chat/missed_turn.h"
#include "app/cli/chat/request.h"
#include "app/cli/terminal/interrupts.h"
#include "app/cli/terminal/printable.h"
#include "app/cli/views/attention.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace bazilion::cli {
namespace {

constexpr std::int64_t recentBlocks = 20;
constexpr std::int64_t blocksOfAPage = 500;

Status checkStillQueued(const Input& input) {
    if (input.state == InputState::Removed) {
        return fail(ErrorCode::Cancelled, "The message was removed from the queue before its turn.");
    }
    if (input.state == InputState::Parked) {
        return fail(ErrorCode::Unavailable, "{}\nThe message is kept. Try it again with: bazilion queue retry {}",
                    input.parkedReason.value_or("The turn cannot start."), input.id);
    }
    return {};
}

bool isApprovedReply(const ChatEvent& each) {
    const auto update = each.as(event::block);
    return update && update->block.kind == BlockKind::Text && update->block.approvalId;
}

bool endsHeldMessage(const ChatEvent& each) {
    const auto input = each.as(event::inputUpdated);
    return input && input->approvalId && input->state == InputState::Removed;
}

bool deliversFile(const ChatEvent& each) {
    const auto update = each.as(event::block);
    return update && !update->block.results.empty();
}

bool asksForDecision(const ChatEvent& each) {
    const auto update = each.as(event::block);
    return update && awaitsPerson(update->block);
}

} // namespace

ChatFollower::ChatFollower(Session& session, const Agent& agent, Scope scope)
    : m_session(session), m_agentId(agent.id), m_agentName(agent.name), m_scope(scope), m_feed(session, agent.id),
      m_printer(scope == Scope::Chat ? Place::Chat : Place::Shell) {}

Status ChatFollower::subscribe() {
    m_personDecides = !m_session.json && personIsPresent() && out().isTerminal();
    return m_feed.subscribe(m_personDecides ? Presence::Chats : Presence::None);
}

Result<ChatFeed::Snapshot> ChatFollower::showRecent() {
    auto snapshot = TRY(m_feed.snapshot({}, recentBlocks));
    showBlocks(snapshot.history, snapshot.history.blocks);
    m_turnRuns = snapshot.input.state == InputState::Started;
    if (!m_turnRuns) {
        m_printer.pause();
    }
    return snapshot;
}

bool ChatFollower::hasNews() {
    return m_feed.holds([](const ChatEvent& each) {
        return each.type == event::turnStarted.name || each.type == event::resync.name || isApprovedReply(each) ||
               asksForDecision(each) || endsHeldMessage(each) || deliversFile(each);
    });
}

Result<TurnEnd> ChatFollower::follow(const std::string& inputId) {
    return *TRY(run(inputId));
}

ChatFollower::Ending ChatFollower::showNews() {
    return run({});
}

ChatFollower::Ending ChatFollower::run(const std::string& inputId) {
    const Interrupts interrupts;
    m_inputId = inputId;
    m_started = inputId.empty();
    m_stopping = m_sentMail = false;
    m_veil.reset();
    m_mayBePaused = true;
    m_watchesKeys = m_scope == Scope::Chat;
    m_printer.skip(inputId);
    while (true) {
        while (const auto next = m_feed.take()) {
            if (auto end = TRY(handle(*next))) {
                // Nothing hangs on the answer, so the person does not wait for that write to reach the disk.
                m_session.client.call(rpc::agentMarkRead, {m_agentId, end->conversationId}, &m_session.client,
                                      [](const auto& /*reply*/) {});
                m_session.client.pump(Milliseconds(0));
                return end;
            }
        }
        if (!m_requests.empty()) {
            TRY(settleRequest());
        } else if (inputId.empty() && !m_turnRuns && m_session.client.isOpen()) {
            m_printer.pause();
            return std::nullopt;
        } else if (m_veil == NoticeKind::Held && !m_session.json && m_feed.mayHoldQuestions()) {
            m_printer.showHeldQuestions(TRY(m_feed.takeHeldQuestions()));
        } else {
            TRY(!m_started && std::exchange(m_mayBePaused, false) ? checkNotPaused() : awaitNews());
        }
    }
}

ChatFollower::Ending ChatFollower::handle(const ChatEvent& next) {
    if (next.type == event::resync.name) {
        show(next);
        return catchUp();
    }
    if (next.type == event::changed.name) {
        m_mayBePaused = true;
        return std::nullopt;
    }
    if (const auto input = next.as(event::inputUpdated)) {
        if (input->id == m_inputId) {
            show(next);
            // A turn that has started ends with its own event, also when it parks its input.
            TRY(m_started ? Status() : checkStillQueued(*input));
        } else if (m_scope == Scope::Chat && endsHeldMessage(next)) {
            m_printer.pause();
            err().line("The message that was held will not be delivered.", Style::Warning);
        }
        return std::nullopt;
    }
    const auto aside = m_scope == Scope::Chat ? TRY(m_feed.asideOf(stringAt(next.data, "conversationId"))) : Aside::No;
    if (aside != Aside::No) {
        handleAside(next, aside);
        return std::nullopt;
    }
    // Neither belongs to the turn of a single message.
    if (next.type == event::reported.name || (m_scope == Scope::OneMessage && isApprovedReply(next))) {
        return std::nullopt;
    }
    m_turnRuns = (m_turnRuns || next.type == event::turnStarted.name) && next.type != event::turnEnded.name;
    const bool ours = m_inputId.empty() || stringAt(next.data, "inputId") == m_inputId;
    m_started = m_started || ours;
    if (m_started || m_scope == Scope::Chat) {
        show(next);
        if (const auto update = next.as(event::block)) {
            note(update->block);
        }
    }
    auto end = next.as(event::turnEnded);
    if (end) {
        m_requests.clear();
    }
    return ours ? std::move(end) : std::nullopt;
}

/// Only its dangerous commands are shown: the service counts on this client to ask about them.
void ChatFollower::handleAside(const ChatEvent& next, Aside aside) {
    if (next.type == event::turnStarted.name) {
        m_printer.pause();
        err().line(aside == Aside::TeamWork
                       ? fmt::format("{} works on mail, in its team work conversation.", m_agentName)
                       : fmt::format("{} works on a trigger. Read it with: bazilion conversation show {} {}",
                                     m_agentName, shellWord(m_agentName), stringAt(next.data, "conversationId")),
                   Style::Dim);
    } else if (const auto update = next.as(event::block)) {
        note(update->block);
    } else if (next.type == event::turnEnded.name) {
        m_requests.clear();
    }
}

ChatFollower::Ending ChatFollower::catchUp() {
    const auto [history, input] = TRY(m_feed.snapshot(m_inputId, blocksOfAPage));
    TRY(checkStillQueued(input));
    m_requests.clear();
    m_started = input.state != InputState::Waiting;
    m_turnRuns = input.state == InputState::Started;
    m_mayBePaused = true;
    const auto blocks = blocksOfTurn(history.blocks, m_started ? input : Input{});
    if (m_started || m_scope == Scope::Chat) {
        showBlocks(history, blocks);
    }
    if (input.state != InputState::Done) {
        return std::nullopt;
    }
    auto end = endOfTurn(blocks, input);
    show(ChatEvent::of(event::turnEnded, end));
    return end;
}

void ChatFollower::show(const ChatEvent& next) {
    if (m_session.json) {
        out().json({{"type", next.type}, {"data", next.data}});
    } else if (const auto delta = next.as(event::delta)) {
        m_printer.append(*delta);
    } else if (const auto update = next.as(event::block)) {
        m_printer.show(update->block);
    } else if (const auto removal = next.as(event::blockRemoved)) {
        m_printer.takeBack(removal->blockId);
    } else if (const auto end = next.as(event::turnEnded)) {
        m_printer.endTurn(*end);
    }
}

void ChatFollower::showBlocks(const ChatHistory& history, std::span<const ChatBlock> blocks) {
    for (const auto& block : blocks) {
        show(ChatEvent::of(event::block, {history.agentId, history.conversationId, block}));
        note(block);
    }
}

void ChatFollower::note(const ChatBlock& block) {
    if (!m_veil && (block.notice == NoticeKind::Held || block.notice == NoticeKind::Withheld)) {
        m_veil = block.notice;
    }
    m_sentMail = m_sentMail || (block.tool && block.mail && block.mail->status != MailStatus::Denied);
    if (awaitsPerson(block) && !m_session.json) {
        m_requests[block.id] = block;
    } else {
        m_requests.erase(block.id);
    }
}

Status ChatFollower::settleRequest() {
    const auto waiting = m_requests.extract(m_requests.begin());
    m_printer.pause();
    if (!m_personDecides) {
        pointToRequest(waiting.mapped());
        return {};
    }
    return TRY(askAboutRequest(m_session, m_feed, waiting.mapped())) ? Status() : stopTurn();
}

Status ChatFollower::checkNotPaused() {
    const auto pause = TRY(pauseNoteFor(m_session, m_agentId));
    // A turn that the pause has cancelled ends with its own event.
    if (pause && TRY(m_session.call(rpc::queueGet, {m_inputId})).state == InputState::Waiting) {
        return fail(ErrorCode::Unavailable, "The message is kept, and waits. {}", *pause);
    }
    return {};
}

Status ChatFollower::awaitNews() {
    if (!m_session.client.isOpen()) {
        return fail(ErrorCode::Unavailable,
                    "The service went away. The message is kept. Start it with: bazilion service start");
    }
    if (!out().flush()) {
        return fail(ErrorCode::Unavailable, "The reply has nowhere to go. The turn goes on.");
    }
    std::array<pollfd, 3> watched{{{m_session.client.descriptor(), POLLIN, 0},
                                   {Interrupts::descriptor(), POLLIN, 0},
                                   {m_watchesKeys ? STDIN_FILENO : -1, POLLIN, 0}}};
    ::poll(watched.data(), watched.size(), -1);
    if (watched[2].revents != 0) {
        // A line that was typed ahead stays for the next prompt. Ctrl-D is readable with no bytes.
        int bytes = 0;
        ::ioctl(STDIN_FILENO, FIONREAD, &bytes);
        m_watchesKeys = false;
        m_personLeft = bytes == 0 && ::read(STDIN_FILENO, &bytes, 1) <= 0;
    }
    if (watched[1].revents != 0 && Interrupts::take()) {
        m_personLeft = std::exchange(m_stopping, true);
        TRY(m_personLeft ? Status() : stopTurn());
    }
    if (m_personLeft) {
        return fail(ErrorCode::Cancelled, "Left before the end of the turn.");
    }
    m_session.client.pump(Milliseconds(0));
    return {};
}

/// A message that still waits is withdrawn, and the turn ahead of it is left alone.
Status ChatFollower::stopTurn() {
    if (m_started || !m_session.call(rpc::queueRemove, {m_inputId})) {
        TRY(m_session.call(rpc::agentCancel, {m_agentId}));
    }
    return {};
}

void explainWait(const Agent& agent) {
    if (agent.status == AgentStatus::Running || agent.status == AgentStatus::Waiting) {
        const auto* doing =
            agent.status == AgentStatus::Running ? "is busy" : "waits for you (bazilion attention list)";
        err().line(fmt::format("{} {}. The message is in its queue.", agent.name, doing), Style::Dim);
    }
}

} // namespace bazilion::cli
