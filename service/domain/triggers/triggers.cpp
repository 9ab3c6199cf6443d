#include "service/domain/triggers/triggers.h"

#include "core/base/ids.h"
#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/domain/limits.h"
#include "service/domain/teams/agents.h"
#include "service/domain/triggers/occurrences.h"
#include "service/domain/triggers/timetable.h"

namespace bazilion::triggers {
namespace {

constexpr std::size_t maxTriggerMessageBytes = 64 * 1024;

Result<std::vector<Trigger>> selectTriggers(Transaction& tx, std::string_view where, const std::string& value) {
    const auto read = [](const Row& row) {
        Trigger trigger;
        std::string schedule;
        row.into(trigger.id, trigger.agentId, schedule, trigger.enabled, trigger.nextAt, trigger.telegram,
                 trigger.message);
        trigger.schedule = fromJsonText<Schedule>(schedule);
        return trigger;
    };
    auto found = TRY(tx.sql.list(
        read,
        fmt::format(
            "SELECT id, agent_id, schedule, enabled, next_at, telegram, message FROM triggers WHERE {} ORDER BY rowid",
            where),
        value));
    for (auto& trigger : found) {
        for (auto& last : TRY(occurrencesOf(tx, trigger.id, 1))) {
            trigger.last = std::move(last);
        }
    }
    return found;
}

Status setMessage(Trigger& trigger, std::string_view message) {
    if (message.size() > maxTriggerMessageBytes) {
        return fail(ErrorCode::LimitExceeded,
                    "A trigger's message may have 64 KiB. Put the rest in a file in the project, and name the file.");
    }
    TRY(checkMessage(message));
    trigger.message = toValidText(withoutBom(message));
    return {};
}

Status setSchedule(Trigger& trigger, const Schedule& schedule, Timestamp now) {
    const auto timetable = TRY(Timetable::of(schedule));
    // A time such as "now" has passed by the moment that it arrives.
    if (schedule.at && *schedule.at < now - std::chrono::minutes(1)) {
        return fail(ErrorCode::InvalidInput,
                    "The time {} has passed, so the trigger would never fire. Give a later one.",
                    toIsoTime(*schedule.at));
    }
    trigger.schedule = timetable.schedule();
    trigger.nextAt = schedule.at ? schedule.at : timetable.next(now);
    return {};
}

Result<Trigger> storeTrigger(Transaction& tx, const Trigger& trigger) {
    TRY(tx.sql.run(R"(
        INSERT INTO triggers (id, agent_id, schedule, enabled, next_at, telegram, message) VALUES (?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET (schedule, enabled, next_at, telegram, message) =
            (excluded.schedule, excluded.enabled, excluded.next_at, excluded.telegram, excluded.message))",
                   trigger.id, trigger.agentId, toJsonText(trigger.schedule), trigger.enabled,
                   trigger.enabled ? trigger.nextAt : std::nullopt, trigger.telegram, trigger.message));
    tx.publish(event::changed, {Resource::Triggers, trigger.agentId});
    return get(tx, trigger.id);
}

} // namespace

Result<Trigger> get(Transaction& tx, const std::string& id) {
    auto found = TRY(selectTriggers(tx, "id = ?", asciiLower(trimmed(id))));
    if (found.empty()) {
        return fail(ErrorCode::NotFound, "There is no trigger \"{}\". See them all with: bazilion trigger list",
                    headline(id, 80));
    }
    return std::move(found.front());
}

Result<std::vector<Trigger>> list(Transaction& tx, const ListTriggersParams& params) {
    return selectTriggers(tx, "? IN ('', agent_id)", params.agent ? TRY(agents::find(tx, *params.agent)).id : "");
}

Result<Trigger> add(Transaction& tx, const AddTriggerParams& params) {
    const auto agent = TRY(agents::find(tx, params.agent));
    if (TRY(tx.sql.value<std::int64_t>("SELECT count(*) FROM triggers WHERE agent_id = ?", agent.id)) >= maxPerAgent) {
        return fail(ErrorCode::LimitExceeded, "{} already has {} triggers, which is the limit. Remove one.", agent.name,
                    maxPerAgent);
    }
    Trigger trigger{.id = newUuid(), .agentId = agent.id, .enabled = true, .telegram = params.telegram};
    TRY(setSchedule(trigger, params.schedule, tx.now));
    TRY(setMessage(trigger, params.message));
    return storeTrigger(tx, trigger);
}

Result<Trigger> edit(Transaction& tx, const EditTriggerParams& params) {
    auto trigger = TRY(get(tx, params.id));
    if (params.schedule && toJson(*params.schedule) != toJson(trigger.schedule)) {
        TRY(setSchedule(trigger, *params.schedule, tx.now));
    } else if (!trigger.enabled) {
        trigger.nextAt = TRY(Timetable::of(trigger.schedule)).next(tx.now);
    }
    TRY(params.message ? setMessage(trigger, *params.message) : Status());
    trigger.enabled = params.enabled.value_or(trigger.enabled);
    trigger.telegram = params.telegram.value_or(trigger.telegram);
    return storeTrigger(tx, trigger);
}

Status remove(Transaction& tx, const Trigger& trigger) {
    tx.publish(event::changed, {Resource::Triggers, trigger.agentId});
    return tx.sql.run("DELETE FROM triggers WHERE id = ?", trigger.id);
}

} // namespace bazilion::triggers
