#pragma once

#include <string>

namespace bazilion {

std::string newUuid();

} // namespace bazilion
