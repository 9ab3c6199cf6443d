#pragma once

#include "core/protocol/commands.h"
#include "service/platform/clock.h"

#include <functional>
#include <list>
#include <mutex>

namespace bazilion {

/// Where dangerous commands wait for a person. Nothing here is stored: a request ends with its turn.
class CommandDesk {
public:
    explicit CommandDesk(Clock& clock) : m_clock(clock) {}

    /// Blocks until a decision; nothing when the request expired or was stopped. `posted` runs once it can be decided.
    std::optional<CommandDecision> ask(const CommandRequest& request, const std::function<void()>& posted,
                                       std::stop_token stop);

    std::vector<CommandRequest> list();
    Status decide(const DecideCommandParams& params);

private:
    struct Waiting {
        CommandRequest request;
        std::optional<CommandDecision> decision;
        std::stop_source wake;
    };

    Clock& m_clock;
    std::mutex m_mutex;
    std::list<Waiting> m_waiting;
};

} // namespace bazilion
