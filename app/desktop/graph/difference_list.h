#pragma once

#include "core/protocol/graph.h"

#include <QWidget>

#include <span>

namespace bazilion::graph {

/// A line for each difference, marked as added, changed or removed. Those beyond `limit` wait behind a link.
QWidget* makeDifferenceList(const QString& name, std::span<const Difference> differences, std::size_t limit = 40);

} // namespace bazilion::graph
