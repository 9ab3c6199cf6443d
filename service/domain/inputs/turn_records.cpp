#include "service/domain/inputs/turn_records.h"

#include "core/base/ids.h"
#include "core/protocol/service.h"
#include "service/domain/inputs/inputs.h"
#include "service/domain/settings/settings.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/conversations.h"
#include "service/platform/service_process.h"

namespace bazilion::turn_records {
namespace {

Result<OpenTurn> openTurn(Transaction& tx, const Row& row) {
    OpenTurn turn{.id = newUuid()};
    row.into(turn.input.id, turn.attended);
    turn.input = TRY(inputs::get(tx, turn.input.id));
    // An input keeps the kind of its route, but is never more local than chat is now.
    const auto kind = turn.input.kind == TurnKind::Local ? TRY(kindOfRoute(tx, Route::Chat)) : TurnKind::Protected;
    turn.boundary = TRY(boundaryOf(tx, kind));
    const auto& input = turn.input;
    TRY(tx.sql.run("INSERT INTO turns (id, agent_id, team_id, input_id, kind, sandbox, started_at) "
                   "SELECT ?, id, team_id, ?, ?, ?, ? FROM agents WHERE id = ?",
                   turn.id, input.id, kind, turn.boundary.sandbox, tx.now, input.agentId));
    TRY(tx.sql.run("UPDATE inputs SET kind = ? WHERE id = ?", kind, input.id));
    TRY(input.text.empty() ? Status() : inputs::nameTask(tx, input.id, input.text));
    TRY(conversations::touch(tx, input));
    TRY(inputs::move(tx, input.id, InputState::Started));
    tx.publish(event::turnStarted,
               {input.agentId, input.conversationId, turn.id, input.id, kind, turn.boundary.sandbox}, input.agentId);
    return turn;
}

/// The state in which a turn leaves an input that it consumed.
Result<InputState> settleConsumed(Transaction& tx, const OpenTurn& turn, const TurnResult& result) {
    const auto& input = turn.input;
    const auto outcome = result.outcome;
    TRY(inputs::dropContinues(tx, input));
    const bool unfinished = outcome == TurnOutcome::Failed || outcome == TurnOutcome::Interrupted;
    TRY(conversations::setUnfinishedKind(tx, input.conversationId,
                                         unfinished ? std::optional(turn.boundary.kind) : std::nullopt));
    if (result.outOfBudget) {
        // A restart is what marks an input as being in its transcript already.
        TRY(tx.sql.run("UPDATE inputs SET restarts = max(restarts, 1), text = '' WHERE id = ?", input.id));
        return InputState::Parked;
    }
    const bool triesAgain = outcome == TurnOutcome::Failed && input.source == InputSource::Trigger &&
                            TRY(tx.sql.value<int>(R"(
            SELECT 1 FROM conversations c JOIN triggers t ON t.id = c.trigger_id WHERE c.id = ?
            AND (enabled OR EXISTS (SELECT 1 FROM occurrences WHERE trigger_id = t.id AND input_id = ? AND while_disabled)))",
                                                  input.conversationId, input.id));
    if (!triesAgain && (outcome != TurnOutcome::Interrupted || turn.boundary.kind != TurnKind::Protected)) {
        return InputState::Done;
    }
    const auto restarts = TRY(tx.sql.value<int>("SELECT restarts FROM inputs WHERE id = ?", input.id));
    TRY(tx.sql.run("UPDATE inputs SET restarts = restarts + 1, text = '' WHERE id = ?", input.id));
    return restarts < (triesAgain ? maxTries - 1 : maxRestarts) ? InputState::Waiting : InputState::Done;
}

} // namespace

Result<std::vector<OpenTurn>> claim(Transaction& tx) {
    const auto cap = std::min<std::int64_t>(std::stoll(TRY(settings::valueOf(tx, setting::maxRunningTurns))),
                                            static_cast<std::int64_t>(turnsThatFit()));
    const auto running =
        TRY(tx.sql.value<std::int64_t>("SELECT count(*) FROM turns WHERE outcome IS NULL AND waits_for IS NULL"));
    const auto rows = TRY(tx.sql.rows(R"(
        SELECT id, attended FROM inputs WHERE position IN (
            SELECT min(position) FROM inputs
            WHERE state = 'waiting' AND agent_id NOT IN (SELECT agent_id FROM turns WHERE outcome IS NULL)
            GROUP BY agent_id)
        AND NOT EXISTS (
            SELECT 1 FROM agents a LEFT JOIN pauses p ON p.scope IN ('*', a.team_id)
            WHERE a.id = agent_id AND (a.archived OR p.scope IS NOT NULL))
        ORDER BY EXISTS (SELECT 1 FROM inputs live WHERE live.state = 'waiting' AND live.agent_id = inputs.agent_id
                         AND live.attended) DESC, position LIMIT max(0, ?))",
                                      cap - running.value_or(0)));
    std::vector<OpenTurn> turns;
    turns.reserve(rows.size());
    for (const auto& row : rows) {
        turns.push_back(TRY(openTurn(tx, row)));
    }
    return turns;
}

Result<std::vector<OpenTurn>> listOpen(Transaction& tx) {
    std::vector<OpenTurn> turns;
    for (const auto& row : TRY(tx.sql.rows("SELECT id, input_id, kind, sandbox FROM turns WHERE outcome IS NULL"))) {
        auto& turn = turns.emplace_back();
        row.into(turn.id, turn.input.id, turn.boundary.kind, turn.boundary.sandbox);
        turn.input = TRY(inputs::get(tx, turn.input.id));
    }
    return turns;
}

Result<std::optional<Boundary>> runningBoundary(Transaction& tx, const std::string& agentId) {
    const auto rows =
        TRY(tx.sql.rows("SELECT kind, sandbox FROM turns WHERE agent_id = ? AND outcome IS NULL", agentId));
    if (rows.empty()) {
        return std::nullopt;
    }
    Boundary boundary;
    rows.front().into(boundary.kind, boundary.sandbox);
    return boundary;
}

Result<std::vector<TurnSummary>> listSince(Transaction& tx, const std::string& team, Timestamp since,
                                           std::int64_t limit) {
    const auto read = [](const Row& row) {
        TurnSummary turn;
        row.into(turn.id, turn.agentId, turn.conversationId, turn.source, turn.kind, turn.startedAt, turn.endedAt,
                 turn.outcome, turn.inputId, turn.task);
        return turn;
    };
    return tx.sql.list(read, R"(
        SELECT t.id, t.agent_id, i.conversation_id, i.source, t.kind, started_at, ended_at, outcome, i.id, task
        FROM turns t JOIN inputs i ON i.id = t.input_id
        WHERE team_id = ? AND (ended_at IS NULL OR ended_at >= ?) ORDER BY started_at DESC, t.rowid DESC LIMIT ?)",
                       team, since, limit);
}

Status setWait(Transaction& tx, const OpenTurn& turn, std::optional<WaitsFor> wait) {
    if (wait == WaitsFor::Person ||
        TRY(tx.sql.value<int>("SELECT 1 FROM turns WHERE id = ? AND waits_for = 'person'", turn.id))) {
        tx.publish(event::changed, {Resource::Attention});
    }
    TRY(tx.sql.run("UPDATE turns SET waits_for = ? WHERE id = ?", wait, turn.id));
    return agents::announceIfPresent(tx, turn.input.agentId);
}

Result<InputState> finish(Transaction& tx, const OpenTurn& turn, const TurnResult& result) {
    TRY(tx.sql.run("UPDATE turns SET outcome = ?, ended_at = ? WHERE id = ?", result.outcome, tx.now, turn.id));
    auto state = result.outcome == TurnOutcome::Interrupted ? InputState::Waiting : InputState::Parked;
    if (result.foundNoWork) {
        state = InputState::Done;
    } else if (result.consumedInput) {
        state = TRY(settleConsumed(tx, turn, result));
    }
    const bool hasReason = state == InputState::Parked && result.error;
    TRY(inputs::move(tx, turn.input.id, state, hasReason ? std::optional(result.error->message) : std::nullopt));
    return state;
}

TurnEnd endEvent(const OpenTurn& turn, const TurnResult& result) {
    TurnEnd end{turn.input.agentId, turn.input.conversationId, turn.id, turn.input.id, result.outcome};
    end.inputKept = (!result.consumedInput || result.outOfBudget) && !result.foundNoWork;
    if (result.error) {
        end.error = result.error->message;
        end.code = result.error->code;
    }
    return end;
}

} // namespace bazilion::turn_records
