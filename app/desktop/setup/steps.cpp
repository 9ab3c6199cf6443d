#include "app/desktop/setup/steps.h"

#include "app/desktop/designs/roster_names.h"
#include "app/desktop/session/template_names.h"
#include "app/desktop/settings/readiness_view.h"
#include "app/desktop/teams/toolchain_list.h"
#include "app/desktop/usage/budget_fields.h"

namespace bazilion {

TeamStep::TeamStep(Session& session)
    : m_group(new QButtonGroup(this)), m_agentName(makeLineEdit("agentName")), m_budget(new BudgetFields) {
    auto* cards = makeColumn({}, {}, 8);
    auto templates = session.directory.teamTemplates();
    std::ranges::stable_partition(templates, [](const TeamTemplate& each) { return each.id == "software-team"; });
    for (const auto& each : templates | std::views::take(8)) {
        auto* card = new ChoiceCard(m_group, toQString(each.id), {}, shownName(each), rosterNames(each.design));
        card->radio()->setProperty("template", toQString(each.id));
        cards->addWidget(card);
    }
    auto* alone = new ChoiceCard(m_group, "oneAgent", {}, tr("One Agent"),
                                 tr("It works alone, and chat with it needs no sandbox."));
    m_agentName->setText(toQString(SetupParams().agentName));
    alone->setDetails(labelled(tr("Name"), m_agentName));
    cards->addWidget(alone);
    add(cards);
    addHeading(tr("Daily budget"),
               tr("At either limit the Team's work is parked until midnight. An empty field is no limit."));
    add(m_budget);
    m_budget->showLimits(proposedBudgetUsd, proposedBudgetTokens);
    m_group->buttons().front()->setChecked(true);
    setFocusProxy(m_group->buttons().front());
}

Result<QString> TeamStep::addTo(SetupParams& params) const {
    const auto limits = TRY(m_budget->limits());
    params.budgetUsd = limits.usd;
    params.budgetTokens = limits.tokens;
    params.teamTemplate = unlessBlank(m_group->checkedButton()->property("template").toString());
    if (params.teamTemplate) {
        return m_group->checkedButton()->accessibleName();
    }
    params.agentName = unlessBlank(m_agentName->text()).value_or("");
    if (params.agentName.empty()) {
        return fail(ErrorCode::InvalidInput, "{}", tr("Give the Agent a name.").toStdString());
    }
    return toQString(params.agentName);
}

LoginStep::LoginStep() {
    auto* group = new QButtonGroup(this);
    m_atLogin = new ChoiceCard(group, "atLogin", "power", tr("Start at login"),
                               tr("Triggers run, and the tray tells you of approvals, with no window open."));
    auto* byHand = new ChoiceCard(group, "byHand", "monitor", tr("Only when I open it"),
                                  tr("After a restart, nothing runs until you open Bazilion."));
    setLayout(makeColumn({m_atLogin, byHand}, {}, 12));
    m_atLogin->radio()->setChecked(true);
    setFocusProxy(m_atLogin->radio());
}

SandboxStep::SandboxStep(Session& session)
    : m_session(session), m_readiness(new ReadinessView), m_toolchains(new ToolchainList) {
    auto* group = new QButtonGroup(this);
    m_docker = new ChoiceCard(group, "docker", "shield-check", "Docker", tr("Commands run in a fresh container."));
    m_bubblewrap = new ChoiceCard(group, "bubblewrap", "shield", "Bubblewrap",
                                  tr("Needs no engine or image, and uses this computer's own programs."));
    auto* folders = Form::labelled(tr("Toolchain folders"), m_toolchains,
                                   tr("A ticked folder is mounted read-only, for your project's tests."));
    folders->setContentsMargins(0, 8, 0, 0);
    setLayout(makeColumn({m_docker, m_bubblewrap, folders}, {}, 12));

    const auto* chosen = session.directory.setting(setting::protectedSandbox.key);
    (chosen != nullptr && chosen->value == "bubblewrap" ? m_bubblewrap : m_docker)->radio()->setChecked(true);
    setFocusProxy(group->checkedButton());
    m_docker->setDetails(m_readiness);
    connect(group, &QButtonGroup::buttonToggled, this, [this](QAbstractButton*, bool checked) {
        if (checked) {
            check();
        }
    });
    connect(m_readiness, &ReadinessView::checkRequested, this, &SandboxStep::check);
}

SandboxKind SandboxStep::sandbox() const {
    return m_docker->radio()->isChecked() ? SandboxKind::Docker : SandboxKind::Bubblewrap;
}

std::vector<Toolchain> SandboxStep::toolchains() const {
    return m_toolchains->ticked();
}

void SandboxStep::showEvent(QShowEvent* /*event*/) {
    m_toolchains->propose(m_session.connection);
    check();
}

void SandboxStep::check() {
    (sandbox() == SandboxKind::Docker ? m_docker : m_bubblewrap)->setDetails(m_readiness);
    m_readiness->showReport(std::nullopt);
    m_session.connection.call(rpc::doctor, {.sandbox = sandbox()}, this,
                              [this, serial = ++m_lastCheck](const Result<DoctorReport>& report) {
                                  if (serial == m_lastCheck) {
                                      m_readiness->showReport(report);
                                  }
                              });
}

} // namespace bazilion
