#include "service/domain/lifecycle/setup.h"

#include "core/text/strings.h"
#include "service/domain/lifecycle/members.h"
#include "service/domain/lifecycle/spawning.h"
#include "service/domain/names.h"
#include "service/domain/providers/providers.h"
#include "service/domain/settings/settings.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/profiles.h"
#include "service/domain/teams/teams.h"
#include "service/domain/usage/budgets.h"

namespace bazilion {
namespace {

Result<std::string> unusedSlug(Transaction& tx, const std::optional<std::string>& folder) {
    const auto name = folder ? TRY(inspectProject(tx.home, *folder)).root.filename().string() : "";
    const auto base = slugFrom(name, "my-team");
    auto slug = base;
    for (int number = 2; teams::get(tx, slug); ++number) {
        slug = fmt::format("{}-{}", base, number);
    }
    return slug;
}

} // namespace

Result<Agent> applySetup(Transaction& tx, const SetupParams& params) {
    const std::string profile = "default";
    const auto model = TRY(providers::parseModel(params.model));
    TRY(providers::get(tx, model.provider));
    if (!profiles::get(tx, profile)) {
        TRY(profiles::create(tx, {.id = profile, .model = params.model, .name = "Default"}));
    }
    for (const auto& [spec, safe] :
         {std::pair(setting::bashApproval, "dangerous"), std::pair(setting::policyEnforcement, "on")}) {
        if (!TRY(settings::describe(tx, spec)).stored) {
            TRY(settings::store(tx, spec, safe));
        }
    }
    const auto slug = params.team ? *params.team : TRY(unusedSlug(tx, params.folder));
    const auto team = TRY(lifecycle::addTeam(tx, {.slug = slug, .link = params.folder}));
    if (params.budgetTokens || params.budgetUsd) {
        TRY(budgets::set(tx, {{.team = team.id}, params.budgetTokens, params.budgetUsd}));
    }
    if (!params.teamTemplate) {
        return lifecycle::spawn(tx,
                                {.profile = profile, .team = team.id, .name = params.agentName, .model = params.model});
    }
    const auto spawned = TRY(spawning::spawn(tx, {.id = *params.teamTemplate, .team = team.id, .model = params.model}));
    const auto lead = std::ranges::find_if(spawned.agents, [&](const auto& agent) {
        return std::ranges::any_of(spawned.edges, [&](const Edge& edge) {
            return edge.source() == Node::user() && edge.target() == Node::slot(agent.slotId);
        });
    });
    return agents::find(tx, (lead != spawned.agents.end() ? *lead : spawned.agents.front()).id.value());
}

} // namespace bazilion
