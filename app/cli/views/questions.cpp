#include "app/cli/views/questions.h"

#include "app/cli/terminal/printable.h"
#include "app/cli/terminal/table.h"
#include "app/cli/views/approvals.h"
#include "core/text/strings.h"

namespace bazilion::cli {
namespace {

std::string answerTo(const Question& question) {
    const auto index = static_cast<std::size_t>(question.choice.value_or(-1));
    return index < question.choices.size() ? question.choices[index].label : question.text.value_or("");
}

} // namespace

void describePrompt(const Question& question, Stream& stream) {
    stream.write(unambiguous(question.prompt), Style::Bold).endLine();
}

void describeChoices(const Question& question, Stream& stream) {
    Table table;
    std::int64_t index = 0;
    for (const auto& choice : question.choices) {
        const bool recommended = question.recommendedIndex == index;
        table.add({{fmt::format("  {}", ++index), Style::Accent},
                   unambiguous(choice.label) + (recommended ? " (recommended)" : ""),
                   {unambiguous(choice.description.value_or("")), Style::Dim}});
    }
    table.print({}, stream);
}

std::optional<std::int64_t> choiceNamed(const Question& question, std::string_view typed) {
    const auto wanted = foldCase(trimmed(typed));
    std::optional<std::int64_t> labelled;
    std::int64_t index = 0;
    for (const auto& choice : question.choices) {
        if (wanted == std::to_string(index + 1)) {
            return index;
        }
        if (!labelled && wanted == foldCase(trimmed(choice.label))) {
            labelled = index;
        }
        ++index;
    }
    return labelled;
}

std::string outcomeOfQuestion(const Question& question) {
    switch (question.state) {
    case QuestionState::Answered: return "Answered: " + answerTo(question);
    case QuestionState::Held:
    case QuestionState::AnswerHeld:
        // A chat takes no commands while its turn runs.
        return fmt::format("The Team's policy holds the {}. {}",
                           question.state == QuestionState::Held ? "question" : "answer",
                           howToDecide(question.approvalId.value_or(""), Place::Shell));
    case QuestionState::Expired: return "The question expired with no answer.";
    case QuestionState::Denied: return "The Team's policy let no answer through.";
    default: return fmt::format("The question was {}.", nameOf(question.state));
    }
}

std::string howToAnswer(const std::string& questionId) {
    return fmt::format("Answer it with: bazilion question answer {}", questionId);
}

} // namespace bazilion::cli
