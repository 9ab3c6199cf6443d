#pragma once

#include "service/turns/services.h"

namespace bazilion {

/// One turn's checkpoint, and what its chat says of it.
class TurnCheckpoint {
public:
    TurnCheckpoint(Services& services, const OpenTurn& turn, ChatLog& log)
        : m_services(services), m_turn(turn), m_log(log) {}

    /// Before each writing tool; only the first call does anything. After an error the tool must not run.
    Status open(const std::string& team, const Path& root, std::stop_token stop);
    /// At the end of a turn whose calls all have their results. It costs nothing unless `open` was called.
    void finish();
    /// The same for a turn that an earlier service ran.
    void close();

private:
    SnapshotProgress progress() const;
    void record(Entry entry);

    Services& m_services;
    const OpenTurn& m_turn;
    ChatLog& m_log;
    bool m_isOpen = false;
    std::optional<std::string> m_whyOff;
};

} // namespace bazilion
