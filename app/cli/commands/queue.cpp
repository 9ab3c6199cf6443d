#include "app/cli/commands/commands.h"
#include "app/cli/views/attention.h"
#include "app/cli/views/files.h"
#include "app/cli/views/graphs.h"
#include "core/text/strings.h"

#include <fmt/ranges.h>

// What waits for a turn, and the pauses that make it wait.
namespace bazilion::cli {
namespace {

struct PauseOptions {
    std::optional<std::string> team;
    bool discard = false;

    static constexpr auto fields() {
        return std::tuple{
            field("team", &PauseOptions::team, "Only this Team"),
            defaulted("discard", &PauseOptions::discard, "Also remove the messages and mail that wait. It asks first")};
    }
};

/// For an input that has no text.
std::string_view standInFor(const Input& input) {
    if (input.source == InputSource::Mail) {
        return "(unread mail)";
    }
    if (input.source == InputSource::Review || input.source == InputSource::Compaction) {
        return input.source == InputSource::Review ? "(review)" : "(compact)";
    }
    if (!input.attachments.empty()) {
        return "(attachments only)";
    }
    return input.state == InputState::Held ? "(held for approval)" : "(continue)";
}

void printQueue(const Items<Input>& inputs) {
    Table table({"ID", "STATE", "QUEUED", "MESSAGE"});
    for (const auto& input : inputs.items) {
        table.add({input.id,
                   {nameOf(input.state), input.state == InputState::Waiting ? Style::Plain : Style::Warning},
                   localTime(input.createdAt),
                   input.text.empty() ? Cell(standInFor(input), Style::Dim) : Cell(headline(input.text, 60))});
    }
    table.print("The queue is empty.");
    for (const auto& input : inputs.items) {
        if (input.parkedReason) {
            out().line(fmt::format("{}: {}", input.id, *input.parkedReason), Style::Warning);
        } else if (input.state == InputState::Held && input.approvalId) {
            out().line(fmt::format("{}: {}", input.id, howToDecide(*input.approvalId, Place::Shell)), Style::Warning);
        }
    }
}

void printInput(const Input& input) {
    Table table;
    table.add({"Id", input.id}).add({"State", nameOf(input.state)}).add({"Queued", localTime(input.createdAt)});
    if (input.parkedReason) {
        table.add({"Parked", *input.parkedReason});
    }
    if (input.approvalId) {
        table.add({"Approval", *input.approvalId});
    }
    table.print();
    out().line().write(input.text.empty() ? standInFor(input) : input.text).endLine();
    describeAttachments(input.attachments, out());
}

Status confirmDiscard(const Session& session, const std::optional<std::string>& team) {
    return session.confirm(
        fmt::format("Discard every message and mail that waits, in {}?", team ? "the Team " + *team : "every Team"));
}

void printDiscarded(const Discarded& discarded) {
    out().line(fmt::format("Discarded {}.", counted(static_cast<std::size_t>(discarded.count), "waiting input")));
}

Result<Exit> discardQueue(Session& session, const DiscardParams& params) {
    TRY(confirmDiscard(session, params.team));
    return session.report(TRY(session.call(rpc::queueDiscard, params)), printDiscarded);
}

void printPauses(const Pauses& pauses) {
    if (pauses.all) {
        out().line("Every Team is paused. No turn starts until: bazilion resume");
    } else if (pauses.teams.empty()) {
        out().line("Nothing is paused.");
    } else {
        out().line(fmt::format("Paused: {}. No turn starts there until: bazilion resume --team {}",
                               fmt::join(pauses.teams, ", "),
                               pauses.teams.size() == 1 ? pauses.teams.front() : "SLUG"));
    }
}

Result<Exit> pauseTeams(Session& session, const PauseOptions& options) {
    if (!options.discard) {
        return session.report(TRY(session.call(rpc::pauseSet, {options.team})), printPauses);
    }
    TRY(confirmDiscard(session, options.team));
    const auto pauses = TRY(session.call(rpc::pauseSet, {options.team}));
    const auto discarded = TRY(session.call(rpc::queueDiscard, {options.team}));
    auto result = toJson(pauses);
    result["discarded"] = discarded.count;
    return session.report(result, [&](const Json& /*result*/) {
        printDiscarded(discarded);
        printPauses(pauses);
    });
}

} // namespace

Command queueCommands() {
    return {.name = "queue",
            .summary = "Shows and changes the messages that wait for an Agent",
            .commands = {
                calling("list", rpc::queueList, printQueue, rpc::queueGet.name).positional({"agent"}),
                calling("show", rpc::queueGet, printInput).positional({"id"}),
                calling("edit", rpc::queueEdit, "Changed the message {}.").positional({"id", "text"}),
                calling("remove", rpc::queueRemove, "Removed the message {}.")
                    .positional({"id"})
                    .asking("Remove the queued message {}?"),
                calling("retry", rpc::queueRetry, "The message {} is tried again.").positional({"id"}),
                command("discard", rpc::queueDiscard.summary, discardQueue).askingItself(),
            }};
}

Command pauseCommand() {
    return command("pause", "Cancels the running turns, and starts none until resume", pauseTeams).askingItself();
}

Command resumeCommand() {
    return calling("resume", rpc::pauseLift, printPauses);
}

} // namespace bazilion::cli
