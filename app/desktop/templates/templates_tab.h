#pragma once

#include "app/desktop/widgets/page.h"

namespace bazilion {

/// One tab of Templates, under the header that they share.
class TemplatesTab : public Page {
    Q_OBJECT

protected:
    /// `tab` is the last word of its route: agents, teams or skills.
    TemplatesTab(Session& session, const QString& tab);
};

} // namespace bazilion
