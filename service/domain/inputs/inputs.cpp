#include "service/domain/inputs/inputs.h"

#include "core/base/ids.h"
#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/domain/inputs/boundary.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/conversations.h"

#include <QUuid>

namespace bazilion::inputs {
namespace {

constexpr std::size_t previewBytes = 4096;

Input readInput(const Row& row) {
    Input input;
    row.into(input.id, input.agentId, input.conversationId, input.kind, input.state, input.parkedReason,
             input.createdAt, input.text);
    return input;
}

Input previewOf(Input input) {
    input.truncated = input.text.size() > previewBytes;
    input.text.resize(utf8Prefix(input.text, previewBytes).size());
    return input;
}

Result<Input> announceInput(Transaction& tx, const std::string& id) {
    auto input = previewOf(TRY(get(tx, id)));
    tx.publish(event::inputUpdated, input);
    TRY(agents::announce(tx, input.agentId));
    return input;
}

Status checkMessage(std::string_view text) {
    if (text.size() > maxMessageBytes) {
        return fail(
            ErrorCode::LimitExceeded,
            "The message has {} KiB, and the limit is 1 MiB. Put it in a file in the project, and name the file.",
            text.size() / 1024);
    }
    if (trimmed(withoutBom(text)).empty()) {
        return fail(ErrorCode::InvalidInput, "The message is empty. Write something to send.");
    }
    return {};
}

Result<Input> insertInput(Transaction& tx, const Agent& agent, const std::string& id, std::string_view text,
                          TurnKind kind, bool attended) {
    const auto queued = TRY(tx.sql.value<std::int64_t>(
        "SELECT count(*) FROM inputs WHERE state IN ('waiting', 'parked') AND agent_id = ?", agent.id));
    if (queued >= maxWaitingInputs) {
        return fail(ErrorCode::LimitExceeded,
                    "{} already has {} messages waiting, which is the limit. Wait, or remove some from its queue.",
                    agent.name, maxWaitingInputs);
    }
    TRY(tx.sql.run("INSERT INTO inputs (id, agent_id, conversation_id, kind, attended, state, created_at, text) "
                   "VALUES (?, ?, ?, ?, ?, 'waiting', ?, ?)",
                   id, agent.id, agent.conversationId, kind, attended, tx.now, toValidText(text)));
    return announceInput(tx, id);
}

Result<Input> queuedInput(Transaction& tx, const std::string& id) {
    auto input = TRY(get(tx, id));
    if (input.state != InputState::Waiting && input.state != InputState::Parked) {
        return fail(ErrorCode::Conflict, "That message is no longer in the queue: it {}.",
                    input.state == InputState::Removed ? "was removed" : "has started. Stop the turn, or send another");
    }
    return input;
}

Status moveAll(Transaction& tx, const std::vector<Row>& ids, InputState state) {
    for (const auto& row : ids) {
        std::string id;
        row.into(id);
        TRY(move(tx, id, state));
    }
    return {};
}

} // namespace

Result<Input> enqueueMessage(Transaction& tx, const SendParams& params, Origin origin) {
    const auto agent = TRY(agents::find(tx, params.agent));
    TRY(checkMessage(params.text));
    const auto id = asciiLower(params.id.value_or(newUuid()));
    if (QUuid::fromString(QString::fromStdString(id)).toByteArray(QUuid::WithoutBraces).toStdString() != id) {
        return fail(ErrorCode::InvalidInput, "\"id\" must be a UUID, such as {}.", newUuid());
    }
    if (const auto known = get(tx, id)) {
        if (known->agentId != agent.id) {
            return fail(ErrorCode::Conflict, "That id belongs to a message to another Agent. Use a new one.");
        }
        return previewOf(*known);
    }
    const auto kind = TRY(kindOfRoute(tx, origin.route));
    return insertInput(tx, agent, id, params.text, kind, origin.attended);
}

Result<Input> enqueueContinue(Transaction& tx, std::string_view agent, Origin origin) {
    const auto found = TRY(agents::find(tx, agent));
    if (!found.canContinue) {
        return fail(ErrorCode::Conflict, "{} has no failed or interrupted turn to continue. Send it a message.",
                    found.name);
    }
    // Work that began protected stays so, whoever continues it.
    const bool wasProtected = TRY(conversations::unfinishedKind(tx, found.conversationId)) == TurnKind::Protected;
    const auto kind = wasProtected ? TurnKind::Protected : TRY(kindOfRoute(tx, origin.route));
    return insertInput(tx, found, newUuid(), "", kind, origin.attended);
}

Result<std::vector<Input>> listQueued(Transaction& tx, const std::string& agentId) {
    return tx.sql.list(
        [](const Row& row) { return previewOf(readInput(row)); },
        "SELECT id, agent_id, conversation_id, kind, state, parked_reason, created_at, substr(text, 1, ?) "
        "FROM inputs WHERE state IN ('waiting', 'parked') AND agent_id = ? ORDER BY position",
        previewBytes + 1, agentId);
}

Result<Input> get(Transaction& tx, const std::string& id) {
    auto found = TRY(tx.sql.list(
        readInput,
        "SELECT id, agent_id, conversation_id, kind, state, parked_reason, created_at, text FROM inputs WHERE id = ?",
        asciiLower(trimmed(id))));
    if (found.empty()) {
        return fail(ErrorCode::NotFound, "There is no queued message \"{}\". See them with: bazilion queue list AGENT",
                    headline(id, 80));
    }
    return std::move(found.front());
}

Result<Input> edit(Transaction& tx, const EditInputParams& params) {
    const auto input = TRY(queuedInput(tx, params.id));
    if (input.text.empty()) {
        return fail(ErrorCode::InvalidInput,
                    "That is a request to continue, which has no text. Remove it, and send one.");
    }
    TRY(checkMessage(params.text));
    TRY(tx.sql.run("UPDATE inputs SET text = ? WHERE id = ?", toValidText(params.text), input.id));
    return announceInput(tx, input.id);
}

Result<Input> remove(Transaction& tx, const std::string& id) {
    return move(tx, TRY(queuedInput(tx, id)).id, InputState::Removed);
}

Result<Input> retry(Transaction& tx, const std::string& id) {
    return move(tx, TRY(queuedInput(tx, id)).id, InputState::Waiting);
}

Status dropContinues(Transaction& tx, const Input& later) {
    return moveAll(tx,
                   TRY(tx.sql.rows("SELECT id FROM inputs WHERE state IN ('waiting', 'parked') AND agent_id = ? "
                                   "AND conversation_id = ? AND text = ''",
                                   later.agentId, later.conversationId)),
                   InputState::Removed);
}

Status retryAllParked(Transaction& tx) {
    return moveAll(tx, TRY(tx.sql.rows("SELECT id FROM inputs WHERE state = 'parked'")), InputState::Waiting);
}

Result<Input> move(Transaction& tx, const std::string& id, InputState state,
                   const std::optional<std::string>& parkedReason) {
    const bool isOver = state == InputState::Done || state == InputState::Removed;
    TRY(tx.sql.run("UPDATE inputs SET state = ?, parked_reason = ?, text = iif(?, '', text) WHERE id = ?", state,
                   parkedReason, isOver, id));
    return announceInput(tx, id);
}

} // namespace bazilion::inputs
