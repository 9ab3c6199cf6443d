#include "app/desktop/agents/agent_forms.h"

#include "app/desktop/agents/mind_form.h"
#include "app/desktop/session/template_names.h"
#include "app/desktop/teams/placement_field.h"

namespace bazilion {

AgentSettingsPage::AgentSettingsPage(Session& session, const std::string& agentId)
    : AgentPage(session, Tab::Settings, agentId), m_name(makeLineEdit("name")), m_mind(new MindForm(directory())),
      m_path(makeLabel({}, "caption")) {
    auto* form = useForm();
    auto* submit = makeButton("save", tr("Save"), "primary");
    form->addField(tr("Name"), m_name);
    form->add(m_mind);
    form->add(m_path);
    form->submitWith(submit);
    setFooter({submit, nullptr});
    m_mind->setEnabled(false);
    connect(submit, &QPushButton::clicked, this, [this] {
        EditAgentParams params{.agent = this->agentId(), .name = editedValue(m_name)};
        m_mind->addChanges(params);
        save(rpc::agentEdit, params, [this](const Agent& edited) {
            showSaved();
            showAgent(edited);
        });
    });
    connect(&directory(), &Directory::agentsChanged, this, &AgentSettingsPage::load);
}

void AgentSettingsPage::showEvent(QShowEvent* /*event*/) {
    load();
}

void AgentSettingsPage::load() {
    if (!isVisible()) {
        return;
    }
    session().connection.call(rpc::agentGet, {agentId()}, this, [this](const Result<Agent>& reply) {
        if (reply) {
            showAgent(*reply);
        } else if (session().connection.isOpen()) {
            notice()->say(Tone::Danger, messageOf(reply.error()));
        }
    });
}

void AgentSettingsPage::showAgent(const Agent& agent) {
    showStored(m_name, agent.name);
    m_mind->showValues(agent.model, agent.reasoning, agent.persona.value_or(Persona()));
    m_mind->setEnabled(true);
    m_path->setText(tr("These files are in %1.").arg(shortPath(agent.path)));
}

NewAgentPage::NewAgentPage(Session& session, const std::string& teamId)
    : Page(session), m_team(new Select("team")), m_template(new Select("template")) {
    setTitle(tr("New Agent"));
    auto* form = useForm();
    auto* name = form->addField(tr("Name"), makeLineEdit("name", tr("reviewer")), tr("Unique in its Team."));
    form->addField(tr("Team"), m_team, tr("The Agent works in this Team's folder."));
    form->addField(tr("Agent template"), m_template, tr("The Agent starts with a copy of its persona files."));
    auto* placement = new PlacementField;
    form->add(placement);
    auto* model =
        form->addField(tr("Model"), makeModelSelect(directory()), tr("Leave it empty to use the template's."));
    auto* submit = makeButton("save", tr("Create Agent"), "primary");
    form->submitWith(submit);
    setFooter({submit, nullptr});
    setFocusProxy(name);

    connect(&directory(), &Directory::teamsChanged, this, &NewAgentPage::offerChoices);
    connect(&directory(), &Directory::profilesChanged, this, &NewAgentPage::offerChoices);
    offerChoices();
    m_team->setCurrentIndex(std::max(0, m_team->findData(toQString(teamId))));
    connect(submit, &QPushButton::clicked, this, [this, name, model, placement] {
        const auto* team = directory().team(m_team->value().toStdString());
        save(rpc::agentSpawn,
             {.profile = m_template->value().toStdString(),
              .team = m_team->value().toStdString(),
              .name = name->text().trimmed().toStdString(),
              .model = unlessBlank(model->value()),
              .placement = placement->placement(),
              .expectedRevision = team != nullptr ? std::optional(team->revision) : std::nullopt},
             [this](const Agent& made) { this->session().finishAt(agentRoute(made.id), this); });
    });
}

void NewAgentPage::offerChoices() {
    m_team->offer(directory().teams());
    auto profiles = directory().profiles();
    for (auto profile : directory().builtInProfiles()) {
        profile.name = tr("%1 (built in)").arg(shownName(profile)).toStdString();
        profiles.push_back(std::move(profile));
    }
    m_template->offer(profiles);
}

} // namespace bazilion
