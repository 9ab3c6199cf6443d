#include "app/cli/commands/commands.h"
#include "app/cli/commands/documents.h"
#include "app/cli/terminal/printable.h"
#include "app/cli/terminal/table.h"
#include "app/cli/views/graphs.h"
#include "app/cli/views/memory.h"
#include "core/policy/design.h"
#include "core/protocol/doctor.h"
#include "core/text/strings.h"

#include <fmt/ranges.h>

namespace bazilion::cli {
namespace {

struct TemplateExportOptions : ExportTemplateParams {
    std::optional<std::string> output;

    static constexpr auto fields() {
        return std::tuple_cat(
            ExportTemplateParams::fields(),
            std::tuple{field("output", &TemplateExportOptions::output, "Write this file, and not standard output")});
    }
};

struct TemplateSpawnOptions : SpawnTemplateParams {
    bool preview = false;

    static constexpr auto fields() {
        return std::tuple_cat(SpawnTemplateParams::fields(),
                              std::tuple{defaulted("preview", &TemplateSpawnOptions::preview,
                                                   "List what would be made, and make nothing")});
    }
};

void printTemplates(const Items<TeamTemplate>& templates) {
    Table table({"ID", "NAME", "REVISION", "BUILT-IN", "ROSTER"});
    for (const auto& each : templates.items) {
        const auto roster = fmt::to_string(fmt::join(each.design.roster | std::views::transform(&Slot::name), ", "));
        table.add({each.id, each.design.name, std::to_string(each.revision), each.builtIn ? "yes" : "",
                   headline(roster, 80)});
    }
    table.print("No Team Templates.");
}

void printTemplate(const TeamTemplate& shown) {
    const auto& design = shown.design;
    out()
        .line(fmt::format("{} ({}), revision {}{}", design.name, shown.id, shown.revision,
                          shown.builtIn ? ", built in" : ""),
              Style::Bold)
        .line();
    Table roster({"AGENT", "PROFILE", "MODEL", "REASONING"});
    const Cell inherited("as the profile", Style::Dim);
    for (const auto& slot : design.roster) {
        roster.add({slot.name(), slot.profileId, slot.modelOverride ? Cell(*slot.modelOverride) : inherited,
                    slot.reasoningLevel ? Cell(nameOf(*slot.reasoningLevel)) : inherited});
    }
    roster.print("No slots.");
    out().line();
    printEdges(design.edges, policy::membersOf(design));
    if (design.userMd) {
        out().line().line("USER.md", Style::Bold).indented("  ", *design.userMd);
    }
}

void printSavedTemplate(const TeamTemplate& saved) {
    out().line(fmt::format("The Team Template {} is at revision {}, with {} and {}.", saved.id, saved.revision,
                           counted(saved.design.roster.size(), "slot"), counted(saved.design.edges.size(), "edge")));
}

void printSpawning(const Spawning& spawning) {
    Table table({"AGENT", "PROFILE", "MODEL", "REASONING"});
    policy::MemberNames members;
    for (const auto& agent : spawning.agents) {
        table.add({agent.name, agent.profileId, agent.model, nameOf(agent.reasoning)});
        members.emplace(Node::slot(agent.slotId), agent.name);
    }
    table.print("No Agents.");
    out().line();
    printEdges(spawning.edges, members);
    out().line();
}

void printPreview(const Spawning& plan) {
    printSpawning(plan);
    out().line(fmt::format("Nothing was made. To make exactly this in {} Team {}, replace --preview with:\n"
                           "  --expected-revision {} --expected-team-revision {}",
                           plan.teamRevision == 0 ? "the new" : "the", plan.teamId, plan.templateRevision,
                           plan.teamRevision));
}

void printSpawned(const Spawning& made) {
    printSpawning(made);
    out().line(fmt::format("Spawned {} in the Team {}, whose policy is at revision {}.",
                           counted(made.agents.size(), "Agent"), made.teamId, made.teamRevision));
    if (!made.agents.empty()) {
        out().line(
            fmt::format("Chat with: bazilion agent chat {}", shellWord(made.teamId + '/' + made.agents.front().name)));
    }
}

Result<Exit> spawnTemplate(Session& session, const TemplateSpawnOptions& options) {
    if (options.preview) {
        return session.report(TRY(session.call(rpc::templatePreview, options)), printPreview);
    }
    const auto made = TRY(session.call(rpc::templateSpawn, options));
    if (options.link) {
        TRY(introduceMemory(session, made.teamId, MemoryInGit::Ask));
    }
    session.report(made, printSpawned);
    if (!session.json && made.agents.size() > 1) {
        if (const auto health = session.call(rpc::doctor, {.team = made.teamId});
            health && !health->protectedWorkReady) {
            err().line(
                fmt::format(
                    "Mail wakes an Agent only in a sandbox, and none is ready. See why with: bazilion doctor --team {}",
                    made.teamId),
                Style::Warning);
        }
    }
    return Exit::Done;
}

Result<Exit> exportTemplate(Session& session, const TemplateExportOptions& options) {
    return deliverDocument(session, TRY(session.call(rpc::templateExport, options)), options.output);
}

Result<Exit> importTemplate(Session& session, const ImportTemplateParams& options) {
    auto params = options;
    params.document = TRY(readDocument(options.document));
    return session.report(TRY(session.call(rpc::templateImport, params)), [](const ImportResult& result) {
        printImport(result, fmt::format("The Team Template {}", result.id));
    });
}

Result<Exit> removeTemplate(Session& session, const DeleteTemplateParams& params) {
    const auto question = fmt::format("Delete the Team Template {} with all its revisions?", params.id);
    TRY(session.checkCanConfirm(question));
    const auto revision = TRY(session.call(rpc::templateGet, {params.id})).revision;
    TRY(session.confirm(question));
    return session.report(
        TRY(session.call(rpc::templateDelete, {params.id, params.expectedRevision.value_or(revision)})),
        [&](const Empty& /*reply*/) { out().line(fmt::format("Deleted the Team Template {}.", params.id)); });
}

Command withTemplateId(Command command) {
    return std::move(command).positional({"id"}).taking("id", Value::Template);
}

} // namespace

Command templateCommands() {
    return {.name = "team-template",
            .summary = "Keeps rosters with their policies, and spawns Teams from them",
            .commands = {
                calling("list", rpc::templateList, printTemplates),
                withTemplateId(calling("show", rpc::templateGet, printTemplate)),
                withTemplateId(command("spawn", rpc::templateSpawn.summary, spawnTemplate))
                    .taking("link", Value::Folder, "For a Team that does not exist yet: its project"),
                importing(command("import", rpc::templateImport.summary, importTemplate)),
                withTemplateId(command("export", rpc::templateExport.summary, exportTemplate))
                    .taking("output", Value::File)
                    .askingItself(),
                withTemplateId(calling("clone", rpc::templateClone, printSavedTemplate)).positional({"newId"}),
                calling("from-team", rpc::templateFromTeam, printSavedTemplate).positional({"team", "id"}),
                withTemplateId(calling("history", rpc::templateHistory, printRevisions)),
                withTemplateId(calling("diff", rpc::templateDiff, printDifferences)),
                withTemplateId(calling("restore", rpc::templateRestore, printSavedTemplate)).positional({"revision"}),
                withTemplateId(command("rm", rpc::templateDelete.summary, removeTemplate)).askingItself(),
            }};
}

} // namespace bazilion::cli
