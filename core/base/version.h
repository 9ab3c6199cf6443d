#pragma once

#include <string_view>

namespace bazilion {

std::string_view version();

} // namespace bazilion
