#pragma once

#include "service/tools/tool.h"

namespace bazilion::coding {

// Their names and parameters are Pi's, which models know.

Tool readTool();
Tool writeTool();
Tool editTool();
Tool bashTool();
Tool grepTool();
Tool findTool();
Tool lsTool();

} // namespace bazilion::coding
