#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/notice.h"

namespace bazilion {

class StatusBadge;

/// One member of a Team, with the menu that moves, archives or deletes it. A change carries the policy revisions from
/// when the person began it, and its questions and errors show inside the row.
class MemberRow : public QFrame {
    Q_OBJECT

public:
    explicit MemberRow(Session& session);

    void setAgent(const Agent& agent);
    void askWhereTo();
    void confirmDeletion();

private:
    std::optional<std::int64_t> revisionOf(const std::string& teamId) const;
    void fillMenu(QMenu& menu);
    void closeForm();

    Session& m_session;
    Agent m_agent;
    IconLabel* m_icon;
    QPushButton* m_name;
    ElidedLabel* m_details;
    StatusBadge* m_status;
    QPushButton* m_more;
    Notice* m_notice;
    QVBoxLayout* m_form;
};

} // namespace bazilion
