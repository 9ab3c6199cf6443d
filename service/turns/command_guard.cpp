#include "service/turns/command_guard.h"

#include "core/base/ids.h"
#include "core/commands/classifier.h"
#include "service/domain/inputs/turn_wait.h"
#include "service/domain/telegram/relay.h"

#include <QDir>

namespace bazilion {

Status CommandGuard::approve(const std::string& command, std::stop_token stop) {
    const auto finding = commands::classify(command, m_directory.string(), QDir::homePath().toStdString());
    if (!finding || m_allowedForTurn.contains(command)) {
        return {};
    }
    const auto refusal = [&](std::string_view why) {
        return fail(ErrorCode::Denied, "The command did not run: {}. {} Do not work around this; tell the person.", why,
                    finding->reason);
    };
    const auto isOnTelegram = [this] {
        return m_services.database
            .read([this](Transaction& tx) { return telegram::relay::canAskAboutCommands(tx, m_turn.input); })
            .value_or(false);
    };
    if (!m_turn.attended || !(m_services.audience.anyoneAttends(m_turn.input.agentId) || isOnTelegram())) {
        return refusal("it needs approval, and nobody is here to give it");
    }
    const auto decision = askPerson({.id = newUuid(),
                                     .agentId = m_turn.input.agentId,
                                     .command = command,
                                     .danger = finding->danger,
                                     .reason = finding->reason,
                                     .excerpt = finding->excerpt,
                                     .sandbox = m_turn.boundary.sandbox,
                                     .directory = m_directory,
                                     .expiresAt = m_services.clock.now() + commandPatience},
                                    stop);
    if (stop.stop_requested()) {
        return fail(ErrorCode::Cancelled, "The command was interrupted while it waited for approval, and did not run.");
    }
    if (!decision || decision == CommandDecision::Deny) {
        return refusal(decision ? "the person denied it" : "nobody approved it in time");
    }
    if (decision == CommandDecision::Turn) {
        m_allowedForTurn.insert(command);
    }
    return {};
}

std::optional<CommandDecision> CommandGuard::askPerson(const CommandRequest& request, std::stop_token stop) {
    std::optional<TurnWait> wait;
    const auto posted = [&] {
        wait.emplace(m_services.database, m_turn, WaitsFor::Person);
        m_log.showRequest(request);
        // Where that cannot be stored, the request waits for the app alone.
        std::ignore = m_services.database.write(
            [&](Transaction& tx) { return telegram::relay::command(tx, m_turn.input, request); });
    };
    const auto decision = m_services.commands.ask(request, posted, stop);
    m_log.showRequest(std::nullopt);

    return decision;
}

} // namespace bazilion
