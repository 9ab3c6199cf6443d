#pragma once

#include "service/tools/tool.h"

// None takes a Team or an Agent: each works on those of its turn.
namespace bazilion::memory_tools {

Tool memoryWrite();
Tool memorySearch();
Tool memoryRead();
Tool memoryList();

Tool homeRead();
Tool homeWrite();
Tool homeList();

} // namespace bazilion::memory_tools
