#pragma once

#include "core/protocol/service.h"

namespace bazilion::rpc {

inline constexpr Method<Empty, ServiceInfo> serviceRestart{
    "service.restart",
    "Waits until no turn runs, and then starts the installed version in its place, with the same environment",
    Pace::Slow};

} // namespace bazilion::rpc
