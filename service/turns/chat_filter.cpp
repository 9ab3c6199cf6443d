#include "service/turns/chat_filter.h"

#include "service/domain/replies/replies.h"

namespace bazilion {

bool ChatFilter::shows(const Entry& entry) {
    if (!entry.message) {
        if (entry.factType == fact::mail) {
            m_wakeId = stringAt(entry.fact, "inputId");
        }
        if (entry.factType == fact::mail || entry.factType == fact::continued || entry.factType == fact::veil) {
            m_veiled = entry.factType == fact::veil;
        }
        return entry.factType != fact::reasoning || !m_veiled;
    }
    const auto& message = *entry.message;
    if (message.role == Role::User) {
        m_veiled = false;
        m_wakeId = entry.id == m_wakeId ? m_wakeId : std::string();
        return m_wakeId.empty();
    }
    const bool isSilent = !m_wakeId.empty() && message.role == Role::Assistant && message.all<ToolCall>().empty() &&
                          replies::isSilence(message.text());
    return !m_veiled && !isSilent;
}

} // namespace bazilion
