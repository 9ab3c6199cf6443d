#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/notice.h"
#include "core/protocol/conversations.h"

#include <QPushButton>

namespace bazilion {

/// In the chat's header: how full the context is, and what the conversation has cost. Its menu compacts.
class ContextButton : public QPushButton {
    Q_OBJECT

public:
    ContextButton(Session& session, Notice* errors);

    void follow(const Agent& agent, const std::string& conversationId);

private:
    void load();
    void showMeter();
    void fillMenu(QMenu& menu);

    Session& m_session;
    Notice* m_errors;
    Agent m_agent;
    std::string m_conversationId;
    ContextMeter m_meter;
};

} // namespace bazilion
