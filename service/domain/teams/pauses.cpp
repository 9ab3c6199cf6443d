#include "service/domain/teams/pauses.h"

#include "core/protocol/service.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/teams.h"

namespace bazilion::pauses {
namespace {

constexpr std::string_view everyTeam = "*";

Result<Pauses> announcePauses(Transaction& tx, const std::optional<std::string>& team) {
    tx.publish(event::changed, {Resource::Pauses, team});
    tx.publish(event::changed, {Resource::Teams, team});
    for (const auto& agent : TRY(agents::list(tx, {team}))) {
        tx.publish(event::agentUpdated, agent);
    }
    return get(tx);
}

} // namespace

Result<Pauses> get(Transaction& tx) {
    Pauses pauses;
    pauses.teams = TRY(tx.sql.column("SELECT scope FROM pauses ORDER BY scope"));
    pauses.all = std::erase(pauses.teams, everyTeam) > 0;
    return pauses;
}

Result<Pauses> set(Transaction& tx, const PauseParams& params) {
    std::optional<std::string> team;
    if (params.team) {
        team = TRY(teams::get(tx, *params.team)).id;
    }
    TRY(tx.sql.run("INSERT OR IGNORE INTO pauses (scope) VALUES (?)", team.value_or(std::string(everyTeam))));
    return announcePauses(tx, team);
}

Result<Pauses> lift(Transaction& tx, const PauseParams& params) {
    if (!params.team) {
        TRY(tx.sql.run("DELETE FROM pauses"));
        return announcePauses(tx, std::nullopt);
    }
    const auto team = TRY(teams::get(tx, *params.team)).id;
    if (TRY(get(tx)).all) {
        return fail(ErrorCode::Conflict,
                    "All Teams are paused, so one cannot resume alone. Resume them all, then pause the others.");
    }
    TRY(tx.sql.run("DELETE FROM pauses WHERE scope = ?", team));
    return announcePauses(tx, team);
}

} // namespace bazilion::pauses
