#pragma once

#include "core/protocol/agents.h"
#include "service/store/database.h"

namespace bazilion::mail {

struct Addressee {
    std::string id;
    std::string address; ///< As the sender writes it.
    bool needsApproval = false;
};

/// Whom an Agent can write to, its own Team first. It is a guide for the model; the authorizer decides.
struct AddressBook {
    std::vector<Addressee> entries;
    bool hasMore = false;
    bool hasMail = false;   ///< Something has been delivered to it.
    bool mayBeHeld = false; ///< One of its edges, such as that to the user, needs approval.
};

Result<AddressBook> addressBookOf(Transaction& tx, const Agent& agent);

/// The Agent that the sender means. The error lists who can be reached.
Result<Agent> findRecipient(Transaction& tx, const Agent& sender, std::string_view to);

} // namespace bazilion::mail
