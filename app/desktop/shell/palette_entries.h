#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/notice.h"
#include "app/desktop/widgets/row_list.h"

namespace bazilion {

struct PaletteEntry {
    /// Its key is unique. An entry without `run` opens that as a route.
    Row row;
    /// Does an action, showing progress and errors in `notice`, and calls `done` once it has succeeded.
    std::function<void(Notice& notice, const std::function<void()>& done)> run;
    /// More words that find it.
    QString synonyms;
};

/// Everything that the palette offers. The actions on the Agent or the Team of `route` come before the others.
std::vector<PaletteEntry> paletteEntries(Session& session, const QString& route);

/// The entries in which every word of `query` occurs, best first.
std::vector<Row> matchingRows(const std::vector<PaletteEntry>& entries, const QString& query);

} // namespace bazilion
