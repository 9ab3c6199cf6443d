#include "app/desktop/chat/chat_state_bar.h"

#include "app/desktop/teams/pause_switch.h"

namespace bazilion {

ChatStateBar::ChatStateBar(Session& session, Notice* errors)
    : m_session(session), m_errors(errors), m_icon(new IconLabel("info", "textSecondary")), m_text(makeLabel()),
      m_second(makeButton("chatStateSecond", {}, "compact")), m_first(makeButton("chatStateAction", {}, "compact")) {
    setObjectName("chatState");
    setLook(this, "notice");
    auto* line = makeRow({m_icon, m_text, m_second, m_first}, {12, 8, 12, 8}, 10);
    line->setStretchFactor(m_text, 1);
    setLayout(line);
    setFocusProxy(m_first);
    // A copy runs, since the action may replace itself.
    connect(m_first, &QPushButton::clicked, this, [this] { std::invoke(std::function(m_firstAction)); });
    connect(m_second, &QPushButton::clicked, this, [this] { std::invoke(std::function(m_secondAction)); });
    hide();
}

void ChatStateBar::showState(const Agent& agent, const Conversation& shown) {
    const auto name = toQString(agent.name);
    m_secondAction = nullptr;
    if (shown.id != agent.conversationId) {
        showAside(agent, shown);
    } else if (agent.status == AgentStatus::Archived) {
        present("archive", tr("%1 is archived, and takes no messages.").arg(name), tr("Unarchive"),
                [this, id = agent.id] {
                    m_errors->request(m_session.connection, rpc::agentUnarchive, {.agent = id}, tr("Saving…"));
                });
    } else if (m_session.directory.isPaused(agent.teamId)) {
        const bool all = m_session.directory.pauses().all;
        present("pause",
                all ? tr("All Teams are paused. What you send waits until you resume.")
                    : tr("This Team is paused. What you send waits until you resume."),
                all ? tr("Resume all Teams") : tr("Resume"), [this, lift = liftFor(m_session.directory, agent.teamId)] {
                    m_errors->request(m_session.connection, rpc::pauseLift, lift, tr("Resuming…"));
                });
    } else if (agent.workingConversationId.value_or(shown.id) != shown.id) {
        present("users", tr("%1 is working in another conversation.").arg(name), tr("Watch"),
                [this, route = workRoute(agent)] { m_session.open(route); });
    } else {
        hide();
    }
    m_second->setVisible(m_secondAction != nullptr);
}

void ChatStateBar::showAside(const Agent& agent, const Conversation& shown) {
    const auto text = shown.teamWork    ? tr("This is the team work of %1: what it does for its teammates.")
                      : shown.triggerId ? tr("A trigger of %1 began this conversation.")
                                        : tr("This conversation is not the chat of %1.");
    present(shown.teamWork    ? "users"
            : shown.triggerId ? "calendar-clock"
                              : "history",
            text.arg(toQString(agent.name)), tr("Back to chat"),
            [this, route = agentRoute(agent.id)] { m_session.open(route); });
    if (agent.workingConversationId == shown.id) {
        m_second->setText(tr("Stop"));
        m_secondAction = [this, id = agent.id] {
            m_errors->request(m_session.connection, rpc::agentCancel, {id}, tr("Stopping…"));
        };
    } else if (!shown.teamWork && !shown.agentId.empty()) {
        m_second->setText(tr("Make it the chat"));
        m_secondAction = [this, which = ConversationRef{agent.id, shown.id}] {
            m_errors->request(m_session.connection, rpc::conversationResume, which, tr("Saving…"));
        };
    }
}

void ChatStateBar::present(const QString& icon, const QString& text, const QString& label,
                           std::function<void()> action) {
    m_icon->setIcon(icon, "textSecondary");
    m_text->setText(text);
    m_first->setText(label);
    m_firstAction = std::move(action);
    show();
}

} // namespace bazilion
