#include "app/cli/chat/team_watch.h"

#include "app/cli/terminal/input.h"
#include "app/cli/views/attention.h"
#include "core/text/strings.h"

#include <termios.h>
#include <unistd.h>

namespace bazilion::cli {
namespace {

bool touchesTeam(const AttentionItem& item, const std::string& team) {
    return item.agent.teamId == team || (item.target && item.target->teamId == team);
}

/// Nothing to leave it pending.
Result<std::optional<bool>> askWhetherToDeliver() {
    // What was typed before the question showed is no answer to it.
    ::tcflush(STDIN_FILENO, TCIFLUSH);
    while (true) {
        const auto answer = asciiLower(TRY(ask("Deliver it? y = approve, d = deny, Enter = decide later")));
        if (answer.empty()) {
            return std::nullopt;
        }
        if (answer == "y" || answer == "yes" || answer == "d" || answer == "deny") {
            return std::optional(answer.front() == 'y');
        }
    }
}

} // namespace

TeamWatch::TeamWatch(Session& session, const Agent& agent)
    : m_session(session), m_agentId(agent.id), m_teamId(agent.teamId) {
    session.client.on(event::changed, &m_guard,
                      [this](const Change& change) { m_stale = m_stale || change.resource == Resource::Attention; });
    session.client.on(event::resync, &m_guard, [this](const Empty& /*payload*/) { m_stale = true; });
}

bool TeamWatch::hasNews() {
    if (!std::exchange(m_stale, false)) {
        return !m_news.empty();
    }
    // If the service is gone, the chat says so.
    const auto items = m_session.call(rpc::attentionList).value_or(Items<AttentionItem>()).items;
    std::set<std::string> present;
    for (const auto& item : items | std::views::reverse) {
        present.insert(item.id);
        if (!m_known.contains(item.id) && touchesTeam(item, m_teamId) && !showsInChat(item)) {
            m_news.push_back(item);
        }
    }
    std::erase_if(m_news, [&](const AttentionItem& item) { return !present.contains(item.id); });
    m_known = std::move(present);
    m_joining = false;
    return !m_news.empty();
}

void TeamWatch::showNews() {
    if (hasNews()) {
        for (const auto& item : std::exchange(m_news, {})) {
            describeAttention(item, Place::Chat, err());
        }
    }
}

void TeamWatch::skip(const std::string& inputId) {
    m_ownInputs.insert(inputId);
}

Status TeamWatch::decideApprovals() {
    const auto pending =
        TRY(m_session.call(rpc::approvalList, {.status = ApprovalStatus::Pending, .team = m_teamId})).items;
    if (pending.empty()) {
        err().line("Nothing of this Team waits for approval.", Style::Dim);
    }
    for (const auto& listed : pending | std::views::reverse) {
        const auto approval = TRY(m_session.call(rpc::approvalGet, {listed.id}));
        if (approval.status != ApprovalStatus::Pending) {
            continue;
        }
        describeApproval(approval, err());
        err().line();
        if (const auto delivers = TRY(askWhetherToDeliver())) {
            err().line(outcomeOfApproval(
                TRY(m_session.call(*delivers ? rpc::approvalApprove : rpc::approvalDeny, {approval.id}))));
        }
    }
    return {};
}

bool TeamWatch::showsInChat(const AttentionItem& item) const {
    if (item.agent.node.id != m_agentId || m_joining) {
        return false;
    }
    const bool isOwnMessageOrReply = item.attempt == AttemptKind::Chat || item.attempt == AttemptKind::Reply;
    const bool isQuestion = item.kind == AttentionKind::Question || item.attempt == AttemptKind::Question ||
                            item.attempt == AttemptKind::Answer;
    return isOwnMessageOrReply || isQuestion || item.kind == AttentionKind::Command ||
           m_ownInputs.contains(item.sourceId);
}

} // namespace bazilion::cli
