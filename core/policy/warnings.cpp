#include "core/policy/warnings.h"

#include <algorithm>
#include <set>

namespace bazilion::policy {
namespace {

std::set<Node> reachedFromBeyond(const EdgeMap& edges) {
    std::multimap<Node, Node> targets;
    for (const auto& [ends, posture] : edges) {
        targets.insert(ends);
    }
    std::set<Node> reached{Node::user(), Node::outside()};
    std::vector<Node> open(reached.begin(), reached.end());
    while (!open.empty()) {
        const auto [first, last] = targets.equal_range(open.back());
        open.pop_back();
        for (auto edge = first; edge != last; ++edge) {
            if (reached.insert(edge->second).second) {
                open.push_back(edge->second);
            }
        }
    }
    return reached;
}

} // namespace

std::vector<Warning> warningsOf(const EdgeMap& edges, std::span<const Node> members) {
    const std::set<Node> active(members.begin(), members.end());
    const auto counts = [&](const Node& node) { return !node.isMember() || active.contains(node); };
    auto usable = edges;
    std::erase_if(usable, [&](const auto& edge) { return !counts(edge.first.first) || !counts(edge.first.second); });

    std::vector<Warning> warnings;
    const auto reached = reachedFromBeyond(usable);
    for (const auto& member : members) {
        if (!reached.contains(member)) {
            warnings.push_back({WarningKind::Unreachable, {Node::user(), member}});
        }
    }
    for (const auto& [ends, posture] : usable) {
        const auto& [source, target] = ends;
        if (target.isMember() && !usable.contains({target, source})) {
            warnings.push_back({WarningKind::CannotReply,
                                {target, source},
                                source == Node::outside() ? Posture::ApprovalRequired : Posture::Allow});
        }
        if (posture == Posture::Allow && (source == Node::outside() || target == Node::outside())) {
            warnings.push_back({target.isMember() ? WarningKind::OpenFromOutside : WarningKind::OpenToOutside, ends,
                                Posture::ApprovalRequired});
        }
    }
    std::ranges::stable_sort(warnings, {}, &Warning::kind);
    return warnings;
}

} // namespace bazilion::policy
