#pragma once

#include <QString>

namespace bazilion {

/// `mine` with each line of `theirs` that it lacks, placed after the line that it follows there. No line is lost.
QString combineLines(const QString& mine, const QString& theirs);

} // namespace bazilion
