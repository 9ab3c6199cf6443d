#include "app/desktop/teams/team_sandbox_page.h"

#include "app/desktop/settings/readiness_view.h"
#include "app/desktop/teams/toolchain_list.h"
#include "app/desktop/theme/theme.h"
#include "app/desktop/widgets/scrolling.h"

#include <QFileInfo>

namespace bazilion {

TeamSandboxPage::TeamSandboxPage(Session& session, const std::string& teamId)
    : TeamTab(session, teamId, "sandbox"), m_image(makeLineEdit("image")), m_toolchains(new ToolchainList),
      m_folder(new FolderField("toolchainFolder")), m_command(makeLineEdit("command", "npm test")),
      m_trial(new Notice("trial")), m_output(makeTextEdit("trialOutput", 160)) {
    auto* form = useForm();
    auto* add = makeButton("addToolchain", tr("Add"), "", "plus");
    auto* run = makeButton("tryCommand", tr("Save and run"), "", "terminal");
    auto* submit = makeButton("save", tr("Save"), "primary");
    form->addHeading(tr("What the sandbox holds"), tr("It has no network, so a project's tools have to be inside."));
    form->addField(tr("Docker image"), m_image, tr("Leave it empty to use the default. Bubblewrap uses no image."));
    form->addField(tr("Toolchain folders"), m_toolchains, tr("Ticked folders are mounted read-only."));
    m_folder->edit()->setPlaceholderText(tr("Another folder, such as /opt/node"));
    m_folder->edit()->setAccessibleName(tr("Another toolchain folder"));
    form->add(makeRow({m_folder, add}));

    form->addHeading(tr("Try a command"), tr("Run the project's tests as an Agent would in a protected turn."));
    m_command->setFont(Theme::codeFont());
    m_command->setAccessibleName(tr("Command"));
    m_output->setAccessibleName(tr("Output"));
    m_output->setReadOnly(true);
    form->add(makeRow({m_command, run}));
    form->add(m_trial);
    form->add(m_output);
    m_output->hide();
    setFooter({submit, nullptr});

    followTeam([this](const Team& team) {
        const auto* fallback = directory().setting(setting::sandboxImage.key);
        m_image->setPlaceholderText(toQString(fallback != nullptr ? fallback->value.value_or("") : ""));
        showStored(m_image, team.sandboxImage.value_or(""));
        m_toolchains->showStored(team.toolchains);
    });
    m_toolchains->propose(session.connection);
    connect(add, &QPushButton::clicked, this, &TeamSandboxPage::addToolchain);
    connect(m_folder->edit(), &QLineEdit::returnPressed, add, &QPushButton::click);
    connect(submit, &QPushButton::clicked, this, [this] { store([this] { showSaved(); }); });
    connect(m_image, &QLineEdit::returnPressed, submit, &QPushButton::click);
    connect(run, &QPushButton::clicked, this, [this] { store([this] { tryCommand(); }); });
    connect(m_command, &QLineEdit::returnPressed, run, &QPushButton::click);
}

void TeamSandboxPage::addToolchain() {
    const auto folder = m_folder->path();
    if (!QFileInfo(folder).isDir()) {
        notice()->say(Tone::Danger, tr("Name a folder that exists, or find it with Browse."));
        return;
    }
    Toolchain toolchain{.folder = folder.toStdString()};
    toolchain.path = {QFileInfo(folder + "/bin").isDir() ? toolchain.folder + "/bin" : toolchain.folder};
    m_toolchains->add(toolchain, true);
    m_folder->edit()->clear();
    notice()->dismiss();
}

void TeamSandboxPage::store(const std::function<void()>& then) {
    save(rpc::teamEdit, {.team = teamId(), .sandboxImage = editedValue(m_image), .toolchains = m_toolchains->ticked()},
         [then](const Team&) { then(); });
}

void TeamSandboxPage::tryCommand() {
    m_output->hide();
    reveal(m_trial);
    m_trial->request(session().connection, rpc::doctor, {.team = teamId(), .run = unlessBlank(m_command->text())},
                     tr("Running in the sandbox…"), [this](const DoctorReport& report) { showTrial(report); });
}

void TeamSandboxPage::showTrial(const DoctorReport& report) {
    reveal(m_trial);
    reveal(m_output);
    if (!report.run) {
        m_trial->say(report.protectedWorkReady ? Tone::Success : Tone::Danger,
                     report.protectedWorkReady ? tr("The sandbox works. Type a command to try it there.")
                                               : sandboxProblems(report));
        return;
    }
    const auto exitCode = report.run->exitCode;
    m_trial->say(exitCode == 0 ? Tone::Success : Tone::Warning,
                 exitCode ? tr("It ended with exit code %1.").arg(*exitCode) : tr("It ran out of time."));
    m_output->setPlainText(toQString(report.run->output));
    m_output->moveCursor(QTextCursor::End);
    m_output->setVisible(!report.run->output.empty());
}

} // namespace bazilion
