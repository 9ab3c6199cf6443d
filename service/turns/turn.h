#pragma once

#include "service/domain/inputs/turn_records.h"
#include "service/domain/teams/seen_files.h"
#include "service/turns/turn_checkpoint.h"

#include <atomic>

namespace bazilion {

class MeteredModel;

/// One turn, from its claimed input to its final event, as straight-line code on a thread of its own.
class Turn {
public:
    Turn(Services& services, OpenTurn open);
    ~Turn();

    const OpenTurn& open() const { return m_open; }

    /// Publishes exactly one final event. It returns once the end is stored, or, when the disk refuses that, once
    /// `shutdown` is signalled, which also interrupts the turn.
    /// `parked` hears, before that event, why an input could not start.
    void run(std::stop_token shutdown, const std::function<void(ErrorCode)>& parked);

    /// From any thread. False when the turn has already ended.
    bool cancel();

private:
    struct Plan;

    Result<Plan> prepare();
    Result<std::unique_ptr<Shell>> openShell(const Plan& plan, std::stop_token stop);
    Status recordOpening();
    Status rememberInstructions(const Path& root);
    Status warnOfMissingPrice(const Agent& agent);
    Status doChore(std::stop_token stop);
    Status compact(const Plan& plan, MeteredModel& model, std::stop_token stop);
    Status work(std::stop_token stop);
    TurnResult conclude(const Status& worked);
    TurnResult concludeEarly(const Error& error);
    void store(const TurnResult& result, std::stop_token shutdown);

    Services& m_services;
    const OpenTurn m_open;
    std::shared_ptr<ChatLog> m_log;
    TurnCheckpoint m_checkpoint;
    std::unique_ptr<Shell> m_shell;
    bool m_hasLog = false;
    bool m_foundNoWork = false;
    bool m_remembersInstructions = false;
    bool m_outOfBudget = false;
    std::optional<std::int64_t> m_contextTokens;
    std::optional<Permit> m_streamedUnder;
    seen_files::Stamps m_filesSeen;
    std::stop_source m_stop;
    std::atomic<bool> m_cancelled = false;
    std::atomic<bool> m_ended = false;
};

} // namespace bazilion
