#pragma once

#include "service/tools/tool.h"

namespace bazilion::browser_tools {

std::vector<Tool> all();

} // namespace bazilion::browser_tools
