#pragma once

#include "app/desktop/widgets/notice.h"

namespace bazilion {

/// Asks where a delivered file should go, under its own name, and has the service write it there. `notice` tells how
/// that went, and asks before a file is replaced.
void downloadResult(Connection& connection, Notice* notice, const std::string& id, const QString& name);

} // namespace bazilion
