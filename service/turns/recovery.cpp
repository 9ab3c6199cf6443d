#include "service/turns/recovery.h"

#include "service/domain/lifecycle/turn_ends.h"
#include "service/platform/log.h"
#include "service/sandbox/bubblewrap_shell.h"
#include "service/sandbox/host_shell.h"
#include "service/turns/turn_checkpoint.h"
#include "service/turns/turn_entries.h"

namespace bazilion {
namespace {

TurnResult closeTranscript(Services& services, const OpenTurn& turn) {
    TurnResult result{.outcome = TurnOutcome::Interrupted, .trace = TurnTrace()};
    const auto log = services.chats.open(turn.input.agentId, turn.input.conversationId);
    // Where the transcript cannot be read, the input waits again, and its next turn finds out whether it was consumed.
    if (!log->beginTurn({})) {
        return result;
    }
    result.consumedInput = holdsInput(log->entries(), turn.input);
    if (result.consumedInput) {
        result.trace = traceOf(*log, turn.input);
        if (const auto outcome = recordedOutcome(log->entries(), turn)) {
            result.outcome = *outcome;
        } else if (const auto recorded = recordEnd(*log, turn, result, services.clock.now()); !recorded) {
            logWarning("The end of turn {} is not in its transcript: {}", turn.id, recorded.error().message);
        }
        TurnCheckpoint(services, turn, *log).close();
    }
    log->endTurn();
    return result;
}

} // namespace

Result<bool> recoverTurns(Services& services) {
    const auto openTurns = TRY(services.database.read(turn_records::listOpen));
    const auto wasUsed = [&](SandboxKind sandbox) -> Result<bool> {
        return std::ranges::any_of(openTurns, [&](const OpenTurn& turn) { return turn.boundary.sandbox == sandbox; }) ||
               TRY(services.database.read([&](Transaction& tx) { return turn_ends::usedLately(tx, sandbox); }));
    };
    if (TRY(wasUsed(SandboxKind::Bubblewrap))) {
        BubblewrapShell::killLeftovers(services.home.root);
    }
    for (const auto& turn : openTurns) {
        HostShell::killLeftovers(turn.id);
        const auto result = closeTranscript(services, turn);
        TRY(services.database.cleanUp([&](Transaction& tx) { return turn_ends::conclude(tx, turn, result); }));
        logInfo("Recovered turn {} of Agent {} as {}", turn.id, turn.input.agentId, nameOf(result.outcome));
    }
    if (const auto recovered = services.checkpoints.recover(); !recovered) {
        logWarning("The checkpoints are not recovered: {}", recovered.error().message);
    }
    return wasUsed(SandboxKind::Docker);
}

} // namespace bazilion
