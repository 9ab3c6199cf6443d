#include "service/telegram/buttons.h"

#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/domain/approvals/approvals.h"
#include "service/domain/attention/attention.h"
#include "service/domain/inputs/inputs.h"
#include "service/domain/lifecycle/decisions.h"
#include "service/domain/mail/chains.h"
#include "service/domain/questions/questions.h"
#include "service/domain/telegram/cards.h"
#include "service/domain/telegram/outbox.h"
#include "service/domain/telegram/relay.h"

namespace bazilion::telegram {
namespace {

std::string routeOfApproval(const Approval& approval) {
    return approval.source.name + " → " + policy::addressOf(approval.target, approval.source.teamId);
}

/// The owner inspects an approval, as in the app. Nothing else takes held text to Telegram.
Status showHeld(const Exchange& exchange, const std::string& id) {
    constexpr std::size_t maxShownBytes = 32 * 1024;
    const auto approval = TRY(approvals::pending(exchange.tx, id)).approval;
    if (const auto& source = approval.source;
        source.node.isMember() && TRY(relay::isCutOff(exchange.tx, *source.node.id))) {
        return exchange.say(source.name + " has no edge to you, so its words stay off Telegram. Read them in the app.");
    }
    auto passages = relay::shownExactly(std::string(utf8Prefix(approval.text, maxShownBytes)));
    passages.insert(passages.begin(), Passage{"Held: " + routeOfApproval(approval), Markup::Bold});
    passages.push_back({approval.text.size() > maxShownBytes ? "It goes on. The app has the rest."
                        : approval.text.empty()              ? "It has no text."
                                                             : ""});
    for (const auto& name : approval.attachments) {
        passages.push_back({"Attached: " + name});
    }
    return outbox::addText(exchange.tx, {.place = exchange.incoming.place}, passages);
}

Status approveHeld(const Exchange& exchange, const std::string& id) {
    const auto approval = TRY(decisions::approve(exchange.tx, id));
    return exchange.say(approval.status == ApprovalStatus::Delivered
                            ? "Approved: " + routeOfApproval(approval)
                            : "Nothing was delivered. " + approval.history.back().note);
}

/// The button names an Agent, since each new failure replaces the notice of the last. False when nothing is left.
Result<bool> retryWorkOf(Transaction& tx, const std::string& subject) {
    bool hasRetried = false;
    for (const auto& item : TRY(attention::list(tx, {}))) {
        const bool isMeant = item.kind == AttentionKind::Parked ? item.id == subject : item.agent.node.id == subject;
        if (isMeant && item.canRetry) {
            TRY(attention::retry(tx, {item.id}));
            hasRetried = true;
        }
    }
    return hasRetried;
}

Status discardParked(Exchange& exchange, const std::string& agentId) {
    for (const auto& input : TRY(inputs::listQueued(exchange.tx, agentId))) {
        if (input.state == InputState::Parked && TRY(originOf(exchange.tx, input.id))) {
            TRY(decisions::removeInput(exchange.tx, input.id));
        }
    }
    TRY(cards::withdrawButtons(exchange.tx, exchange.incoming.place, exchange.incoming.messageId));
    return exchange.say("What you sent from here no longer waits.");
}

} // namespace

Status pressButton(Exchange& exchange, CommandDesk& commands) {
    auto& tx = exchange.tx;
    const auto words = split(exchange.incoming.text, ' ');
    const auto action = words.size() < 2 ? std::nullopt : enumFromName<Action>(words[0]);
    if (!action) {
        return fail(ErrorCode::InvalidInput, "That button is not one of Bazilion's.");
    }
    const std::string id(words[1]);
    switch (*action) {
    case Action::Talk: return talkTo(exchange, id);
    case Action::Choose:
        return answerQuestion(exchange, {.id = id, .choice = words.back().size() == 1 ? words.back()[0] - '0' : -1});
    case Action::Skip: return answerQuestion(exchange, {.id = id, .skip = true});
    case Action::Read: return showHeld(exchange, id);
    case Action::Approve: return approveHeld(exchange, id);
    case Action::Deny:
        return exchange.say("Denied: " + routeOfApproval(TRY(decisions::close(tx, id, ApprovalStatus::Denied))));
    case Action::Run: TRY(commands.decide({id, CommandDecision::Once})); return exchange.say("The command runs.");
    case Action::Refuse:
        TRY(commands.decide({id, CommandDecision::Deny}));
        return exchange.say("The command is denied.");
    case Action::Extend: TRY(mail::extendChain(tx, {id})); return exchange.say("The chain goes on.");
    case Action::StopChain: TRY(decisions::stopChain(tx, {id})); return exchange.say("The chain is stopped.");
    case Action::Discard: return discardParked(exchange, id);
    case Action::Retry: break;
    }
    if (!TRY(retryWorkOf(tx, id))) {
        return exchange.say("That has been dealt with since.");
    }
    // So that the owner hears of it if it fails in the same way.
    TRY(cards::forgetNoticesOf(tx, id));
    TRY(cards::withdrawButtons(tx, exchange.incoming.place, exchange.incoming.messageId));
    return exchange.say("It is tried again.");
}

Status answerQuestion(Exchange& exchange, const AnswerParams& params) {
    const auto question = TRY(questions::answer(exchange.tx, params)).question;
    if (!question) {
        return exchange.say(question.error().message);
    }
    if (question->state == QuestionState::AnswerHeld) {
        return {};
    }
    return exchange.say(params.skip ? "Skipped."
                        : params.choice
                            ? "Answered: " + question->choices.at(static_cast<std::size_t>(*params.choice)).label
                            : "Answered.");
}

} // namespace bazilion::telegram
