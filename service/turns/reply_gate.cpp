#include "service/turns/reply_gate.h"

#include "service/domain/replies/replies.h"
#include "service/domain/telegram/relay.h"

namespace bazilion {

Status ReplyGate::check() {
    const int changes = m_services.policyChanges;
    if (m_log.isVeiled() || (m_permit && changes == m_policyChanges)) {
        return {};
    }
    m_policyChanges = changes;
    m_permit.reset();
    ChatBlock veil;
    TRY(m_services.database.read([&](Transaction& tx) -> Status {
        auto ruling = TRY(replies::mayStream(tx, m_input));
        if (!ruling.permit) {
            veil = TRY(replies::runningVeil(tx, m_input, ruling));
        }
        m_permit = std::move(ruling.permit);
        return {};
    }));
    return m_permit ? Status() : m_log.record({factEntry(veil.id, veil.time, fact::veil, toJson(veil))});
}

Status ReplyGate::record(std::vector<Entry> entries) {
    // A veil never parts a call from its result, and the chat shows no word of a summary.
    if (const auto& message = entries.back().message; message && message->role != Role::ToolResult) {
        TRY(check());
    }
    const auto last = entries.back().message;
    TRY(m_log.record(std::move(entries)));
    return last && last->role == Role::ToolResult && !m_log.isVeiled() ? relayImages(*last) : Status();
}

Status ReplyGate::relayImages(const Message& result) {
    for (const auto* image : result.all<ImagePart>()) {
        TRY(m_services.database.write([&](Transaction& tx) {
            return telegram::relay::toolImage(tx, m_input, {image->mimeType, image->base64});
        }));
    }
    return {};
}

void ReplyGate::replyGrew(const std::string& entryId, const Message& reply) {
    // After a failed check nothing streams, and `record` reports it.
    if (check() && m_permit) {
        m_log.replyGrew(*m_permit, entryId, reply);
    }
}

} // namespace bazilion
