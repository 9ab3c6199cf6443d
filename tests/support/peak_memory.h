#pragma once

#include "tests/support/scratch.h"

namespace bazilion::testing {

/// A sanitizer's own memory hides what a process holds.
inline const bool isSanitized = qEnvironmentVariableIsSet("BAZILION_TEST_SANITIZED");

inline std::int64_t peakMemoryKiB(std::int64_t pid) {
    const auto status = fileBytes("/proc/" + std::to_string(pid) + "/status");
    return std::stoll(status.substr(status.find("VmHWM:") + 6));
}

} // namespace bazilion::testing
