#include "app/cli/chat/question.h"

#include "app/cli/views/questions.h"
#include "core/text/strings.h"

#include <termios.h>
#include <unistd.h>

namespace bazilion::cli {
namespace {

std::string promptForChoice(const Question& question) {
    return fmt::format("Choose 1-{}, o = other, s = skip{}: ", question.choices.size(),
                       question.recommendedIndex ? fmt::format(" [{}]", *question.recommendedIndex + 1) : "");
}

} // namespace

Result<std::optional<AnswerParams>> readAnswer(const Question& question, const LineEditor::Watch& watch) {
    describeChoices(question, err());
    LineEditor editor;
    bool inOwnWords = false;
    // What was typed before the question showed is no answer to it.
    ::tcflush(STDIN_FILENO, TCIFLUSH);
    while (!watch.abandons || !watch.abandons()) {
        const auto line =
            editor.read(inOwnWords ? "Your answer (Enter goes back): " : promptForChoice(question), watch);
        if (line.outcome == LineEditor::Outcome::Interrupted) {
            return fail(ErrorCode::Cancelled, "Stopped without an answer.");
        }
        if (line.outcome == LineEditor::Outcome::Abandoned) {
            break;
        }
        const std::string typed(trimmed(line.text));
        const auto word = asciiLower(typed);
        if (line.outcome == LineEditor::Outcome::Ended || (!inOwnWords && (word == "s" || word == "skip"))) {
            return AnswerParams{.id = question.id, .skip = true};
        }
        if (std::exchange(inOwnWords, false)) {
            if (!typed.empty()) {
                return AnswerParams{.id = question.id, .text = typed};
            }
        } else if (word == "o" || word == "other") {
            inOwnWords = true;
        } else if (const auto choice = typed.empty() ? question.recommendedIndex : choiceNamed(question, typed)) {
            return AnswerParams{.id = question.id, .choice = choice};
        } else {
            err().line("Give a number from the list, or o to answer in your own words.", Style::Warning);
        }
    }
    return std::nullopt;
}

} // namespace bazilion::cli
