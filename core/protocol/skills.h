#pragma once

#include "core/protocol/agents.h"

namespace bazilion {

struct Skill {
    std::string name;
    std::string description;
    std::string path;
    std::optional<std::string> error;
    std::optional<std::int64_t> line;
    std::vector<std::string> warnings;
    std::optional<std::string> body;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &Skill::name),
            field("description", &Skill::description),
            field("path", &Skill::path, "Its folder"),
            field("error", &Skill::error, "Why it does not load. No Agent gets it"),
            field("line", &Skill::line, "Of the error, in SKILL.md"),
            field("warnings", &Skill::warnings, "Such as hidden characters"),
            field("body", &Skill::body, "Only in the reply of skill.get"),
        };
    }
};

struct SkillName {
    std::string name;

    static constexpr auto fields() { return std::tuple{field("name", &SkillName::name, "The skill's name")}; }
};

struct ImportSkillParams {
    std::string path;
    bool replace = false;

    static constexpr auto fields() {
        return std::tuple{
            field("path", &ImportSkillParams::path,
                  "The absolute path of a folder or a zip that holds one skill or several"),
            defaulted("replace", &ImportSkillParams::replace, "Replace installed skills of the same names")};
    }
};

struct SetAgentSkillsParams {
    std::string agent;
    SkillChoice skills;

    static constexpr auto fields() {
        return std::tuple{field("agent", &SetAgentSkillsParams::agent, "The Agent's id, its name, or team/name"),
                          field("skills", &SetAgentSkillsParams::skills)};
    }
};

/// An Agent's `IDENTITY.md`, or one of its notes.
struct HomeFile {
    std::string name;
    std::int64_t bytes = 0;
    Timestamp updatedAt;
    std::optional<std::string> content;
    std::optional<std::string> etag;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &HomeFile::name),
            field("bytes", &HomeFile::bytes),
            field("updatedAt", &HomeFile::updatedAt),
            field("content", &HomeFile::content, "Left out of lists"),
            field("etag", &HomeFile::etag, "Left out of lists"),
        };
    }
};

struct HomeFileRef {
    std::string agent;
    std::string name;

    static constexpr auto fields() {
        return std::tuple{field("agent", &HomeFileRef::agent, "The Agent's id, its name, or team/name"),
                          field("name", &HomeFileRef::name, "IDENTITY.md, or a note such as ideas.md")};
    }
};

struct WriteHomeFileParams {
    std::string agent;
    std::string name;
    std::string content;
    std::optional<std::string> ifMatch;

    static constexpr auto fields() {
        return std::tuple{
            field("agent", &WriteHomeFileParams::agent, "The Agent's id, its name, or team/name"),
            field("name", &WriteHomeFileParams::name, "IDENTITY.md, or a note such as ideas.md"),
            field("content", &WriteHomeFileParams::content),
            field("ifMatch", &WriteHomeFileParams::ifMatch,
                  "The etag of the version that was edited, or empty if the file must be new"),
        };
    }
};

namespace rpc {
inline constexpr Method<Empty, Items<Skill>> skillList{"skill.list", "Lists the installed skills, broken ones too"};
inline constexpr Method<SkillName, Skill> skillGet{"skill.get", "Shows a skill with its body"};
inline constexpr Method<ImportSkillParams, Items<Skill>> skillImport{
    "skill.import", "Installs the skills in a folder or a zip, all or none", Pace::Slow};
inline constexpr Method<SkillName, Empty> skillRemove{"skill.remove", "Removes a skill"};
inline constexpr Method<AgentRef, SkillChoice> agentSkills{"agent.skills", "Shows which skills an Agent gets"};
inline constexpr Method<SetAgentSkillsParams, SkillChoice> agentSetSkills{"agent.setSkills",
                                                                          "Chooses an Agent's skills"};
inline constexpr Method<AgentRef, Items<HomeFile>> homeList{"home.list", "Lists an Agent's IDENTITY.md and notes"};
inline constexpr Method<HomeFileRef, HomeFile> homeRead{"home.read", "Shows one of an Agent's own files"};
inline constexpr Method<WriteHomeFileParams, HomeFile> homeWrite{"home.write",
                                                                 "Makes or replaces one of an Agent's own files"};
inline constexpr Method<HomeFileRef, Empty> homeRemove{"home.remove", "Deletes one of an Agent's notes"};
} // namespace rpc

} // namespace bazilion
