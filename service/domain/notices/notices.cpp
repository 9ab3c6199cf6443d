#include "service/domain/notices/notices.h"

#include "core/base/ids.h"
#include "core/protocol/service.h"

namespace bazilion::notices {

Status add(Transaction& tx, const Notice& notice) {
    tx.publish(event::changed, {Resource::Attention});
    return tx.sql.run("INSERT INTO notices (id, kind, agent_id, peer_id, conversation_id, subject_id, time, text) "
                      "SELECT ?, ?, id, ?, ?, ?, ?, ? FROM agents WHERE id = ?",
                      newUuid(), notice.kind, notice.peerId, notice.conversationId, notice.subjectId, tx.now,
                      notice.text, notice.agentId);
}

Result<std::vector<Notice>> list(Transaction& tx) {
    const auto read = [](const Row& row) {
        Notice notice;
        row.into(notice.id, notice.kind, notice.agentId, notice.peerId, notice.conversationId, notice.subjectId,
                 notice.time, notice.text);
        return notice;
    };
    return tx.sql.list(
        read,
        "SELECT id, kind, agent_id, peer_id, conversation_id, subject_id, time, text FROM notices ORDER BY rowid DESC");
}

Status remove(Transaction& tx, const std::string& id) {
    tx.publish(event::changed, {Resource::Attention});
    return tx.sql.run("DELETE FROM notices WHERE id = ?", id);
}

} // namespace bazilion::notices
