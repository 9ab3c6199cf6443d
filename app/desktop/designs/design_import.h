#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/notice.h"

namespace bazilion::graph {

/// Asks for a file, shows on a sheet over `host` what it would change, and opens the Team Template once that is
/// applied. It goes into the one that `id` names, by default the file's own.
void importDesign(Session& session, QWidget* host, Notice* notice, const std::optional<std::string>& id);

} // namespace bazilion::graph
