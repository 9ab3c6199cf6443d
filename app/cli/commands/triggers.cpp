#include "app/cli/commands/commands.h"
#include "app/cli/commands/schedule.h"
#include "app/cli/terminal/input.h"
#include "app/cli/views/attention.h"
#include "core/protocol/chat.h"
#include "core/text/strings.h"

namespace bazilion::cli {
namespace {

constexpr std::string_view triggerMessageHelp = "What the Agent is told each time; - is standard input";
constexpr std::string_view triggerTelegramHelp = "Send its reply to Telegram too; --telegram=false ends that";

struct AddTriggerOptions : AgentRef, ScheduleOptions {
    std::string message;
    bool telegram = false;

    static constexpr auto fields() {
        return std::tuple_cat(AgentRef::fields(), ScheduleOptions::fields(),
                              std::tuple{field("message", &AddTriggerOptions::message, triggerMessageHelp),
                                         defaulted("telegram", &AddTriggerOptions::telegram, triggerTelegramHelp)});
    }
};

struct EditTriggerOptions : TriggerId, ScheduleOptions {
    std::optional<std::string> message;
    std::optional<bool> telegram;

    static constexpr auto fields() {
        return std::tuple_cat(TriggerId::fields(), ScheduleOptions::fields(),
                              std::tuple{field("message", &EditTriggerOptions::message, triggerMessageHelp),
                                         field("telegram", &EditTriggerOptions::telegram, triggerTelegramHelp)});
    }
};

struct ListTriggersOptions : ListTriggersParams {
    std::optional<std::int64_t> limit;

    static constexpr auto fields() {
        return std::tuple_cat(ListTriggersParams::fields(),
                              std::tuple{field("limit", &ListTriggersOptions::limit, "At most this many")});
    }
};

struct NextTimesOptions : ScheduleOptions {
    std::optional<std::string> from;
    std::int64_t count = NextTimesParams().count;

    static constexpr auto fields() {
        return std::tuple_cat(
            ScheduleOptions::fields(),
            std::tuple{field("from", &NextTimesOptions::from, "The times after this one; by default after now"),
                       defaulted("count", &NextTimesOptions::count, "From 1 to 1,000; by default 5")});
    }
};

Cell occurrenceCell(const Occurrence& occurrence) {
    const auto name = nameOf(occurrence.state);
    switch (occurrence.state) {
    case OccurrenceState::Running: return {name, Style::Good};
    case OccurrenceState::Held:
    case OccurrenceState::Parked: return {name, Style::Warning};
    case OccurrenceState::Failed:
    case OccurrenceState::Denied: return {name, Style::Bad};
    default: return name;
    }
}

Cell nextTimeCell(const Trigger& trigger) {
    if (trigger.nextAt) {
        return localTime(*trigger.nextAt);
    }
    const bool isOver = trigger.enabled || (trigger.schedule.at && trigger.schedule.at <= systemNow());
    return {isOver ? "never again" : "disabled", Style::Dim};
}

std::string addressOfAgent(const std::vector<Agent>& agents, const std::string& id) {
    const auto agent = std::ranges::find(agents, id, &Agent::id);
    return agent == agents.end() ? id : agent->teamId + '/' + agent->name;
}

Result<Exit> reportTrigger(Session& session, const Trigger& trigger) {
    const auto agents = session.call(rpc::agentList, {.all = true}).value_or(Items<Agent>()).items;
    return session.report(trigger, [&](const Trigger& /*trigger*/) {
        Table table;
        table.add({"Id", trigger.id})
            .add({"Agent", addressOfAgent(agents, trigger.agentId)})
            .add({"Schedule", scheduleText(trigger.schedule)})
            .add({"Next", nextTimeCell(trigger)});
        if (trigger.telegram) {
            table.add({"Reply", "to Telegram too"});
        }
        if (trigger.last) {
            table.add({"Last", fmt::format("{}, {}", localTime(trigger.last->dueAt), nameOf(trigger.last->state))});
        }
        table.print();
        out().line().indented("| ", trigger.message);
    });
}

std::string detailsOf(const Occurrence& occurrence) {
    std::string text = occurrence.manual ? "Run by hand. " : "";
    if (occurrence.count > 1) {
        text += fmt::format("Stands for {} due times. ", occurrence.count);
    }
    return std::string(trimmed(text + occurrence.note.value_or("")));
}

void printOccurrences(const Items<Occurrence>& occurrences) {
    Table table({"DUE", "STATE", "TRIES", "CONVERSATION", "NOTE"});
    for (const auto& each : occurrences.items) {
        table.add({localTime(each.dueAt), occurrenceCell(each), std::to_string(each.tries),
                   each.conversationId.value_or(""), detailsOf(each)});
    }
    table.print("It has not fired yet.");
}

Result<Trigger> findTrigger(Session& session, const std::string& id) {
    const auto triggers = TRY(session.call(rpc::triggerList)).items;
    const auto found = std::ranges::find(triggers, id, &Trigger::id);
    if (found == triggers.end()) {
        return fail(ErrorCode::NotFound, "There is no trigger \"{}\". See them with: bazilion trigger list",
                    headline(id, 80));
    }
    return *found;
}

Result<std::string> readTriggerMessage(const std::string& given) {
    return given == "-" ? readText("-", maxMessageBytes) : given;
}

Result<Exit> listTriggers(Session& session, const ListTriggersOptions& options) {
    auto triggers = TRY(session.call(rpc::triggerList, {options.agent}));
    keepFirst(triggers, options.limit);
    const auto agents = TRY(session.call(rpc::agentList, {.all = true})).items;
    return session.report(triggers, [&](const Items<Trigger>& listed) {
        Table table({"ID", "AGENT", "SCHEDULE", "NEXT", "LAST", "MESSAGE"});
        for (const auto& each : listed.items) {
            table.add({each.id, addressOfAgent(agents, each.agentId), scheduleText(each.schedule), nextTimeCell(each),
                       each.last ? occurrenceCell(*each.last) : Cell(""), headline(each.message, 40)});
        }
        table.print("No triggers. Add one with: bazilion trigger add AGENT --cron EXPR --message TEXT");
    });
}

Result<Exit> showTrigger(Session& session, const TriggerId& params) {
    return reportTrigger(session, TRY(findTrigger(session, params.id)));
}

Result<Exit> addTrigger(Session& session, const AddTriggerOptions& options) {
    const auto schedule = TRY(options.read());
    const auto message = TRY(readTriggerMessage(options.message));
    const auto trigger = TRY(session.call(rpc::triggerAdd, {options.agent, schedule, message, options.telegram}));
    TRY(reportTrigger(session, trigger));
    mentionPause(session, trigger.agentId);
    return Exit::Done;
}

Result<Exit> editTrigger(Session& session, const EditTriggerOptions& options) {
    EditTriggerParams params{.id = options.id, .telegram = options.telegram};
    if (options.message) {
        params.message = TRY(readTriggerMessage(*options.message));
    }
    if (options.every || options.cron || options.at || options.timezone) {
        ScheduleOptions when = static_cast<const ScheduleOptions&>(options);
        if (!when.every && !when.at) {
            const auto before = TRY(findTrigger(session, options.id)).schedule;
            when.cron = when.cron ? when.cron : before.cron;
            when.timezone = when.timezone ? when.timezone : before.timezone;
        }
        params.schedule = TRY(when.read());
    } else if (!options.message && !options.telegram) {
        return fail(ErrorCode::InvalidInput,
                    "Say what to change: --message, --every, --cron, --timezone, --at or --telegram.");
    }
    return reportTrigger(session, TRY(session.call(rpc::triggerEdit, params)));
}

template <bool Enabled>
Result<Exit> switchTrigger(Session& session, const TriggerId& params) {
    return session.report(
        TRY(session.call(rpc::triggerEdit, {.id = params.id, .enabled = Enabled})), [](const Trigger& trigger) {
            out().line(Enabled ? fmt::format("Enabled. Next: {}.", nextTimeCell(trigger).text) : "Disabled.");
        });
}

Result<Exit> fireTrigger(Session& session, const TriggerId& params) {
    const auto occurrence = TRY(session.call(rpc::triggerRun, params));
    session.report(occurrence, [&](const Occurrence& /*occurrence*/) {
        out().line(fmt::format("It is {}. {}Follow it with: bazilion trigger history {}", nameOf(occurrence.state),
                               occurrence.note ? *occurrence.note + ' ' : "", params.id));
    });
    return occurrence.state == OccurrenceState::Denied ? Exit::Denied : Exit::Done;
}

Result<Exit> listNextTimes(Session& session, const NextTimesOptions& options) {
    NextTimesParams params{.schedule = TRY(options.read()), .count = options.count};
    if (options.from) {
        params.from = TRY(options.readTime("--from", *options.from));
    }
    const auto next = TRY(session.call(rpc::triggerNext, params)).items;
    Items<std::string> times;
    for (const auto time : next) {
        times.items.push_back(replaceAll(toIsoTime(std::chrono::floor<std::chrono::seconds>(time)), ".000Z", "Z"));
    }
    return session.report(times, [](const Items<std::string>& listed) {
        for (const auto& time : listed.items) {
            out().line(time);
        }
        if (listed.items.empty()) {
            err().line("It does not fire after that time.", Style::Dim);
        }
    });
}

Command withTriggerId(Command command) {
    return std::move(command).positional({"id"}).taking("id", Value::Trigger);
}

} // namespace

Command triggerCommands() {
    return {.name = "trigger",
            .summary = "Sends Agents messages on a schedule",
            .commands = {
                command("list", rpc::triggerList.summary, listTriggers).positional({"agent"}),
                withTriggerId(command("show", "Shows a trigger with its whole message", showTrigger)),
                withSchedule(command("add", rpc::triggerAdd.summary, addTrigger)).positional({"agent"}),
                withSchedule(withTriggerId(command("edit", "Changes a trigger's schedule or message", editTrigger))),
                withTriggerId(calling("history", rpc::triggerHistory, printOccurrences)),
                withTriggerId(command("run", rpc::triggerRun.summary, fireTrigger)),
                withTriggerId(command("enable", "Lets a trigger fire again", switchTrigger<true>)),
                withTriggerId(command("disable", "Keeps a trigger from firing", switchTrigger<false>)),
                withTriggerId(calling("rm", rpc::triggerRemove, "Removed the trigger {}."))
                    .asking("Remove the trigger {} with its history?"),
                withSchedule(command("next", "Lists the next times of a schedule, in UTC", listNextTimes))
                    .taking("from", Value::TimeAsTyped),
            }};
}

} // namespace bazilion::cli
