#pragma once

#include "core/protocol/profiles.h"

namespace bazilion {

/// `Waiting`: its turn waits for a person's decision. `Parked`: it is idle and holds an input that could not start.
enum class AgentStatus { Idle, Running, Waiting, Parked, Paused, Archived };
constexpr auto enumNames(AgentStatus /*tag*/) {
    return spellings("idle", "running", "waiting", "parked", "paused", "archived");
}

enum class Placement { Isolated, Open, ProfileDefaults };
constexpr auto enumNames(Placement /*tag*/) {
    return spellings("isolated", "open", "profile_defaults");
}

struct Lineage {
    std::string templateId;
    std::int64_t revision = 0;
    std::string slotId;

    static constexpr auto fields() {
        return std::tuple{
            field("templateId", &Lineage::templateId),
            field("revision", &Lineage::revision),
            field("slotId", &Lineage::slotId),
        };
    }
};

struct Agent {
    std::string id;
    std::string name;
    std::string teamId;
    std::string profileId;
    std::string model;
    Reasoning reasoning = Reasoning::Off;
    AgentStatus status = AgentStatus::Idle;
    bool unread = false;
    bool canContinue = false;
    std::string conversationId;
    std::string path;
    std::optional<Persona> persona;
    std::optional<std::string> workingConversationId;
    std::int64_t unreadMail = 0;
    std::int64_t heldAttempts = 0;
    std::optional<Lineage> lineage;
    std::optional<std::string> unreadConversationId;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &Agent::id),
            field("name", &Agent::name),
            field("teamId", &Agent::teamId),
            field("profileId", &Agent::profileId, "The Agent template that it was made from"),
            field("model", &Agent::model, "provider:model"),
            field("reasoning", &Agent::reasoning),
            field("status", &Agent::status),
            field("unread", &Agent::unread, "It has replied since the chat was last marked read"),
            field("canContinue", &Agent::canContinue,
                  "Its last turn failed or was interrupted, and chat.continue takes it up"),
            field("conversationId", &Agent::conversationId, "Its active chat"),
            field("path", &Agent::path, "Its private home"),
            field("persona", &Agent::persona, "Only in the replies of agent.get and agent.edit"),
            field("workingConversationId", &Agent::workingConversationId, "The conversation of its running turn"),
            field("unreadMail", &Agent::unreadMail),
            field("heldAttempts", &Agent::heldAttempts, "Its own mail and replies that wait for approval"),
            field("lineage", &Agent::lineage, "The Team Template that spawned it"),
            field("unreadConversationId", &Agent::unreadConversationId, "Where its newest unread reply is"),
        };
    }
};

struct AgentRef {
    std::string agent;

    static constexpr auto fields() {
        return std::tuple{field("agent", &AgentRef::agent, "The Agent's id, its name, or team/name")};
    }
};

struct ListAgentsParams {
    std::optional<std::string> team;
    bool all = false;

    static constexpr auto fields() {
        return std::tuple{
            field("team", &ListAgentsParams::team, "Only this Team's Agents"),
            defaulted("all", &ListAgentsParams::all, "Archived ones too"),
        };
    }
};

struct SpawnAgentParams {
    std::string profile;
    std::string team;
    std::string name;
    std::optional<std::string> model;
    std::optional<Reasoning> reasoning;
    Placement placement = Placement::ProfileDefaults;
    std::optional<std::int64_t> expectedRevision;

    static constexpr auto fields() {
        return std::tuple{
            field("profile", &SpawnAgentParams::profile, "The Agent template to copy"),
            field("team", &SpawnAgentParams::team, "The Team to join"),
            field("name", &SpawnAgentParams::name, "Unique in the Team, ignoring case"),
            field("model", &SpawnAgentParams::model, "Another model than the template's, as provider:model"),
            field("reasoning", &SpawnAgentParams::reasoning, "Another reasoning level than the template's"),
            defaulted("placement", &SpawnAgentParams::placement, "Which edges it gets"),
            field("expectedRevision", &SpawnAgentParams::expectedRevision,
                  "Fails if the Team's policy has moved on from this revision"),
        };
    }
};

struct EditAgentParams {
    std::string agent;
    std::optional<std::string> name;
    std::optional<std::string> model;
    std::optional<Reasoning> reasoning;
    Persona persona;

    static constexpr auto fields() {
        return std::tuple{
            field("agent", &EditAgentParams::agent, "The Agent's id, its name, or team/name"),
            field("name", &EditAgentParams::name, "Its new name"),
            field("model", &EditAgentParams::model, "Its model from the next turn, as provider:model"),
            field("reasoning", &EditAgentParams::reasoning, "Its reasoning level from the next turn"),
            defaulted("persona", &EditAgentParams::persona, "The files to replace"),
        };
    }
};

struct MoveAgentParams {
    std::string agent;
    std::string team;
    Placement placement = Placement::ProfileDefaults;
    std::optional<std::int64_t> expectedRevision;
    std::optional<std::int64_t> expectedTargetRevision;

    static constexpr auto fields() {
        return std::tuple{
            field("agent", &MoveAgentParams::agent, "The Agent's id, its name, or team/name"),
            field("team", &MoveAgentParams::team, "The Team to join"),
            defaulted("placement", &MoveAgentParams::placement, "Which edges it gets there"),
            field("expectedRevision", &MoveAgentParams::expectedRevision,
                  "Fails if the policy of the Team that it leaves has moved on from this revision"),
            field("expectedTargetRevision", &MoveAgentParams::expectedTargetRevision,
                  "The same for the Team that it joins"),
        };
    }
};

struct ChangeAgentParams {
    std::string agent;
    std::optional<std::int64_t> expectedRevision;

    static constexpr auto fields() {
        return std::tuple{field("agent", &ChangeAgentParams::agent, "The Agent's id, its name, or team/name"),
                          field("expectedRevision", &ChangeAgentParams::expectedRevision,
                                "Fails if its Team's policy has moved on from this revision")};
    }
};

struct Cancellation {
    bool cancelled = false;

    static constexpr auto fields() {
        return std::tuple{field("cancelled", &Cancellation::cancelled, "False when no turn was running")};
    }
};

struct SetupParams {
    std::string model;
    std::optional<std::string> folder;
    std::optional<std::string> team;
    std::string agentName = "coder";
    std::optional<std::string> teamTemplate;
    std::optional<std::int64_t> budgetTokens;
    std::optional<double> budgetUsd;

    static constexpr auto fields() {
        return std::tuple{
            field("model", &SetupParams::model, "provider:model, of a provider that has been added"),
            field("folder", &SetupParams::folder,
                  "The absolute path of a project. Without it the Team gets a folder of its own"),
            field("team", &SetupParams::team, "The Team's slug; by default made from the folder's name"),
            defaulted("agentName", &SetupParams::agentName, "The first Agent's name"),
            field("teamTemplate", &SetupParams::teamTemplate,
                  "Spawn this in place of one Agent. The reply is its lead"),
            field("budgetTokens", &SetupParams::budgetTokens, "The Team's daily budget in tokens"),
            field("budgetUsd", &SetupParams::budgetUsd, "The same in US dollars"),
        };
    }
};

struct MarkReadParams {
    std::string agent;
    std::optional<std::string> conversation;

    static constexpr auto fields() {
        return std::tuple{field("agent", &MarkReadParams::agent, "The Agent's id, its name, or team/name"),
                          field("conversation", &MarkReadParams::conversation, "Only those in this conversation")};
    }
};

namespace rpc {
inline constexpr Method<ListAgentsParams, Items<Agent>> agentList{"agent.list", "Lists the Agents"};
inline constexpr Method<AgentRef, Agent> agentGet{"agent.get", "Shows an Agent with its persona files"};
inline constexpr Method<SpawnAgentParams, Agent> agentSpawn{"agent.spawn", "Makes an Agent from an Agent template"};
inline constexpr Method<EditAgentParams, Agent> agentEdit{"agent.edit", "Changes an Agent"};
inline constexpr Method<MoveAgentParams, Agent> agentMove{
    "agent.move", "Moves an Agent, with its home and transcripts, to another Team"};
inline constexpr Method<ChangeAgentParams, Agent> agentArchive{"agent.archive",
                                                               "Hides an Agent and gives it no turns. Its edges stay"};
inline constexpr Method<ChangeAgentParams, Agent> agentUnarchive{"agent.unarchive", "Brings an archived Agent back"};
inline constexpr Method<ChangeAgentParams, Empty> agentDelete{
    "agent.delete", "Deletes an Agent with its home, its edges and its waiting work"};
inline constexpr Method<AgentRef, Cancellation> agentCancel{"agent.cancel",
                                                            "Cancels an Agent's running turn. Its queue goes on"};
inline constexpr Method<MarkReadParams, Empty> agentMarkRead{"agent.markRead", "Marks an Agent's replies as read"};
inline constexpr Method<SetupParams, Agent> setup{
    "setup.apply", "Makes a Team with its Agents, the \"default\" Agent template and safe settings, all or none"};
} // namespace rpc

namespace event {
inline constexpr Event<Agent> agentUpdated{"agent.updated", "An Agent was made or changed, or its status moved"};
} // namespace event

} // namespace bazilion
