#pragma once

#include "app/desktop/teams/team_tab.h"
#include "core/protocol/memory.h"

namespace bazilion {

/// A Team's notes, and where they are kept.
class MemoryPage : public TeamTab {
    Q_OBJECT

public:
    MemoryPage(Session& session, const std::string& teamId);

private:
    void loadStatus();
    void showStatus(const MemoryStatus& status);

    ElidedLabel* m_place;
    QPushButton* m_exclude;
};

} // namespace bazilion
