#pragma once

#include "core/protocol/chat.h"
#include "service/domain/inputs/boundary.h"

namespace bazilion {

/// A turn that the database has as running, with the input that it took.
struct OpenTurn {
    std::string id;
    Input input;
    Boundary boundary;
    bool attended = false;
};

struct TurnResult {
    TurnOutcome outcome = TurnOutcome::Failed;
    std::optional<Error> error;
    bool consumedInput = false; ///< The input is in the transcript.
};

namespace turn_records {

/// A protected turn takes itself up again after this many interruptions at most.
inline constexpr int maxRestarts = 3;

/// Opens a turn for the oldest waiting input of each idle Agent, as far as the cap on running turns allows.
Result<std::vector<OpenTurn>> claim(Transaction& tx);
Result<std::vector<OpenTurn>> listOpen(Transaction& tx);
Result<std::optional<Boundary>> runningBoundary(Transaction& tx, const std::string& agentId);

/// While it waits, a turn does not count against the cap.
Status setWaitsForPerson(Transaction& tx, const OpenTurn& turn, bool waits);

/// Closes the turn. An input that it did not consume is parked, or waits again after an interruption.
Status finish(Transaction& tx, const OpenTurn& turn, const TurnResult& result);
TurnEnd endEvent(const OpenTurn& turn, const TurnResult& result);

} // namespace turn_records
} // namespace bazilion
