#pragma once

#include "core/base/result.h"

namespace bazilion {

/// An id that also names a folder, in lower case. `what` starts the error, as in "A Team's slug".
Result<std::string> validSlug(std::string_view what, std::string_view text);
/// A name for people: one line of up to 64 characters, in any script.
Result<std::string> validName(std::string_view what, std::string_view text);

} // namespace bazilion
