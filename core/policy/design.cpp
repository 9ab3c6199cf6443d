#include "core/policy/design.h"

#include "core/text/strings.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace bazilion::policy {
namespace {

std::string summaryOf(const Slot& slot) {
    auto summary = fmt::format("{} ({}", slot.name(), slot.profileId);
    if (slot.modelOverride) {
        summary += ", " + *slot.modelOverride;
    }
    if (slot.reasoningLevel) {
        summary += fmt::format(", {}", nameOf(*slot.reasoningLevel));
    }
    return summary + ')';
}

/// The slots that both have, in the order of the first, under their names in `named`.
std::string orderOf(const Design& design, const Design& other, const MemberNames& named) {
    std::vector<std::string> names;
    for (const auto& slot : design.roster) {
        if (slotIn(other.roster, slot.id) != nullptr) {
            names.push_back(named.at(Node::slot(slot.id)));
        }
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

} // namespace

const Slot* slotIn(const std::vector<Slot>& roster, std::string_view id) {
    const auto found = std::ranges::find(roster, id, &Slot::id);
    return found == roster.end() ? nullptr : &*found;
}

MemberNames membersOf(const Design& design) {
    MemberNames members;
    for (const auto& slot : design.roster) {
        members.emplace(Node::slot(slot.id), slot.name());
    }
    return members;
}

std::vector<Difference> differencesBetween(const Design& before, const Design& after) {
    std::vector<Difference> differences;
    if (before.name != after.name) {
        differences.push_back({DifferenceSubject::Name, "name",
                               before.name.empty() ? std::nullopt : std::optional(before.name), after.name});
    }
    if (before.userMd != after.userMd) {
        const auto start = [](const std::string& text) { return headline(text, 80); };
        differences.push_back(
            {DifferenceSubject::UserMd, "USER.md", before.userMd.transform(start), after.userMd.transform(start)});
    }
    for (const auto& slot : after.roster) {
        if (const auto* old = slotIn(before.roster, slot.id); old == nullptr) {
            differences.push_back({DifferenceSubject::Member, slot.name(), std::nullopt, summaryOf(slot)});
        } else if (summaryOf(*old) != summaryOf(slot)) {
            differences.push_back({DifferenceSubject::Member, slot.name(), summaryOf(*old), summaryOf(slot)});
        }
    }
    for (const auto& slot : before.roster) {
        if (slotIn(after.roster, slot.id) == nullptr) {
            differences.push_back({DifferenceSubject::Member, slot.name(), summaryOf(slot), std::nullopt});
        }
    }
    auto members = membersOf(after);
    members.merge(membersOf(before));
    const auto oldOrder = orderOf(before, after, members);
    if (const auto newOrder = orderOf(after, before, members); oldOrder != newOrder) {
        differences.push_back({DifferenceSubject::Order, "order", oldOrder, newOrder});
    }
    std::ranges::move(describe(changesBetween(toMap(before.edges), toMap(after.edges)), members),
                      std::back_inserter(differences));
    return differences;
}

} // namespace bazilion::policy
