#pragma once

#include "core/policy/edges.h"
#include "core/protocol/templates.h"

namespace bazilion::policy {

const Slot* slotIn(const std::vector<Slot>& roster, std::string_view id);
MemberNames membersOf(const Design& design);

/// Slots are matched by id.
std::vector<Difference> differencesBetween(const Design& before, const Design& after);

} // namespace bazilion::policy
