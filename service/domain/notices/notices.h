#pragma once

#include "core/protocol/attention.h"
#include "service/store/database.h"

// What went wrong while nobody watched, kept until the person acknowledges it.
namespace bazilion::notices {

struct Notice {
    std::string id;
    AttentionKind kind = AttentionKind::FailedTurn;
    std::string agentId;
    std::optional<std::string> peerId;
    std::optional<std::string> conversationId;
    std::string subjectId; ///< The input whose turn failed, the mail that stays unanswered, or a budget's owner.
    Timestamp time;
    std::string text; ///< The cause, and never a payload.
    std::optional<std::string> diff;
};

/// Gives it its id and time. Does nothing for an Agent that has been deleted.
Status add(Transaction& tx, const Notice& notice);
/// A protected turn has changed text that later prompts trust. Does nothing where the two are the same, or where a
/// notice shows this change already.
Status trustedChange(Transaction& tx, const std::string& agentId, const std::string& conversationId,
                     std::string_view fileName, std::string_view before, std::string_view after);
Result<std::vector<Notice>> list(Transaction& tx);
Status remove(Transaction& tx, const std::string& id);
Status removeAbout(Transaction& tx, AttentionKind kind, const std::string& subjectId);
/// Of the trigger that began this conversation, if one did. A trigger that keeps failing has one notice.
Status removeFailuresOfTrigger(Transaction& tx, const std::string& conversationId);
/// Of approved messages, once their conversation has gone on and they no longer can.
Status removeFailuresOfChat(Transaction& tx, const std::string& conversationId);

} // namespace bazilion::notices
