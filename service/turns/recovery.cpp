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
    bool usedDocker = TRY(services.database.read(turn_ends::usedDockerLately));
    for (const auto& turn : TRY(services.database.read(turn_records::listOpen))) {
        HostShell::killLeftovers(turn.id);
        if (turn.boundary.sandbox == SandboxKind::Bubblewrap) {
            BubblewrapShell::killLeftovers(services.home.root);
        }
        usedDocker = usedDocker || turn.boundary.sandbox == SandboxKind::Docker;
        const auto result = closeTranscript(services, turn);
        TRY(services.database.cleanUp([&](Transaction& tx) { return turn_ends::conclude(tx, turn, result); }));
        logInfo("Recovered turn {} of Agent {} as {}", turn.id, turn.input.agentId, nameOf(result.outcome));
    }
    if (const auto recovered = services.checkpoints.recover(); !recovered) {
        logWarning("The checkpoints are not recovered: {}", recovered.error().message);
    }
    return usedDocker;
}

} // namespace bazilion
