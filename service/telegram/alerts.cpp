#include "service/telegram/alerts.h"

#include "service/domain/attention/attention.h"
#include "service/domain/inputs/inputs.h"
#include "service/domain/telegram/account.h"
#include "service/domain/telegram/cards.h"
#include "service/domain/telegram/outbox.h"
#include "service/domain/telegram/places.h"
#include "service/domain/telegram/relay.h"

namespace bazilion::telegram {
namespace {

/// The person who sent a message hears of its failure where they sent it.
Result<bool> isBackgroundFailure(Transaction& tx, const AttentionItem& item) {
    if (item.kind == AttentionKind::Parked) {
        return std::ranges::any_of(TRY(inputs::listQueued(tx, item.agent.node.id.value_or(""))),
                                   [](const Input& input) {
                                       return input.state == InputState::Parked && input.source != InputSource::Chat &&
                                              input.source != InputSource::Compaction;
                                   });
    }
    if (item.kind == AttentionKind::FailedTurn) {
        return !TRY(originOf(tx, item.sourceId));
    }
    return item.kind == AttentionKind::Unanswered;
}

std::string keyOfAlert(const AttentionItem& item) {
    if (item.needsDecision) {
        return item.kind == AttentionKind::Chain ? item.id + ':' + toIsoTime(item.time) : item.id;
    }
    // A trigger that fails every minute is told once an hour.
    const auto hour = std::chrono::floor<std::chrono::hours>(item.time);
    return cards::noticeKey(item.kind == AttentionKind::Parked ? item.id : item.agent.node.id.value_or(""),
                            item.title + item.text + toIsoTime(hour));
}

std::string_view nounOfAttempt(AttemptKind kind) {
    switch (kind) {
    case AttemptKind::Chat: return "Your message";
    case AttemptKind::Reply: return "A reply";
    case AttemptKind::Trigger: return "A trigger";
    case AttemptKind::File: return "A file";
    case AttemptKind::Question: return "A question";
    case AttemptKind::Answer: return "Your answer";
    default: return "A mail";
    }
}

Status alert(Transaction& tx, const AttentionItem& item, const std::string& key) {
    const auto agentId = item.agent.node.id.value_or("");
    Parcel envelope{.place = TRY(usualPlaceOf(tx, agentId)), .card = item.needsDecision ? key : ""};
    auto detail = item.text;
    if (item.kind == AttentionKind::Approval) {
        detail = fmt::format("{} is held.", nounOfAttempt(item.attempt.value_or(AttemptKind::Mail)));
        envelope.keyboard = {
            {Button::of("Read it", Action::Read, item.sourceId)},
            {Button::of("Approve", Action::Approve, item.sourceId), Button::of("Deny", Action::Deny, item.sourceId)}};
    } else if (item.kind == AttentionKind::Chain) {
        envelope.keyboard = {{Button::of("Extend", Action::Extend, item.sourceId),
                              Button::of("Stop", Action::StopChain, item.sourceId)}};
    } else {
        detail = TRY(relay::causeToShow(tx, agentId, item.text));
        if (item.canRetry) {
            envelope.keyboard = {
                {Button::of("Try again", Action::Retry, item.kind == AttentionKind::Parked ? item.id : agentId)}};
        }
    }
    return outbox::addText(tx, envelope, std::array{Passage{item.title, Markup::Bold}, Passage{detail}});
}

} // namespace

Status followAttention(Transaction& tx, std::span<const CommandRequest> commands) {
    const auto pairedAt = TRY(accountOf(tx)).pairedAt;
    if (!pairedAt) {
        return {};
    }
    auto items = TRY(attention::list(tx, commands));
    std::ranges::stable_sort(items, std::less(), &AttentionItem::time);
    std::set<std::string> waiting;
    for (const auto& item : items) {
        const auto key = keyOfAlert(item);
        waiting.insert(key);
        const bool isToBeTold = item.kind == AttentionKind::Approval || item.kind == AttentionKind::Chain ||
                                (item.time >= *pairedAt && TRY(isBackgroundFailure(tx, item)));
        if (isToBeTold && TRY(cards::open(tx, key))) {
            TRY(alert(tx, item, key));
        }
    }
    return cards::keepOnly(tx, waiting);
}

} // namespace bazilion::telegram
