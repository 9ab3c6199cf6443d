#include "service/domain/telegram/outbox.h"

#include "core/base/ids.h"
#include "service/domain/approvals/approvals.h"
#include "service/domain/policy/crossings.h"
#include "service/domain/teams/agents.h"
#include "service/domain/telegram/account.h"
#include "service/domain/telegram/cards.h"
#include "service/platform/log.h"

namespace bazilion::telegram::outbox {
namespace {

struct Head {
    Entry entry;
    bool isMarked = false;
};

Result<std::optional<Head>> oldestRow(Transaction& tx) {
    const auto rows =
        TRY(tx.sql.rows("SELECT position, sending, parcel FROM telegram_outbox ORDER BY position LIMIT 1"));
    if (rows.empty()) {
        return std::nullopt;
    }
    Head head;
    std::string record;
    rows.front().into(head.entry.position, head.isMarked, record);
    head.entry.parcel = fromJsonText<Parcel>(record);
    return head;
}

/// Drops the whole of the message or file that it is a part of.
Status lose(Transaction& tx, const Entry& entry, const std::string& cause) {
    logWarning("A message to Telegram was given up: {}", cause);
    TRY(tx.sql.run("DELETE FROM telegram_outbox WHERE bundle = (SELECT bundle FROM telegram_outbox WHERE position = ?)",
                   entry.position));
    announce(tx);
    TRY(tx.sql.run("UPDATE telegram SET lost = ?, lost_at = ?", cause, tx.now));
    const auto& speaker = entry.parcel.speaker;
    if (auto approval = approvals::get(tx, speaker ? speaker->approvalId.value_or("") : "");
        approval && approval->status == ApprovalStatus::Delivered) {
        TRY(approvals::finish(tx, std::move(*approval), ApprovalStatus::DeliveryFailed,
                              "It is in the chat, but may not have reached Telegram. " + cause));
    }
    return {};
}

Status insertRow(Transaction& tx, const Parcel& parcel, const std::string& bundle) {
    announce(tx);
    TRY(tx.sql.run("INSERT INTO telegram_outbox (bundle, parcel) VALUES (?, ?)", bundle, toJsonText(parcel)));
    const auto span = TRY(tx.sql.value<std::int64_t>(
        "SELECT (SELECT max(position) FROM telegram_outbox) - (SELECT min(position) FROM telegram_outbox)"));
    if (span < capacity) {
        return {};
    }
    const auto oldest = TRY(oldestRow(tx)).value().entry;
    return lose(tx, oldest, "The outbox was full, so its oldest message was dropped.");
}

/// A decision may be made elsewhere, and a topic asked for twice, while the parcel waits.
Result<bool> isOutdated(Transaction& tx, const Parcel& parcel) {
    if (parcel.kind == ParcelKind::Topic) {
        return hasTopic(tx, parcel.place.chatId, parcel.agentId);
    }
    return !parcel.card.empty() && !TRY(cards::isOpen(tx, parcel.card));
}

/// Why an Agent's words may no longer go out.
Result<std::optional<std::string>> objectionTo(Transaction& tx, const Parcel& parcel) {
    if (!parcel.speaker) {
        return std::nullopt;
    }
    const auto& [kind, agentId, conversationId, approvalId] = *parcel.speaker;
    const auto ruling = TRY(crossings::decide(
        tx, {kind, Node::agent(agentId), Node::user(), conversationId, approvalId}, Recording::Denials));
    return ruling.permit ? std::nullopt : std::optional(ruling.attempt.reason);
}

} // namespace

Status add(Transaction& tx, const Parcel& parcel) {
    return insertRow(tx, parcel, newUuid());
}

Status addText(Transaction& tx, const Parcel& envelope, std::span<const Passage> passages) {
    const auto bundle = newUuid();
    auto pieces = formatted(passages);
    for (auto& piece : pieces) {
        auto parcel =
            &piece == &pieces.back() ? envelope : Parcel{.place = envelope.place, .speaker = envelope.speaker};
        parcel.html = std::move(piece.html);
        parcel.plain = std::move(piece.plain);
        TRY(insertRow(tx, parcel, bundle));
    }
    return {};
}

Status say(Transaction& tx, Place place, std::string text, Keyboard keyboard) {
    return addText(tx, {.place = place, .keyboard = std::move(keyboard)}, std::array{Passage{std::move(text)}});
}

Result<std::optional<Entry>> take(Transaction& tx) {
    while (auto head = TRY(oldestRow(tx))) {
        auto& [entry, isMarked] = *head;
        auto& parcel = entry.parcel;
        if (TRY(isOutdated(tx, parcel))) {
            TRY(remove(tx, entry));
        } else if (isMarked && (parcel.isRepeat || (parcel.speaker && parcel.speaker->approvalId))) {
            TRY(giveUp(tx, entry, "It was being sent when the connection broke or the service stopped."));
        } else if (const auto objection = TRY(objectionTo(tx, parcel))) {
            TRY(giveUp(tx, entry, *objection));
        } else {
            parcel.isRepeat = parcel.isRepeat || isMarked;
            TRY(tx.sql.run("UPDATE telegram_outbox SET sending = 1, parcel = ? WHERE position = ?", toJsonText(parcel),
                           entry.position));
            return std::move(entry);
        }
    }
    return std::nullopt;
}

Status remove(Transaction& tx, const Entry& entry) {
    announce(tx);
    return tx.sql.run("DELETE FROM telegram_outbox WHERE position = ?", entry.position);
}

Status putBack(Transaction& tx, const Entry& entry) {
    return tx.sql.run("UPDATE telegram_outbox SET sending = 0, parcel = ? WHERE position = ?", toJsonText(entry.parcel),
                      entry.position);
}

Status giveUp(Transaction& tx, const Entry& entry, const std::string& cause) {
    if (!TRY(tx.sql.value<int>("SELECT 1 FROM telegram_outbox WHERE position = ?", entry.position))) {
        return {};
    }
    TRY(lose(tx, entry, cause));
    const auto& parcel = entry.parcel;
    if (!parcel.speaker) {
        return {};
    }
    return say(tx, parcel.place,
               fmt::format("A {} from {} may not have reached you here. {} It is in the app.",
                           parcel.kind == ParcelKind::Text ? "message" : "file",
                           TRY(agents::lastName(tx, parcel.speaker->agentId)), cause));
}

Result<std::int64_t> count(Transaction& tx) {
    return TRY(tx.sql.value<std::int64_t>("SELECT count(*) FROM telegram_outbox")).value_or(0);
}

Result<std::optional<std::string>> lastLoss(Transaction& tx) {
    return tx.sql.value<std::string>("SELECT lost FROM telegram WHERE lost_at > ?",
                                     Timestamp(tx.now - std::chrono::days(1)));
}

} // namespace bazilion::telegram::outbox
