#include "app/cli/views/questions.h"

#include "app/cli/chat/question.h"
#include "app/cli/commands/commands.h"
#include "app/cli/terminal/table.h"
#include "core/text/strings.h"

namespace bazilion::cli {
namespace {

struct AnswerOptions {
    std::string id;
    std::optional<std::string> choice;
    std::optional<std::string> text;
    bool skip = false;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &AnswerOptions::id, "The question's id"),
            field("choice", &AnswerOptions::choice, "A choice's number in the list, from 1, or its label"),
            field("text", &AnswerOptions::text, "An answer in your own words"),
            defaulted("skip", &AnswerOptions::skip, "Give no answer"),
        };
    }
};

void printQuestions(const Items<Question>& questions) {
    for (const auto& question : questions.items) {
        if (&question != questions.items.data()) {
            out().line();
        }
        describePrompt(question, out());
        describeChoices(question, out());
        out().line(question.state == QuestionState::Open
                       ? fmt::format("It expires at {}. {}", localTime(question.expiresAt), howToAnswer(question.id))
                       : outcomeOfQuestion(question),
                   Style::Dim);
    }
    if (questions.items.empty()) {
        out().line("No question waits for an answer.", Style::Dim);
    }
}

Result<AnswerParams> answerFrom(Session& session, const AnswerOptions& options) {
    if (options.text || options.skip) {
        return AnswerParams{.id = options.id, .text = options.text, .skip = options.skip};
    }
    const auto questions = TRY(session.call(rpc::questionList)).items;
    const auto question = std::ranges::find(questions, options.id, &Question::id);
    if (question == questions.end()) {
        return fail(ErrorCode::Conflict, "No question waits under that id: it may have been answered, or have expired. "
                                         "See them with: bazilion question list");
    }
    if (!options.choice) {
        describePrompt(*question, err());
        return *TRY(readAnswer(*question));
    }
    const auto choice = choiceNamed(*question, *options.choice);
    if (!choice) {
        return fail(ErrorCode::InvalidInput, "There is no choice \"{}\". Give a label, 1 to {}, or --text TEXT.",
                    headline(*options.choice, 80), question->choices.size());
    }
    return AnswerParams{.id = options.id, .choice = choice};
}

Result<Exit> answerQuestion(Session& session, const AnswerOptions& options) {
    const auto given =
        std::ranges::count(std::array{options.choice.has_value(), options.text.has_value(), options.skip}, true);
    if (given > 1 || (given == 0 && !personIsPresent())) {
        return fail(ErrorCode::InvalidInput, "Give exactly one of --choice, --text and --skip.");
    }
    const auto question = TRY(session.call(rpc::questionAnswer, TRY(answerFrom(session, options))));
    session.report(question, [](const Question& answered) { out().line(outcomeOfQuestion(answered)); });
    return question.state == QuestionState::Denied ? Exit::Denied : Exit::Done;
}

} // namespace

Command questionCommands() {
    return {
        .name = "question",
        .summary = "Answers what Agents ask",
        .commands = {
            calling("list", rpc::questionList, printQuestions),
            command("answer", "Answers a question; with no flag, at a prompt. The first answer wins", answerQuestion)
                .positional({"id"})
                .taking("id", Value::Question),
        }};
}

} // namespace bazilion::cli
