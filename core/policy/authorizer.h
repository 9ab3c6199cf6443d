#pragma once

#include "core/protocol/decisions.h"

#include <functional>

namespace bazilion::policy {

enum class Standing { Active, Archived, Missing };

/// An end of a crossing as it stands now. A slot counts as an Agent, so that a template's routes can be checked.
struct Contact {
    Party party;
    Standing standing = Standing::Active;

    static Contact user() { return {{Node::user(), "user"}}; }
    static Contact outside() { return {{Node::outside(), "outside"}}; }
};

struct EdgeFact {
    std::int64_t revision = 0;
    std::optional<Posture> posture; ///< Nothing for a missing edge.
};

using EdgeLookup = std::function<EdgeFact(const std::string& teamId, const Node& source, const Node& target)>;

/// The one function that decides every crossing. With enforcement off, it never calls `lookUp`.
Decision authorize(const Contact& source, const Contact& target, bool enforced, const EdgeLookup& lookUp);

/// `team/name` for an Agent of another Team than this one, else the name.
std::string addressOf(const Party& party, const std::optional<std::string>& fromTeam);

} // namespace bazilion::policy
