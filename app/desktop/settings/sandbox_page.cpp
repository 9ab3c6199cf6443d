#include "app/desktop/settings/sandbox_page.h"

#include "app/desktop/settings/readiness_view.h"

namespace bazilion {

SandboxPage::SandboxPage(Session& session) : SettingsTab(session, "/config/sandbox") {
    auto* form = useForm();
    auto* readiness = new ReadinessView;
    form->addHeading(tr("Readiness"),
                     tr("A protected turn runs its commands in a sandbox with no network, or not at all."));
    form->add(readiness);
    form->addHeading(tr("Boundaries"),
                     tr("A change applies from the next turn. Each Team can add its own toolchains."));
    addSettings(form, {setting::bashApproval, setting::bashSandbox, setting::protectedSandbox, setting::sandboxImage,
                       setting::publicOrigin, setting::policyEnforcement});

    const auto showReadiness = [this, readiness] { readiness->showReport(directory().readiness()); };
    connect(&directory(), &Directory::readinessChanged, this, showReadiness);
    connect(readiness, &ReadinessView::checkRequested, &directory(), &Directory::checkSandbox);
    showReadiness();
}

} // namespace bazilion
