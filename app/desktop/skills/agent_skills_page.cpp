#include "app/desktop/skills/agent_skills_page.h"

#include "app/desktop/skills/skill_picker.h"
#include "app/desktop/widgets/reloader.h"

namespace bazilion {

AgentSkillsPage::AgentSkillsPage(Session& session, const std::string& agentId)
    : AgentPage(session, Tab::Skills, agentId), m_picker(new SkillPicker(session)) {
    auto* form = useForm();
    auto* submit = makeButton("save", tr("Save"), "primary");
    form->addHeading(tr("Skills"), tr("The Agent sees each skill's name and description, and reads the rest when a "
                                      "task calls for it. A change counts from its next turn."));
    form->add(m_picker);
    setFooter({submit, nullptr});
    m_picker->setEnabled(false);
    new Reloader(this, session.connection, Resource::Skills, {}, [this] { load(); });
    connect(&directory(), &Directory::agentsChanged, this, &AgentSkillsPage::load);
    connect(submit, &QPushButton::clicked, this, [this, agentId] {
        if (m_picker->isEnabled()) {
            save(rpc::agentSetSkills, {agentId, m_picker->choice()}, [this](const SkillChoice& stored) {
                m_picker->showChoice(stored);
                showSaved();
            });
        }
    });
}

void AgentSkillsPage::load() {
    if (!isVisible()) {
        return;
    }
    session().connection.call(rpc::agentSkills, {agentId()}, this, [this](const Result<SkillChoice>& reply) {
        if (reply) {
            m_picker->showChoice(*reply);
            m_picker->setEnabled(true);
        } else if (session().connection.isOpen()) {
            notice()->say(Tone::Danger, messageOf(reply.error()));
        }
    });
}

} // namespace bazilion
