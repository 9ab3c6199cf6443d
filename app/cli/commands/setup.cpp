#include "app/cli/commands/commands.h"
#include "app/cli/setup/plan.h"
#include "app/cli/terminal/input.h"

#include <fmt/ranges.h>

namespace bazilion::cli {
namespace {

void printNextStep(const Agent& agent) {
    out().line(fmt::format("{} is ready in the Team {}, with {}.", agent.name, agent.teamId, agent.model));
    out().line(fmt::format("Chat with: bazilion agent chat {}", agent.id));
}

Result<Exit> setUpFromFlags(Session& session, SetupPlan plan) {
    if (plan.keyStdin) {
        plan.key = TRY(readKey());
    }
    const auto models = TRY(findModels(session, plan));
    if (!plan.model && models.size() != 1) {
        return fail(ErrorCode::InvalidInput, "The server lists {} models. Name one with --model. {}", models.size(),
                    fmt::join(models | std::views::take(30) | std::views::transform(&ModelInfo::id), ", "));
    }
    if (!plan.model) {
        plan.model = models.front().id;
    }
    const auto agent = TRY(carryOut(session, plan));
    TRY(introduceMemory(session, agent.teamId, plan.excludeMemory ? MemoryInGit::Exclude : MemoryInGit::Mention));
    if (plan.atLogin) {
        TRY(enableLogin(session));
    }
    return session.report(agent, printNextStep);
}

Result<Exit> setUp(Session& session, const SetupPlan& plan) {
    if (plan.folder) {
        TRY(checkFolder(*plan.folder));
    }
    if (plan.url || plan.provider || plan.pull) {
        return setUpFromFlags(session, plan);
    }
    if (session.json || !personIsPresent()) {
        return fail(ErrorCode::InvalidInput, "The set-up dialogue needs a terminal and takes no --json. In a script: "
                                             "bazilion setup --url URL [--key-stdin] [--model M] [--folder DIR]");
    }
    return setUpInDialogue(session, plan);
}

} // namespace

Command setupCommand() {
    return command("setup", "Sets up a model, a project and a Team, and opens a chat", setUp)
        .taking("provider", Value::Provider)
        .taking("pull", Value::File)
        .taking("teamTemplate", Value::Template)
        .taking("folder", Value::Folder)
        .taking("team", Value::Text)
        .taking("agent", Value::Text)
        .withoutChoice("sandbox", "off");
}

} // namespace bazilion::cli
