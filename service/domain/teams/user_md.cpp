#include "service/domain/teams/user_md.h"

#include "core/text/strings.h"
#include "service/domain/teams/teams.h"
#include "service/platform/digest.h"

namespace bazilion::user_md {
namespace {

constexpr int keptVersions = 200;

/// Short, since a model has to copy it.
std::string etagOfUserMd(std::string_view content) {
    return sha256Hex(content).substr(0, 12);
}

Result<std::vector<UserMd>> versionsOf(Transaction& tx, const std::string& team, std::optional<std::int64_t> revision,
                                       int limit) {
    const auto read = [&](const Row& row) {
        UserMd version{.teamId = team};
        row.into(version.revision, version.author, version.updatedAt, version.content);
        version.etag = etagOfUserMd(version.content);
        return version;
    };
    return tx.sql.list(read,
                       "SELECT revision, author, time, content FROM user_md WHERE team_id = ? AND revision = "
                       "coalesce(?, revision) ORDER BY revision DESC LIMIT ?",
                       team, revision, limit);
}

} // namespace

Result<UserMd> get(Transaction& tx, const GetUserMdParams& params) {
    const auto team = TRY(teams::get(tx, params.team)).id;
    auto found = TRY(versionsOf(tx, team, params.revision, 1));
    if (found.empty() && params.revision) {
        return fail(ErrorCode::NotFound, "USER.md has no revision {}. See them with: bazilion team user-md history {}",
                    *params.revision, team);
    }
    return found.empty() ? UserMd{.teamId = team, .etag = etagOfUserMd("")} : std::move(found.front());
}

Result<std::vector<UserMd>> history(Transaction& tx, const TeamId& params) {
    return versionsOf(tx, TRY(teams::get(tx, params.team)).id, std::nullopt, keptVersions);
}

Result<UserMd> set(Transaction& tx, const SetUserMdParams& params, const std::optional<std::string>& author) {
    auto current = TRY(get(tx, {params.team}));
    const auto content = decodeTextFile(params.content);
    if (content.size() > maxUserMdBytes) {
        return fail(ErrorCode::LimitExceeded,
                    "USER.md would have {} bytes, and the limit is {}. Shorten it, and put the rest in the memory.",
                    content.size(), maxUserMdBytes);
    }
    if (asciiLower(trimmed(params.ifMatch)) != current.etag) {
        return fail(ErrorCode::Conflict,
                    "That etag is stale: {} has changed USER.md since, so nothing was saved. Read it again, and apply "
                    "your change to that version.",
                    current.author.value_or("the person"));
    }
    if (content == current.content) {
        return current;
    }
    const auto& team = current.teamId;
    TRY(tx.sql.run("INSERT INTO user_md (team_id, revision, author, time, content) VALUES (?, ?, ?, ?, ?)", team,
                   current.revision + 1, author, tx.now, content));
    TRY(tx.sql.run("DELETE FROM user_md WHERE team_id = ? AND revision <= ?", team,
                   current.revision + 1 - keptVersions));
    tx.publish(event::changed, {Resource::UserMd, team});
    return get(tx, {team});
}

Status start(Transaction& tx, const std::string& team, const std::string& content) {
    if (const auto current = TRY(get(tx, {team})); current.revision == 0) {
        TRY(set(tx, {team, content, current.etag}, std::nullopt));
    }
    return {};
}

} // namespace bazilion::user_md
