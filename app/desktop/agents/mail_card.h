#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/notice.h"
#include "core/protocol/mail.h"

namespace bazilion {

class PlainTextBox;
class StatusBadge;

/// One mail of an inbox.
class MailCard : public QFrame {
    Q_OBJECT

public:
    MailCard(Session& session, const Mail& mail);

    /// Takes a later state of the same mail.
    void setMail(const Mail& mail);

signals:
    void replyWanted(const bazilion::Mail& mail);

private:
    Mail m_mail;
    StatusBadge* m_state;
    StatusBadge* m_open;
    PlainTextBox* m_text;
    QLabel* m_withheld;
    QPushButton* m_whole;
    bool m_isWhole = false;
};

} // namespace bazilion
