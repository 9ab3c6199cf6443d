#pragma once

#include "core/protocol/agents.h"
#include "service/store/database.h"

namespace bazilion::agents {

Result<std::vector<Agent>> list(Transaction& tx, const ListAgentsParams& params);
/// By id, by a name that only one Agent has, or as `team/name`; in any letter case.
Result<Agent> find(Transaction& tx, std::string_view reference);
/// As `find`, but a member of this Team comes first.
Result<Agent> findFrom(Transaction& tx, const std::string& team, std::string_view reference);
Result<Agent> withPersona(Agent agent);
/// Also of an Agent that has been deleted.
Result<std::string> lastName(Transaction& tx, const std::string& id);
Result<Communication> communicationOf(Transaction& tx, const std::string& id);

Result<std::string> validAgentName(std::string_view wanted);
/// The name in its stored spelling, if no other member of the Team has it.
Result<std::string> freeName(Transaction& tx, const std::string& team, std::string_view wanted, std::string_view ownId);

struct Birth {
    std::string teamId;
    std::string name;
    std::string model;
    Reasoning reasoning = Reasoning::Off;
};

/// Makes its row and its home, and returns its id. The caller revises the Team's policy and announces it.
Result<std::string> create(Transaction& tx, const Profile& profile, const Birth& birth);
Result<Agent> edit(Transaction& tx, const EditAgentParams& params);
Status markUnread(Transaction& tx, const std::string& id, const std::string& conversationId);
Status markRead(Transaction& tx, const MarkReadParams& params);

/// Tells clients how the Agent stands now. Call it after changing anything that its record shows.
Result<Agent> announce(Transaction& tx, const std::string& id);
Status announceIfPresent(Transaction& tx, const std::string& id);

} // namespace bazilion::agents
