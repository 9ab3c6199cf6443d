#pragma once

#include "app/desktop/graph/editor.h"
#include "app/desktop/teams/team_tab.h"

namespace bazilion::graph {

class PolicyPage : public TeamTab {
    Q_OBJECT

public:
    PolicyPage(Session& session, const std::string& teamId);

private:
    void addReplay();
    void fillMenu(QMenu& menu);
    void showEnforcement();
    void compareWithSource();
    void previewImport(const std::string& document);

    Editor* m_editor;
    Notice* m_enforcement;
    PolicyStanding* m_standing;
};

} // namespace bazilion::graph
