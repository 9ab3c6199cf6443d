#include "service/api/handlers/handlers.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/skill_choices.h"

namespace bazilion {

void addSkillMethods(Dispatcher& api, Services& services) {
    auto& skills = services.skills;
    api.on(rpc::skillList, [&skills](Empty, const Caller&) { return skills.list(); });
    api.on(rpc::skillGet, [&skills](const SkillName& params, const Caller&) { return skills.get(params.name); });
    api.on(rpc::skillImport, [&skills](const ImportSkillParams& params, const Caller& caller) {
        return skills.install(params, caller.stop);
    });
    api.on(rpc::skillRemove, [&skills](const SkillName& params, const Caller&) { return skills.remove(params.name); });
    api.reads(rpc::agentSkills, [](Transaction& tx, const AgentRef& params) -> Result<SkillChoice> {
        return skill_choices::ofAgent(tx, TRY(agents::find(tx, params.agent)).id);
    });
    api.on(rpc::agentSetSkills, [&services](const SetAgentSkillsParams& params, const Caller&) -> Result<SkillChoice> {
        const auto installed = TRY(services.skills.list());
        return services.database.write([&](Transaction& tx) -> Result<SkillChoice> {
            return skill_choices::setForAgent(tx, TRY(agents::find(tx, params.agent)).id, params.skills, installed);
        });
    });
}

} // namespace bazilion
