#pragma once

#include "app/desktop/teams/team_tab.h"
#include "core/protocol/user_md.h"

#include <QStackedWidget>

namespace bazilion {

class ListDetail;
class SharedTextEditor;
class TextView;

/// A Team's `USER.md`, with its earlier versions.
class ContextPage : public TeamTab {
    Q_OBJECT

public:
    ContextPage(Session& session, const std::string& teamId);

private:
    void load();
    void listVersions();
    void showSelected();
    /// Null while the current version is selected.
    const UserMd* selectedVersion() const;
    static QString originOf(const UserMd& version);

    ListDetail* m_panes;
    SharedTextEditor* m_editor;
    ElidedLabel* m_versionTitle;
    TextView* m_versionText;
    QStackedWidget* m_sides;
    UserMd m_current;
    std::vector<UserMd> m_history;
};

} // namespace bazilion
