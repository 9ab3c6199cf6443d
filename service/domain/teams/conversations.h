#pragma once

#include "core/protocol/chat.h"
#include "service/store/database.h"

namespace bazilion::conversations {

Result<std::vector<Conversation>> list(Transaction& tx, const std::string& agentId);
Result<Conversation> get(Transaction& tx, const std::string& agentId, const std::string& id);

/// Both make it the Agent's active chat.
Result<Conversation> start(Transaction& tx, const std::string& agentId);
Result<Conversation> resume(Transaction& tx, const std::string& agentId, const std::string& id);

Result<Conversation> rename(Transaction& tx, const Conversation& conversation, std::string_view title);

/// The id of the Agent's standing conversation for mail, which is made when first needed.
Result<std::string> teamWorkOf(Transaction& tx, const std::string& agentId);

/// The id of a fresh one for an occurrence. The active chat stays as it is.
Result<std::string> startForTrigger(Transaction& tx, const std::string& agentId, const std::string& triggerId);

/// A turn has begun in it. The first message gives it its title.
Status touch(Transaction& tx, const Input& input);

/// The kind of its last turn while that one can be continued, else nothing.
Result<std::optional<TurnKind>> unfinishedKind(Transaction& tx, const std::string& id);
Status setUnfinishedKind(Transaction& tx, const std::string& id, std::optional<TurnKind> kind);

} // namespace bazilion::conversations
