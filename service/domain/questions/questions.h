#pragma once

#include "core/protocol/questions.h"
#include "service/domain/inputs/turn_records.h"

// A question crosses A → user and its answer user → A, and either may be held. Each of those waits lasts five minutes.
namespace bazilion::questions {

bool hasEnded(const Question& question);

/// `draft` has the prompt, the choices and the recommendation.
Result<Question> ask(Transaction& tx, const OpenTurn& turn, Question draft);

Result<Question> get(Transaction& tx, const std::string& id);
Result<std::vector<Question>> listOpen(Transaction& tx);

/// A denial is no error of the transaction, which has its block record to commit. The question then stays open.
struct Answering {
    Result<Question> question;
};
Result<Answering> answer(Transaction& tx, const AnswerParams& params);

/// For an approved question, or an approved answer with its text.
Status release(Transaction& tx, const Permit& permit, const std::string& id, const std::string& text);

/// With no answer. It takes back an approval that is pending, and does nothing to one that has ended or is gone.
Status end(Transaction& tx, const std::string& id, QuestionState state);
Status endAllOf(Transaction& tx, const std::string& turnId);

} // namespace bazilion::questions
