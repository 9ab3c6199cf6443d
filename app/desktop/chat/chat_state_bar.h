#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/notice.h"
#include "core/protocol/chat.h"

namespace bazilion {

/// Above the composer: says that the Agent is archived, paused or at work elsewhere, or that this conversation is not
/// its chat, and offers the way on.
class ChatStateBar : public QFrame {
    Q_OBJECT

public:
    /// Failures show in `errors`.
    ChatStateBar(Session& session, Notice* errors);

    /// `shown` has only its id until the Agent's conversations have been listed.
    void showState(const Agent& agent, const Conversation& shown);

private:
    void present(const QString& icon, const QString& text, const QString& label, std::function<void()> action);
    void showAside(const Agent& agent, const Conversation& shown);

    Session& m_session;
    Notice* m_errors;
    IconLabel* m_icon;
    QLabel* m_text;
    QPushButton* m_second;
    QPushButton* m_first;
    std::function<void()> m_secondAction;
    std::function<void()> m_firstAction;
};

} // namespace bazilion
