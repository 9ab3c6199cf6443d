#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/notice.h"

namespace bazilion {

/// Says that teammates cannot run, for as long as no sandbox is ready.
class SandboxBanner : public Notice {
    Q_OBJECT

public:
    explicit SandboxBanner(Session& session);
};

} // namespace bazilion
