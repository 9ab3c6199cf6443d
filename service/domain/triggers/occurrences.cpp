#include "service/domain/triggers/occurrences.h"

#include "service/domain/inputs/inputs.h"
#include "service/domain/teams/conversations.h"
#include "service/domain/triggers/timetable.h"
#include "service/domain/triggers/triggers.h"
#include "service/platform/log.h"

namespace bazilion::triggers {
namespace {

constexpr int keptOccurrences = 1000;
constexpr auto liveTriggers =
    "FROM triggers WHERE next_at IS NOT NULL AND NOT (SELECT archived FROM agents WHERE id = agent_id) ";

/// Whether an open occurrence took these due times as its own. One that is parked tries again.
Result<bool> mergeIntoOpen(Transaction& tx, const Trigger& trigger, std::int64_t count) {
    const auto open = TRY(tx.sql.column(R"(
        UPDATE occurrences SET count = count + ? WHERE trigger_id = ? AND input_id IN (
            SELECT id FROM inputs WHERE state IN ('held', 'waiting', 'parked', 'started') AND agent_id = ?)
        RETURNING input_id)",
                                        count, trigger.id, trigger.agentId));
    for (const auto& id : open) {
        if (TRY(inputs::get(tx, id)).state == InputState::Parked) {
            TRY(inputs::retry(tx, id));
        }
    }
    return !open.empty();
}

Status openOccurrence(Transaction& tx, const Trigger& trigger, Timestamp dueAt, bool manual) {
    const auto input = TRY(inputs::submitOccurrence(tx, trigger)).input;
    TRY(tx.sql.run("INSERT INTO occurrences (trigger_id, due_at, manual, count, while_disabled, input_id, denial) "
                   "VALUES (?, ?, ?, 1, ?, ?, ?)",
                   trigger.id, dueAt, manual, !trigger.enabled, input ? std::optional(input->id) : std::nullopt,
                   input ? std::nullopt : std::optional(input.error().message)));
    return tx.sql.run("DELETE FROM occurrences WHERE trigger_id = ? AND position <= (SELECT position FROM occurrences "
                      "WHERE trigger_id = ? ORDER BY position DESC LIMIT 1 OFFSET ?)",
                      trigger.id, trigger.id, keptOccurrences);
}

Status fireOverdue(Transaction& tx, const Trigger& trigger) {
    const auto first = trigger.nextAt.value();
    // A schedule can stop being valid when the system loses its time zone. That must not hold up the others.
    const auto timetable = Timetable::of(trigger.schedule);
    if (!timetable) {
        logWarning("Trigger {} fires for the last time: {}", trigger.id, timetable.error().message);
    }
    const auto overdue = timetable ? timetable->overdue(first, tx.now) : Timetable::Overdue{first};
    TRY(tx.sql.run("UPDATE triggers SET next_at = ? WHERE id = ?", overdue.next, trigger.id));
    tx.publish(event::changed, {Resource::Triggers, trigger.agentId});
    const auto hasFired = TRY(tx.sql.value<int>(
        "SELECT 1 FROM occurrences WHERE trigger_id = ? AND due_at = ? AND NOT manual", trigger.id, overdue.last));
    if (hasFired || TRY(mergeIntoOpen(tx, trigger, overdue.earlier + 1))) {
        return {};
    }
    if (overdue.earlier > 0) {
        TRY(tx.sql.run("INSERT OR IGNORE INTO occurrences (trigger_id, due_at, manual, count) VALUES (?, ?, 0, ?)",
                       trigger.id, first, overdue.earlier));
    }
    return openOccurrence(tx, trigger, overdue.last, false);
}

} // namespace

Result<std::optional<Timestamp>> fireDue(Transaction& tx) {
    for (const auto& id :
         TRY(tx.sql.column(fmt::format("SELECT id {}AND next_at <= ? ORDER BY next_at", liveTriggers), tx.now))) {
        const auto trigger = TRY(get(tx, id));
        TRY(fireOverdue(tx, trigger));
    }
    return tx.sql.value<Timestamp>(fmt::format("SELECT next_at {}ORDER BY next_at LIMIT 1", liveTriggers));
}

Status rewind(Transaction& tx) {
    for (const auto& trigger : TRY(list(tx, {}))) {
        const auto timetable = Timetable::of(trigger.schedule);
        if (const auto next = timetable ? timetable->next(tx.now) : std::nullopt; next && next < trigger.nextAt) {
            TRY(tx.sql.run("UPDATE triggers SET next_at = ? WHERE id = ?", next, trigger.id));
            tx.publish(event::changed, {Resource::Triggers, trigger.agentId});
        }
    }
    return {};
}

Status retryFailed(Transaction& tx, const Input& input) {
    if (!TRY(tx.sql.value<int>(
            "SELECT 1 FROM inputs WHERE agent_id = ? AND conversation_id = ? AND id <> ? AND state <> 'removed'",
            input.agentId, input.conversationId, input.id))) {
        return inputs::takeUpAgain(tx, input.id);
    }
    const auto conversation = TRY(conversations::get(tx, input.agentId, input.conversationId));
    const auto trigger = TRY(get(tx, conversation.triggerId.value()));
    TRY(runNow(tx, trigger));
    return {};
}

Result<Occurrence> runNow(Transaction& tx, const Trigger& trigger) {
    if (!TRY(mergeIntoOpen(tx, trigger, 1))) {
        TRY(openOccurrence(tx, trigger, tx.now, true));
    }
    tx.publish(event::changed, {Resource::Triggers, trigger.agentId});
    return TRY(occurrencesOf(tx, trigger.id, 1)).at(0);
}

Result<std::vector<Occurrence>> occurrencesOf(Transaction& tx, const std::string& triggerId, std::int64_t limit) {
    const auto read = [](const Row& row) {
        Occurrence found;
        row.into(found.dueAt, found.manual, found.count, found.note, found.tries, found.state, found.conversationId);
        found.conversationId = found.tries > 0 ? found.conversationId : std::nullopt;
        return found;
    };
    return tx.sql.list(read, R"(
        SELECT due_at, manual, count, coalesce(denial, parked_reason),
            (SELECT count(*) FROM turns WHERE input_id = i.id),
            CASE coalesce(i.state, '')
                WHEN '' THEN iif(denial IS NULL, 'skipped', 'denied')
                WHEN 'waiting' THEN 'queued'
                WHEN 'started' THEN 'running'
                WHEN 'removed' THEN iif(
                    (SELECT status FROM approvals WHERE id = i.approval_id) IN ('denied', 'delivery_failed'),
                    'denied', 'cancelled')
                WHEN 'done' THEN (
                    SELECT iif(outcome = 'interrupted', 'failed', outcome) FROM turns WHERE input_id = i.id
                    ORDER BY rowid DESC LIMIT 1)
                ELSE i.state
            END,
            conversation_id
        FROM occurrences o LEFT JOIN inputs i ON i.id = o.input_id
        WHERE trigger_id = ? ORDER BY o.position DESC LIMIT ?)",
                       triggerId, limit);
}

Result<std::vector<std::string>> queuedInputsOf(Transaction& tx, const std::string& triggerId) {
    return tx.sql.column(
        "SELECT i.id FROM occurrences JOIN inputs i ON i.id = input_id WHERE trigger_id = ? AND state IN "
        "('held', 'waiting', 'parked')",
        triggerId);
}

} // namespace bazilion::triggers
