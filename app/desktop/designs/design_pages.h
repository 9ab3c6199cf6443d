#pragma once

#include "app/desktop/templates/templates_tab.h"

namespace bazilion::graph {

class DesignListPage : public TemplatesTab {
    Q_OBJECT

public:
    explicit DesignListPage(Session& session);
};

/// Saves a Team's roster and policy as a new Team Template.
class DesignFromTeamPage : public Page {
    Q_OBJECT

public:
    DesignFromTeamPage(Session& session, const std::string& teamId);
};

} // namespace bazilion::graph
