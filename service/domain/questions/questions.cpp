#include "service/domain/questions/questions.h"

#include "core/base/ids.h"
#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/domain/approvals/approvals.h"
#include "service/domain/telegram/relay.h"

namespace bazilion::questions {
namespace {

constexpr std::size_t maxPromptBytes = 4096;
constexpr std::size_t maxChoiceBytes = 1024;
constexpr std::size_t maxAnswerBytes = 16 * 1024;

Status checkDraft(const Question& draft) {
    const auto isBad = [](const Choice& choice) {
        return trimmed(choice.label).empty() ||
               choice.label.size() + choice.description.value_or("").size() > maxChoiceBytes;
    };
    if (trimmed(draft.prompt).empty() || draft.prompt.size() > maxPromptBytes) {
        return fail(ErrorCode::InvalidInput, "The prompt needs some text, at most {} bytes.", maxPromptBytes);
    }
    if (draft.choices.size() < 2 || draft.choices.size() > 4 || std::ranges::any_of(draft.choices, isBad)) {
        return fail(ErrorCode::InvalidInput, "Give 2 to 4 choices, each with a label and at most {} bytes.",
                    maxChoiceBytes);
    }
    if (const auto index = draft.recommendedIndex.value_or(0); index < 0 || index >= std::ssize(draft.choices)) {
        return fail(ErrorCode::InvalidInput, "recommendedIndex must be from 0 to {}.", draft.choices.size() - 1);
    }
    return {};
}

Status checkAnswer(const Question& question, const AnswerParams& params) {
    if (question.state != QuestionState::Open) {
        return fail(ErrorCode::Conflict, "That question takes no answer: its state is {}. Send the Agent a message.",
                    nameOf(question.state));
    }
    if (std::ranges::count(std::array{params.choice.has_value(), params.text.has_value(), params.skip}, true) != 1) {
        return fail(ErrorCode::InvalidInput, "Give exactly one of a choice, a text and skip.");
    }
    if (const auto index = params.choice.value_or(0); index < 0 || index >= std::ssize(question.choices)) {
        return fail(ErrorCode::InvalidInput, "That question has only {} choices. Pick one of them.",
                    question.choices.size());
    }
    if (params.text && (trimmed(*params.text).empty() || params.text->size() > maxAnswerBytes)) {
        return fail(ErrorCode::InvalidInput, "An answer in your own words needs some text, at most 16 KiB.");
    }
    return {};
}

std::string wordsOfQuestion(const Question& question) {
    auto text = question.prompt + '\n';
    for (const auto& choice : question.choices) {
        text += fmt::format("\n- {}{}", choice.label, choice.description ? ": " + *choice.description : "");
    }
    return text;
}

Result<Question> moveQuestion(Transaction& tx, Question question, QuestionState state) {
    question.state = state;
    if (!hasEnded(question)) {
        question.expiresAt = tx.now + questionPatience;
    }
    if (state != QuestionState::Held && state != QuestionState::AnswerHeld) {
        question.approvalId.reset();
    }
    TRY(tx.sql.run("UPDATE questions SET state = ?, record = ? WHERE id = ?", state, toJsonText(question),
                   question.id));
    tx.publish(event::changed, {Resource::Questions, question.agentId});
    tx.publish(event::changed, {Resource::Attention});
    return question;
}

/// The question, or its answer, arrives.
Result<Question> pass(Transaction& tx, const Permit& permit, Question question, const std::string& text) {
    if (permit.attempt().origin == AttemptKind::Question) {
        TRY(telegram::relay::question(tx, permit, question));
        return moveQuestion(tx, std::move(question), QuestionState::Open);
    }
    question.text = question.choice ? std::nullopt : std::optional(text);
    return moveQuestion(tx, std::move(question), QuestionState::Answered);
}

/// For a ruling that is no denial.
Result<Question> passOrHold(Transaction& tx, const Ruling& ruling, Question question, const std::string& text,
                            QuestionState held) {
    if (ruling.permit) {
        return pass(tx, *ruling.permit, std::move(question), text);
    }
    TRY(approvals::hold(tx, ruling.attempt, question.id, text, {}, questionPatience));
    question.approvalId = ruling.attempt.approvalId;
    return moveQuestion(tx, std::move(question), held);
}

} // namespace

bool hasEnded(const Question& question) {
    return question.state >= QuestionState::Answered;
}

Result<Question> ask(Transaction& tx, const OpenTurn& turn, Question draft) {
    TRY(checkDraft(draft));
    draft.id = newUuid();
    draft.agentId = turn.input.agentId;
    draft.conversationId = turn.input.conversationId;
    const auto ruling = TRY(
        crossings::decide(tx, {AttemptKind::Question, Node::agent(draft.agentId), Node::user(), draft.conversationId}));
    if (ruling.isDenied()) {
        return Question{.id = draft.id, .state = QuestionState::Denied};
    }
    TRY(tx.sql.run("INSERT INTO questions (id, turn_id, state, record) VALUES (?, ?, 'held', '')", draft.id, turn.id));
    return passOrHold(tx, ruling, draft, wordsOfQuestion(draft), QuestionState::Held);
}

Result<Question> get(Transaction& tx, const std::string& id) {
    const auto record =
        TRY(tx.sql.value<std::string>("SELECT record FROM questions WHERE id = ?", asciiLower(trimmed(id))));
    if (!record) {
        return fail(ErrorCode::NotFound,
                    "There is no question \"{}\". See those that wait with: bazilion question list", headline(id, 80));
    }
    return fromJsonText<Question>(*record);
}

Result<std::vector<Question>> listOpen(Transaction& tx) {
    std::vector<Question> open;
    std::ranges::transform(TRY(tx.sql.column("SELECT record FROM questions WHERE state = 'open' ORDER BY rowid")),
                           std::back_inserter(open), fromJsonText<Question>);
    return open;
}

Result<Answering> answer(Transaction& tx, const AnswerParams& params) {
    auto question = TRY(get(tx, params.id));
    TRY(checkAnswer(question, params));
    if (params.skip) {
        return Answering{TRY(moveQuestion(tx, std::move(question), QuestionState::Skipped))};
    }
    const auto ruling = TRY(crossings::decide(
        tx, {AttemptKind::Answer, Node::user(), Node::agent(question.agentId), question.conversationId}));
    if (ruling.isDenied()) {
        return Answering{fail(ErrorCode::Denied, "The answer was denied ({}). {} Add that edge, or skip the question.",
                              nameOf(ruling.attempt.reasonCode), ruling.attempt.reason)};
    }
    question.choice = params.choice;
    const auto text =
        params.text ? toValidText(*params.text) : question.choices.at(static_cast<std::size_t>(*params.choice)).label;
    return Answering{TRY(passOrHold(tx, ruling, std::move(question), text, QuestionState::AnswerHeld))};
}

Status release(Transaction& tx, const Permit& permit, const std::string& id, const std::string& text) {
    auto question = TRY(get(tx, id));
    TRY(pass(tx, permit, std::move(question), text));
    return {};
}

Status end(Transaction& tx, const std::string& id, QuestionState state) {
    auto question = get(tx, id);
    if (!question && question.error().code != ErrorCode::NotFound) {
        return std::unexpected(question.error());
    }
    if (!question || hasEnded(*question)) {
        return {};
    }
    if (auto held = approvals::pending(tx, question->approvalId.value_or(""))) {
        TRY(approvals::finish(tx, std::move(held->approval),
                              state == QuestionState::Expired ? ApprovalStatus::Expired : ApprovalStatus::Cancelled,
                              "The Agent no longer waits for an answer."));
    }
    question->choice.reset();
    TRY(moveQuestion(tx, std::move(*question), state));
    return {};
}

Status endAllOf(Transaction& tx, const std::string& turnId) {
    for (const auto& id : TRY(tx.sql.column("SELECT id FROM questions WHERE turn_id = ?", turnId))) {
        TRY(end(tx, id, QuestionState::Interrupted));
    }
    return {};
}

} // namespace bazilion::questions
