#pragma once

#include "app/desktop/teams/team_tab.h"

namespace bazilion {

class ToolchainList;

/// A Team's own image and toolchain folders, and a way to try a command in its sandbox.
class TeamSandboxPage : public TeamTab {
    Q_OBJECT

public:
    TeamSandboxPage(Session& session, const std::string& teamId);

private:
    void addToolchain();
    void store(const std::function<void()>& then);
    void tryCommand();
    void showTrial(const DoctorReport& report);

    QLineEdit* m_image;
    ToolchainList* m_toolchains;
    FolderField* m_folder;
    QLineEdit* m_command;
    Notice* m_trial;
    QPlainTextEdit* m_output;
};

} // namespace bazilion
