#pragma once

#include "service/domain/inputs/turn_records.h"

namespace bazilion {

/// Marks a turn as waiting for as long as it lives. The mark only frees a turn slot and moves the Agent's status, so
/// the wait goes on even where it cannot be stored.
class TurnWait {
public:
    TurnWait(Database& database, const OpenTurn& turn, WaitsFor what) : m_database(database), m_turn(turn) {
        mark(what);
    }
    ~TurnWait() { mark(std::nullopt); }
    TurnWait(const TurnWait&) = delete;
    TurnWait& operator=(const TurnWait&) = delete;

private:
    void mark(std::optional<WaitsFor> what) {
        std::ignore = m_database.write([&](Transaction& tx) { return turn_records::setWait(tx, m_turn, what); });
    }

    Database& m_database;
    const OpenTurn& m_turn;
};

} // namespace bazilion
