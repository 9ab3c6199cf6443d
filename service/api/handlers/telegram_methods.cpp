#include "service/api/handlers/handlers.h"
#include "service/domain/telegram/account.h"
#include "service/telegram/bot.h"

namespace bazilion {

void addTelegramMethods(Dispatcher& api, Services& services, telegram::Bot& bot) {
    const auto switchPause = [&services, &bot](bool paused) {
        return [&services, &bot, paused](Empty, const Caller&) -> Result<TelegramStatus> {
            TRY(services.database.cleanUp([&](Transaction& tx) { return telegram::setPaused(tx, paused); }));
            bot.reconnect();
            return bot.status();
        };
    };
    api.on(rpc::telegramStatus, [&bot](Empty, const Caller&) { return bot.status(); });
    api.on(rpc::telegramPair, [&bot](Empty, const Caller& caller) { return bot.pair(caller.stop); });
    api.on(rpc::telegramUnpair, [&services, &bot](Empty, const Caller&) -> Result<TelegramStatus> {
        TRY(services.database.cleanUp(telegram::unpair));
        return bot.status();
    });
    api.on(rpc::telegramPause, switchPause(true));
    api.on(rpc::telegramResume, switchPause(false));
}

} // namespace bazilion
