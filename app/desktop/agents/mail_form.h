#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/notice.h"
#include "core/protocol/mail.h"

namespace bazilion {

/// Sends a mail in an Agent's name. Its text stays in the form unless the service has taken it.
class MailForm : public QWidget {
    Q_OBJECT

public:
    MailForm(Session& session, std::string agentId);

    /// Opens the form, as the reply to `mail` if there is one.
    void start(const std::optional<Mail>& mail);

private:
    void send();
    void showReceipt(const MailReceipt& receipt);

    Session& m_session;
    std::string m_agentId;
    std::optional<Mail> m_answered;
    QLabel* m_title;
    Select* m_to;
    QPlainTextEdit* m_text;
    QWidget* m_card = nullptr;
    Notice* m_notice;
};

} // namespace bazilion
