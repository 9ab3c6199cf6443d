#pragma once

#include "core/protocol/templates.h"

namespace bazilion::graph {

/// Makes in `theirs` the edits that led from `base` to `mine`. Where both changed one thing, mine counts. An edge whose
/// member is gone is left out.
Design merged(const Design& base, const Design& mine, const Design& theirs);

} // namespace bazilion::graph
