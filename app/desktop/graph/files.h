#pragma once

#include "app/desktop/session/connection.h"
#include "app/desktop/widgets/notice.h"
#include "core/protocol/graph.h"

namespace bazilion::graph {

// Both ask for a file without blocking, and tell `notice` what went wrong.

void readChosenFile(Notice* notice, const QString& title, std::function<void(const std::string& text)> then);
void writeChosenFile(Notice* notice, const QString& title, const QString& suggestedName, const Document& document);

} // namespace bazilion::graph
