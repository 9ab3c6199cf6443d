#include "app/cli/commands/commands.h"
#include "app/cli/commands/persona.h"
#include "app/cli/terminal/table.h"

#include <fmt/ranges.h>

namespace bazilion::cli {
namespace {

enum class OnOff { On, Off };
constexpr auto enumNames(OnOff /*tag*/) {
    return spellings("on", "off");
}

enum class SkillsWord { All, Selected, None };
constexpr auto enumNames(SkillsWord /*tag*/) {
    return spellings("all", "selected", "none");
}

/// Of both `create` and `edit`. What is left out stays as it is, or has its default.
struct ProfileOptions {
    std::string id;
    std::optional<std::string> model;
    std::optional<std::string> name;
    std::optional<Reasoning> reasoning;
    Persona persona;
    std::optional<OnOff> userInput;
    std::optional<OnOff> userOutput;
    std::optional<OnOff> outsideInput;
    std::optional<OnOff> outsideOutput;
    std::optional<OnOff> peers;
    std::optional<SkillsWord> skills;
    std::vector<std::string> skill;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &ProfileOptions::id, "The Agent template's id: lower-case letters, digits and dashes"),
            field("model", &ProfileOptions::model, "The default model, as provider:model"),
            field("name", &ProfileOptions::name, "The name that the app shows"),
            field("reasoning", &ProfileOptions::reasoning, "The default reasoning level"),
            defaulted("persona", &ProfileOptions::persona),
            field("userInput", &ProfileOptions::userInput, "The user may write to its Agents. On at first"),
            field("userOutput", &ProfileOptions::userOutput, "They may write to the user. On at first"),
            field("outsideInput", &ProfileOptions::outsideInput, "Other Teams may write to them. Off at first"),
            field("outsideOutput", &ProfileOptions::outsideOutput, "They may write to other Teams. Off at first"),
            field("peers", &ProfileOptions::peers, "They and their teammates may write to each other. On at first"),
            field("skills", &ProfileOptions::skills, "Which skills they get. All at first"),
            defaulted("skill", &ProfileOptions::skill,
                      "Selects this skill, in place of the earlier list; repeat it for more"),
        };
    }
};

Communication communicationWith(const ProfileOptions& options, const Communication& before) {
    const auto pick = [](std::optional<OnOff> given, bool otherwise) { return given ? given == OnOff::On : otherwise; };
    return {pick(options.userInput, before.userInput), pick(options.userOutput, before.userOutput),
            pick(options.outsideInput, before.outsideInput), pick(options.outsideOutput, before.outsideOutput),
            pick(options.peers, before.peers)};
}

Result<SkillChoice> skillsWith(const ProfileOptions& options, SkillChoice choice) {
    if (!options.skill.empty()) {
        if (options.skills && options.skills != SkillsWord::Selected) {
            return fail(ErrorCode::InvalidInput, "--skill does not go with --skills {}. Leave one of them out.",
                        nameOf(*options.skills));
        }
        return SkillChoice{SkillsMode::Selected, options.skill};
    }
    if (options.skills) {
        choice.mode = options.skills == SkillsWord::All ? SkillsMode::All : SkillsMode::Selected;
    }
    if (options.skills == SkillsWord::None) {
        choice.selected.clear();
    }
    return choice;
}

Cell profileModelCell(const Profile& profile) {
    return profile.model.empty() ? Cell("the default's", Style::Dim) : Cell(profile.model);
}

void printProfiles(const Items<Profile>& profiles) {
    Table table({"ID", "NAME", "MODEL", "REASONING", "BUILT-IN"});
    for (const auto& profile : profiles.items) {
        table.add({profile.id, profile.name, profileModelCell(profile), nameOf(profile.reasoning),
                   profile.builtIn ? "yes" : ""});
    }
    table.print("No Agent templates. Make one with: bazilion profile create. --all lists the built-in ones.");
}

std::string_view directionsOf(bool input, bool output) {
    if (input == output) {
        return input ? "both ways" : "neither way";
    }
    return input ? "only to the Agent" : "only from the Agent";
}

std::string skillsText(const SkillChoice& skills) {
    if (skills.mode == SkillsMode::All) {
        return "all";
    }
    return skills.selected.empty() ? "none" : fmt::to_string(fmt::join(skills.selected, ", "));
}

void printProfileFacts(const Profile& profile) {
    const auto& talks = profile.communication;
    Table()
        .add({"Id", profile.id + (profile.builtIn ? " (built in)" : "")})
        .add({"Name", profile.name})
        .add({"Model", profileModelCell(profile)})
        .add({"Reasoning", nameOf(profile.reasoning)})
        .add({"Skills", skillsText(profile.skills)})
        .add({"User", directionsOf(talks.userInput, talks.userOutput)})
        .add({"Peers", directionsOf(talks.peers, talks.peers)})
        .add({"Outside", directionsOf(talks.outsideInput, talks.outsideOutput)})
        .add({"Folder", profile.path})
        .print();
}

void printProfile(const Profile& profile) {
    printProfileFacts(profile);
    printPersona(profile.persona);
}

Result<Exit> createProfile(Session& session, const ProfileOptions& options) {
    const auto skills = TRY(skillsWith(options, {}));
    const CreateProfileParams params{
        options.id,      options.model.value_or(""),     options.name, options.reasoning.value_or(Reasoning::Off),
        options.persona, communicationWith(options, {}), skills};
    return session.report(TRY(session.call(rpc::profileCreate, params)), printProfileFacts);
}

Result<Exit> editProfile(Session& session, const ProfileOptions& options) {
    const auto before = TRY(session.call(rpc::profileGet, {options.id}));
    const auto skills = TRY(skillsWith(options, before.skills));
    const EditProfileParams params{options.id,      options.name,
                                   options.model,   options.reasoning,
                                   options.persona, communicationWith(options, before.communication),
                                   skills};
    return session.report(TRY(session.call(rpc::profileEdit, params)), printProfileFacts);
}

Result<Exit> deleteProfile(Session& session, const ProfileId& params) {
    TRY(session.checkCanConfirm(fmt::format("Delete the Agent template {}?", params.id)));
    const bool builtIn = TRY(session.call(rpc::profileGet, params)).builtIn;
    TRY(session.confirm(builtIn ? fmt::format("Undo the edits of the built-in Agent template {}?", params.id)
                                : fmt::format("Delete the Agent template {} with its files?", params.id)));
    return session.report(TRY(session.call(rpc::profileDelete, params)), [&](const Empty& /*reply*/) {
        out().line(builtIn ? fmt::format("The Agent template {} is as it was built in.", params.id)
                           : fmt::format("Deleted the Agent template {}.", params.id));
    });
}

Command withProfileId(Command command) {
    return std::move(command).positional({"id"}).taking("id", Value::Profile);
}

} // namespace

Command profileCommands() {
    return {.name = "profile",
            .summary = "Keeps the templates that Agents are made from",
            .commands = {
                calling("list", rpc::profileList, printProfiles).renaming("builtIn", "all"),
                withProfileId(calling("show", rpc::profileGet, printProfile)),
                command("create", rpc::profileCreate.summary, createProfile).positional({"id"}).requiring("model"),
                withProfileId(command("edit", rpc::profileEdit.summary, editProfile)),
                withProfileId(command("delete", rpc::profileDelete.summary, deleteProfile)).askingItself(),
            }};
}

} // namespace bazilion::cli
