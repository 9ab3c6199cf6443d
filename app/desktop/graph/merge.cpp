#include "app/desktop/graph/merge.h"

#include "core/policy/design.h"
#include "core/policy/edges.h"

#include <algorithm>

namespace bazilion::graph {
namespace {

template <class Record, class Value>
void takeIfEdited(Value Record::* member, const Record& base, const Record& mine, Record& result) {
    if (mine.*member != base.*member) {
        result.*member = mine.*member;
    }
}

std::vector<std::string> idsAlsoIn(const std::vector<Slot>& roster, const std::vector<Slot>& other) {
    std::vector<std::string> ids;
    for (const auto& slot : roster) {
        if (policy::slotIn(other, slot.id) != nullptr) {
            ids.push_back(slot.id);
        }
    }
    return ids;
}

std::vector<Slot> mergedRoster(const std::vector<Slot>& base, const std::vector<Slot>& mine, std::vector<Slot> roster) {
    std::erase_if(roster, [&](const Slot& slot) {
        return policy::slotIn(base, slot.id) != nullptr && policy::slotIn(mine, slot.id) == nullptr;
    });
    for (std::ptrdiff_t index = 0; index < std::ssize(mine); ++index) {
        const auto& slot = mine[index];
        const auto* old = policy::slotIn(base, slot.id);
        const auto kept = std::ranges::find(roster, slot.id, &Slot::id);
        if (old == nullptr && kept == roster.end()) {
            roster.insert(roster.begin() + std::min(index, std::ssize(roster)), slot);
        } else if (old != nullptr && kept != roster.end()) {
            takeIfEdited(&Slot::profileId, *old, slot, *kept);
            takeIfEdited(&Slot::agentName, *old, slot, *kept);
            takeIfEdited(&Slot::modelOverride, *old, slot, *kept);
            takeIfEdited(&Slot::reasoningLevel, *old, slot, *kept);
        }
    }
    if (idsAlsoIn(base, mine) != idsAlsoIn(mine, base)) {
        std::ranges::stable_sort(roster, {},
                                 [&](const Slot& slot) { return std::ranges::find(mine, slot.id, &Slot::id); });
    }
    return roster;
}

} // namespace

Design merged(const Design& base, const Design& mine, const Design& theirs) {
    auto result = theirs;
    takeIfEdited(&Design::name, base, mine, result);
    takeIfEdited(&Design::userMd, base, mine, result);
    result.roster = mergedRoster(base.roster, mine.roster, theirs.roster);
    auto edges = policy::toMap(theirs.edges);
    for (const auto& change : policy::changesBetween(policy::toMap(base.edges), policy::toMap(mine.edges))) {
        if (change.after) {
            edges[change.route] = *change.after;
        } else {
            edges.erase(change.route);
        }
    }
    const auto isGone = [&](const Node& node) { return node.id && policy::slotIn(result.roster, *node.id) == nullptr; };
    std::erase_if(edges, [&](const auto& edge) { return isGone(edge.first.first) || isGone(edge.first.second); });
    result.edges = policy::toEdges(edges);
    return result;
}

} // namespace bazilion::graph
