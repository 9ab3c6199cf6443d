#pragma once

#include "core/policy/edges.h"

namespace bazilion::policy {

enum class WarningKind { Unreachable, CannotReply, OpenFromOutside, OpenToOutside };

struct Warning {
    WarningKind kind = WarningKind::Unreachable;
    /// The edge that mends it, once it has `posture`.
    Ends remedy;
    Posture posture = Posture::Allow;
};

/// What is probably not meant in a graph, in the order of `WarningKind`. Edges of a node that is not among `members`,
/// such as an archived Agent, carry nothing and are left out.
std::vector<Warning> warningsOf(const EdgeMap& edges, std::span<const Node> members);

} // namespace bazilion::policy
