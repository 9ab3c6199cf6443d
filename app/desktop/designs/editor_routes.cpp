#include "app/desktop/designs/editor_routes.h"

namespace bazilion {

Page* makeEditorPage(Session& /*session*/, const QStringList& /*words*/) {
    return nullptr;
}

} // namespace bazilion
