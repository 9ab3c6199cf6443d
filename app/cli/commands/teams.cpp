#include "app/cli/commands/commands.h"
#include "app/cli/terminal/table.h"
#include "app/cli/views/memory.h"
#include "core/protocol/doctor.h"

#include <fmt/ranges.h>

namespace bazilion::cli {
namespace {

struct AddTeamOptions : AddTeamParams {
    bool excludeMemory = false;

    static constexpr auto fields() {
        return std::tuple_cat(
            AddTeamParams::fields(),
            std::tuple{defaulted("excludeMemory", &AddTeamOptions::excludeMemory, excludeMemoryHelp)});
    }
};

struct ToolchainOptions {
    std::string team;
    std::string folder;
    std::vector<std::string> path;

    static constexpr auto fields() {
        return std::tuple{
            field("team", &ToolchainOptions::team, "The Team's slug"),
            field("folder", &ToolchainOptions::folder, "The toolchain's folder"),
            defaulted("path", &ToolchainOptions::path,
                      "A folder inside it for the sandbox's PATH; by default as proposed, else its bin"),
        };
    }
};

Cell teamState(const Team& team) {
    return team.paused ? Cell("paused", Style::Warning) : Cell("active");
}

void printTeams(const Items<Team>& teams) {
    Table table({"SLUG", "NAME", "AGENTS", "REVISION", "STATE", "FOLDER"});
    for (const auto& team : teams.items) {
        table.add({team.id, team.name, std::to_string(team.memberCount), std::to_string(team.revision), teamState(team),
                   team.root});
    }
    table.print("No Teams. Add one with: bazilion team add SLUG --link DIR");
}

std::string searchPathOf(const Toolchain& toolchain) {
    return fmt::to_string(fmt::join(toolchain.path, ":"));
}

void printTeam(const Team& team) {
    Table table;
    table.add({"Slug", team.id})
        .add({"Name", team.name})
        .add({team.linked ? "Project" : "Folder", team.root})
        .add({"Agents", std::to_string(team.memberCount)})
        .add({"Policy", fmt::format("revision {}", team.revision)})
        .add({"State", teamState(team)});
    if (team.sandboxImage) {
        table.add({"Image", *team.sandboxImage});
    }
    for (const auto& toolchain : team.toolchains) {
        table.add({"Toolchain", toolchain.path.empty()
                                    ? toolchain.folder
                                    : fmt::format("{} (PATH: {})", toolchain.folder, searchPathOf(toolchain))});
    }
    table.print();
}

void printToolchains(const Items<Toolchain>& toolchains) {
    Table table({"FOLDER", "PATH"});
    for (const auto& toolchain : toolchains.items) {
        table.add({toolchain.folder, searchPathOf(toolchain)});
    }
    table.print("No toolchain folders were found.");
}

Result<Toolchain> toolchainFrom(Session& session, const ToolchainOptions& options) {
    const std::filesystem::path folder(options.folder);
    Toolchain toolchain{options.folder};
    for (const auto& entry : options.path) {
        toolchain.path.push_back((folder / entry).lexically_normal());
    }
    if (toolchain.path.empty()) {
        const auto proposals = TRY(session.call(rpc::findToolchains)).items;
        const auto proposal = std::ranges::find(proposals, options.folder, &Toolchain::folder);
        if (proposal != proposals.end()) {
            return *proposal;
        }
        if (std::error_code ignored; std::filesystem::is_directory(folder / "bin", ignored)) {
            toolchain.path.push_back(folder / "bin");
        }
    }
    return toolchain;
}

std::size_t dropToolchain(std::vector<Toolchain>& toolchains, const std::string& folder) {
    return std::erase_if(toolchains, [&](const Toolchain& each) {
        std::error_code ignored;
        return each.folder == folder || std::filesystem::equivalent(each.folder, folder, ignored);
    });
}

Result<Exit> addToolchain(Session& session, const ToolchainOptions& options) {
    auto toolchains = TRY(session.call(rpc::teamGet, {options.team})).toolchains;
    dropToolchain(toolchains, options.folder);
    toolchains.push_back(TRY(toolchainFrom(session, options)));
    return session.report(TRY(session.call(rpc::teamEdit, {.team = options.team, .toolchains = toolchains})),
                          printTeam);
}

Result<Exit> removeToolchain(Session& session, const ToolchainOptions& options) {
    auto toolchains = TRY(session.call(rpc::teamGet, {options.team})).toolchains;
    if (dropToolchain(toolchains, options.folder) == 0) {
        return fail(ErrorCode::NotFound,
                    "{} is not one of that Team's toolchains. See them with: bazilion team show {}", options.folder,
                    options.team);
    }
    return session.report(TRY(session.call(rpc::teamEdit, {.team = options.team, .toolchains = toolchains})),
                          printTeam);
}

Result<Exit> addTeam(Session& session, const AddTeamOptions& options) {
    const auto team = TRY(session.call(rpc::teamAdd, options));
    TRY(introduceMemory(session, team.id, options.excludeMemory ? MemoryInGit::Exclude : MemoryInGit::Ask));
    return session.report(team, printTeam);
}

Result<Exit> editTeam(Session& session, const EditTeamParams& params) {
    const auto team = TRY(session.call(rpc::teamEdit, params));
    if (params.link) {
        TRY(introduceMemory(session, team.id, MemoryInGit::Ask));
    }
    return session.report(team, printTeam);
}

Result<Exit> removeTeam(Session& session, const RemoveTeamParams& params) {
    TRY(session.checkCanConfirm(fmt::format("Remove the Team {}?", params.team)));
    const auto team = TRY(session.call(rpc::teamGet, {params.team}));
    // At the revision that was read, a Team with members is refused: there is nothing to ask.
    if (team.memberCount == 0 || params.expectedRevision) {
        TRY(session.confirm(team.linked
                                ? fmt::format("Remove the Team {}? Its project {} stays.", team.id, team.root)
                                : fmt::format("Remove the Team {}, and delete its folder {}?", team.id, team.root)));
    }
    const auto revision = params.expectedRevision.value_or(team.revision);
    return session.report(TRY(session.call(rpc::teamRemove, {team.id, revision})),
                          [&](const Empty& /*reply*/) { out().line(fmt::format("Removed the Team {}.", team.id)); });
}

Command withTeamAndFolder(Command command) {
    return std::move(command).positional({"team", "folder"}).taking("folder", Value::Folder);
}

Command toolchainCommands() {
    return {.name = "toolchain",
            .summary = "Gives a Team's sandbox read-only folders, such as nvm, pyenv or rustup",
            .commands = {
                calling("find", rpc::findToolchains, printToolchains),
                withTeamAndFolder(command("add", "Adds a toolchain folder to a Team's sandbox", addToolchain)),
                withTeamAndFolder(command("rm", "Takes a folder out of a Team's sandbox", removeToolchain))
                    .without("path")
                    .askingAtTerminal("Take that folder out of the sandbox of {}?"),
            }};
}

} // namespace

Command teamCommands() {
    return {.name = "team",
            .summary = "Keeps Teams, their folders and their policies",
            .commands = {
                calling("list", rpc::teamList, printTeams),
                calling("show", rpc::teamGet, printTeam).positional({"team"}),
                command("add", rpc::teamAdd.summary, addTeam)
                    .positional({"slug"})
                    .taking("link", Value::Folder, "An existing project. Without it the Team gets a folder of its own"),
                command("edit", rpc::teamEdit.summary, editTeam)
                    .positional({"team"})
                    .taking("link", Value::Folder)
                    .without("toolchains"),
                command("rm", rpc::teamRemove.summary, removeTeam).positional({"team"}).askingItself(),
                policyCommands(),
                userMdCommands(),
                activityCommand(),
                toolchainCommands(),
            }};
}

} // namespace bazilion::cli
