#pragma once

#include "core/protocol/triggers.h"
#include "service/store/database.h"

namespace bazilion::triggers {

inline constexpr std::int64_t maxPerAgent = 1000;

Result<Trigger> get(Transaction& tx, const std::string& id);
Result<std::vector<Trigger>> list(Transaction& tx, const ListTriggersParams& params);
Result<Trigger> add(Transaction& tx, const AddTriggerParams& params);

// `decisions::withdrawOccurrences` takes back what a trigger has queued.

/// A new schedule, and enabling, count from now: no time is caught up.
Result<Trigger> edit(Transaction& tx, const EditTriggerParams& params);
Status remove(Transaction& tx, const Trigger& trigger);

} // namespace bazilion::triggers
