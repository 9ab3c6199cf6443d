#pragma once

#include "core/policy/authorizer.h"
#include "core/policy/edges.h"
#include "service/store/database.h"

namespace bazilion {

/// Which decisions leave a record.
enum class Recording { Always, UnlessAllowed, Denials, UnlessDenied, Never };

struct Crossing {
    AttemptKind kind = AttemptKind::Chat;
    Node source;
    Node target;
    std::optional<std::string> conversationId;
    std::optional<std::string> approvedAs; ///< The person has approved it, so an edge that asks for that allows it.
};

struct Ruling;

namespace crossings {
Result<Ruling> decide(Transaction& tx, const Crossing& crossing, Recording recording = Recording::Always);
} // namespace crossings

/// Proof that the authorizer allowed one crossing. Only `crossings::decide` makes one, and whatever starts a turn or
/// delivers anything takes one and reads the ends from it.
class Permit {
public:
    const Attempt& attempt() const { return m_attempt; }
    const std::string& sourceId() const { return m_attempt.source.node.id.value(); }
    const std::string& targetId() const { return m_attempt.target.node.id.value(); }

private:
    friend Result<Ruling> crossings::decide(Transaction& tx, const Crossing& crossing, Recording recording);
    explicit Permit(Attempt attempt) : m_attempt(std::move(attempt)) {}

    Attempt m_attempt;
};

struct Ruling {
    Attempt attempt; ///< One that needs approval has the id under which to hold it.
    std::optional<Permit> permit;

    bool isDenied() const { return attempt.decision == Verdict::Deny; }
};

namespace crossings {

Result<bool> isEnforced(Transaction& tx);
Result<policy::Contact> contactOf(Transaction& tx, const Node& node);

/// Edges to consult in place of one Team's.
struct Draft {
    std::string team;
    policy::EdgeMap edges;
};

/// A dry run. A draft is judged as if enforcement were on.
Result<Decision> evaluate(Transaction& tx, const policy::Contact& source, const policy::Contact& target,
                          const Draft* draft = nullptr);

} // namespace crossings
} // namespace bazilion
