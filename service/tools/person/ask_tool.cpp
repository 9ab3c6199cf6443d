#include "service/tools/person/person_tools.h"

namespace bazilion::person_tools {
namespace {

struct AskArguments {
    std::string prompt;
    std::vector<Choice> choices;
    std::optional<std::int64_t> recommendedIndex;

    static constexpr auto fields() {
        return std::tuple{field("prompt", &AskArguments::prompt), field("choices", &AskArguments::choices, "2 to 4"),
                          field("recommendedIndex", &AskArguments::recommendedIndex, "From 0")};
    }
};

Result<ToolOutcome> runAsk(const AskArguments& arguments, ToolContext& context) {
    const auto question = TRY(context.ask(
        {.prompt = arguments.prompt, .choices = arguments.choices, .recommendedIndex = arguments.recommendedIndex}));
    ToolOutcome outcome{.text = outcomeText(question)};
    if (!question.prompt.empty()) {
        outcome.details[questionDetail] = toJson(question);
    }
    return outcome;
}

} // namespace

Tool askUser() {
    return makeTool(std::string(askName),
                    "Ask the person to choose, and wait. They may also answer in their own words, or skip.", runAsk);
}

std::string outcomeText(const Question& question) {
    if (question.state != QuestionState::Answered) {
        return toText({{"status", "no_answer"}, {"reason", nameOf(question.state)}});
    }
    if (question.choice) {
        const auto& choice = question.choices.at(static_cast<std::size_t>(*question.choice));
        return toText({{"status", "answered"}, {"index", *question.choice}, {"label", choice.label}});
    }
    return toText({{"status", "answered"}, {"text", question.text.value_or("")}});
}

} // namespace bazilion::person_tools
