#include "app/cli/views/memory.h"

#include "app/cli/terminal/input.h"
#include "core/protocol/memory.h"

namespace bazilion::cli {

Status introduceMemory(Session& session, const std::string& team, MemoryInGit inGit) {
    const auto tell = [&](const std::string& sentence) {
        if (!session.json) {
            err().line(sentence);
        }
    };
    const auto found = session.call(rpc::memoryStatus, {team});
    if (!found && inGit != MemoryInGit::Exclude) {
        return {};
    }
    const auto status = TRY(Result<MemoryStatus>(found));
    if (status.relocated) {
        tell("The project has a memory/ of its own, so the Team keeps its notes in .team-memory/.");
    }
    if (!status.inGitProject || status.excluded) {
        return {};
    }
    const auto* folder = status.relocated ? ".team-memory/" : "memory/";
    bool excludes = inGit == MemoryInGit::Exclude;
    if (inGit == MemoryInGit::Ask && !session.json && personIsPresent()) {
        excludes =
            askYesOrNo(fmt::format("Keep the Team's notes in {} out of the project's git commits?", folder), true)
                .value_or(false);
    }
    if (!excludes) {
        tell(fmt::format(
            "git will see the Team's notes in {}. Keep them out of commits with: bazilion memory exclude {}", folder,
            team));
        return {};
    }
    if (const auto excluded = session.call(rpc::memoryExclude, {team}); !excluded) {
        return fail(excluded.error().code,
                    "The Team is ready, but git still sees its notes. {} Try again with: bazilion memory exclude {}",
                    excluded.error().message, team);
    }
    tell(fmt::format("git ignores {}, by the project's info/exclude.", folder));
    return {};
}

} // namespace bazilion::cli
