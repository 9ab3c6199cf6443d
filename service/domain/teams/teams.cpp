#include "service/domain/teams/teams.h"

#include "core/base/ids.h"
#include "core/protocol/service.h"
#include "core/settings/catalogue.h"
#include "core/text/strings.h"
#include "service/domain/names.h"
#include "service/domain/unsettled.h"

namespace bazilion::teams {
namespace {

/// Empty when it is no link.
Path linkTarget(const Path& link) {
    std::error_code ignored;
    return std::filesystem::read_symlink(link, ignored);
}

template <class... Values>
Result<std::vector<Team>> selectTeams(Transaction& tx, const std::string& rest, const Values&... values) {
    const auto read = [&](const Row& row) {
        Team team;
        std::string toolchains;
        row.into(team.id, team.name, team.linked, team.sandboxImage, toolchains, team.revision, team.paused,
                 team.memberCount);
        team.toolchains = fromJsonText<std::vector<Toolchain>>(toolchains);
        const auto target = linkTarget(tx.home.team(team.id));
        team.root = target.empty() ? tx.home.team(team.id) : target;
        return team;
    };
    return tx.sql.list(read,
                       "SELECT id, name, linked, sandbox_image, toolchains, revision, "
                       "EXISTS (SELECT 1 FROM pauses WHERE scope IN ('*', teams.id)), "
                       "(SELECT count(*) FROM agents WHERE team_id = teams.id) FROM teams " +
                           rest,
                       values...);
}

Status pointLink(const Path& link, const Path& target) {
    const auto temporary = link.parent_path() / (".link-" + newUuid());
    if (::symlink(target.c_str(), temporary.c_str()) != 0 || ::rename(temporary.c_str(), link.c_str()) != 0) {
        const auto failure = fileFailure("make the link", link);
        ::unlink(temporary.c_str());
        return failure;
    }
    return syncFolder(link.parent_path());
}

Status linkProject(Transaction& tx, const std::string& slug, const std::string& folder) {
    const auto project = TRY(inspectProject(tx.home, folder));
    TRY(tx.sql.run("UPDATE teams SET memory_folder = ?, git_folders = ? WHERE id = ?", project.memoryFolder,
                   toText(project.gitFolders), slug));
    const auto link = tx.home.team(slug);
    const auto before = linkTarget(link);
    ::rmdir(link.c_str());
    TRY(pointLink(link, project.root));
    tx.afterRollback([link, before] {
        if (before.empty()) {
            ::unlink(link.c_str());
        } else {
            std::ignore = pointLink(link, before);
        }
    });
    return {};
}

Status makeOwnFolder(Transaction& tx, const std::string& slug) {
    const auto folder = tx.home.team(slug);
    // A crash may have left the link of a Team that was never committed.
    if (!linkTarget(folder).empty()) {
        ::unlink(folder.c_str());
    }
    tx.afterRollback([folder] { ::rmdir(folder.c_str()); });
    return makeFolder(folder);
}

Result<Team> announceTeam(Transaction& tx, const std::string& slug) {
    tx.publish(event::changed, {Resource::Teams, slug});
    return get(tx, slug);
}

} // namespace

Result<std::vector<Team>> list(Transaction& tx) {
    return selectTeams(tx, "ORDER BY id");
}

Result<Team> get(Transaction& tx, std::string_view slug) {
    auto found = TRY(selectTeams(tx, "WHERE id = ?", asciiLower(trimmed(slug))));
    if (found.empty()) {
        return fail(ErrorCode::NotFound, "There is no Team \"{}\". See them all with: bazilion team list",
                    headline(slug, 80));
    }
    return std::move(found.front());
}

Result<Project> projectOf(Transaction& tx, const Team& team) {
    if (!isFolder(team.root)) {
        return fail(ErrorCode::NotFound, "The folder of the Team \"{}\", {}, is missing. {}", team.id, team.root,
                    team.linked
                        ? fmt::format("Put it back, or choose another with: bazilion team edit {} --link DIR", team.id)
                        : "Put it back.");
    }
    // It was a real path at linking. A link on it now could be the work of a Team whose folder contains this one.
    if (realPath(team.root) != Path(team.root)) {
        return fail(
            ErrorCode::Denied,
            "{} now leads somewhere else. If that is right, link it again with: bazilion team edit {} --link DIR",
            team.root, team.id);
    }
    Project project{.root = team.root};
    std::string gitFolders;
    TRY(tx.sql.rows("SELECT memory_folder, git_folders FROM teams WHERE id = ?", team.id))
        .at(0)
        .into(project.memoryFolder, gitFolders);
    project.gitFolders = fromJsonText<std::vector<std::string>>(gitFolders);
    return project;
}

Result<Team> add(Transaction& tx, const AddTeamParams& params) {
    const auto slug = TRY(validSlug("A Team's slug", params.slug));
    if (get(tx, slug)) {
        return fail(ErrorCode::Conflict, "The Team \"{}\" already exists. Choose another slug.", slug);
    }
    const auto name = TRY(validName("A Team's name", params.name.value_or(slug)));
    TRY(tx.sql.run("INSERT INTO teams (id, name, linked, memory_folder) VALUES (?, ?, ?, ?)", slug, name,
                   params.link.has_value(), Project().memoryFolder));
    TRY(unsettled::willMake(tx, unsettled::Owner::Teams, slug));
    TRY(params.link ? linkProject(tx, slug, *params.link) : makeOwnFolder(tx, slug));
    return announceTeam(tx, slug);
}

Result<Team> edit(Transaction& tx, const EditTeamParams& params) {
    const auto team = TRY(get(tx, params.team));
    const auto name = TRY(validName("A Team's name", params.name.value_or(team.name)));
    auto image = team.sandboxImage;
    if (params.sandboxImage) {
        const std::string given(trimmed(*params.sandboxImage));
        if (!given.empty() && !isImageName(given)) {
            return fail(ErrorCode::InvalidInput, "\"{}\" is not an image's name. Write it like node:22-bookworm",
                        headline(given, 80));
        }
        image = given.empty() ? std::nullopt : std::optional(given);
    }
    TRY(tx.sql.run("UPDATE teams SET name = ?, sandbox_image = ?, toolchains = ? WHERE id = ?", name, image,
                   toJsonText(params.toolchains.value_or(team.toolchains)), team.id));
    if (params.link && !team.linked) {
        return fail(
            ErrorCode::InvalidInput,
            "The Team \"{}\" has a folder of its own, which a link would hide. Add a new Team for that project.",
            team.id);
    }
    if (params.link) {
        TRY(linkProject(tx, team.id, *params.link));
    }
    return announceTeam(tx, team.id);
}

Status remove(Transaction& tx, const Team& team) {
    if (team.memberCount > 0) {
        return fail(ErrorCode::Conflict, "The Team \"{}\" has {}, archived ones included. Move or delete each first.",
                    team.id, team.memberCount == 1 ? "1 Agent" : fmt::format("{} Agents", team.memberCount));
    }
    TRY(unsettled::willRemove(tx, unsettled::Owner::Teams, team.id));
    tx.afterCommit([home = tx.home, id = team.id] { unsettled::finishRemoval(home, unsettled::Owner::Teams, id); });
    TRY(tx.sql.run("DELETE FROM pauses WHERE scope = ?", team.id));
    tx.publish(event::changed, {Resource::Teams, team.id});
    return tx.sql.run("DELETE FROM teams WHERE id = ?", team.id);
}

} // namespace bazilion::teams
