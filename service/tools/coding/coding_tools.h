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

/// A text from the line `offset` on, cut as `read` cuts it.
Result<ToolOutcome> showText(const std::string& name, std::string_view text, std::int64_t offset,
                             const Redactor& redactor);

} // namespace bazilion::coding
