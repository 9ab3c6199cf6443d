#include "service/domain/inputs/inputs.h"

#include "core/base/ids.h"
#include "core/protocol/service.h"
#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/domain/approvals/approvals.h"
#include "service/domain/inputs/boundary.h"
#include "service/domain/limits.h"
#include "service/domain/policy/attempts.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/conversations.h"

#include <QUuid>

namespace bazilion::inputs {
namespace {

template <class... Values>
Result<std::vector<Input>> selectInputs(Transaction& tx, std::size_t maxCharacters, const std::string& where,
                                        const Values&... values) {
    const auto read = [](const Row& row) {
        Input input;
        std::string attached;
        row.into(input.id, input.agentId, input.conversationId, input.kind, input.state, input.parkedReason,
                 input.createdAt, input.source, input.approvalId, attached, input.text);
        if (attached != "[]") {
            input.attachments = fromJsonText<std::vector<Attachment>>(attached);
        }
        return input;
    };
    return tx.sql.list(read,
                       "SELECT id, agent_id, conversation_id, kind, state, parked_reason, created_at, source, "
                       "approval_id, attachments, substr(text, 1, ?) FROM inputs WHERE " +
                           where + " ORDER BY position",
                       maxCharacters, values...);
}

Input previewOf(Input input) {
    input.truncated = cutToPreview(input.text);
    return input;
}

Result<Input> announceInput(Transaction& tx, const std::string& id) {
    auto input = previewOf(TRY(get(tx, id)));
    tx.publish(event::inputUpdated, input);
    if (input.source == InputSource::Trigger) {
        tx.publish(event::changed, {Resource::Triggers, input.agentId});
    }
    TRY(agents::announce(tx, input.agentId));
    return input;
}

/// An input starts out held and empty. Only `admit` lets it into the queue.
Status insertHeld(Transaction& tx, const Input& input, bool attended) {
    return tx.sql.run("INSERT INTO inputs (id, agent_id, conversation_id, kind, source, attended, state, approval_id, "
                      "created_at, attachments, text) VALUES (?, ?, ?, ?, ?, ?, 'held', ?, ?, ?, '')",
                      input.id, input.agentId, input.conversationId, input.kind, input.source, attended,
                      input.approvalId, tx.now, toJsonText(input.attachments));
}

Result<Input> admit(Transaction& tx, const Permit& permit, const std::string& id, std::string_view text) {
    TRY(tx.sql.run("UPDATE inputs SET state = 'waiting', text = ? WHERE id = ? AND agent_id = ? AND state = 'held'",
                   text, id, permit.targetId()));
    return announceInput(tx, id);
}

/// For a ruling that is no denial.
Result<Input> queueOrHold(Transaction& tx, const Ruling& ruling, Input input, bool attended) {
    input.approvalId = ruling.attempt.approvalId;
    TRY(insertHeld(tx, input, attended));
    if (ruling.permit) {
        return admit(tx, *ruling.permit, input.id, input.text);
    }
    const auto names = input.attachments | std::views::transform(&Attachment::name);
    TRY(approvals::hold(tx, ruling.attempt, input.id, input.text, {names.begin(), names.end()}));
    return announceInput(tx, input.id);
}

Result<Submission> submit(Transaction& tx, const Agent& agent, Input input, bool attended) {
    const auto queued = TRY(tx.sql.value<std::int64_t>(
        "SELECT count(*) FROM inputs WHERE state IN ('waiting', 'parked', 'held') AND agent_id = ?", agent.id));
    if (queued >= maxWaitingInputs) {
        return fail(ErrorCode::LimitExceeded,
                    "{} already has {} messages waiting, which is the limit. Wait, or remove some from its queue.",
                    agent.name, maxWaitingInputs);
    }
    const auto ruling =
        TRY(crossings::decide(tx, {AttemptKind::Chat, Node::user(), Node::agent(agent.id), agent.conversationId}));
    if (ruling.isDenied()) {
        const bool isArchived = ruling.attempt.reasonCode == ReasonCode::AgentArchived;
        return Submission{fail(ErrorCode::Denied, "The message was denied ({}). {} {}",
                               nameOf(ruling.attempt.reasonCode), ruling.attempt.reason,
                               isArchived ? "Unarchive it first." : "Add that edge to write to it.")};
    }
    input.agentId = agent.id;
    input.conversationId = agent.conversationId;
    return Submission{TRY(queueOrHold(tx, ruling, std::move(input), attended))};
}

/// One that is waiting or parked.
Result<Input> startableInput(Transaction& tx, const std::string& id) {
    auto input = TRY(getQueued(tx, id));
    if (input.state == InputState::Held) {
        return fail(ErrorCode::Conflict,
                    "That message waits for approval. Decide on that, or remove it and send another.");
    }
    return input;
}

Status moveAll(Transaction& tx, const std::vector<std::string>& ids, InputState state) {
    for (const auto& id : ids) {
        TRY(move(tx, id, state));
    }
    return {};
}

} // namespace

Result<Submission> submitMessage(Transaction& tx, const SendParams& params, Origin origin,
                                 const attachments::Staged& files) {
    const auto agent = TRY(agents::find(tx, params.agent));
    const bool isFilesAlone = !params.attachments.empty() && trimmed(params.text).empty();
    TRY(isFilesAlone ? Status() : checkMessage(params.text));
    const auto id = asciiLower(params.id.value_or(newUuid()));
    if (QUuid::fromString(QString::fromStdString(id)).toByteArray(QUuid::WithoutBraces).toStdString() != id) {
        return fail(ErrorCode::InvalidInput, "\"id\" must be a UUID, such as {}.", newUuid());
    }
    if (const auto known = get(tx, id)) {
        if (known->agentId != agent.id) {
            return fail(ErrorCode::Conflict, "That id belongs to a message to another Agent. Use a new one.");
        }
        return Submission{previewOf(*known)};
    }
    const auto kind = TRY(kindOfRoute(tx, origin.route));
    auto submission = TRY(submit(
        tx, agent,
        {.id = id, .text = isFilesAlone ? "" : toValidText(params.text), .kind = kind, .attachments = files.items},
        origin.attended));
    TRY(submission.input ? attachments::adopt(tx, files, id) : Status());
    return submission;
}

Result<Submission> submitOccurrence(Transaction& tx, const Trigger& trigger) {
    Input input{.id = newUuid(),
                .agentId = trigger.agentId,
                .text = trigger.message,
                .kind = TurnKind::Protected,
                .source = InputSource::Trigger};
    auto ruling = TRY(
        crossings::decide(tx, {AttemptKind::Trigger, Node::user(), Node::agent(trigger.agentId)}, Recording::Denials));
    if (ruling.isDenied()) {
        return Submission{fail(ErrorCode::Denied, "{}", ruling.attempt.reason)};
    }
    input.conversationId = TRY(conversations::startForTrigger(tx, trigger.agentId, trigger.id));
    ruling.attempt.conversationId = input.conversationId;
    TRY(attempts::record(tx, ruling.attempt));
    return Submission{TRY(queueOrHold(tx, ruling, std::move(input), false))};
}

Result<Submission> submitContinue(Transaction& tx, std::string_view agent, Origin origin) {
    const auto found = TRY(agents::find(tx, agent));
    if (!found.canContinue) {
        return fail(ErrorCode::Conflict, "{} has no failed or interrupted turn to continue. Send it a message.",
                    found.name);
    }
    // Work that began protected stays so, whoever continues it.
    const bool wasProtected = TRY(conversations::unfinishedKind(tx, found.conversationId)) == TurnKind::Protected;
    const auto kind = wasProtected ? TurnKind::Protected : TRY(kindOfRoute(tx, origin.route));
    return submit(tx, found, {.id = newUuid(), .kind = kind}, origin.attended);
}

Result<Input> submitChore(Transaction& tx, Input chore, bool asked) {
    const auto queued = TRY(
        selectInputs(tx, 0, "state IN ('waiting', 'parked') AND agent_id = ? AND source = ? AND conversation_id = ?",
                     chore.agentId, chore.source, chore.conversationId));
    if (!queued.empty()) {
        return move(tx, queued.back().id, InputState::Waiting);
    }
    chore.id = newUuid();
    chore.kind = TurnKind::Protected;
    TRY(insertHeld(tx, chore, asked));
    return move(tx, chore.id, InputState::Waiting);
}

Status checkGetsTurns(const Agent& agent) {
    if (agent.status == AgentStatus::Archived || agent.status == AgentStatus::Paused) {
        return agent.status == AgentStatus::Paused
                   ? fail(ErrorCode::Conflict, "{} is paused, and gets no turn. Resume it first.", agent.name)
                   : fail(ErrorCode::Conflict, "{} is archived, and gets no turn. Unarchive it first.", agent.name);
    }
    return {};
}

Result<Input> submitCompaction(Transaction& tx, const AgentRef& params) {
    const auto agent = TRY(agents::find(tx, params.agent));
    TRY(checkGetsTurns(agent));
    return submitChore(
        tx, {.agentId = agent.id, .conversationId = agent.conversationId, .source = InputSource::Compaction}, true);
}

Status releaseHeld(Transaction& tx, const Permit& permit, const std::string& id, std::string_view text) {
    TRY(tx.sql.run("UPDATE inputs SET kind = 'protected', attended = 0, position = (SELECT max(position) + 1 FROM "
                   "inputs) WHERE id = ?",
                   id));
    TRY(admit(tx, permit, id, text));
    return {};
}

Result<std::vector<Input>> wakesOf(Transaction& tx, const std::string& agentId) {
    return selectInputs(tx, 0, "state IN ('waiting', 'parked') AND agent_id = ? AND source = 'mail' AND restarts = 0",
                        agentId);
}

Status enqueueWake(Transaction& tx, const Permit& permit, const std::string& conversationId) {
    const auto wakes = TRY(wakesOf(tx, permit.targetId()));
    if (const auto known = std::ranges::find(wakes, conversationId, &Input::conversationId); known == wakes.end()) {
        const Input wake{.id = newUuid(),
                         .agentId = permit.targetId(),
                         .conversationId = conversationId,
                         .kind = TurnKind::Protected,
                         .source = InputSource::Mail};
        TRY(insertHeld(tx, wake, false));
        TRY(admit(tx, permit, wake.id, ""));
    } else if (known->state == InputState::Parked) {
        TRY(move(tx, known->id, InputState::Waiting));
    }
    return {};
}

Result<std::vector<Input>> listQueued(Transaction& tx, const std::string& agentId) {
    auto queued =
        TRY(selectInputs(tx, previewBytes + 1, "state IN ('waiting', 'parked', 'held') AND agent_id = ?", agentId));
    std::ranges::transform(queued, queued.begin(), previewOf);
    return queued;
}

Result<Input> get(Transaction& tx, const std::string& id) {
    auto found = TRY(selectInputs(tx, maxMessageBytes, "id = ?", asciiLower(trimmed(id))));
    if (found.empty()) {
        return fail(ErrorCode::NotFound, "There is no queued message \"{}\". See them with: bazilion queue list AGENT",
                    headline(id, 80));
    }
    return std::move(found.front());
}

Result<Input> getQueued(Transaction& tx, const std::string& id) {
    auto input = TRY(get(tx, id));
    if (input.state == InputState::Started || input.state == InputState::Done || input.state == InputState::Removed) {
        return input.state == InputState::Removed
                   ? fail(ErrorCode::Conflict, "That message is no longer in the queue: it was removed.")
                   : fail(ErrorCode::Conflict,
                          "That message is no longer in the queue: it has started. Stop the turn, or send another.");
    }
    return input;
}

Result<Submission> edit(Transaction& tx, const EditInputParams& params) {
    const auto input = TRY(startableInput(tx, params.id));
    if (input.text.empty() && input.attachments.empty()) {
        return fail(ErrorCode::InvalidInput, "That is {}, which has no text of yours. Remove it, and send one.",
                    input.source == InputSource::Mail ? "a teammate's mail"
                                                      : "a request to continue, compact or review");
    }
    TRY(checkMessage(params.text));
    const auto ruling = TRY(crossings::decide(
        tx, {AttemptKind::Chat, Node::user(), Node::agent(input.agentId), input.conversationId}, Recording::Denials));
    if (!ruling.permit) {
        return Submission{fail(ErrorCode::Denied, "The message stays as it is ({}). {} Remove it, and send another.",
                               nameOf(ruling.attempt.reasonCode), ruling.attempt.reason)};
    }
    TRY(tx.sql.run("UPDATE inputs SET text = ? WHERE id = ? AND agent_id = ?", toValidText(params.text), input.id,
                   ruling.permit->targetId()));
    return Submission{TRY(announceInput(tx, input.id))};
}

Result<Input> retry(Transaction& tx, const std::string& id) {
    return move(tx, TRY(startableInput(tx, id)).id, InputState::Waiting);
}

Status nameTask(Transaction& tx, const std::string& id, std::string_view text) {
    constexpr std::size_t maxTaskBytes = 120;
    return tx.sql.run("UPDATE inputs SET task = ? WHERE id = ?", headline(text, maxTaskBytes), id);
}

Status takeUpAgain(Transaction& tx, const std::string& id) {
    TRY(tx.sql.run("UPDATE inputs SET restarts = 0 WHERE id = ?", id));
    return moveAll(tx, {id}, InputState::Waiting);
}

Status dropContinues(Transaction& tx, const Input& later) {
    return moveAll(tx,
                   TRY(tx.sql.column("SELECT id FROM inputs WHERE state IN ('waiting', 'parked') AND agent_id = ? "
                                     "AND conversation_id = ? AND text = '' AND attachments = '[]' AND source = 'chat'",
                                     later.agentId, later.conversationId)),
                   InputState::Removed);
}

Status retryAllParked(Transaction& tx) {
    return moveAll(tx, TRY(tx.sql.column("SELECT id FROM inputs WHERE state = 'parked'")), InputState::Waiting);
}

Status retryParkedUnasked(Transaction& tx) {
    return moveAll(tx,
                   TRY(tx.sql.column("SELECT id FROM inputs WHERE state = 'parked' AND (kind = ? OR restarts = 0)",
                                     TurnKind::Protected)),
                   InputState::Waiting);
}

Result<Input> move(Transaction& tx, const std::string& id, InputState state,
                   const std::optional<std::string>& parkedReason) {
    const bool isOver = state == InputState::Done || state == InputState::Removed;
    if (state == InputState::Parked ||
        TRY(tx.sql.value<InputState>("SELECT state FROM inputs WHERE id = ?", id)) == InputState::Parked) {
        tx.publish(event::changed, {Resource::Attention});
    }
    TRY(tx.sql.run(
        "UPDATE inputs SET state = ?, parked_reason = ?, acknowledged = 0, text = iif(?, '', text) WHERE id = ?", state,
        parkedReason, isOver, id));
    auto input = TRY(announceInput(tx, id));
    if (isOver && !input.attachments.empty()) {
        attachments::discard(tx, id);
    }
    return input;
}

} // namespace bazilion::inputs
