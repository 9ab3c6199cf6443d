#pragma once

#include "service/api/http/message.h"

#include <optional>

namespace bazilion::rest {

/// The phone page's file at this path. They are built into the program, and hold nothing of the home.
std::optional<Reply> pageFile(std::string_view path);

} // namespace bazilion::rest
