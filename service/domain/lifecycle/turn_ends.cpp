#include "service/domain/lifecycle/turn_ends.h"

#include "core/text/strings.h"
#include "service/domain/inputs/instructions.h"
#include "service/domain/lessons/reviews.h"
#include "service/domain/mail/handoffs.h"
#include "service/domain/mail/reading.h"
#include "service/domain/notices/notices.h"
#include "service/domain/questions/questions.h"
#include "service/domain/replies/replies.h"
#include "service/domain/telegram/relay.h"
#include "service/domain/usage/budgets.h"

namespace bazilion::turn_ends {
namespace {

std::string failureOf(const TurnResult& result) {
    return result.error ? result.error->message : "The service stopped in the middle of it.";
}

std::optional<std::string> textForOpenMail(const TurnResult& result) {
    if (result.outcome == TurnOutcome::Cancelled) {
        return mail::serviceNote(
            "The person stopped this work before it was finished. Do not start it again unless they ask.");
    }
    if (result.outcome != TurnOutcome::Completed) {
        return mail::serviceNote("The turn that worked on this failed. " + failureOf(result));
    }
    auto text = result.trace ? result.trace->closingText : std::string();
    if (trimmed(text).empty()) {
        return mail::serviceNote("The turn that worked on this ended with no closing text.");
    }
    return replies::isSilence(text) ? std::nullopt : std::optional(std::move(text));
}

} // namespace

Status conclude(Transaction& tx, const OpenTurn& turn, const TurnResult& result) {
    const auto& input = turn.input;
    TRY(usage::settleTurn(tx, turn.id));
    if (!TRY(tx.sql.value<int>("SELECT 1 FROM turns WHERE id = ?", turn.id))) {
        return {};
    }
    if (result.contextTokens) {
        tx.publish(event::changed, {Resource::Usage, input.agentId});
        TRY(usage::setContextTokens(tx, input.conversationId, *result.contextTokens));
    }
    TRY(instructions::reportChange(tx, turn));
    TRY(questions::endAllOf(tx, turn.id));
    if (result.trace &&
        (result.outcome != TurnOutcome::Completed || (result.foundNoWork && input.source == InputSource::Mail))) {
        TRY(mail::putBackUnseen(tx, input, result.trace->seenMail));
    }
    if (result.consumedInput) {
        TRY(replies::conclude(tx, input, result));
        TRY(notices::removeFailuresOfChat(tx, input.conversationId));
    }
    const auto state = TRY(turn_records::finish(tx, turn, result));
    const bool wentWrong = result.outcome == TurnOutcome::Failed || result.outcome == TurnOutcome::Interrupted;
    TRY(wentWrong ? telegram::relay::failure(tx, input, state, failureOf(result)) : Status());
    if (state == InputState::Done && result.consumedInput) {
        TRY(mail::answerAfter(tx, input, textForOpenMail(result)));
        // Nobody watches a message that an approval let through.
        if (wentWrong && (input.source != InputSource::Chat || input.approvalId)) {
            TRY(input.source == InputSource::Trigger ? notices::removeFailuresOfTrigger(tx, input.conversationId)
                                                     : Status());
            TRY(notices::add(tx, {.agentId = input.agentId,
                                  .conversationId = input.conversationId,
                                  .subjectId = input.id,
                                  .text = failureOf(result)}));
        }
    }
    TRY(state == InputState::Parked ? Status() : budgets::noticeSpent(tx, input.agentId));
    TRY(reviews::afterTurn(tx, turn, result));
    return mail::syncWakes(tx, input.agentId);
}

Result<bool> anyFor(Transaction& tx, const std::string& inputId) {
    return TRY(tx.sql.value<int>("SELECT 1 FROM turns WHERE input_id = ? AND outcome IS NOT NULL LIMIT 1", inputId))
        .has_value();
}

Result<bool> usedLately(Transaction& tx, SandboxKind sandbox) {
    return TRY(tx.sql.value<int>("SELECT 1 FROM turns WHERE rowid > (SELECT max(rowid) FROM turns) - 100 AND "
                                 "sandbox = ? LIMIT 1",
                                 sandbox))
        .has_value();
}

} // namespace bazilion::turn_ends
