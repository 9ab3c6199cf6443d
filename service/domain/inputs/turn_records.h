#pragma once

#include "core/protocol/activity.h"
#include "service/domain/inputs/boundary.h"
#include "service/domain/policy/crossings.h"

namespace bazilion {

/// A turn that the database has as running, with the input that it took.
struct OpenTurn {
    std::string id;
    Input input;
    Boundary boundary;
    bool attended = false;
};

/// What a turn's transcript says, from its opening entry on.
struct TurnTrace {
    std::string closingText;
    bool veiled = false; ///< The policy kept it from streaming.
    std::vector<std::string> seenMail;
};

struct TurnResult {
    TurnOutcome outcome = TurnOutcome::Failed;
    std::optional<Error> error;
    bool consumedInput = false; ///< The input is in the transcript.
    bool foundNoWork =
        false; ///< Its mail has since been read or stopped, a later turn has overtaken it, or it only compacted.
    std::optional<TurnTrace> trace; ///< Missing when the turn never opened its transcript.
    std::optional<Permit> streamedUnder;
    bool outOfBudget = false; ///< It carries on from its transcript once there is room.
    std::optional<std::int64_t> contextTokens;
};

enum class WaitsFor { Person, Reply };
constexpr auto enumNames(WaitsFor /*tag*/) {
    return spellings("person", "reply");
}

namespace turn_records {

/// A protected turn takes itself up again after this many interruptions at most.
inline constexpr int maxRestarts = 3;
/// A trigger's turn that fails carries on from its transcript, until it has had this many tries.
inline constexpr int maxTries = 3;

/// Opens a turn for the oldest waiting input of each idle Agent that is neither archived nor paused, as far as the
/// cap on running turns allows.
Result<std::vector<OpenTurn>> claim(Transaction& tx);
Result<std::vector<OpenTurn>> listOpen(Transaction& tx);
/// Of the turns that began in this Team and had not ended by `since`, newest first.
Result<std::vector<TurnSummary>> listSince(Transaction& tx, const std::string& team, Timestamp since,
                                           std::int64_t limit);
Result<std::optional<Boundary>> runningBoundary(Transaction& tx, const std::string& agentId);

/// While it waits, a turn does not count against the cap.
Status setWait(Transaction& tx, const OpenTurn& turn, std::optional<WaitsFor> wait);

/// Closes the turn. An input that it did not consume is parked, or waits again after an interruption.
/// Returns the input's new state. `turn_ends::conclude` does all else that an end entails.
Result<InputState> finish(Transaction& tx, const OpenTurn& turn, const TurnResult& result);
TurnEnd endEvent(const OpenTurn& turn, const TurnResult& result);

} // namespace turn_records
} // namespace bazilion
