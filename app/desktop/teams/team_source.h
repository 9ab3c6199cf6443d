#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/notice.h"

namespace bazilion {

/// The Team Templates that a Team came from, and how it differs from them now.
class TeamSource : public QWidget {
    Q_OBJECT

public:
    TeamSource(Session& session, std::string teamId);

private:
    void showLineage();
    void compare();
    void showDifferences(const std::vector<Difference>& differences);

    Session& m_session;
    std::string m_teamId;
    std::string m_templateId;
    QLabel* m_lineage;
    QPushButton* m_compare;
    QPushButton* m_open;
    Notice* m_notice;
    QVBoxLayout* m_lines;
    QWidget* m_card;
    bool m_comparing = false;
};

} // namespace bazilion
