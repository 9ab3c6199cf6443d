#pragma once

#include "core/protocol/agents.h"
#include "core/protocol/policy.h"
#include "core/protocol/user_md.h"

namespace bazilion {

inline constexpr std::size_t maxSlots = 200;

struct Slot {
    std::string id;
    std::string profileId;
    std::optional<std::string> agentName;
    std::optional<std::string> modelOverride;
    std::optional<Reasoning> reasoningLevel;

    const std::string& name() const { return agentName ? *agentName : profileId; }
    bool operator==(const Slot&) const = default;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &Slot::id,
                  "Any text that is unique in the roster. Saving replaces one that an earlier, removed slot had"),
            field("profileId", &Slot::profileId),
            field("agentName", &Slot::agentName, "By default the Profile's id"),
            field("modelOverride", &Slot::modelOverride),
            field("reasoningLevel", &Slot::reasoningLevel),
        };
    }
};

/// What a revision of a Team Template holds.
struct Design {
    std::string name;
    std::optional<std::string> userMd;
    std::vector<Slot> roster;
    std::vector<Edge> edges;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &Design::name),
            field("userMd", &Design::userMd, "The Team's starting USER.md"),
            defaulted("roster", &Design::roster, "In order. The first is the one to talk to"),
            defaulted("edges", &Design::edges),
        };
    }
};

struct TeamTemplate {
    std::string id;
    std::int64_t revision = 0;
    bool builtIn = false;
    Design design;
    std::vector<NodePosition> positions;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &TeamTemplate::id),
            field("revision", &TeamTemplate::revision),
            field("builtIn", &TeamTemplate::builtIn, "It comes with Bazilion: it can be edited, but not deleted"),
            field("design", &TeamTemplate::design),
            field("positions", &TeamTemplate::positions),
        };
    }
};

struct TemplateId {
    std::string id;

    static constexpr auto fields() { return std::tuple{field("id", &TemplateId::id, "The Team Template's id")}; }
};

struct GetTemplateParams {
    std::string id;
    std::optional<std::int64_t> revision;

    static constexpr auto fields() {
        return std::tuple{field("id", &GetTemplateParams::id, "The Team Template's id"),
                          field("revision", &GetTemplateParams::revision, "An earlier revision")};
    }
};

struct SaveTemplateParams {
    std::string id;
    std::int64_t expectedRevision = 0;
    Design design;
    std::vector<NodePosition> positions;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &SaveTemplateParams::id, "Lower-case letters, digits and dashes"),
            field("expectedRevision", &SaveTemplateParams::expectedRevision,
                  "The revision that was edited; 0 makes a new Team Template"),
            field("design", &SaveTemplateParams::design),
            defaulted("positions", &SaveTemplateParams::positions),
        };
    }
};

struct RestoreTemplateParams {
    std::string id;
    std::int64_t revision = 0;
    std::optional<std::int64_t> expectedRevision;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &RestoreTemplateParams::id, "The Team Template's id"),
            field("revision", &RestoreTemplateParams::revision, "The revision that comes back"),
            field("expectedRevision", &RestoreTemplateParams::expectedRevision,
                  "Fails if the template has moved on from this revision"),
        };
    }
};

struct DiffTemplateParams {
    std::string id;
    std::optional<std::int64_t> from;
    std::optional<std::int64_t> to;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &DiffTemplateParams::id, "The Team Template's id"),
            field("from", &DiffTemplateParams::from, "By default the revision before"),
            field("to", &DiffTemplateParams::to, "By default the present revision"),
        };
    }
};

struct CloneTemplateParams {
    std::string id;
    std::string newId;
    std::optional<std::string> name;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &CloneTemplateParams::id, "The Team Template to copy"),
            field("newId", &CloneTemplateParams::newId, "The copy's id"),
            field("name", &CloneTemplateParams::name, "The copy's name"),
        };
    }
};

struct DeleteTemplateParams {
    std::string id;
    std::optional<std::int64_t> expectedRevision;

    static constexpr auto fields() {
        return std::tuple{field("id", &DeleteTemplateParams::id, "The Team Template's id"),
                          field("expectedRevision", &DeleteTemplateParams::expectedRevision,
                                "Fails if the template has moved on from this revision")};
    }
};

struct SaveTeamAsTemplateParams {
    std::string team;
    std::string id;
    std::optional<std::string> name;
    std::optional<std::int64_t> expectedRevision;

    static constexpr auto fields() {
        return std::tuple{
            field("team", &SaveTeamAsTemplateParams::team, "The Team's slug"),
            field("id", &SaveTeamAsTemplateParams::id, "The new Team Template's id"),
            field("name", &SaveTeamAsTemplateParams::name, "By default the Team's"),
            field("expectedRevision", &SaveTeamAsTemplateParams::expectedRevision,
                  "Fails if the Team's policy has moved on from this revision"),
        };
    }
};

struct ExportTemplateParams {
    std::string id;
    bool withProfiles = false;

    static constexpr auto fields() {
        return std::tuple{field("id", &ExportTemplateParams::id, "The Team Template's id"),
                          defaulted("withProfiles", &ExportTemplateParams::withProfiles,
                                    "Embed its Agent templates, so that one file shares the whole team")};
    }
};

struct ImportTemplateParams {
    std::string document;
    bool apply = false;
    std::optional<std::string> id;
    std::optional<std::int64_t> expectedRevision;

    static constexpr auto fields() {
        return std::tuple{
            field("document", &ImportTemplateParams::document, "The text of a bazilion.team-template file"),
            defaulted("apply", &ImportTemplateParams::apply,
                      "Make the change. Without it, only the differences are shown"),
            field("id", &ImportTemplateParams::id, "In place of the file's"),
            field("expectedRevision", &ImportTemplateParams::expectedRevision,
                  "Fails if the template has moved on from this revision; 0 if it must be new"),
        };
    }
};

enum class SpawnMode { Initialize, Append };
constexpr auto enumNames(SpawnMode /*tag*/) {
    return spellings("initialize", "append");
}

struct SpawnTemplateParams {
    std::string id;
    std::string team;
    SpawnMode mode = SpawnMode::Initialize;
    std::optional<std::string> link;
    std::optional<std::string> model;
    std::optional<std::int64_t> expectedRevision;
    std::optional<std::int64_t> expectedTeamRevision;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &SpawnTemplateParams::id, "The Team Template's id"),
            field("team", &SpawnTemplateParams::team, "The Team's slug"),
            defaulted("mode", &SpawnTemplateParams::mode,
                      "initialize needs an absent or empty Team; append adds to an existing one"),
            field("link", &SpawnTemplateParams::link,
                  "For a Team that does not exist yet: the absolute path of its project"),
            field("model", &SpawnTemplateParams::model,
                  "For the slots that name none, in place of their Profiles', as provider:model"),
            field("expectedRevision", &SpawnTemplateParams::expectedRevision,
                  "The template's revision that was reviewed"),
            field("expectedTeamRevision", &SpawnTemplateParams::expectedTeamRevision,
                  "The revision of the Team's policy; 0 if the Team must be absent"),
        };
    }
};

struct PlannedAgent {
    std::string slotId;
    std::string name;
    std::string profileId;
    std::string model;
    Reasoning reasoning = Reasoning::Off;
    std::optional<std::string> id;

    static constexpr auto fields() {
        return std::tuple{
            field("slotId", &PlannedAgent::slotId),
            field("name", &PlannedAgent::name, "With -2, -3 where the name is taken"),
            field("profileId", &PlannedAgent::profileId),
            field("model", &PlannedAgent::model),
            field("reasoning", &PlannedAgent::reasoning),
            field("id", &PlannedAgent::id, "Once it has been spawned"),
        };
    }
};

struct Spawning {
    std::string templateId;
    std::int64_t templateRevision = 0;
    std::string teamId;
    std::int64_t teamRevision = 0;
    std::vector<PlannedAgent> agents;
    std::vector<Edge> edges;

    static constexpr auto fields() {
        return std::tuple{
            field("templateId", &Spawning::templateId),
            field("templateRevision", &Spawning::templateRevision),
            field("teamId", &Spawning::teamId),
            field("teamRevision", &Spawning::teamRevision,
                  "In a preview, the present one, or 0 where the Team will be made"),
            field("agents", &Spawning::agents, "In the roster's order"),
            field("edges", &Spawning::edges, "Between slots"),
        };
    }
};

namespace rpc {
inline constexpr Method<Empty, Items<TeamTemplate>> templateList{"template.list", "Lists the Team Templates"};
inline constexpr Method<GetTemplateParams, TeamTemplate> templateGet{"template.get", "Shows a Team Template"};
inline constexpr Method<SaveTemplateParams, TeamTemplate> templateSave{
    "template.save", "Makes a Team Template, or adds a revision to one"};
inline constexpr Method<TemplateId, Items<Revision>> templateHistory{"template.history",
                                                                     "Lists a Team Template's revisions, newest first"};
inline constexpr Method<DiffTemplateParams, Items<Difference>> templateDiff{
    "template.diff", "Compares two revisions of a Team Template"};
inline constexpr Method<RestoreTemplateParams, TeamTemplate> templateRestore{
    "template.restore", "Brings back an earlier revision, as a new one"};
inline constexpr Method<CloneTemplateParams, TeamTemplate> templateClone{"template.clone", "Copies a Team Template"};
inline constexpr Method<DeleteTemplateParams, Empty> templateDelete{"template.delete",
                                                                    "Deletes a Team Template. Teams made from it stay"};
inline constexpr Method<SaveTeamAsTemplateParams, TeamTemplate> templateFromTeam{
    "template.fromTeam", "Saves a Team's roster and policy as a new Team Template"};
inline constexpr Method<ExportTemplateParams, Document> templateExport{
    "template.export", "Writes a Team Template as a bazilion.team-template file"};
inline constexpr Method<ImportTemplateParams, ImportResult> templateImport{
    "template.import", "Compares a file with the Team Template of its id, and can apply that"};
inline constexpr Method<SpawnTemplateParams, Spawning> templatePreview{"template.preview",
                                                                       "Lists what template.spawn would make"};
inline constexpr Method<SpawnTemplateParams, Spawning> templateSpawn{
    "template.spawn", "Makes a Team Template's Agents and edges in a Team, all or none"};
} // namespace rpc

} // namespace bazilion
