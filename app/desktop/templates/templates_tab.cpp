#include "app/desktop/templates/templates_tab.h"

namespace bazilion {

TemplatesTab::TemplatesTab(Session& session, const QString& tab) : Page(session) {
    setTitle(tr("Templates"));
    setTabs({{tr("Agent templates"), "/templates/agents"},
             {tr("Team Templates"), "/templates/teams"},
             {tr("Skills"), "/templates/skills"}},
            "/templates/" + tab);
}

} // namespace bazilion
