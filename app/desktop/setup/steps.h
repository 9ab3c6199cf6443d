#pragma once

#include "app/desktop/widgets/choice_card.h"
#include "app/desktop/widgets/page.h"

namespace bazilion {

class ProviderForm;
class ReadinessView;
class ToolchainList;

class ModelStep : public QWidget {
    Q_OBJECT

public:
    ModelStep(Session& session, Notice* notice);

    /// Stores the provider and tests its model. `done` gets `provider:model` if it answers, or if the person goes on
    /// without that.
    void submit(const std::function<void(const std::string&)>& done);

private:
    Notice* m_notice;
    ProviderForm* m_form;
    /// While the test runs: what goes on without it.
    std::function<void()> m_skipTest;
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
