#pragma once

#include "app/desktop/widgets/page.h"

namespace bazilion {

class FolderChoice;
class ModelStep;
class SandboxStep;

/// The first run: a model, a project folder, an Agent and a sandbox. It ends in that Agent's chat.
class SetupPage : public QWidget {
    Q_OBJECT

public:
    explicit SetupPage(Session& session);

    /// The Team may exist already, but its last settings are still being stored.
    bool isFinishing() const { return m_finishing; }

private:
    enum Stage { Model, Folder, FirstAgent, Sandbox };
    struct Step {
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

    Session& m_session;
    Notice* m_notice;
    ModelStep* m_model;
    FolderChoice* m_folder;
    QLineEdit* m_agentName;
    SandboxStep* m_sandbox;
    QLabel* m_counter;
    QLabel* m_heading;
    QLabel* m_text;
    QPushButton* m_back;
    QPushButton* m_withTeam;
    QPushButton* m_next;
    /// Where it ends in place of the chat.
    QString m_destination;
    std::vector<Step> m_steps;
    int m_stage = Model;
    SetupParams m_params;
    std::optional<Agent> m_made;
    bool m_finishing = false;
};

} // namespace bazilion
