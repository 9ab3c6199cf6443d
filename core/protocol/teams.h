#pragma once

#include "core/protocol/method.h"

namespace bazilion {

struct Toolchain {
    std::string folder;
    std::vector<std::string> path;

    static constexpr auto fields() {
        return std::tuple{
            field("folder", &Toolchain::folder, "An absolute path, mounted read-only in the Team's sandbox"),
            defaulted("path", &Toolchain::path, "Folders inside it that go first on the sandbox's PATH")};
    }
};

struct Team {
    std::string id;
    std::string name;
    std::string root;
    bool linked = false;
    std::int64_t memberCount = 0;
    std::optional<std::string> sandboxImage;
    std::vector<Toolchain> toolchains;
    std::int64_t revision = 0;
    bool paused = false;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &Team::id, "Its slug"),
            field("name", &Team::name),
            field("root", &Team::root, "The folder that its Agents work in"),
            field("linked", &Team::linked, "The root is an existing project, not a folder in the home"),
            field("memberCount", &Team::memberCount, "Archived ones included"),
            field("sandboxImage", &Team::sandboxImage, "Its own Docker image"),
            field("toolchains", &Team::toolchains),
            field("revision", &Team::revision, "Of its policy"),
            field("paused", &Team::paused, "On its own, or with all Teams"),
        };
    }
};

struct TeamId {
    std::string team;

    static constexpr auto fields() { return std::tuple{field("team", &TeamId::team, "The Team's slug")}; }
};

struct AddTeamParams {
    std::string slug;
    std::optional<std::string> name;
    std::optional<std::string> link;

    static constexpr auto fields() {
        return std::tuple{
            field("slug", &AddTeamParams::slug, "Lower-case letters, digits and dashes"),
            field("name", &AddTeamParams::name, "The name that the app shows"),
            field("link", &AddTeamParams::link,
                  "The absolute path of an existing project. Without it the Team gets a folder of its own"),
        };
    }
};

struct EditTeamParams {
    std::string team;
    std::optional<std::string> name;
    std::optional<std::string> link;
    std::optional<std::string> sandboxImage;
    std::optional<std::vector<Toolchain>> toolchains;

    static constexpr auto fields() {
        return std::tuple{
            field("team", &EditTeamParams::team, "The Team's slug"),
            field("name", &EditTeamParams::name, "The name that the app shows"),
            field("link", &EditTeamParams::link, "Points a linked Team at another folder"),
            field("sandboxImage", &EditTeamParams::sandboxImage,
                  "The Team's own Docker image. An empty one returns to the default"),
            field("toolchains", &EditTeamParams::toolchains, "Replaces the Team's toolchain folders"),
        };
    }
};

struct RemoveTeamParams {
    std::string team;
    std::optional<std::int64_t> expectedRevision;

    static constexpr auto fields() {
        return std::tuple{field("team", &RemoveTeamParams::team, "The Team's slug"),
                          field("expectedRevision", &RemoveTeamParams::expectedRevision,
                                "Fails if its policy has moved on from this revision")};
    }
};

namespace rpc {
inline constexpr Method<Empty, Items<Team>> teamList{"team.list", "Lists the Teams"};
inline constexpr Method<TeamId, Team> teamGet{"team.get", "Shows a Team"};
inline constexpr Method<AddTeamParams, Team> teamAdd{"team.add", "Adds a Team"};
inline constexpr Method<EditTeamParams, Team> teamEdit{"team.edit", "Changes a Team"};
inline constexpr Method<RemoveTeamParams, Empty> teamRemove{
    "team.remove", "Removes a Team with no members, and its own folder. Of a linked project it removes the link alone"};
} // namespace rpc

} // namespace bazilion
