#include "app/desktop/designs/editor_routes.h"

#include "app/desktop/designs/design_page.h"
#include "app/desktop/designs/design_pages.h"
#include "app/desktop/designs/spawn_page.h"
#include "app/desktop/policy/policy_page.h"

namespace bazilion {

Page* makeEditorPage(Session& session, const QStringList& words) {
    const auto& directory = session.directory;
    const auto third = words.value(2);
    const auto id = third.toStdString();
    if (words == QStringList{"teams", words.value(1), "policy"}) {
        return new graph::PolicyPage(session, words.at(1).toStdString());
    }
    if (words == QStringList{"templates", "teams"}) {
        return new graph::DesignListPage(session);
    }
    if (words == QStringList{"templates", "teams", third}) {
        return new graph::DesignPage(session, id == "+" ? "" : id);
    }
    if (words == QStringList{"templates", "teams", third, "spawn"} && directory.teamTemplate(id) != nullptr) {
        return new graph::SpawnPage(session, id);
    }
    if (words == QStringList{"new", "template", third} && directory.team(id) != nullptr) {
        return new graph::DesignFromTeamPage(session, id);
    }
    return nullptr;
}

} // namespace bazilion
