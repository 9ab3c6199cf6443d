#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/controls.h"

namespace bazilion {

class MemberRow;

/// A Team's members, the archived ones last. A row lives as long as its member, and so does a form in it.
class MemberList : public QWidget {
    Q_OBJECT

public:
    MemberList(Session& session, std::string teamId);

    /// Null for an Agent that is no member.
    MemberRow* rowOf(const std::string& agentId) const;

private:
    void refresh();

    Session& m_session;
    std::string m_teamId;
    QVBoxLayout* m_lines;
    QLabel* m_empty;
    std::map<std::string, MemberRow*> m_rows;
};

} // namespace bazilion
