#include "core/protocol/skills.h"

#include "app/cli/commands/commands.h"
#include "app/cli/terminal/input.h"
#include "app/cli/terminal/printable.h"
#include "app/cli/terminal/table.h"
#include "app/cli/views/graphs.h"
#include "core/text/strings.h"

#include <fmt/ranges.h>

namespace bazilion::cli {
namespace {

struct ListSkillsOptions {
    std::optional<std::string> agent;
    std::optional<std::int64_t> limit;

    static constexpr auto fields() {
        return std::tuple{field("agent", &ListSkillsOptions::agent, "Only those that this Agent gets"),
                          field("limit", &ListSkillsOptions::limit, "At most this many")};
    }
};

struct AttachSkillsOptions : AgentRef {
    std::vector<std::string> skill;
    bool all = false;

    static constexpr auto fields() {
        return std::tuple_cat(
            AgentRef::fields(),
            std::tuple{defaulted("skill", &AttachSkillsOptions::skill, "The names of skills"),
                       defaulted("all", &AttachSkillsOptions::all, "Every skill, also those imported later")});
    }
};

bool selects(const SkillChoice& choice, const std::string& name) {
    return choice.mode == SkillsMode::All || std::ranges::find(choice.selected, name) != choice.selected.end();
}

void printSkillFaults(const Skill& skill) {
    if (skill.error) {
        out().line(fmt::format("{} does not load: {}/SKILL.md{}: {}", skill.name, skill.path,
                               skill.line ? fmt::format(", line {}", *skill.line) : "", *skill.error),
                   Style::Bad);
    }
    for (const auto& warning : skill.warnings) {
        out().line(fmt::format("Warning for {}: {}", skill.name, warning), Style::Warning);
    }
}

void printSkills(const Items<Skill>& skills) {
    Table table({"NAME", "DESCRIPTION"});
    for (const auto& skill : skills.items) {
        table.add({skill.name,
                   skill.error ? Cell("(broken)", Style::Bad) : Cell(unambiguous(headline(skill.description, 100)))});
    }
    table.print("No skills. Add one with: bazilion skill import PATH");
    std::ranges::for_each(skills.items, printSkillFaults);
}

void printSkill(const Skill& skill) {
    Table()
        .add({"Name", skill.name})
        .add({"Description", unambiguous(skill.description)})
        .add({"Folder", skill.path})
        .print();
    printSkillFaults(skill);
    out().line().write(unambiguous(skill.body.value_or(""))).endLine();
}

Result<Exit> listSkills(Session& session, const ListSkillsOptions& options) {
    auto skills = TRY(session.call(rpc::skillList));
    if (options.agent) {
        const auto choice = TRY(session.call(rpc::agentSkills, {*options.agent}));
        std::erase_if(skills.items, [&](const Skill& skill) { return skill.error || !selects(choice, skill.name); });
    }
    keepFirst(skills, options.limit);
    return session.report(skills, [&](const Items<Skill>& listed) {
        if (listed.items.empty() && options.agent) {
            out().line(fmt::format("{} gets no skills.", *options.agent), Style::Dim);
        } else {
            printSkills(listed);
        }
    });
}

Result<Exit> importSkills(Session& session, const ImportSkillParams& params) {
    if (params.path.empty()) {
        return fail(ErrorCode::InvalidInput, "PATH is empty. Name a skill's folder, or a zip.");
    }
    const auto skills = session.call(rpc::skillImport, {absolutePath(params.path), params.replace});
    if (!skills && skills.error().code == ErrorCode::Conflict && !params.replace) {
        return fail(ErrorCode::Conflict, "{}\nTo replace it, add: --replace", skills.error().message);
    }
    if (!skills) {
        return std::unexpected(skills.error());
    }
    return session.report(*skills, [](const Items<Skill>& imported) {
        out().line(fmt::format("Imported {}.", counted(imported.items.size(), "skill")));
        printSkills(imported);
    });
}

Status checkNamesOrAll(const AttachSkillsOptions& options) {
    if (options.skill.empty() != options.all) {
        return fail(ErrorCode::InvalidInput,
                    "Give either names of skills or --all. See them with: bazilion skill list");
    }
    return {};
}

Result<Exit> saveSkillChoice(Session& session, const std::string& agent, const SkillChoice& choice) {
    return session.report(TRY(session.call(rpc::agentSetSkills, {agent, choice})), [&](const SkillChoice& saved) {
        if (saved.mode == SkillsMode::All) {
            out().line(fmt::format("{} gets every skill, also those imported later.", agent));
        } else if (saved.selected.empty()) {
            out().line(fmt::format("{} gets no skills.", agent));
        } else {
            out().line(fmt::format("{} gets only: {}.", agent, fmt::join(saved.selected, ", ")));
        }
    });
}

Result<Exit> attachSkills(Session& session, const AttachSkillsOptions& options) {
    TRY(checkNamesOrAll(options));
    auto choice = options.all ? SkillChoice() : TRY(session.call(rpc::agentSkills, {options.agent}));
    for (const auto& name : options.skill) {
        const auto skill = TRY(session.call(rpc::skillGet, {name}));
        if (!selects(choice, skill.name)) {
            choice.selected.push_back(skill.name);
        }
    }
    return saveSkillChoice(session, options.agent, choice);
}

Result<Exit> detachSkills(Session& session, const AttachSkillsOptions& options) {
    TRY(checkNamesOrAll(options));
    auto choice =
        options.all ? SkillChoice{SkillsMode::Selected} : TRY(session.call(rpc::agentSkills, {options.agent}));
    if (choice.mode == SkillsMode::All) {
        const auto installed = TRY(session.call(rpc::skillList)).items;
        const auto names = installed | std::views::transform(&Skill::name);
        choice = {SkillsMode::Selected, {names.begin(), names.end()}};
    }
    for (const auto& name : options.skill) {
        if (std::erase_if(choice.selected, [&](const auto& each) { return foldCase(each) == foldCase(name); }) == 0) {
            return fail(ErrorCode::NotFound,
                        "{} has no skill \"{}\". See its skills with: bazilion skill list --agent {}", options.agent,
                        headline(name, 80), shellWord(options.agent));
        }
    }
    return saveSkillChoice(session, options.agent, choice);
}

Command withSkillName(Command command) {
    return std::move(command).positional({"name"}).taking("name", Value::Skill);
}

Command withAgentAndSkills(Command command) {
    return std::move(command).positional({"agent", "skill"}).taking("skill", Value::Skill);
}

} // namespace

Command skillCommands() {
    return {.name = "skill",
            .summary = "Installs skills, and gives them to Agents",
            .commands = {
                command("list", rpc::skillList.summary, listSkills),
                withSkillName(calling("show", rpc::skillGet, printSkill)),
                command("import", rpc::skillImport.summary, importSkills)
                    .positional({"path"})
                    .taking("path", Value::File, "A folder or a zip that holds one skill or several"),
                withSkillName(calling("rm", rpc::skillRemove, "Removed the skill {}.")).asking("Remove the skill {}?"),
                withAgentAndSkills(command("attach", "Gives an Agent skills", attachSkills)),
                withAgentAndSkills(command("detach", "Takes skills from an Agent", detachSkills)),
            }};
}

} // namespace bazilion::cli
