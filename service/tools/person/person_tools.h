#pragma once

#include "service/tools/tool.h"

// The tools that concern the person: what the Team knows of them, handing them a file, and asking them.
namespace bazilion::person_tools {

inline constexpr std::string_view askName = "ask_user";

// Members of a result's details.
inline constexpr auto fileDetail = "delivered";
inline constexpr auto questionDetail = "question";

Tool userMdGet();
Tool userMdWrite();
Tool deliverFile();
Tool askUser();

/// What the model reads of a question that has ended.
std::string outcomeText(const Question& question);

} // namespace bazilion::person_tools
