#include "service/telegram/bot.h"

#include "service/domain/settings/secret_settings.h"
#include "service/domain/telegram/account.h"
#include "service/platform/log.h"
#include "service/telegram/poller.h"

namespace bazilion::telegram {
namespace {

/// It becomes a part of every address.
bool looksLikeToken(std::string_view token) {
    return std::ranges::all_of(
        token, [](unsigned char each) { return std::isalnum(each) != 0 || each == ':' || each == '_' || each == '-'; });
}

} // namespace

Bot::Bot(Services& services, TurnRunner& turns, EventBus& events)
    : m_services(services), m_turns(turns), m_health(events) {
    events.listen([this](const PublishedEvent& published) {
        const auto change = changeIn(published);
        const auto concerns = [&](Resource resource) { return change && change->resource == resource; };
        if (concerns(Resource::Settings) &&
            (change->id == setting::telegramToken.key || change->id == setting::telegramApiUrl.key)) {
            reconnect();
        }
        if (concerns(Resource::Attention)) {
            m_bell.attentionChanged = true;
        }
        if (concerns(Resource::Attention) || concerns(Resource::Telegram) ||
            published.type == event::turnStarted.name) {
            m_bell.ring();
        }
    });
}

Status Bot::start() {
    if (TRY(m_services.database.read([](Transaction& tx) { return settings::isChosen(tx, setting::telegramToken); }))) {
        reconnect();
    }
    return {};
}

void Bot::stop() {
    {
        const std::lock_guard lock(m_mutex);
        m_isStopped = true;
        m_connection.request_stop();
    }
    m_thread = {};
}

void Bot::reconnect() {
    const std::lock_guard lock(m_mutex);
    if (m_isStopped) {
        return;
    }
    m_hasNews = true;
    m_connection.request_stop();
    m_health.report(TelegramState::Connecting);
    if (!std::exchange(m_isServing, true)) {
        m_thread = std::jthread([this] { serve(); });
    }
}

void Bot::serve() {
    // Each try may ask the person to unlock the keyring.
    constexpr std::chrono::minutes keyringPatience(10);
    for (bool triesAgain = false;;) {
        std::stop_token stop;
        {
            const std::lock_guard lock(m_mutex);
            m_isServing = (std::exchange(m_hasNews, false) || triesAgain) && !m_isStopped;
            if (!m_isServing) {
                return;
            }
            m_connection = {};
            stop = m_connection.get_token();
        }
        const auto connected = connect(stop);
        triesAgain = !connected;
        if (triesAgain) {
            m_health.report(TelegramState::Failing, connected.error().message, stop);
            m_services.clock.sleepUntil(m_services.clock.now() + keyringPatience, stop);
        }
    }
}

Status Bot::connect(std::stop_token stop) {
    auto& database = m_services.database;
    if (TRY(database.read(accountOf)).paused) {
        m_health.report(TelegramState::Paused, {}, stop);
        return {};
    }
    const auto token = TRY(settings::secretOf(database, m_services.vault, setting::telegramToken, stop));
    if (token.empty()) {
        m_health.report(TelegramState::Off, {}, stop);
        return {};
    }
    if (!looksLikeToken(token)) {
        m_health.report(TelegramState::Rejected,
                        "That is no bot token. One from @BotFather is a number, a colon and about 35 characters.",
                        stop);
        return {};
    }
    hideFromLog(token);
    auto server = TRY(database.read([](Transaction& tx) { return settings::valueOf(tx, setting::telegramApiUrl); }));
    BotApi api(m_services.http, m_services.clock, std::move(server), token);
    Poller poller(m_services, m_turns, api, m_health, stop);
    if (poller.greet()) {
        const Courier courier(m_services, api, m_health, m_bell);
        poller.run();
    }
    return {};
}

Result<TelegramStatus> Bot::status() {
    auto status = m_health.now();
    TRY(m_services.database.read([&](Transaction& tx) -> Status {
        const auto account = TRY(accountOf(tx));
        status.state = account.paused ? TelegramState::Paused : status.state;
        status.bot = status.state == TelegramState::Off ? std::nullopt : account.botName;
        status.owner = account.ownerName;
        status.pairedAt = account.pairedAt;
        status.codeExpiresAt = account.codeExpiresAt;
        status.waiting = TRY(outbox::count(tx));
        status.chats = TRY(listChats(tx));
        if (const auto loss = TRY(outbox::lastLoss(tx)); loss && !status.sendProblem) {
            status.sendProblem = "A message was given up. " + *loss;
        }
        return {};
    }));
    return status;
}

Result<TelegramPairing> Bot::pair(std::stop_token stop) {
    const auto health = m_health.settled(stop);
    switch (health.state) {
    case TelegramState::Online: return m_services.database.write(newCode);
    case TelegramState::Off:
        return fail(ErrorCode::Unavailable,
                    "There is no bot token yet. Get one from @BotFather, and give it with: bazilion telegram setup");
    case TelegramState::Paused:
        return fail(ErrorCode::Conflict, "Telegram is paused. Lift that first, with: bazilion telegram resume");
    default:
        return fail(ErrorCode::Unavailable, "The bot cannot be paired now. {}",
                    health.problem.value_or("It is still connecting. Try again."));
    }
}

} // namespace bazilion::telegram
