#pragma once

#include "app/desktop/widgets/choice_card.h"
#include "app/desktop/widgets/form.h"
#include "app/desktop/widgets/page.h"

#include <QButtonGroup>

namespace bazilion {

class BudgetFields;
class ReadinessView;
class ToolchainList;

/// Who is on the first Team, and what it may spend.
class TeamStep : public Form {
    Q_OBJECT

public:
    explicit TeamStep(Session& session);

    /// Returns the choice in a few words.
    Result<QString> addTo(SetupParams& params) const;

private:
    QButtonGroup* m_group;
    QLineEdit* m_agentName;
    BudgetFields* m_budget;
};

class LoginStep : public QWidget {
    Q_OBJECT

public:
    LoginStep();

    bool startsAtLogin() const { return m_atLogin->radio()->isChecked(); }

private:
    ChoiceCard* m_atLogin;
};

class SandboxStep : public QWidget {
    Q_OBJECT

public:
    explicit SandboxStep(Session& session);

    SandboxKind sandbox() const;
    std::vector<Toolchain> toolchains() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void check();

    Session& m_session;
    ChoiceCard* m_docker;
    ChoiceCard* m_bubblewrap;
    ReadinessView* m_readiness;
    ToolchainList* m_toolchains;
    int m_lastCheck = 0;
};

} // namespace bazilion
