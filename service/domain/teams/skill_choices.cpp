#include "service/domain/teams/skill_choices.h"

#include "service/domain/names.h"

#include <algorithm>

namespace bazilion::skill_choices {

Result<SkillChoice> valid(SkillChoice skills) {
    constexpr std::size_t maxSkills = 1000;
    if (skills.selected.size() > maxSkills) {
        return fail(ErrorCode::LimitExceeded, "At most {} skills can be selected. Choose \"all\".", maxSkills);
    }
    for (auto& name : skills.selected) {
        name = TRY(validSlug("A skill's name", name));
    }
    std::ranges::sort(skills.selected);
    skills.selected.erase(std::ranges::unique(skills.selected).begin(), skills.selected.end());
    return skills;
}

Result<SkillChoice> ofAgent(Transaction& tx, const std::string& agentId) {
    return fromJsonText<SkillChoice>(
        TRY(tx.sql.value<std::string>("SELECT skills FROM agents WHERE id = ?", agentId)).value_or(""));
}

Result<SkillChoice> setForAgent(Transaction& tx, const std::string& agentId, const SkillChoice& wanted,
                                const std::vector<Skill>& installed) {
    auto choice = TRY(valid(wanted));
    const auto before = TRY(ofAgent(tx, agentId));
    for (const auto& name : choice.selected) {
        if (std::ranges::count(before.selected, name) == 0 && std::ranges::count(installed, name, &Skill::name) == 0) {
            return fail(ErrorCode::NotFound,
                        "There is no skill \"{}\". Import it first with: bazilion skill import PATH", name);
        }
    }
    TRY(tx.sql.run("UPDATE agents SET skills = ? WHERE id = ?", toJsonText(choice), agentId));
    tx.publish(event::changed, {Resource::Skills});
    return choice;
}

} // namespace bazilion::skill_choices
