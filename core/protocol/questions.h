#pragma once

#include "core/protocol/method.h"

namespace bazilion {

inline constexpr std::chrono::minutes questionPatience{5};

struct Choice {
    std::string label;
    std::optional<std::string> description;

    static constexpr auto fields() {
        return std::tuple{field("label", &Choice::label), field("description", &Choice::description)};
    }
};

/// `Held` and `AnswerHeld` wait for an approval. From `Skipped` on, the Agent gets no answer.
enum class QuestionState { Held, Open, AnswerHeld, Answered, Skipped, Expired, Cancelled, Interrupted, Denied };
constexpr auto enumNames(QuestionState /*tag*/) {
    return spellings("held", "open", "answer_held", "answered", "skipped", "expired", "cancelled", "interrupted",
                     "denied");
}

struct Question {
    std::string id;
    std::string agentId;
    std::string conversationId;
    std::string prompt;
    std::vector<Choice> choices;
    std::optional<std::int64_t> recommendedIndex;
    QuestionState state = QuestionState::Held;
    std::optional<std::int64_t> choice;
    std::optional<std::string> text;
    std::optional<std::string> approvalId;
    Timestamp expiresAt;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &Question::id),
            field("agentId", &Question::agentId),
            field("conversationId", &Question::conversationId),
            field("prompt", &Question::prompt),
            field("choices", &Question::choices),
            field("recommendedIndex", &Question::recommendedIndex),
            field("state", &Question::state),
            field("choice", &Question::choice, "The index that was chosen"),
            field("text", &Question::text, "The answer in the person's own words"),
            field("approvalId", &Question::approvalId, "While it or its answer is held"),
            field("expiresAt", &Question::expiresAt),
        };
    }
};

/// Exactly one of `choice`, `text` and `skip`.
struct AnswerParams {
    std::string id;
    std::optional<std::int64_t> choice;
    std::optional<std::string> text;
    bool skip = false;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &AnswerParams::id, "The question's id"),
            field("choice", &AnswerParams::choice, "The index of a choice, from 0"),
            field("text", &AnswerParams::text, "An answer in your own words"),
            defaulted("skip", &AnswerParams::skip, "Give no answer"),
        };
    }
};

namespace rpc {
inline constexpr Method<Empty, Items<Question>> questionList{"question.list",
                                                             "Lists the questions that wait for an answer"};
inline constexpr Method<AnswerParams, Question> questionAnswer{"question.answer",
                                                               "Answers a question. The first answer wins"};
} // namespace rpc

} // namespace bazilion
