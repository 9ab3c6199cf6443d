#include "app/desktop/activity/activity_routes.h"

namespace bazilion {

Page* makeActivityPage(Session& /*session*/, const QStringList& /*words*/) {
    return nullptr;
}

} // namespace bazilion
