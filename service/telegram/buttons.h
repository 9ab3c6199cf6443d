#pragma once

#include "core/protocol/questions.h"
#include "service/telegram/slash_commands.h"
#include "service/turns/command_desk.h"

namespace bazilion::telegram {

/// Does what the button says. Its data names what it decides, so an old button never decides something newer.
Status pressButton(Exchange& exchange, CommandDesk& commands);
Status answerQuestion(Exchange& exchange, const AnswerParams& params);

} // namespace bazilion::telegram
