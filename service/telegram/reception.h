#pragma once

#include "service/domain/inputs/attachments.h"
#include "service/telegram/bot_api.h"
#include "service/telegram/slash_commands.h"
#include "service/turns/turn_runner.h"

namespace bazilion::telegram {

/// Acts on updates. The effect of each, its answer and the mark that it is handled are one transaction.
class Reception {
public:
    Reception(Services& services, TurnRunner& turns, BotApi& api) : m_services(services), m_turns(turns), m_api(api) {}

    /// Returns whether it was marked, which a stranger's is not. After an error it has had no effect, and is to come
    /// again. `stop` ends a download.
    Result<bool> receive(const Incoming& incoming, std::stop_token stop);

private:
    Result<bool> tryPairing(const Incoming& incoming);
    Status takeMessage(const Incoming& incoming, std::stop_token stop);
    Result<attachments::Staged> fetchFiles(const Incoming& incoming, const Path& folder, std::stop_token stop);
    /// An error of `act` is undone, and then told to the owner.
    Status commit(const Incoming& incoming, const std::function<Status(Exchange&)>& act);

    Services& m_services;
    TurnRunner& m_turns;
    BotApi& m_api;
};

} // namespace bazilion::telegram
