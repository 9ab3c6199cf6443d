#pragma once

#include "core/base/result.h"

#include <QString>

namespace bazilion {

/// Text that the service wrote, in the user's language. The service writes and stores English, which scripts and models
/// rely on, so this finds the phrases of `service_phrases.h` in it. Whatever else it holds stays as it is.
QString serviceText(std::string_view text);

inline QString messageOf(const Error& error) {
    return serviceText(error.message);
}

} // namespace bazilion
