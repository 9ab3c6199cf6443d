#include "service/domain/lifecycle/decisions.h"

#include "service/domain/approvals/approvals.h"
#include "service/domain/inputs/inputs.h"
#include "service/domain/mail/chains.h"
#include "service/domain/mail/handoffs.h"
#include "service/domain/mail/reading.h"
#include "service/domain/mail/sending.h"
#include "service/domain/questions/questions.h"
#include "service/domain/replies/replies.h"
#include "service/domain/results/results.h"
#include "service/domain/teams/teams.h"
#include "service/domain/triggers/occurrences.h"

namespace bazilion::decisions {
namespace {

constexpr auto expiryNote = "Nobody decided on it in time.";

Status deliverHeld(Transaction& tx, const Permit& permit, const approvals::Pending& held) {
    const auto& text = held.approval.text;
    switch (held.approval.kind) {
    case AttemptKind::Chat:
    case AttemptKind::Trigger: return inputs::releaseHeld(tx, permit, held.subjectId, text);
    case AttemptKind::Reply: return replies::release(tx, permit, held.subjectId, text);
    case AttemptKind::File: return replies::showResultsOf(tx, permit, TRY(results::reveal(tx, permit, held.subjectId)));
    case AttemptKind::Question:
    case AttemptKind::Answer: return questions::release(tx, permit, held.subjectId, text);
    case AttemptKind::Mail:
    case AttemptKind::MailRead: break;
    }
    const auto letter = TRY(mail::findLetter(tx, held.subjectId));
    return mail::deliver(tx, permit, letter.value(), text);
}

/// What was held may have gone with its Agent.
Status dropHeld(Transaction& tx, const Approval& approval, const std::string& subjectId) {
    switch (approval.kind) {
    case AttemptKind::Chat:
    case AttemptKind::Trigger:
        if (inputs::get(tx, subjectId)) {
            TRY(inputs::move(tx, subjectId, InputState::Removed));
        }
        return {};
    case AttemptKind::Reply: return replies::withhold(tx, approval, subjectId);
    case AttemptKind::File: return results::remove(tx, subjectId);
    case AttemptKind::Question:
    case AttemptKind::Answer:
        return questions::end(
            tx, subjectId, approval.status == ApprovalStatus::Expired ? QuestionState::Expired : QuestionState::Denied);
    case AttemptKind::Mail:
    case AttemptKind::MailRead: break;
    }
    const auto letter = TRY(mail::findLetter(tx, subjectId));
    if (!letter) {
        return {};
    }
    TRY(mail::dropLetter(tx, *letter));
    if (approval.status == ApprovalStatus::Expired) {
        return mail::reportLost(tx, *letter,
                                "The mail was held for approval, and nobody decided on it within 24 hours.");
    }
    return mail::giveUpOn(tx, *letter, fmt::format("The approval of that mail ended as {}.", nameOf(approval.status)));
}

} // namespace

Result<Approval> approve(Transaction& tx, const std::string& id) {
    const auto held = TRY(approvals::pending(tx, id));
    const auto& approval = held.approval;
    if (approval.expiresAt <= tx.now) {
        return close(tx, id, ApprovalStatus::Expired, expiryNote);
    }
    if (held.anEndHasMoved) {
        return close(tx, id, ApprovalStatus::DeliveryFailed,
                     "An Agent on its route has moved to another Team since it was held.");
    }
    const auto ruling = TRY(crossings::decide(
        tx, {approval.kind, approval.source.node, approval.target.node, approval.conversationId, approval.id}));
    if (!ruling.permit) {
        return close(tx, id, ApprovalStatus::DeliveryFailed, ruling.attempt.reason);
    }
    TRY(deliverHeld(tx, *ruling.permit, held));
    return approvals::finish(tx, approval, ApprovalStatus::Delivered);
}

Result<Approval> close(Transaction& tx, const std::string& id, ApprovalStatus status, std::string note) {
    auto held = TRY(approvals::pending(tx, id));
    auto approval = TRY(approvals::finish(tx, std::move(held.approval), status, std::move(note)));
    TRY(dropHeld(tx, approval, held.subjectId));
    return approval;
}

Status expireOverdue(Transaction& tx) {
    for (const auto& id : TRY(approvals::overdue(tx))) {
        TRY(close(tx, id, ApprovalStatus::Expired, expiryNote));
    }
    return {};
}

Result<Input> removeInput(Transaction& tx, const std::string& id) {
    const auto input = TRY(inputs::getQueued(tx, id));
    if (input.state == InputState::Held) {
        TRY(close(tx, input.approvalId.value(), ApprovalStatus::Cancelled));
        return inputs::get(tx, input.id);
    }
    auto removed = TRY(inputs::move(tx, input.id, InputState::Removed));
    TRY(input.source == InputSource::Mail
            ? mail::discard(tx, input)
            : mail::answerAfter(tx, input, mail::serviceNote("The person discarded this work.")));
    return removed;
}

Status stopChain(Transaction& tx, const ChainId& params) {
    for (const auto& approvalId : TRY(mail::stopChain(tx, params))) {
        TRY(close(tx, approvalId, ApprovalStatus::Cancelled, "Its chain was stopped."));
    }
    return {};
}

Status withdrawOccurrences(Transaction& tx, const std::string& triggerId) {
    for (const auto& id : TRY(triggers::queuedInputsOf(tx, triggerId))) {
        TRY(removeInput(tx, id));
    }
    return {};
}

Result<Discarded> discardInputs(Transaction& tx, const DiscardParams& params) {
    const auto team = params.team ? TRY(teams::get(tx, *params.team)).id : std::string();
    const auto queued = [&] {
        return tx.sql.column("SELECT i.id FROM inputs i JOIN agents a ON a.id = i.agent_id "
                             "WHERE i.state IN ('waiting', 'parked') AND ? IN ('', a.team_id)",
                             team);
    };
    auto ids = TRY(queued());
    const Discarded discarded{std::ssize(ids)};
    // Discarded mail is passed on, as given up, to those who wait for it. Their wakes go too.
    while (!ids.empty()) {
        for (const auto& id : ids) {
            TRY(removeInput(tx, id));
        }
        ids = TRY(queued());
    }
    return discarded;
}

} // namespace bazilion::decisions
