#include "app/cli/chat/attachments.h"
#include "app/cli/chat/follower.h"
#include "app/cli/chat/interactive.h"
#include "app/cli/commands/commands.h"
#include "app/cli/terminal/input.h"
#include "app/cli/terminal/interrupts.h"
#include "app/cli/terminal/printable.h"
#include "app/cli/views/attention.h"

namespace bazilion::cli {
namespace {

constexpr std::string_view agentHelp = "The Agent's id, its name, or team/name";
constexpr std::string_view noWaitHelp = "Exit as soon as it is in the queue";

struct ChatOptions {
    std::string agent;
    std::optional<std::string> message;
    std::vector<std::string> image;
    std::vector<std::string> file;
    bool noWait = false;

    static constexpr auto fields() {
        return std::tuple{
            field("agent", &ChatOptions::agent, agentHelp),
            field("message", &ChatOptions::message, "Send this and print the reply; - is standard input"),
            defaulted("image", &ChatOptions::image, "Attach an image for the model to see; repeat it for more"),
            defaulted("file", &ChatOptions::file, "Attach a file for the Agent to open; repeat it for more"),
            defaulted("noWait", &ChatOptions::noWait, noWaitHelp)};
    }
};

void printQueued(const Input& input) {
    out().line(input.state == InputState::Held ? heldMessageNote(input, Place::Shell)
                                               : fmt::format("Queued as {}.", input.id));
}

void printWhatComesNext(const Agent& agent, const TurnEnd& end, const ChatFollower& follower) {
    const auto address = shellWord(agent.teamId + '/' + agent.name);
    if (end.inputKept) {
        err().line(fmt::format("The message is kept. Try it again with: bazilion queue retry {}", end.inputId));
    } else if (end.outcome == TurnOutcome::Failed || end.outcome == TurnOutcome::Interrupted) {
        err().line(fmt::format("Take the turn up again with: bazilion agent continue {}", agent.id));
    } else if (follower.replyWithheld()) {
        err().line(fmt::format("Read it with: bazilion agent inspect {}", address));
    } else if (follower.sentMail()) {
        err().line(fmt::format("Replies to its mail come later. Follow them with: bazilion agent chat {}", address),
                   Style::Dim);
    }
}

Result<std::vector<AttachParams>> attachmentsOf(const ChatOptions& options) {
    std::vector<AttachParams> attachments;
    for (const auto& path : options.image) {
        TRY(addAttachment(attachments, path, true));
    }
    for (const auto& path : options.file) {
        TRY(addAttachment(attachments, path));
    }
    return attachments;
}

/// Sends the message, or with none a request to continue, and follows its turn.
Result<Exit> submit(Session& session, const ChatOptions& options) {
    const auto attachments = TRY(attachmentsOf(options));
    const auto send = [&] {
        return options.message
                   ? session.call(rpc::chatSend,
                                  {.agent = options.agent, .text = *options.message, .attachments = attachments})
                   : session.call(rpc::chatContinue, {options.agent});
    };
    if (options.noWait) {
        const auto input = TRY(send());
        session.report(input, printQueued);
        mentionPause(session, input.agentId);
        return Exit::Done;
    }
    const auto agent = TRY(session.call(rpc::agentGet, {options.agent}));
    ChatFollower follower(session, agent, ChatFollower::Scope::OneMessage);
    TRY(follower.subscribe());
    const Interrupts interrupts;
    const auto input = TRY(send());
    if (input.state == InputState::Held) {
        return session.report(
            Json{{"type", event::inputUpdated.name}, {"data", toJson(input)}},
            [&](const Json& /*event*/) { err().line(heldMessageNote(input, Place::Shell), Style::Warning); });
    }
    if (!session.json) {
        explainWait(agent);
    }
    const auto end = TRY(follower.follow(input.id));
    if (!session.json) {
        printWhatComesNext(agent, end, follower);
    }
    if (end.outcome != TurnOutcome::Completed) {
        return Exit::Failed;
    }
    return follower.replyWithheld() ? Exit::Denied : Exit::Done;
}

Result<Exit> runChat(Session& session, const ChatOptions& options) {
    const bool canChat = !options.noWait && !session.json && personIsPresent();
    auto attachments = TRY(attachmentsOf(options));
    if (options.message || (!canChat && !attachments.empty())) {
        auto sending = options;
        sending.message = options.message == "-" ? TRY(readText("-", maxMessageBytes)) : options.message.value_or("");
        return submit(session, sending);
    }
    if (!canChat) {
        return fail(ErrorCode::InvalidInput,
                    "An interactive chat needs a terminal, and takes neither --json nor --no-wait. Give "
                    "--message TEXT, or --message - to read standard input.");
    }
    const auto agent = TRY(session.call(rpc::agentGet, {options.agent}));
    return chatInteractively(session, agent, std::move(attachments));
}

} // namespace

Command chatCommand() {
    return command("chat", "Sends an Agent a message, or with none opens a chat", runChat)
        .positional({"agent"})
        .taking("image", Value::File)
        .taking("file", Value::File);
}

Command continueCommand() {
    return command("continue", rpc::chatContinue.summary, submit)
        .positional({"agent"})
        .without("message")
        .without("image")
        .without("file");
}

} // namespace bazilion::cli
