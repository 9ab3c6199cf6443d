#include "service/domain/notices/notices.h"

#include "core/base/ids.h"
#include "core/protocol/service.h"
#include "core/text/utf8.h"
#include "service/platform/line_diff.h"

namespace bazilion::notices {

Status add(Transaction& tx, const Notice& notice) {
    tx.publish(event::changed, {Resource::Attention});
    return tx.sql.run(
        "INSERT INTO notices (id, kind, agent_id, peer_id, conversation_id, subject_id, time, text, diff) "
        "SELECT ?, ?, id, ?, ?, ?, ?, ?, ? FROM agents WHERE id = ?",
        newUuid(), notice.kind, notice.peerId, notice.conversationId, notice.subjectId, tx.now, notice.text,
        notice.diff, notice.agentId);
}

Status trustedChange(Transaction& tx, const std::string& agentId, const std::string& conversationId,
                     std::string_view fileName, std::string_view before, std::string_view after) {
    // As valid text, since a NUL would make it a binary file, which has no diff.
    const auto lines = diffLines(toValidText(before), toValidText(after));
    auto diff = lines.hunks;
    if (lines.isCut) {
        diff += fmt::format("\\ Cut here. In all, +{} -{} lines. Read the file for the rest.\n", lines.added,
                            lines.removed);
    } else if (diff.empty() ||
               TRY(tx.sql.value<int>("SELECT 1 FROM notices WHERE agent_id = ? AND text = ? AND diff = ?", agentId,
                                     fileName, diff))) {
        return {};
    }
    return add(tx, {.kind = AttentionKind::TrustedChange,
                    .agentId = agentId,
                    .conversationId = conversationId,
                    .text = std::string(fileName),
                    .diff = diff});
}

Result<std::vector<Notice>> list(Transaction& tx) {
    const auto read = [](const Row& row) {
        Notice notice;
        row.into(notice.id, notice.kind, notice.agentId, notice.peerId, notice.conversationId, notice.subjectId,
                 notice.time, notice.text, notice.diff);
        return notice;
    };
    return tx.sql.list(read, "SELECT id, kind, agent_id, peer_id, conversation_id, subject_id, time, text, diff FROM "
                             "notices ORDER BY rowid DESC");
}

Status removeAbout(Transaction& tx, AttentionKind kind, const std::string& subjectId) {
    tx.publish(event::changed, {Resource::Attention});
    return tx.sql.run("DELETE FROM notices WHERE kind = ? AND subject_id = ?", kind, subjectId);
}

Status removeFailuresOfTrigger(Transaction& tx, const std::string& conversationId) {
    return tx.sql.run(R"(
        DELETE FROM notices WHERE kind = 'failed_turn' AND (SELECT source FROM inputs WHERE id = subject_id) = 'trigger'
            AND (SELECT trigger_id FROM conversations WHERE id = conversation_id)
              = (SELECT trigger_id FROM conversations WHERE id = ?))",
                      conversationId);
}

Status removeFailuresOfChat(Transaction& tx, const std::string& conversationId) {
    for (const auto& id : TRY(tx.sql.column("SELECT n.id FROM notices n JOIN inputs i ON i.id = subject_id WHERE "
                                            "n.kind = 'failed_turn' AND source = 'chat' AND n.conversation_id = ?",
                                            conversationId))) {
        TRY(remove(tx, id));
    }
    return {};
}

Status remove(Transaction& tx, const std::string& id) {
    tx.publish(event::changed, {Resource::Attention});
    return tx.sql.run("DELETE FROM notices WHERE id = ?", id);
}

} // namespace bazilion::notices
