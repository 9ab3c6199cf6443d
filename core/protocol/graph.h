#pragma once

#include "core/protocol/method.h"

namespace bazilion {

/// A Team Policy has Agents where a Team Template has slots.
enum class NodeKind { User, Agent, Slot, Outside };
constexpr auto enumNames(NodeKind /*tag*/) {
    return spellings("user", "agent", "slot", "outside_team");
}

enum class Posture { Allow, ApprovalRequired };
constexpr auto enumNames(Posture /*tag*/) {
    return spellings("allow", "approval_required");
}

struct Node {
    NodeKind kind = NodeKind::User;
    std::optional<std::string> id; ///< Of an Agent or a slot.

    static Node user() { return {NodeKind::User}; }
    static Node outside() { return {NodeKind::Outside}; }
    static Node agent(std::string id) { return {NodeKind::Agent, std::move(id)}; }
    static Node slot(std::string id) { return {NodeKind::Slot, std::move(id)}; }

    bool isMember() const { return kind == NodeKind::Agent || kind == NodeKind::Slot; }
    auto operator<=>(const Node&) const = default;

    static constexpr auto fields() { return std::tuple{field("kind", &Node::kind), field("id", &Node::id)}; }
};

struct Edge {
    NodeKind sourceKind = NodeKind::User;
    std::optional<std::string> sourceId;
    NodeKind targetKind = NodeKind::User;
    std::optional<std::string> targetId;
    Posture posture = Posture::ApprovalRequired;

    static Edge between(const Node& source, const Node& target, Posture posture) {
        return {source.kind, source.id, target.kind, target.id, posture};
    }

    Node source() const { return {sourceKind, sourceId}; }
    Node target() const { return {targetKind, targetId}; }
    bool operator==(const Edge&) const = default;

    static constexpr auto fields() {
        return std::tuple{
            field("sourceKind", &Edge::sourceKind), field("sourceId", &Edge::sourceId),
            field("targetKind", &Edge::targetKind), field("targetId", &Edge::targetId),
            field("posture", &Edge::posture),
        };
    }
};

struct NodePosition {
    Node node;
    double x = 0;
    double y = 0;

    static constexpr auto fields() {
        return std::tuple{
            field("node", &NodePosition::node),
            field("x", &NodePosition::x),
            field("y", &NodePosition::y),
        };
    }
};

enum class DifferenceSubject { Edge, Member, Order, Name, UserMd, Profile };
constexpr auto enumNames(DifferenceSubject /*tag*/) {
    return spellings("edge", "member", "order", "name", "user_md", "profile");
}

/// One line of a comparison.
struct Difference {
    DifferenceSubject subject = DifferenceSubject::Edge;
    std::string label;
    std::optional<std::string> before;
    std::optional<std::string> after;

    static constexpr auto fields() {
        return std::tuple{
            field("subject", &Difference::subject),
            field("label", &Difference::label,
                  "Which one: an edge as \"lead → coder\", a member's name, a Profile's id"),
            field("before", &Difference::before, "Missing for what is added. Of an edge, its posture"),
            field("after", &Difference::after, "Missing for what is removed"),
        };
    }
};

struct ImportResult {
    std::string id;
    bool applied = false;
    std::int64_t revision = 0;
    bool stale = false;
    std::vector<Difference> differences;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &ImportResult::id, "Of the Team or the Team Template"),
            field("applied", &ImportResult::applied),
            field("revision", &ImportResult::revision,
                  "The one in force now; 0 for a Team Template that does not exist yet"),
            field("stale", &ImportResult::stale,
                  "The file or the request expects another revision, so applying it is a conflict"),
            field("differences", &ImportResult::differences),
        };
    }
};

struct Document {
    std::string text;

    static constexpr auto fields() { return std::tuple{field("text", &Document::text, "The file's content")}; }
};

struct SetLayoutParams {
    std::optional<std::string> team;
    std::optional<std::string> teamTemplate;
    std::vector<NodePosition> positions;

    static constexpr auto fields() {
        return std::tuple{
            field("team", &SetLayoutParams::team, "A Team's slug"),
            field("teamTemplate", &SetLayoutParams::teamTemplate, "Or a Team Template's id"),
            field("positions", &SetLayoutParams::positions, "Nodes that are left out keep their place"),
        };
    }
};

namespace rpc {
inline constexpr Method<SetLayoutParams, Empty> layoutSet{
    "layout.set", "Remembers where the nodes of a graph are. It makes no revision"};
} // namespace rpc

} // namespace bazilion
