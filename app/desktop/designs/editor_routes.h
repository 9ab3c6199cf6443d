#pragma once

#include "app/desktop/widgets/page.h"

namespace bazilion {

/// The page that edits a Team Policy or a Team Template, or null if the route's lower-case `words` name none.
Page* makeEditorPage(Session& session, const QStringList& words);

} // namespace bazilion
