#include "service/domain/teams/agents.h"

#include "core/base/ids.h"
#include "core/protocol/service.h"
#include "core/text/strings.h"
#include "service/domain/names.h"
#include "service/domain/providers/providers.h"
#include "service/domain/teams/conversations.h"
#include "service/domain/teams/persona.h"
#include "service/domain/teams/profiles.h"
#include "service/domain/teams/teams.h"

#include <fmt/ranges.h>

namespace bazilion::agents {
namespace {

constexpr auto agentColumns = R"(
    SELECT a.id, a.name, a.team_id, a.profile_id, a.model, a.reasoning, a.unread, a.conversation_id,
        CASE
            WHEN t.waits_for_person THEN 'waiting'
            WHEN t.id IS NOT NULL THEN 'running'
            WHEN EXISTS (SELECT 1 FROM inputs WHERE state = 'parked' AND agent_id = a.id) THEN 'parked'
            ELSE 'idle'
        END,
        c.unfinished_kind IS NOT NULL AND NOT EXISTS (
            SELECT 1 FROM inputs
            WHERE state IN ('waiting', 'parked', 'started') AND agent_id = a.id AND conversation_id = c.id
                AND (state <> 'parked' OR text = ''))
    FROM agents a
    JOIN conversations c ON c.id = a.conversation_id
    LEFT JOIN turns t ON t.agent_id = a.id AND t.outcome IS NULL )";

template <class... Values>
Result<std::vector<Agent>> selectAgents(Transaction& tx, const std::string& where, const Values&... values) {
    const auto read = [&](const Row& row) {
        Agent agent;
        row.into(agent.id, agent.name, agent.teamId, agent.profileId, agent.model, agent.reasoning, agent.unread,
                 agent.conversationId, agent.status, agent.canContinue);
        agent.path = tx.home.agent(agent.id);
        return agent;
    };
    return tx.sql.list(read, agentColumns + where + " ORDER BY a.team_id, a.rowid", values...);
}

Result<std::vector<Agent>> agentsMatching(Transaction& tx, const std::string& key) {
    if (const auto slash = key.find('/'); slash != std::string::npos) {
        return selectAgents(tx, "WHERE a.team_id = ? AND a.name_key = ?", key.substr(0, slash), key.substr(slash + 1));
    }
    auto byId = TRY(selectAgents(tx, "WHERE a.id = ?", key));
    return byId.empty() ? selectAgents(tx, "WHERE a.name_key = ?", key) : std::move(byId);
}

Result<std::string> freeAgentName(Transaction& tx, const std::string& team, std::string_view wanted,
                                  std::string_view ownId) {
    auto name = TRY(validName("An Agent's name", wanted));
    if (foldCase(name).contains('/')) {
        return fail(ErrorCode::InvalidInput, "An Agent's name cannot hold \"/\", which separates it from its Team's.");
    }
    const auto taken = TRY(agentsMatching(tx, team + '/' + foldCase(name)));
    if (!taken.empty() && taken.front().id != ownId) {
        return fail(ErrorCode::Conflict, "The Team \"{}\" already has an Agent named \"{}\". Choose another name.",
                    team, taken.front().name);
    }
    return name;
}

} // namespace

Result<std::vector<Agent>> list(Transaction& tx, const std::optional<std::string>& team) {
    if (!team) {
        return selectAgents(tx, "");
    }
    const auto slug = TRY(teams::get(tx, *team)).id;
    return selectAgents(tx, "WHERE a.team_id = ?", slug);
}

Result<Agent> find(Transaction& tx, std::string_view reference) {
    auto found = TRY(agentsMatching(tx, foldCase(trimmed(reference))));
    if (found.empty()) {
        return fail(ErrorCode::NotFound, "There is no Agent \"{}\". See them all with: bazilion agent list",
                    headline(reference, 80));
    }
    if (found.size() > 1) {
        std::vector<std::string> names;
        names.reserve(found.size());
        for (const auto& agent : found) {
            names.push_back(agent.teamId + '/' + agent.name);
        }
        return fail(ErrorCode::InvalidInput, "More than one Agent is named \"{}\". Write one of: {}",
                    found.front().name, fmt::join(names, ", "));
    }
    return std::move(found.front());
}

Result<Agent> withPersona(Agent agent) {
    agent.persona = TRY(persona::read(agent.path));
    return agent;
}

Result<Agent> spawn(Transaction& tx, const SpawnAgentParams& params) {
    const auto profile = TRY(profiles::get(tx, params.profile));
    const auto team = TRY(teams::get(tx, params.team));
    const auto id = newUuid();
    const auto name = TRY(freeAgentName(tx, team.id, params.name, id));
    const auto model = params.model ? TRY(providers::validModel(tx, *params.model)) : profile.model;
    TRY(tx.sql.run("INSERT INTO agents (id, team_id, name, name_key, profile_id, model, reasoning, conversation_id) "
                   "VALUES (?, ?, ?, ?, ?, ?, ?, '')",
                   id, team.id, name, foldCase(name), profile.id, model, params.reasoning.value_or(profile.reasoning)));
    TRY(conversations::start(tx, id));
    TRY(persona::create(tx, tx.home.agent(id), profile.persona.value_or(Persona())));
    tx.publish(event::changed, {Resource::Teams, team.id});
    return announce(tx, id);
}

Result<Agent> edit(Transaction& tx, const EditAgentParams& params) {
    const auto agent = TRY(find(tx, params.agent));
    const auto name = TRY(freeAgentName(tx, agent.teamId, params.name.value_or(agent.name), agent.id));
    const auto model = params.model ? TRY(providers::validModel(tx, *params.model)) : agent.model;
    TRY(tx.sql.run("UPDATE agents SET name = ?, name_key = ?, model = ?, reasoning = ? WHERE id = ?", name,
                   foldCase(name), model, params.reasoning.value_or(agent.reasoning), agent.id));
    TRY(persona::write(tx, agent.path, params.persona));
    tx.publish(event::changed, {Resource::Teams, agent.teamId});
    return withPersona(TRY(announce(tx, agent.id)));
}

Status setUnread(Transaction& tx, const std::string& id, bool unread) {
    return tx.sql.run("UPDATE agents SET unread = ? WHERE id = ? AND unread <> ?", unread, id, unread);
}

Result<Agent> announce(Transaction& tx, const std::string& id) {
    auto agent = TRY(find(tx, id));
    tx.publish(event::agentUpdated, agent);
    return agent;
}

} // namespace bazilion::agents
