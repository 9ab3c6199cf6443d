#pragma once

#include "core/protocol/method.h"

namespace bazilion {

/// Exactly one of `every`, `cron` and `at`.
struct Schedule {
    std::optional<std::int64_t> every;
    std::optional<std::string> cron;
    std::optional<std::string> timezone;
    std::optional<Timestamp> at;

    static constexpr auto fields() {
        return std::tuple{
            field("every", &Schedule::every, "Seconds, one or more"),
            field("cron", &Schedule::cron, "Five fields, or a macro such as @daily"),
            field("timezone", &Schedule::timezone, "The IANA zone of cron; by default the service's"),
            field("at", &Schedule::at, "Once, at this time"),
        };
    }
};

/// `Skipped` stands for those that fell due while the service was not running.
enum class OccurrenceState { Held, Queued, Parked, Running, Completed, Failed, Cancelled, Denied, Skipped };
constexpr auto enumNames(OccurrenceState /*tag*/) {
    return spellings("held", "queued", "parked", "running", "completed", "failed", "cancelled", "denied", "skipped");
}

struct Occurrence {
    Timestamp dueAt;
    OccurrenceState state = OccurrenceState::Queued;
    bool manual = false;
    std::int64_t tries = 0;
    std::int64_t count = 0;
    std::optional<std::string> conversationId;
    std::optional<std::string> note;

    static constexpr auto fields() {
        return std::tuple{
            field("dueAt", &Occurrence::dueAt),
            field("state", &Occurrence::state),
            field("manual", &Occurrence::manual, "It was run by hand"),
            field("tries", &Occurrence::tries),
            field("count", &Occurrence::count,
                  "How many due times it stands for: those skipped, or itself and those that came while it was open"),
            field("conversationId", &Occurrence::conversationId),
            field("note", &Occurrence::note, "Why it was denied, or is parked"),
        };
    }
};

struct Trigger {
    std::string id;
    std::string agentId;
    Schedule schedule;
    std::string message;
    bool enabled = false;
    std::optional<Timestamp> nextAt;
    std::optional<Occurrence> last;
    bool telegram = false;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &Trigger::id),
            field("agentId", &Trigger::agentId),
            field("schedule", &Trigger::schedule),
            field("message", &Trigger::message),
            field("enabled", &Trigger::enabled),
            field("nextAt", &Trigger::nextAt, "Missing while it is disabled, and after its only time"),
            field("last", &Trigger::last),
            field("telegram", &Trigger::telegram, "Its reply goes to Telegram too"),
        };
    }
};

struct AddTriggerParams {
    std::string agent;
    Schedule schedule;
    std::string message;
    bool telegram = false;

    static constexpr auto fields() {
        return std::tuple{
            field("agent", &AddTriggerParams::agent, "The Agent's id, its name, or team/name"),
            field("schedule", &AddTriggerParams::schedule),
            field("message", &AddTriggerParams::message, "What the Agent is told each time"),
            defaulted("telegram", &AddTriggerParams::telegram, "Send its reply to Telegram too"),
        };
    }
};

struct EditTriggerParams {
    std::string id;
    std::optional<Schedule> schedule;
    std::optional<std::string> message;
    std::optional<bool> enabled;
    std::optional<bool> telegram;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &EditTriggerParams::id, "The trigger's id"),
            field("schedule", &EditTriggerParams::schedule),
            field("message", &EditTriggerParams::message, "What the Agent is told each time"),
            field("enabled", &EditTriggerParams::enabled),
            field("telegram", &EditTriggerParams::telegram, "Send its reply to Telegram too"),
        };
    }
};

struct TriggerId {
    std::string id;

    static constexpr auto fields() { return std::tuple{field("id", &TriggerId::id, "The trigger's id")}; }
};

struct ListTriggersParams {
    std::optional<std::string> agent;

    static constexpr auto fields() {
        return std::tuple{field("agent", &ListTriggersParams::agent, "Only this Agent's")};
    }
};

struct TriggerHistoryParams {
    std::string id;
    std::optional<std::int64_t> limit;

    static constexpr auto fields() {
        return std::tuple{field("id", &TriggerHistoryParams::id, "The trigger's id"),
                          field("limit", &TriggerHistoryParams::limit, "At most this many, the newest ones")};
    }
};

struct NextTimesParams {
    Schedule schedule;
    std::optional<Timestamp> from;
    std::int64_t count = 5;

    static constexpr auto fields() {
        return std::tuple{
            field("schedule", &NextTimesParams::schedule),
            field("from", &NextTimesParams::from, "By default now"),
            defaulted("count", &NextTimesParams::count, "From 1 to 1,000"),
        };
    }
};

namespace rpc {
inline constexpr Method<ListTriggersParams, Items<Trigger>> triggerList{"trigger.list", "Lists the triggers"};
inline constexpr Method<AddTriggerParams, Trigger> triggerAdd{"trigger.add", "Sends an Agent a message on a schedule"};
inline constexpr Method<EditTriggerParams, Trigger> triggerEdit{"trigger.edit",
                                                                "Changes, enables or disables a trigger"};
inline constexpr Method<TriggerId, Empty> triggerRemove{"trigger.remove",
                                                        "Removes a trigger, and an occurrence that has not started"};
inline constexpr Method<TriggerId, Occurrence> triggerRun{"trigger.run", "Fires a trigger now"};
inline constexpr Method<TriggerHistoryParams, Items<Occurrence>> triggerHistory{
    "trigger.history", "Lists a trigger's last 1,000 occurrences, newest first"};
inline constexpr Method<NextTimesParams, Items<Timestamp>> triggerNext{"trigger.next",
                                                                       "Lists the next times of a schedule"};
} // namespace rpc

} // namespace bazilion
