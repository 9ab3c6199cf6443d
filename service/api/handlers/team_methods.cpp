#include "core/text/strings.h"
#include "service/api/handlers/handlers.h"
#include "service/domain/backup/restore.h"
#include "service/domain/lifecycle/members.h"
#include "service/domain/limits.h"
#include "service/domain/policy/attempts.h"
#include "service/domain/teams/teams.h"
#include "service/platform/log.h"
#include "service/sandbox/toolchains.h"

namespace bazilion {
namespace {

Result<Team> editTeam(Transaction& tx, EditTeamParams params) {
    const auto team = TRY(teams::get(tx, params.team));
    if (params.toolchains) {
        for (auto& toolchain : *params.toolchains) {
            toolchain = TRY(validToolchain(toolchain, team.root, tx.home.root));
        }
    }
    auto edited = TRY(teams::edit(tx, params));
    if (const auto remark = params.link ? backup::returnMemory(tx, team.id) : std::nullopt) {
        logWarning("{}", *remark);
    }
    return edited;
}

Result<Activity> activityOf(Transaction& tx, const ActivityParams& params) {
    const auto team = TRY(teams::get(tx, params.team)).id;
    const auto limit = TRY(rowLimit(params.limit));
    const auto since = params.since.value_or(tx.now - std::chrono::days(1));
    Activity activity;
    const auto oldestFirst = [&](auto newestFirst) {
        if (std::ssize(newestFirst) > limit) {
            activity.hasOlder = true;
            newestFirst.pop_back();
        }
        std::ranges::reverse(newestFirst);
        return newestFirst;
    };
    activity.turns = oldestFirst(TRY(turn_records::listSince(tx, team, since, limit + 1)));
    activity.attempts = oldestFirst(TRY(attempts::list(tx, {.team = team, .since = since, .limit = limit + 1})));
    return activity;
}

} // namespace

void addTeamMethods(Dispatcher& api, Services& services) {
    api.reads(rpc::teamList, [](Transaction& tx, Empty) { return teams::list(tx); });
    api.reads(rpc::teamGet, [](Transaction& tx, const TeamId& params) { return teams::get(tx, params.team); });
    api.writes(rpc::teamAdd, lifecycle::addTeam);
    api.writes(rpc::teamEdit, editTeam);
    api.on(rpc::teamRemove, [&services](const RemoveTeamParams& params, const Caller&) -> Status {
        TRY(services.database.cleanUp([&](Transaction& tx) { return lifecycle::removeTeam(tx, params); }));
        services.memories.forget(asciiLower(trimmed(params.team)));
        services.checkpoints.forget(asciiLower(trimmed(params.team)));
        return {};
    });
    api.reads(rpc::teamActivity, activityOf);
}

} // namespace bazilion
