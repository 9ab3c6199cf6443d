#include "service/domain/replies/replies.h"

#include "core/text/strings.h"
#include "service/domain/approvals/approvals.h"
#include "service/domain/inputs/inputs.h"
#include "service/domain/policy/attempts.h"
#include "service/domain/results/results.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/conversations.h"
#include "service/domain/telegram/relay.h"

namespace bazilion::replies {
namespace {

Crossing towardsUser(const Input& input) {
    return {AttemptKind::Reply, Node::agent(input.agentId), Node::user(), input.conversationId};
}

/// What is said in the team work conversation is for teammates.
Result<bool> speaksToUser(Transaction& tx, const Input& input) {
    return !TRY(conversations::get(tx, input.agentId, input.conversationId)).teamWork;
}

/// The person is not watching the turns that they did not start, so those raise a notification.
void report(Transaction& tx, const Input& input, std::string_view text) {
    if (input.source != InputSource::Chat) {
        tx.publish(event::reported, {input.agentId, input.conversationId, headline(text, 300)});
    }
}

constexpr std::string_view veilSuffix = "-reply";

std::string inputIdOfVeil(const std::string& veilId) {
    return veilId.substr(0, veilId.rfind(veilSuffix));
}

/// The files of a veiled turn have no call in the chat, so they show with the block that stands for it.
Status addResults(Transaction& tx, ChatBlock& veil) {
    veil.results = TRY(results::ofInput(tx, inputIdOfVeil(veil.id)));
    return {};
}

Status storeVeil(Transaction& tx, const std::string& agentId, const std::string& conversationId, ChatBlock block) {
    TRY(tx.sql.run("INSERT OR REPLACE INTO veiled_replies (id, conversation_id, block) SELECT ?, id, ? FROM "
                   "conversations WHERE id = ?",
                   block.id, toJsonText(block), conversationId));
    TRY(addResults(tx, block));
    tx.publish(event::block, {agentId, conversationId, block}, agentId);
    return {};
}

/// Returns whether the user gets the text now.
Result<bool> decideVeiled(Transaction& tx, const Input& input, const std::optional<std::string>& message) {
    const auto id = veilIdOf(input);
    auto recording = input.source == InputSource::Mail ? Recording::UnlessDenied : Recording::Always;
    const auto ruling = TRY(crossings::decide(tx, towardsUser(input), message ? recording : Recording::Never));
    if (message && ruling.permit) {
        TRY(release(tx, *ruling.permit, id, *message));
        return true;
    }
    auto block = noticeBlock(id, tx.now, NoticeKind::Withheld,
                             ruling.isDenied() ? ruling.attempt.reason : "This turn has no reply for you.");
    if (message && !ruling.isDenied()) {
        TRY(approvals::hold(tx, ruling.attempt, id, *message));
        block = noticeBlock(id, tx.now, NoticeKind::Held, ruling.attempt.reason);
        block.approvalId = ruling.attempt.approvalId;
    }
    TRY(message && ruling.isDenied() ? telegram::relay::withheld(tx, input, ruling.attempt.reason) : Status());
    TRY(storeVeil(tx, input.agentId, input.conversationId, block));
    return false;
}

} // namespace

bool isSilence(std::string_view text) {
    return trimmed(text) == silence;
}

std::string veilIdOf(const Input& input) {
    return input.id + std::string(veilSuffix);
}

Result<Ruling> mayStream(Transaction& tx, const Input& input) {
    return crossings::decide(tx, towardsUser(input), Recording::Never);
}

Result<ChatBlock> runningVeil(Transaction& tx, const Input& input, const Ruling& ruling) {
    const bool willBeHeld = !ruling.isDenied() && TRY(speaksToUser(tx, input));
    auto block = noticeBlock(veilIdOf(input), tx.now, willBeHeld ? NoticeKind::Held : NoticeKind::Withheld,
                             ruling.attempt.reason);
    block.state = BlockState::Running;
    return block;
}

Status conclude(Transaction& tx, const Input& input, const TurnResult& result) {
    const auto trace = result.trace.value_or(TurnTrace());
    const bool isForUser = TRY(speaksToUser(tx, input));
    const bool isSilent =
        trimmed(trace.closingText).empty() || (input.source != InputSource::Chat && isSilence(trace.closingText));
    const bool hasMessage = isForUser && result.outcome == TurnOutcome::Completed && !isSilent;
    bool isShown = hasMessage;
    if (trace.veiled) {
        isShown = TRY(decideVeiled(tx, input, hasMessage ? std::optional(trace.closingText) : std::nullopt));
    } else if (hasMessage) {
        if (result.streamedUnder) {
            auto attempt = result.streamedUnder->attempt();
            attempt.time = tx.now;
            TRY(attempts::record(tx, attempt));
        }
        report(tx, input, trace.closingText);
        TRY(telegram::relay::streamedReply(tx, input, trace.closingText));
    } else if (input.source == InputSource::Chat && result.outcome == TurnOutcome::Completed && !result.foundNoWork) {
        TRY(telegram::relay::silence(tx, input));
    }

    const bool wentWrong = result.outcome == TurnOutcome::Failed || result.outcome == TurnOutcome::Interrupted;
    // An occurrence is tried again, and then Attention has it.
    const bool showsFailure = isForUser && wentWrong && input.source != InputSource::Trigger;
    return isShown || showsFailure ? agents::markUnread(tx, input.agentId, input.conversationId) : Status();
}

Status release(Transaction& tx, const Permit& permit, const std::string& veilId, std::string text) {
    const auto& attempt = permit.attempt();
    report(tx, TRY(inputs::get(tx, inputIdOfVeil(veilId))), text);
    TRY(telegram::relay::reply(tx, permit, inputIdOfVeil(veilId), text));
    const ChatBlock block{.id = veilId, .text = std::move(text), .time = tx.now, .approvalId = attempt.approvalId};
    TRY(storeVeil(tx, permit.sourceId(), attempt.conversationId.value(), block));
    return agents::markUnread(tx, permit.sourceId(), attempt.conversationId.value());
}

Status showResultsOf(Transaction& tx, const Permit& permit, const std::string& inputId) {
    const auto stored =
        TRY(tx.sql.value<std::string>("SELECT block FROM veiled_replies WHERE id = ?", veilIdOf({inputId})));
    return stored ? storeVeil(tx, permit.sourceId(), permit.attempt().conversationId.value(),
                              fromJsonText<ChatBlock>(*stored))
                  : Status();
}

Status withhold(Transaction& tx, const Approval& approval, const std::string& veilId) {
    auto block = noticeBlock(veilId, tx.now, NoticeKind::Withheld,
                             fmt::format("Its approval ended as {}.", nameOf(approval.status)));
    block.approvalId = approval.id;
    return storeVeil(tx, approval.source.node.id.value(), approval.conversationId.value(), block);
}

bool standsForVeiledTurn(const ChatBlock& block) {
    return block.notice == NoticeKind::Held || block.notice == NoticeKind::Withheld;
}

Status resolve(Transaction& tx, std::vector<ChatBlock>& blocks) {
    for (auto& block : blocks) {
        if (!standsForVeiledTurn(block)) {
            continue;
        }
        if (const auto stored =
                TRY(tx.sql.value<std::string>("SELECT block FROM veiled_replies WHERE id = ?", block.id))) {
            block = fromJsonText<ChatBlock>(*stored);
        }
        TRY(addResults(tx, block));
    }
    return {};
}

} // namespace bazilion::replies
