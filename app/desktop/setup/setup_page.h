#pragma once

#include "app/desktop/widgets/page.h"

namespace bazilion {

class FolderChoice;
class LoginStep;
class ModelStep;
class SandboxStep;
class TeamStep;

/// The first run: a model, a project folder, a Team, a sandbox and the start at login. It ends in the lead's chat.
class SetupPage : public QWidget {
    Q_OBJECT

public:
    explicit SetupPage(Session& session);

    /// The Team may exist already, but its last settings are still being stored.
    bool isFinishing() const { return m_finishing; }

private:
    enum Stage { Model, Folder, Members, Sandbox, Login };
    struct Step {
        QString name;
        QString heading;
        QString text;
        QWidget* body;
        QFrame* railItem;
        QLabel* number;
        QLabel* summary;
    };

    void addStep(const QString& name, const QString& hint, const QString& heading, const QString& text, QWidget* body);
    QWidget* makeRail();
    QWidget* makeContent();
    void showStep(int stage);
    void advance();
    void complete(const QString& summary);
    void finish();
    void storeToolchains(const Agent& agent);
    void storeLogin(const Agent& agent);

    Session& m_session;
    Notice* m_notice;
    ModelStep* m_model;
    FolderChoice* m_folder;
    TeamStep* m_team;
    SandboxStep* m_sandbox;
    LoginStep* m_login;
    QLabel* m_counter;
    QLabel* m_heading;
    QLabel* m_text;
    QPushButton* m_back;
    QLabel* m_coming;
    QPushButton* m_next;

    std::vector<Step> m_steps;
    int m_stage = Model;
    SetupParams m_params;
    std::optional<Agent> m_made;
    bool m_finishing = false;
};

} // namespace bazilion
