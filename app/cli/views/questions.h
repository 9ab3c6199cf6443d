#pragma once

#include "app/cli/terminal/console.h"
#include "core/protocol/questions.h"

namespace bazilion::cli {

void describePrompt(const Question& question, Stream& stream);
/// Its choices, numbered from 1, with the recommended one marked.
void describeChoices(const Question& question, Stream& stream);
/// The index of the choice that has this number or, failing that, this label in any letter case.
std::optional<std::int64_t> choiceNamed(const Question& question, std::string_view typed);
/// What became of a question that is not open, as a sentence.
std::string outcomeOfQuestion(const Question& question);
std::string howToAnswer(const std::string& questionId);

} // namespace bazilion::cli
