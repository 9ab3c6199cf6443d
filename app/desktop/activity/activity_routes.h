#pragma once

#include "app/desktop/widgets/page.h"

namespace bazilion {

/// The page of a Team's Activity, or null if the route's lower-case `words` name none.
Page* makeActivityPage(Session& session, const QStringList& words);

} // namespace bazilion
