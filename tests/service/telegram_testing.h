#pragma once

#include "core/protocol/telegram.h"
#include "tests/service/fixtures/team_testing.h"
#include "tests/support/scripted_telegram.h"

namespace bazilion::testing {

/// A Team whose bot is online. Unless it is left unpaired, the owner talks to the Agent a in the private chat.
struct TelegramFixture {
    enum class Start { Unpaired, Paired };

    explicit TelegramFixture(Start start = Start::Paired, TeamFixture::Wakes wakes = TeamFixture::Wakes::Run)
        : team(wakes) {
        team.service.call(rpc::configSet, {"TELEGRAM_API_URL", telegram.url()});
        team.service.call(rpc::configSet, {"TELEGRAM_BOT_TOKEN", ScriptedTelegram::token});
        if (start == Start::Paired) {
            telegram.say("/start " + team.service.call(rpc::telegramPair).code);
            telegram.say("/talk a");
            telegram.await("You talk to t/a here.");
            settle();
            m_greetings = std::ssize(telegram.texts());
        }
    }

    TelegramStatus status() { return team.service.call(rpc::telegramStatus); }
    [[nodiscard]] bool reaches(TelegramState state) {
        return eventually([&] { return status().state == state; });
    }

    /// Waits until every update is handled, every turn has ended, and all that this gave is sent.
    void settle() {
        telegram.awaitConfirmed();
        team.settle();
        if (!eventually([&] { return status().waiting == 0; })) {
            throw std::runtime_error("The outbox did not empty: " + toText(toJson(status())));
        }
    }

    /// The messages since the pairing.
    Lines sent() const {
        const auto all = telegram.texts();
        return {all.begin() + m_greetings, all.end()};
    }

    ScriptedTelegram telegram;
    TeamFixture team;

private:
    std::ptrdiff_t m_greetings = 0;
};

} // namespace bazilion::testing
