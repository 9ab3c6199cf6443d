#pragma once

#include "app/desktop/agents/agent_page.h"
#include "core/protocol/mail.h"

namespace bazilion {

class MailCard;
class MailForm;
class SegmentBar;

/// The mail that an Agent has received. Looking at it here marks nothing as read.
class InboxPage : public AgentPage {
    Q_OBJECT

public:
    InboxPage(Session& session, const std::string& agentId);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Filter { All, Unread, Open };

    void load();
    void showMail(const std::vector<Mail>& all);
    void showEmpty();

    SegmentBar* m_filter;
    MailForm* m_form;
    EmptyState* m_empty;
    QVBoxLayout* m_lines;
    QPushButton* m_older;
    std::int64_t m_limit;
    std::map<std::string, MailCard*> m_cards;
};

} // namespace bazilion
