#pragma once

#include "core/protocol/skills.h"
#include "tests/service/memory_testing.h"

namespace bazilion::testing {

inline std::string skillText(std::string_view name, std::string_view body = "Do it well.") {
    return fmt::format("---\nname: {0}\ndescription: All about {0}.\n---\n{1}\n", name, body);
}

inline Lines installedSkills(RunningService& service) {
    Lines names;
    std::ranges::transform(service.call(rpc::skillList).items, std::back_inserter(names), &Skill::name);
    return names;
}

} // namespace bazilion::testing
