#pragma once

#include "service/engine/message.h"

namespace bazilion {

/// Follows a transcript from its first entry, and says which entries the chat may show.
class ChatFilter {
public:
    /// Leaves out a veiled turn, the message that frames mail for the model, and a reply that stays silent.
    bool shows(const Entry& entry);
    bool isVeiled() const { return m_veiled; }

private:
    bool m_veiled = false;
    std::string m_wakeId; ///< Of the present turn, if mail woke it.
};

} // namespace bazilion
