#include "app/desktop/setup/setup_page.h"

#include "app/desktop/agents/turn_badge.h"
#include "app/desktop/settings/login_row.h"
#include "app/desktop/setup/model_step.h"
#include "app/desktop/setup/steps.h"
#include "app/desktop/teams/folder_choice.h"
#include "app/desktop/theme/icons.h"
#include "app/desktop/widgets/scrolling.h"

namespace bazilion {

SetupPage::SetupPage(Session& session)
    : m_session(session), m_notice(new Notice("setupNotice")), m_model(new ModelStep(session, m_notice)),
      m_folder(new FolderChoice), m_team(new TeamStep(session)), m_sandbox(new SandboxStep(session)),
      m_login(new LoginStep), m_counter(makeLabel({}, "caption")), m_heading(makeLabel({}, "display")),
      m_text(makeLabel({}, "secondary")), m_back(makeButton("back", tr("Back"), "quiet", "arrow-left")),
      m_coming(makeLabel({}, "caption")), m_next(makeButton("next", {}, "primary", "arrow-right")) {
    m_coming->setWordWrap(false);
    m_heading->setObjectName("setupHeading");
    m_next->setLayoutDirection(QGuiApplication::isLeftToRight() ? Qt::RightToLeft : Qt::LeftToRight);

    addStep(tr("Model"), tr("What your Agents think with"), tr("Pick a model"),
            tr("Your Agents start with this one. Each can be given its own later."), m_model);
    addStep(tr("Project folder"), tr("Where the Team works"), tr("Pick a project folder"),
            tr("Your first Team works here. You can add more Teams later."), m_folder);
    addStep(tr("Team Template"), tr("Who is on the Team"), tr("Pick a Team Template"),
            tr("You chat with its lead, who hands work to the others along the Team's policy."), m_team);
    addStep(tr("Sandbox"), tr("Where unattended work runs"), tr("Pick a sandbox"),
            tr("Teammates and triggers need it. You can start chatting before it is ready."), m_sandbox);
    addStep(tr("Start at login"), tr("Keep the Team available"), tr("Keep the Team available"),
            tr("The service costs next to nothing while it rests."), m_login);
    setLayout(makeRow({makeRail(), makeContent()}, {}, 0));

    connect(m_next, &QPushButton::clicked, this, &SetupPage::advance);

    connect(m_back, &QPushButton::clicked, this, [this] {
        m_notice->dismiss();
        showStep(m_stage - 1);
    });
    connect(m_notice, &Notice::requestFailed, this, [this] {
        m_finishing = m_made.has_value();
        m_back->setEnabled(!m_made);
    });
    showStep(Model);
}

void SetupPage::addStep(const QString& name, const QString& hint, const QString& heading, const QString& text,
                        QWidget* body) {
    auto* number = makeLabel(QString::number(m_steps.size() + 1));
    number->setFixedSize(20, 20);
    number->setAlignment(Qt::AlignCenter);
    auto* summary = makeElided(hint, "caption");
    auto* line = makeRow({number}, {12, 12, 12, 12}, 12);
    line->setAlignment(number, Qt::AlignTop);
    line->addLayout(makeColumn({makeLabel(name, "strong"), summary}, {0, 2, 0, 0}, 3), 1);
    auto* item = makeFrame("");
    item->setLayout(line);
    m_steps.push_back({name, heading, text, body, item, number, summary});
}

QWidget* SetupPage::makeRail() {
    auto* mark = new QLabel;
    mark->setPixmap(logo(28));
    auto* column = makeColumn({widgetOf(makeRow({mark, makeLabel("Bazilion", "title"), nullptr}, {12, 8, 0, 56}))},
                              {16, 16, 16, 24});
    for (const auto& step : m_steps) {
        column->addWidget(step.railItem);
    }
    auto* promise = makeLabel(tr("About two minutes. You can change all of this later in Settings."), "caption");
    promise->setContentsMargins(12, 0, 12, 0);
    column->addStretch(1);
    column->addWidget(promise);
    auto* restore = makeButton("restoreInstead", tr("Restore a backup…"), "link");
    connect(restore, &QPushButton::clicked, this, [this] { m_session.open("/restore"); });
    column->addLayout(makeRow({restore, nullptr}, {12, 12, 12, 0}));
    auto* rail = widgetOf(column, "sidebar");
    rail->setFixedWidth(272);
    return rail;
}

QWidget* SetupPage::makeContent() {
    auto* form = new Form;
    form->add(makeColumn({m_counter, m_heading, m_text}, {0, 0, 0, 8}, 8));
    for (const auto& step : m_steps) {
        form->add(step.body);
    }
    form->submitWith(m_next);
    return formBody(form,
                    widgetOf(makeColumn({m_notice, widgetOf(makeRow({m_back, nullptr, m_coming, m_next}, {}, 16))},
                                        {0, 12, 0, 12}, 12)),
                    40);
}

void SetupPage::showStep(int stage) {
    m_stage = stage;
    for (int index = 0; const auto& step : m_steps) {
        step.body->setVisible(index == stage);
        setLook(step.railItem, index == stage ? "currentStep" : "");
        setLook(step.number, index == stage ? "currentNumber" : index < stage ? "doneNumber" : "number");
        ++index;
    }
    const auto& step = m_steps.at(stage);
    m_counter->setText(tr("Step %1 of %2").arg(stage + 1).arg(m_steps.size()));
    m_heading->setText(step.heading);
    m_text->setText(step.text);
    m_back->setVisible(stage != Model);
    m_coming->setText(stage == Login ? QString() : tr("Next: %1").arg(m_steps.at(stage + 1).name));
    m_next->setText(stage == Login ? tr("Start chatting") : tr("Continue"));
    setFocusProxy(step.body);
    setFocus();
}

void SetupPage::advance() {
    if (m_stage == Model) {
        m_model->submit([this](const std::string& model) {
            m_params.model = model;
            complete(toQString(model));
        });
    } else if (m_stage == Folder) {
        if (const auto project = m_folder->project()) {
            m_params.folder = *project;
            complete(*project ? shortPath(**project) : tr("A folder of its own"));
        } else {
            m_notice->say(Tone::Danger, messageOf(project.error()));
        }
    } else if (m_stage == Members) {
        if (const auto choice = m_team->addTo(m_params)) {
            complete(*choice);
        } else {
            m_notice->say(Tone::Danger, messageOf(choice.error()));
        }
    } else if (m_stage == Sandbox) {
        complete(sandboxName(m_sandbox->sandbox()));
        m_session.connection.call(rpc::loginGet, {}, this, [this](const Result<LoginStart>& start) {
            if (start && m_stage == Login && !m_finishing) {
                LoginRow::warnOfWhatIsLeftBehind(*start, m_notice);
            }
        });
    } else {
        finish();
    }
}

void SetupPage::complete(const QString& summary) {
    // The result of the model's test stays in view for one step.
    if (m_stage != Model) {
        m_notice->dismiss();
    }
    m_steps.at(m_stage).summary->setText(summary);
    showStep(m_stage + 1);
}

void SetupPage::finish() {
    m_finishing = true;
    m_back->setEnabled(false);
    const auto makeTeam = [this] {
        if (m_made) {
            storeToolchains(*m_made);
            return;
        }
        m_notice->request(m_session.connection, rpc::setup, m_params, tr("Making your Team…"),
                          [this](const Agent& agent) {
                              m_made = agent;
                              m_folder->applyTo(m_session.connection, agent.teamId, m_notice,
                                                [this, agent] { storeToolchains(agent); });
                          });
    };
    const std::string key(setting::protectedSandbox.key);
    const std::string sandbox(nameOf(m_sandbox->sandbox()));
    if (const auto* current = m_session.directory.setting(key); current != nullptr && current->value == sandbox) {
        makeTeam();
    } else {
        m_notice->request(m_session.connection, rpc::configSet, {key, sandbox}, tr("Saving…"),
                          [makeTeam](const Setting&) { makeTeam(); });
    }
}

void SetupPage::storeToolchains(const Agent& agent) {
    m_notice->request(m_session.connection, rpc::teamEdit,
                      {.team = agent.teamId, .toolchains = m_sandbox->toolchains()}, tr("Saving…"),
                      [this, agent](const Team&) { storeLogin(agent); });
}

void SetupPage::storeLogin(const Agent& agent) {
    const auto leave = [this, route = agentRoute(agent.id)](const LoginStart&) {
        setEnabled(false);
        m_session.directory.reload([self = QPointer(this), route] {
            if (self) {
                self->m_finishing = false;
                self->m_session.open(route);
            }
        });
    };
    if (m_login->startsAtLogin()) {
        m_notice->request(m_session.connection, rpc::loginEnable, {}, tr("Saving…"), leave);
    } else {
        leave({});
    }
}

} // namespace bazilion
