#pragma once

#include "service/tools/tool.h"

namespace bazilion::mail_tools {

inline constexpr std::string_view sendName = "send_message";
/// In a result's details: what became of a sent mail, and the ids of the mail that was read.
inline constexpr auto sentDetail = "mail";
inline constexpr auto readDetail = "readMail";

Tool sendMessage();
Tool readInbox();
Tool waitForReply();
Tool approvalStatus();

} // namespace bazilion::mail_tools
