#include "app/desktop/designs/spawn_page.h"

#include "app/desktop/agents/agent_row.h"
#include "app/desktop/agents/mind_form.h"
#include "app/desktop/attention/attention_wording.h"
#include "app/desktop/designs/design_store.h"
#include "app/desktop/session/template_names.h"
#include "app/desktop/teams/folder_choice.h"
#include "core/base/ids.h"

namespace bazilion::graph {

SpawnPage::SpawnPage(Session& session, std::string templateId)
    : Page(session), m_templateId(std::move(templateId)),
      m_modes(makeSegments({{"newTeam", tr("New Team")}, {"existingTeam", tr("Add to a Team")}})),
      m_name(makeLineEdit("teamName", tr("Checkout"))), m_folder(new FolderChoice), m_team(new Select("team")),
      m_model(makeModelSelect(directory())), m_preview(makeColumn({}, {14, 12, 14, 12}, 8)),
      m_spawn(makeButton("spawnNow", tr("Spawn"), "primary", "play")) {
    m_model->lineEdit()->setPlaceholderText(tr("Each Agent template's own"));
    auto* form = useForm();
    form->add(makeRow({m_modes, nullptr}));
    auto* fields = makeRow({}, {}, 12);
    fields->addWidget(Form::labelled(tr("Team name"), m_name), 1);
    fields->addWidget(Form::labelled(tr("Team"), m_team), 1);
    fields->addWidget(Form::labelled(tr("Model, where a slot names none"), m_model), 1);
    form->add(fields);
    form->add(m_folder);
    auto* card = widgetOf(m_preview, "card");
    card->setObjectName("spawnPreview");
    form->addField(tr("Preview"), card);
    form->submitWith(m_spawn);
    setFooter({m_spawn, nullptr});
    setFocusProxy(m_name);

    connect(m_modes, &SegmentBar::chosen, this, [this](int index) { setMode(static_cast<SpawnMode>(index)); });
    connect(m_name, &QLineEdit::textChanged, this, &SpawnPage::preview);
    connect(m_team, &QComboBox::activated, this, &SpawnPage::preview);
    connect(m_model, &QComboBox::editTextChanged, this, &SpawnPage::preview);
    connect(m_spawn, &QPushButton::clicked, this, &SpawnPage::spawn);
    connect(&directory(), &Directory::teamsChanged, this, &SpawnPage::offerTeams);
    for (const auto signal :
         {&Directory::teamsChanged, &Directory::teamTemplatesChanged, &Directory::profilesChanged}) {
        connect(&directory(), signal, this, &SpawnPage::preview);
    }
    connect(notice(), &Notice::requestFailed, this, &SpawnPage::preview);
    offerTeams();
    if (const auto* listed = directory().teamTemplate(m_templateId)) {
        const bool taken = directory().team(slugFrom(listed->design.name, "")) != nullptr;
        m_name->setText(taken ? QString() : toQString(listed->design.name));
        m_name->selectAll();
    }
    setMode(SpawnMode::Initialize);
}

void SpawnPage::offerTeams() {
    m_team->offer(directory().teams());
}

void SpawnPage::setMode(SpawnMode mode) {
    m_mode = mode;
    m_modes->setCurrent(static_cast<int>(mode));
    m_name->parentWidget()->setVisible(mode == SpawnMode::Initialize);
    m_folder->setVisible(mode == SpawnMode::Initialize);
    m_team->parentWidget()->setVisible(mode == SpawnMode::Append);
    preview();
}

void SpawnPage::preview() {
    if (notice()->isBusy() || m_hasSpawned) {
        return;
    }
    const auto* listed = directory().teamTemplate(m_templateId);
    setTitle(tr("Spawn"),
             {listed != nullptr ? shownName(*listed) : toQString(m_templateId), designRoute(m_templateId)});
    const int serial = ++m_lastPreview;
    m_reviewed.reset();
    m_spawn->setEnabled(false);
    const auto say = [this](const QString& text, const char* look) {
        clearLayout(m_preview);
        m_preview->addWidget(makeLabel(text, look));
    };
    const bool fresh = m_mode == SpawnMode::Initialize;
    if (fresh ? !unlessBlank(m_name->text()) : m_team->count() == 0) {
        say(fresh ? tr("Name the Team to see what will be made.") : tr("There is no Team to add to."), "secondary");
        return;
    }
    const auto team = fresh ? slugFrom(m_name->text().toStdString(), "team-" + newUuid().substr(0, 8))
                            : m_team->value().toStdString();
    const SpawnTemplateParams params{
        .id = m_templateId, .team = team, .mode = m_mode, .model = unlessBlank(m_model->value())};
    session().connection.call(rpc::templatePreview, params, this,
                              [this, serial, params, say](const Result<Spawning>& planned) {
                                  if (serial != m_lastPreview) {
                                      return;
                                  }
                                  if (!planned) {
                                      say(messageOf(planned.error()), "dangerCaption");
                                      return;
                                  }
                                  m_reviewed = params;
                                  m_reviewed->expectedRevision = planned->templateRevision;
                                  m_reviewed->expectedTeamRevision = planned->teamRevision;
                                  m_spawn->setEnabled(true);
                                  showPreview(*planned);
                              });
}

void SpawnPage::showPreview(const Spawning& spawning) {
    const bool makesTeam = spawning.teamRevision == 0;
    m_folder->setVisible(makesTeam);
    clearLayout(m_preview);
    const auto summary = makesTeam ? tr("Revision %1 makes the Team “%2” with %3 and %4.")
                                   : tr("Revision %1 adds %3 and %4 to the Team “%2”.");
    auto text = summary.arg(QString::number(spawning.templateRevision), toQString(spawning.teamId),
                            tr("%n Agent(s)", nullptr, static_cast<int>(spawning.agents.size())),
                            tr("%n edge(s)", nullptr, static_cast<int>(spawning.edges.size())));
    if (m_mode == SpawnMode::Append) {
        text += ' ' + tr("No edge joins them to its present members.");
    }
    m_preview->addWidget(makeLabel(text, "secondary"));
    const auto nameFor = [&](const Node& node) {
        const auto agent = std::ranges::find(spawning.agents, node.id.value_or(""), &PlannedAgent::slotId);
        return agent == spawning.agents.end() ? AttentionWording::nameOf({node}, {}) : toQString(agent->name);
    };
    for (const auto& agent : spawning.agents) {
        QStringList targets;
        QStringList sources;
        for (const auto& edge : spawning.edges) {
            const auto form = edge.posture == Posture::Allow ? QString("%1") : tr("%1 (approval)");
            if (edge.sourceId == agent.slotId) {
                targets << form.arg(nameFor(edge.target()));
            } else if (edge.targetId == agent.slotId) {
                sources << form.arg(nameFor(edge.source()));
            }
        }
        const auto listOf = [](const QStringList& names) { return names.isEmpty() ? tr("nobody") : names.join(", "); };
        auto* rows = makeColumn({}, {}, 2);
        rows->addLayout(makeRow({new IconLabel(iconOfProfile(agent.profileId), "textSecondary"),
                                 makeElided(toQString(agent.name), "strong"), nullptr,
                                 makeElided(toQString(agent.model), "caption")}));
        rows->addLayout(
            makeRow({makeLabel(tr("Writes to %1. Hears from %2.").arg(listOf(targets), listOf(sources)), "caption")},
                    {24, 0, 0, 0}));
        m_preview->addWidget(widgetOf(rows));
    }
}

void SpawnPage::spawn() {
    if (!m_reviewed) {
        return;
    }
    auto params = *m_reviewed;
    if (params.expectedTeamRevision == 0) {
        const auto project = m_folder->project();
        if (!project) {
            notice()->say(Tone::Danger, messageOf(project.error()));
            return;
        }
        params.link = *project;
    }
    notice()->request(session().connection, rpc::templateSpawn, params, tr("Spawning…"),
                      [this, named = params.expectedTeamRevision == 0](const Spawning& spawned) {
                          m_hasSpawned = true;
                          ++m_lastPreview;
                          m_spawn->setEnabled(false);
                          if (named) {
                              nameTeam(spawned);
                          } else {
                              finish(spawned);
                          }
                      });
}

/// Spawning knows only the slug. Should this fail, the Team still has that as its name.
void SpawnPage::nameTeam(const Spawning& spawned) {
    session().connection.call(rpc::teamEdit, {.team = spawned.teamId, .name = unlessBlank(m_name->text())}, this,
                              [this, spawned](const Result<Team>&) {
                                  m_folder->applyTo(session().connection, spawned.teamId, notice(),
                                                    [this, spawned] { finish(spawned); });
                              });
}

void SpawnPage::finish(const Spawning& spawned) {
    const auto first = spawned.agents.empty() ? std::nullopt : spawned.agents.front().id;
    session().finishAt(first ? agentRoute(*first) : teamRoute(spawned.teamId), this);
}

} // namespace bazilion::graph
