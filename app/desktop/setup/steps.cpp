#include "app/desktop/setup/steps.h"

#include "app/desktop/settings/provider_form.h"
#include "app/desktop/settings/readiness_view.h"
#include "app/desktop/teams/toolchain_list.h"

namespace bazilion {

ModelStep::ModelStep(Session& session, Notice* notice)
    : m_notice(notice), m_form(new ProviderForm(session, ProviderForm::Use::Setup, notice)) {
    auto* group = new QButtonGroup(this);
    auto* local = new ChoiceCard(group, "localServer", "server", tr("A local server"),
                                 tr("Already running on this computer or your network."));
    auto* hosted = new ChoiceCard(group, "hostedProvider", "key-round", tr("An API key"),
                                  tr("Use a hosted provider. The key is tested now and stored encrypted."));
    setLayout(makeColumn({local, hosted}, {}, 12));
    setFocusProxy(m_form);
    for (auto* card : {local, hosted}) {
        connect(card->radio(), &QRadioButton::toggled, this, [this, card, local](bool chosen) {
            if (chosen) {
                card->setDetails(m_form);
                m_form->offerPresets(card == local);
            }
        });
    }
    local->radio()->setChecked(true);
    connect(notice, &Notice::requestFailed, this, [this] {
        if (m_skipTest) {
            m_notice->offer(tr("Continue anyway"), [this, skip = std::exchange(m_skipTest, {})] {
                m_notice->dismiss();
                skip();
            });
        }
    });
}

void ModelStep::submit(const std::function<void(const std::string&)>& done) {
    if (m_notice->isBusy()) {
        return;
    }
    m_skipTest = {};
    const auto model = m_form->name() + ':' + m_form->models().value(0).toStdString();
    m_form->store([this, done, model](const Provider&) {
        m_skipTest = [done, model] { done(model); };
        m_form->test([this](const ProviderTest&) { std::exchange(m_skipTest, {})(); });
    });
}

SandboxStep::SandboxStep(Session& session)
    : m_session(session), m_readiness(new ReadinessView), m_toolchains(new ToolchainList) {
    auto* group = new QButtonGroup(this);
    m_docker = new ChoiceCard(group, "docker", "shield-check", "Docker", tr("Commands run in a fresh container."));
    m_bubblewrap = new ChoiceCard(group, "bubblewrap", "shield", "Bubblewrap",
                                  tr("Needs no engine or image, and uses this computer's own programs."));
    auto* folders = Form::labelled(tr("Toolchain folders"), m_toolchains,
                                   tr("Tick those that your project's tests need. They are mounted read-only."));
    folders->setContentsMargins(0, 8, 0, 0);
    setLayout(makeColumn({m_docker, m_bubblewrap, folders}, {}, 12));

    const auto* chosen = session.directory.setting(setting::protectedSandbox.key);
    (chosen != nullptr && chosen->value == "bubblewrap" ? m_bubblewrap : m_docker)->radio()->setChecked(true);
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
