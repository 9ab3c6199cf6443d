#pragma once

#include "app/cli/terminal/line_editor.h"
#include "core/base/result.h"
#include "core/protocol/questions.h"

namespace bazilion::cli {

/// Lists the choices and reads an answer. Nothing once `watch` abandons the question; Ctrl-C fails with `Cancelled`,
/// and Ctrl-D skips.
Result<std::optional<AnswerParams>> readAnswer(const Question& question, const LineEditor::Watch& watch = {-1, {}});

} // namespace bazilion::cli
