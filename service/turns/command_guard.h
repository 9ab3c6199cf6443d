#pragma once

#include "service/domain/inputs/turn_records.h"
#include "service/turns/services.h"

#include <set>

namespace bazilion {

/// Decides, for one turn, whether a shell command may run.
class CommandGuard {
public:
    CommandGuard(Services& services, const OpenTurn& turn, ChatLog& log, Path directory)
        : m_services(services), m_turn(turn), m_log(log), m_directory(std::move(directory)) {}

    /// A dangerous command waits for the person, and is denied at once when there is none.
    Status approve(const std::string& command, std::stop_token stop);

private:
    std::optional<CommandDecision> askPerson(const CommandRequest& request, std::stop_token stop);

    Services& m_services;
    const OpenTurn& m_turn;
    ChatLog& m_log;
    Path m_directory;
    std::set<std::string> m_allowedForTurn;
};

} // namespace bazilion
