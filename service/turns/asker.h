#pragma once

#include "service/domain/inputs/turn_records.h"
#include "service/turns/services.h"

namespace bazilion {

/// Puts one turn's questions to the person.
class Asker {
public:
    /// `cancelled` says whether a stop is the person's doing or the service's.
    Asker(Services& services, const OpenTurn& turn, ChatLog& log, const std::atomic<bool>& cancelled)
        : m_services(services), m_turn(turn), m_log(log), m_cancelled(cancelled) {}

    /// Returns once the question has ended, with an answer or without.
    Result<Question> ask(const Question& draft, std::stop_token stop);

private:
    Result<Question> awaitEnd(const std::string& id, std::stop_token stop);

    Services& m_services;
    const OpenTurn& m_turn;
    ChatLog& m_log;
    const std::atomic<bool>& m_cancelled;
};

} // namespace bazilion
