#include "core/protocol/telegram.h"

#include "app/cli/commands/commands.h"
#include "app/cli/terminal/input.h"
#include "app/cli/terminal/table.h"
#include "core/protocol/config.h"
#include "core/settings/catalogue.h"
#include "core/text/strings.h"

#include <unistd.h>

namespace bazilion::cli {
namespace {

Cell telegramStateCell(TelegramState state) {
    switch (state) {
    case TelegramState::Off: return {"off. Set it up with: bazilion telegram setup", Style::Dim};
    case TelegramState::Paused: return {"paused. Lift that with: bazilion telegram resume", Style::Warning};
    case TelegramState::Connecting: return nameOf(state);
    case TelegramState::Online: return {nameOf(state), Style::Good};
    default: return {nameOf(state), Style::Bad};
    }
}

void printTelegramStatus(const TelegramStatus& status) {
    Table table;
    table.add({"State", telegramStateCell(status.state)});
    if (status.bot) {
        table.add({"Bot", '@' + *status.bot});
    }
    if (status.bot || status.owner) {
        table.add({"Owner", status.owner.value_or("nobody. Pair your account with: bazilion telegram pair")})
            .add({"Outbox", fmt::format("{} waiting", status.waiting)});
    }
    for (const auto& chat : status.chats) {
        table.add({chat.topicId ? "Topic" : "Chat",
                   fmt::format("{}, in {}", chat.agentName, chat.group.value_or("the private chat"))});
    }
    table.print();
    for (const auto& problem : {status.problem, status.sendProblem}) {
        if (problem) {
            out().line().line(*problem, Style::Warning);
        }
    }
}

void printPairing(const TelegramPairing& pairing) {
    out().line("Open this link where you use Telegram, or send the code to the bot in a private chat.").line();
    Table()
        .add({"Link", {pairing.link, Style::Accent}})
        .add({"Code", {pairing.code, Style::Bold}})
        .add({"Until", localTime(pairing.expiresAt)})
        .print();
    out().line().line("Whoever sends it becomes the owner. See who did with: bazilion telegram status", Style::Dim);
}

Result<Exit> setUpTelegram(Session& session, const Empty& /*options*/) {
    constexpr std::size_t maxTokenBytes = 4096;
    TRY(session.connect());
    const bool asks = ::isatty(STDIN_FILENO) != 0;
    if (asks) {
        err().line("In Telegram, send /newbot to @BotFather. It answers with a token.");
    }
    const auto token = TRY(asks ? askSecret("Bot token") : readText("-", maxTokenBytes));
    if (trimmed(token).empty()) {
        return fail(ErrorCode::InvalidInput, "No token was given. Type it at the prompt, or pipe it in.");
    }
    TRY(session.call(rpc::configSet, {std::string(setting::telegramToken.key), std::string(trimmed(token))}));
    TRY(session.call(rpc::telegramResume));
    return session.report(TRY(session.call(rpc::telegramPair)), printPairing);
}

Result<Exit> unpairTelegram(Session& session, const Empty& /*options*/) {
    TRY(session.confirm("Forget the owner, the chats and the messages that wait to be sent?"));
    return session.report(TRY(session.call(rpc::telegramUnpair)), printTelegramStatus);
}

} // namespace

Command telegramCommands() {
    return {.name = "telegram",
            .summary = "Lets you reach your Agents through a Telegram bot",
            .commands = {
                command("setup", "Stores a bot's token, from a prompt or standard input, and shows a pairing code",
                        setUpTelegram),
                calling("status", rpc::telegramStatus, printTelegramStatus),
                calling("pair", rpc::telegramPair, printPairing),
                command("unpair", rpc::telegramUnpair.summary, unpairTelegram).askingItself(),
                calling("pause", rpc::telegramPause, printTelegramStatus),
                calling("resume", rpc::telegramResume, printTelegramStatus),
            }};
}

} // namespace bazilion::cli
