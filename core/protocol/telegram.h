#pragma once

#include "core/protocol/method.h"

namespace bazilion {

inline constexpr std::chrono::minutes pairingLifetime{10};

/// `Off`: there is no token. `Conflict`: something else takes the bot's updates. `Rejected`: the token is not accepted.
/// `Failing`: the server cannot be reached, or an update cannot be stored.
enum class TelegramState { Off, Paused, Connecting, Online, Conflict, Rejected, Failing };
constexpr auto enumNames(TelegramState /*tag*/) {
    return spellings("off", "paused", "connecting", "online", "conflict", "rejected", "failing");
}

struct TelegramChat {
    std::int64_t chatId = 0;
    std::optional<std::int64_t> topicId;
    std::optional<std::string> group;
    std::string agentId;
    std::string agentName;

    static constexpr auto fields() {
        return std::tuple{
            field("chatId", &TelegramChat::chatId),
            field("topicId", &TelegramChat::topicId),
            field("group", &TelegramChat::group, "Its title. Missing for the private chat"),
            field("agentId", &TelegramChat::agentId),
            field("agentName", &TelegramChat::agentName),
        };
    }
};

struct TelegramStatus {
    TelegramState state = TelegramState::Off;
    std::optional<std::string> problem;
    std::optional<std::string> bot;
    std::optional<std::string> owner;
    std::optional<Timestamp> pairedAt;
    std::optional<Timestamp> codeExpiresAt;
    std::int64_t waiting = 0;
    std::optional<std::string> sendProblem;
    std::vector<TelegramChat> chats;

    static constexpr auto fields() {
        return std::tuple{
            field("state", &TelegramStatus::state),
            field("problem", &TelegramStatus::problem, "Why it does not receive, with the remedy"),
            field("bot", &TelegramStatus::bot, "Its user name, without the @"),
            field("owner", &TelegramStatus::owner, "The name of the paired account"),
            field("pairedAt", &TelegramStatus::pairedAt),
            field("codeExpiresAt", &TelegramStatus::codeExpiresAt, "While a pairing code can be used"),
            field("waiting", &TelegramStatus::waiting, "Messages in the outbox"),
            field("sendProblem", &TelegramStatus::sendProblem, "Why they wait, or why one was given up"),
            field("chats", &TelegramStatus::chats, "The Agent of each chat and topic"),
        };
    }
};

struct TelegramPairing {
    std::string code;
    std::string link;
    Timestamp expiresAt;

    static constexpr auto fields() {
        return std::tuple{
            field("code", &TelegramPairing::code, "To send to the bot in a private chat. It is shown once"),
            field("link", &TelegramPairing::link, "Opens that chat and sends the code"),
            field("expiresAt", &TelegramPairing::expiresAt),
        };
    }
};

namespace rpc {
inline constexpr Method<Empty, TelegramStatus> telegramStatus{"telegram.status",
                                                              "Shows the bot's health, its owner and its chats"};
inline constexpr Method<Empty, TelegramPairing> telegramPair{
    "telegram.pair", "Makes a one-time code. The account that sends it becomes the only owner", Pace::Slow};
inline constexpr Method<Empty, TelegramStatus> telegramUnpair{
    "telegram.unpair", "Forgets the owner, the chats and the messages that wait to be sent"};
inline constexpr Method<Empty, TelegramStatus> telegramPause{"telegram.pause",
                                                             "Stops receiving and sending until it is resumed"};
inline constexpr Method<Empty, TelegramStatus> telegramResume{"telegram.resume",
                                                              "Lifts Telegram's pause, and connects again now"};
} // namespace rpc

} // namespace bazilion
