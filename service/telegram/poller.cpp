#include "service/telegram/poller.h"

#include "service/domain/telegram/account.h"
#include "service/net/shown_address.h"

namespace bazilion::telegram {
namespace {

/// In seconds. A poll shows how things stand only when it returns, so one after trouble is short. A conflict shows
/// only in a poll that is open for a while.
int pollTimeoutIn(TelegramState state) {
    switch (state) {
    case TelegramState::Online: return 50;
    case TelegramState::Conflict: return 10;
    default: return 0;
    }
}

} // namespace

bool Poller::greet() {
    for (bool goesOn = true; goesOn;) {
        const auto me = m_api.call("getMe", Json::object(), m_stop);
        if (!me) {
            goesOn = waitAfter(me.error());
            continue;
        }
        const auto stored = m_services.database.write([&](Transaction& tx) {
            return meetBot(tx, integerAt(*me, "id"), stringAt(*me, "username"), m_api.server());
        });
        if (stored) {
            // The commands work without their menu.
            std::ignore = m_api.call("setMyCommands", {{"commands", commandMenu()}}, m_stop);
            return true;
        }
        goesOn = waitAfter(stored.error());
    }
    return false;
}

void Poller::run() {
    constexpr Milliseconds shortestPoll(250);
    for (bool goesOn = true; goesOn && !m_stop.stop_requested();) {
        const auto first = m_services.database.read(nextUpdate);
        if (!first) {
            goesOn = waitAfter(first.error());
            continue;
        }
        const auto timeout = pollTimeoutIn(m_health.now().state);
        Json params{
            {"limit", 50}, {"timeout", timeout}, {"allowed_updates", Json::array({"message", "callback_query"})}};
        if (*first) {
            params["offset"] = **first;
        }
        const Stopwatch stopwatch;
        const auto answer = m_api.call("getUpdates", params, m_stop);
        if (!answer) {
            goesOn = waitAfter(answer.error());
            continue;
        }
        const auto updates = readUpdates(*answer, first->value_or(0));
        if (const auto handled = handle(updates); !handled) {
            goesOn = waitAfter(handled.error());
            continue;
        }
        m_backoff.reset();
        m_health.report(TelegramState::Online, {}, m_stop);
        // Not every server holds a poll open.
        if (updates.empty() && timeout > 0 && stopwatch.elapsed() < shortestPoll) {
            m_services.clock.sleepUntil(m_services.clock.now() + shortestPoll, m_stop);
        }
    }
}

Status Poller::handle(const std::vector<Incoming>& updates) {
    constexpr Milliseconds albumPatience(800);
    std::optional<std::int64_t> ignoredUpTo;
    bool awaitsAlbum = false;
    for (const auto& incoming : updates) {
        // Its other parts may be on their way. It comes again with the next poll, and is taken once it has not grown.
        awaitsAlbum = &incoming == &updates.back() && !incoming.album.empty() &&
                      incoming.senderId == TRY(m_services.database.read(accountOf)).ownerId &&
                      std::exchange(m_albumEnd, incoming.updateId) != incoming.updateId;
        if (awaitsAlbum || m_stop.stop_requested()) {
            break;
        }
        ignoredUpTo = TRY(m_reception.receive(incoming, m_stop)) ? std::nullopt : std::optional(incoming.updateId);
    }
    // One write, however much strangers have sent.
    if (ignoredUpTo) {
        TRY(m_services.database.write([&](Transaction& tx) { return markHandled(tx, *ignoredUpTo); }));
    }
    if (awaitsAlbum) {
        m_services.clock.sleepUntil(m_services.clock.now() + albumPatience, m_stop);
    }
    return {};
}

bool Poller::waitAfter(const ApiFailure& failure) {
    if (failure.status == 401 || failure.status == 404) {
        m_health.report(TelegramState::Rejected,
                        fmt::format("{} does not accept the token: {}. Get the bot's current one from @BotFather.",
                                    addressWithoutLogin(m_api.server()), failure.cause),
                        m_stop);
        return false;
    }
    if (failure.status != 409) {
        m_health.report(TelegramState::Failing,
                        fmt::format("{} cannot be used now: {}. It is tried again.",
                                    addressWithoutLogin(m_api.server()), failure.cause),
                        m_stop);
    } else if (failure.mentions("webhook")) {
        m_health.report(TelegramState::Conflict,
                        "This bot's updates go to a webhook. Delete that, or give Bazilion a bot of its own.", m_stop);
    } else {
        m_health.report(TelegramState::Conflict,
                        "Another program takes this bot's updates. Stop it, or give Bazilion a bot of its own.",
                        m_stop);
    }
    return m_services.clock.sleepUntil(m_backoff.next(m_services.clock, failure.retryAt), m_stop);
}

bool Poller::waitAfter(const Error& error) {
    m_health.report(TelegramState::Failing, error.message, m_stop);
    return m_services.clock.sleepUntil(m_backoff.next(m_services.clock), m_stop);
}

} // namespace bazilion::telegram
