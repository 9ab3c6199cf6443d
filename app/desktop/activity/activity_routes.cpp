#include "app/desktop/activity/activity_routes.h"

#include "app/desktop/activity/activity_page.h"

namespace bazilion {

Page* makeActivityPage(Session& session, const QStringList& words) {
    const bool matches = words.size() == 3 && words[0] == u"teams" && words[2] == u"activity";
    return matches ? new ActivityPage(session, words[1].toStdString()) : nullptr;
}

} // namespace bazilion
