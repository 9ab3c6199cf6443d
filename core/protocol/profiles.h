#pragma once

#include "core/protocol/providers.h"

namespace bazilion {

/// The Markdown files that make a persona. In a change, a missing one stays and an empty one is removed.
struct Persona {
    std::optional<std::string> soul;
    std::optional<std::string> identity;
    std::optional<std::string> agents;
    std::optional<std::string> tools;

    static constexpr auto fields() {
        return std::tuple{
            field("soul", &Persona::soul, "SOUL.md: values and way of working"),
            field("identity", &Persona::identity, "IDENTITY.md: name and role"),
            field("agents", &Persona::agents, "AGENTS.md: standing instructions"),
            field("tools", &Persona::tools, "TOOLS.md: notes on tools"),
        };
    }
};

/// The edges that an Agent gets when it joins a Team with the placement `profile_defaults`.
struct Communication {
    bool userInput = true;
    bool userOutput = true;
    bool outsideInput = false;
    bool outsideOutput = false;
    bool peers = true;

    static constexpr auto fields() {
        return std::tuple{
            defaulted("userInput", &Communication::userInput, "The user may write to it"),
            defaulted("userOutput", &Communication::userOutput, "It may write to the user"),
            defaulted("outsideInput", &Communication::outsideInput, "Other Teams may write to it"),
            defaulted("outsideOutput", &Communication::outsideOutput, "It may write to other Teams"),
            defaulted("peers", &Communication::peers, "It and every member may write to each other"),
        };
    }
};

enum class SkillsMode { All, Selected };
constexpr auto enumNames(SkillsMode /*tag*/) {
    return spellings("all", "selected");
}

struct SkillChoice {
    SkillsMode mode = SkillsMode::All;
    std::vector<std::string> selected;

    static constexpr auto fields() {
        return std::tuple{defaulted("mode", &SkillChoice::mode),
                          defaulted("selected", &SkillChoice::selected, "The names that count in the mode selected")};
    }
};

struct Profile {
    std::string id;
    std::string name;
    std::string model;
    Reasoning reasoning = Reasoning::Off;
    std::string path;
    std::optional<Persona> persona;
    Communication communication;
    SkillChoice skills;
    bool builtIn = false;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &Profile::id),
            field("name", &Profile::name),
            field("model", &Profile::model,
                  "provider:model. Empty where a built-in one takes the model of the default Profile"),
            field("reasoning", &Profile::reasoning),
            field("path", &Profile::path,
                  "The folder that holds its files; a built-in one has them there once it is edited"),
            field("persona", &Profile::persona, "Left out of lists"),
            field("communication", &Profile::communication),
            field("skills", &Profile::skills),
            field("builtIn", &Profile::builtIn, "It comes with Bazilion. Deleting it undoes its edits"),
        };
    }
};

struct ListProfilesParams {
    bool builtIn = false;

    static constexpr auto fields() {
        return std::tuple{
            defaulted("builtIn", &ListProfilesParams::builtIn, "Also the built-in ones that have not been edited")};
    }
};

struct ProfileId {
    std::string id;

    static constexpr auto fields() { return std::tuple{field("id", &ProfileId::id, "The Agent template's id")}; }
};

struct CreateProfileParams {
    std::string id;
    std::string model;
    std::optional<std::string> name;
    Reasoning reasoning = Reasoning::Off;
    Persona persona;
    Communication communication;
    SkillChoice skills;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &CreateProfileParams::id, "Lower-case letters, digits and dashes"),
            field("model", &CreateProfileParams::model, "The default model, as provider:model"),
            field("name", &CreateProfileParams::name, "The name that the app shows"),
            defaulted("reasoning", &CreateProfileParams::reasoning, "The default reasoning level"),
            defaulted("persona", &CreateProfileParams::persona, "Its files. SOUL.md and IDENTITY.md have a default"),
            defaulted("communication", &CreateProfileParams::communication),
            defaulted("skills", &CreateProfileParams::skills),
        };
    }
};

struct EditProfileParams {
    std::string id;
    std::optional<std::string> name;
    std::optional<std::string> model;
    std::optional<Reasoning> reasoning;
    Persona persona;
    std::optional<Communication> communication;
    std::optional<SkillChoice> skills;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &EditProfileParams::id, "The Agent template's id"),
            field("name", &EditProfileParams::name, "The name that the app shows"),
            field("model", &EditProfileParams::model, "The default model, as provider:model"),
            field("reasoning", &EditProfileParams::reasoning, "The default reasoning level"),
            defaulted("persona", &EditProfileParams::persona, "The files to replace"),
            field("communication", &EditProfileParams::communication),
            field("skills", &EditProfileParams::skills),
        };
    }
};

namespace rpc {
inline constexpr Method<ListProfilesParams, Items<Profile>> profileList{"profile.list", "Lists the Agent templates"};
inline constexpr Method<ProfileId, Profile> profileGet{"profile.get", "Shows an Agent template with its files"};
inline constexpr Method<CreateProfileParams, Profile> profileCreate{"profile.create", "Creates an Agent template"};
inline constexpr Method<EditProfileParams, Profile> profileEdit{
    "profile.edit", "Changes an Agent template. Agents made from it stay as they are"};
inline constexpr Method<ProfileId, Empty> profileDelete{"profile.delete",
                                                        "Deletes an Agent template. Agents made from it stay"};
} // namespace rpc

} // namespace bazilion
