#include "app/cli/commands/commands.h"
#include "app/cli/commands/persona.h"
#include "app/cli/terminal/table.h"

namespace bazilion::cli {
namespace {

void printProfiles(const Items<Profile>& profiles) {
    Table table({"ID", "NAME", "MODEL", "REASONING"});
    for (const auto& profile : profiles.items) {
        table.add({profile.id, profile.name, profile.model, nameOf(profile.reasoning)});
    }
    table.print("No Agent templates. Make one with: bazilion profile create");
}

void printProfileFacts(const Profile& profile) {
    Table()
        .add({"Id", profile.id})
        .add({"Name", profile.name})
        .add({"Model", profile.model})
        .add({"Reasoning", nameOf(profile.reasoning)})
        .add({"Folder", profile.path})
        .print();
}

void printProfile(const Profile& profile) {
    printProfileFacts(profile);
    printPersona(profile.persona);
}

Command withProfileId(Command command) {
    return std::move(command).positional({"id"}).taking("id", Value::Profile);
}

} // namespace

Command profileCommands() {
    return {.name = "profile",
            .summary = "Keeps the templates that Agents are made from",
            .commands = {
                calling("list", rpc::profileList, printProfiles),
                withProfileId(calling("show", rpc::profileGet, printProfile)),
                calling("create", rpc::profileCreate, printProfileFacts).positional({"id"}),
                withProfileId(calling("edit", rpc::profileEdit, printProfileFacts)),
                withProfileId(calling("delete", rpc::profileDelete, "Deleted the Agent template {}."))
                    .asking("Delete the Agent template {} with its files?"),
            }};
}

} // namespace bazilion::cli
