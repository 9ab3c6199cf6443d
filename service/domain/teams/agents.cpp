#include "service/domain/teams/agents.h"

#include "core/base/ids.h"
#include "core/protocol/service.h"
#include "core/text/strings.h"
#include "service/domain/names.h"
#include "service/domain/providers/providers.h"
#include "service/domain/teams/conversations.h"
#include "service/domain/teams/persona.h"
#include "service/domain/teams/teams.h"
#include "service/domain/unsettled.h"

#include <fmt/ranges.h>

namespace bazilion::agents {
namespace {

constexpr auto agentColumns = R"(
    SELECT a.id, a.name, a.team_id, a.profile_id, a.model, a.reasoning,
        (SELECT id FROM conversations WHERE agent_id = a.id AND unread_at IS NOT NULL ORDER BY unread_at DESC LIMIT 1),
        a.conversation_id,
        CASE
            WHEN a.archived THEN 'archived'
            WHEN t.waits_for = 'person' THEN 'waiting'
            WHEN t.id IS NOT NULL THEN 'running'
            WHEN EXISTS (SELECT 1 FROM pauses WHERE scope IN ('*', a.team_id)) THEN 'paused'
            WHEN EXISTS (SELECT 1 FROM inputs WHERE state = 'parked' AND agent_id = a.id) THEN 'parked'
            ELSE 'idle'
        END,
        c.unfinished_kind IS NOT NULL AND NOT EXISTS (
            SELECT 1 FROM inputs
            WHERE state IN ('waiting', 'parked', 'started', 'held') AND agent_id = a.id AND conversation_id = c.id
                AND (state <> 'parked' OR (text = '' AND attachments = '[]' AND source = 'chat'))),
        (SELECT conversation_id FROM inputs WHERE id = t.input_id),
        (SELECT count(*) FROM mail WHERE to_id = a.id AND state = 'delivered' AND read = 0 AND NOT blocked),
        (SELECT count(*) FROM approvals WHERE status = 'pending' AND source_id = a.id),
        l.template_id, l.template_revision, l.slot_id
    FROM agents a
    JOIN conversations c ON c.id = a.conversation_id
    LEFT JOIN turns t ON t.agent_id = a.id AND t.outcome IS NULL
    LEFT JOIN lineage l ON l.agent_id = a.id )";

template <class... Values>
Result<std::vector<Agent>> selectAgents(Transaction& tx, const std::string& where, const Values&... values) {
    const auto read = [&](const Row& row) {
        Agent agent;
        Lineage lineage;
        row.into(agent.id, agent.name, agent.teamId, agent.profileId, agent.model, agent.reasoning,
                 agent.unreadConversationId, agent.conversationId, agent.status, agent.canContinue,
                 agent.workingConversationId, agent.unreadMail, agent.heldAttempts, lineage.templateId,
                 lineage.revision, lineage.slotId);
        if (!lineage.templateId.empty()) {
            agent.lineage = lineage;
        }
        agent.unread = agent.unreadConversationId.has_value();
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

} // namespace

Result<std::string> validAgentName(std::string_view wanted) {
    auto name = TRY(validName("An Agent's name", wanted));
    if (foldCase(name).contains('/')) {
        return fail(ErrorCode::InvalidInput, "An Agent's name cannot hold \"/\", which separates it from its Team's.");
    }
    return name;
}

Result<std::string> freeName(Transaction& tx, const std::string& team, std::string_view wanted,
                             std::string_view ownId) {
    auto name = TRY(validAgentName(wanted));
    const auto taken = TRY(agentsMatching(tx, team + '/' + foldCase(name)));
    if (!taken.empty() && taken.front().id != ownId) {
        return fail(ErrorCode::Conflict, "The Team \"{}\" already has an Agent named \"{}\". Choose another name.",
                    team, taken.front().name);
    }
    return name;
}

Result<std::vector<Agent>> list(Transaction& tx, const ListAgentsParams& params) {
    if (!params.team) {
        return selectAgents(tx, "WHERE (? OR NOT a.archived)", params.all);
    }
    const auto slug = TRY(teams::get(tx, *params.team)).id;
    return selectAgents(tx, "WHERE a.team_id = ? AND (? OR NOT a.archived)", slug, params.all);
}

Result<Agent> findFrom(Transaction& tx, const std::string& team, std::string_view reference) {
    auto own = TRY(agentsMatching(tx, team + '/' + foldCase(trimmed(reference))));
    return own.empty() ? find(tx, reference) : std::move(own.front());
}

Result<std::string> lastName(Transaction& tx, const std::string& id) {
    return TRY(tx.sql.value<std::string>(
                   "SELECT name FROM agents WHERE id = ? UNION ALL SELECT name FROM deleted_agents WHERE id = ?", id,
                   id))
        .value_or(id);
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

Result<std::string> create(Transaction& tx, const Profile& profile, const Birth& birth) {
    auto id = newUuid();
    const auto name = TRY(freeName(tx, birth.teamId, birth.name, id));
    TRY(tx.sql.run(
        "INSERT INTO agents (id, team_id, name, name_key, profile_id, model, reasoning, communication, skills, "
        "conversation_id) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, '')",
        id, birth.teamId, name, foldCase(name), profile.id, birth.model, birth.reasoning,
        toJsonText(profile.communication), toJsonText(profile.skills)));
    TRY(conversations::start(tx, id));
    TRY(unsettled::willMake(tx, unsettled::Owner::Agents, id));
    TRY(persona::create(tx, tx.home.agent(id), profile.persona.value_or(Persona())));
    return id;
}

Result<Communication> communicationOf(Transaction& tx, const std::string& id) {
    return fromJsonText<Communication>(
        TRY(tx.sql.value<std::string>("SELECT communication FROM agents WHERE id = ?", id)).value_or(""));
}

Result<Agent> edit(Transaction& tx, const EditAgentParams& params) {
    const auto agent = TRY(find(tx, params.agent));
    const auto name = TRY(freeName(tx, agent.teamId, params.name.value_or(agent.name), agent.id));
    const auto model = params.model ? TRY(providers::validModel(tx, *params.model)) : agent.model;
    TRY(tx.sql.run("UPDATE agents SET name = ?, name_key = ?, model = ?, reasoning = ? WHERE id = ?", name,
                   foldCase(name), model, params.reasoning.value_or(agent.reasoning), agent.id));
    TRY(persona::write(tx, agent.path, params.persona));
    if (params.persona.identity) {
        tx.publish(event::changed, {Resource::HomeFiles, agent.id});
    }
    tx.publish(event::changed, {Resource::Teams, agent.teamId});
    return withPersona(TRY(announce(tx, agent.id)));
}

Status markUnread(Transaction& tx, const std::string& id, const std::string& conversationId) {
    TRY(tx.sql.run("UPDATE conversations SET unread_at = ? WHERE id = ?", tx.now, conversationId));
    return announceIfPresent(tx, id);
}

Status markRead(Transaction& tx, const MarkReadParams& params) {
    const auto id = TRY(find(tx, params.agent)).id;
    const auto marked = TRY(tx.sql.column("UPDATE conversations SET unread_at = NULL WHERE agent_id = ? AND unread_at "
                                          "IS NOT NULL AND id = coalesce(?, id) RETURNING id",
                                          id, params.conversation));
    return marked.empty() ? Status() : announceIfPresent(tx, id);
}

Result<Agent> announce(Transaction& tx, const std::string& id) {
    auto agent = TRY(find(tx, id));
    tx.publish(event::agentUpdated, agent);
    return agent;
}

Status announceIfPresent(Transaction& tx, const std::string& id) {
    for (const auto& agent : TRY(selectAgents(tx, "WHERE a.id = ?", id))) {
        tx.publish(event::agentUpdated, agent);
    }
    return {};
}

} // namespace bazilion::agents
