#include "service/domain/lessons/reviews.h"

#include "service/domain/inputs/inputs.h"
#include "service/domain/lessons/lessons.h"
#include "service/domain/notices/notices.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/conversations.h"

namespace bazilion::reviews {
namespace {

constexpr std::int64_t mostTurnsBetweenReviews = 10'000;

Result<Input> queueReview(Transaction& tx, const std::string& agentId, const std::string& conversationId, bool asked) {
    TRY(tx.sql.run("UPDATE learning SET turns = 0 WHERE agent_id = ?", agentId));
    tx.publish(event::changed, {Resource::Lessons, agentId});
    return inputs::submitChore(
        tx, {.agentId = agentId, .conversationId = conversationId, .source = InputSource::Review}, asked);
}

Status recordReview(Transaction& tx, const Input& input, const TurnResult& result) {
    ReviewReport report{input.id, tx.now};
    report.proposed = TRY(lessons::countOf(tx, input));
    if (result.outcome != TurnOutcome::Completed) {
        report.error = result.error ? result.error->message : fmt::format("It was {}.", nameOf(result.outcome));
    }
    tx.publish(event::changed, {Resource::Lessons, input.agentId});
    TRY(tx.sql.run("INSERT INTO learning (agent_id, last_review) VALUES (?, ?) ON CONFLICT DO UPDATE SET last_review = "
                   "excluded.last_review",
                   input.agentId, toJsonText(report)));
    // Reviews that keep failing have one notice, and one that is parked, or that the person asked for, has none.
    for (const auto& id : TRY(tx.sql.column("SELECT n.id FROM notices n JOIN inputs i ON i.id = n.subject_id WHERE "
                                            "n.agent_id = ? AND i.source = 'review'",
                                            input.agentId))) {
        TRY(notices::remove(tx, id));
    }
    if (result.outcome != TurnOutcome::Failed || !result.foundNoWork ||
        TRY(tx.sql.value<bool>("SELECT attended FROM inputs WHERE id = ?", input.id)) == true) {
        return {};
    }
    return notices::add(tx, {.agentId = input.agentId,
                             .conversationId = input.conversationId,
                             .subjectId = input.id,
                             .text = "Its review for lessons failed. " + report.error.value_or("")});
}

} // namespace

Result<Input> request(Transaction& tx, const ReviewParams& params) {
    const auto agent = TRY(agents::find(tx, params.agent));
    const auto conversation = TRY(conversations::get(tx, agent.id, params.conversation.value_or(agent.conversationId)));
    TRY(inputs::checkGetsTurns(agent));
    if (fileStamp(conversation.path).empty()) {
        return fail(ErrorCode::InvalidInput, "That conversation of {} is empty. Chat with it, then ask for a review.",
                    agent.name);
    }
    return queueReview(tx, agent.id, conversation.id, true);
}

Result<Learning> learningOf(Transaction& tx, const AgentRef& params) {
    const auto agent = TRY(agents::find(tx, params.agent));
    Learning learning;
    learning.reviewing =
        TRY(tx.sql.value<int>(
                "SELECT 1 FROM inputs WHERE state IN ('waiting', 'started') AND agent_id = ? AND source = 'review'",
                agent.id))
            .has_value();
    for (const auto& row : TRY(tx.sql.rows("SELECT every, last_review FROM learning WHERE agent_id = ?", agent.id))) {
        std::optional<std::string> report;
        row.into(learning.every, report);
        learning.lastReview = report ? std::optional(fromJsonText<ReviewReport>(*report)) : std::nullopt;
    }
    return learning;
}

Result<Learning> schedule(Transaction& tx, const ReviewScheduleParams& params) {
    const auto agent = TRY(agents::find(tx, params.agent));
    if (params.every < 0 || params.every > mostTurnsBetweenReviews) {
        return fail(ErrorCode::InvalidInput, "\"every\" must be from 1 to {}, or 0 for off.", mostTurnsBetweenReviews);
    }
    TRY(tx.sql.run("INSERT INTO learning (agent_id, every) VALUES (?, ?) ON CONFLICT DO UPDATE SET every = "
                   "excluded.every, turns = 0",
                   agent.id, params.every));
    tx.publish(event::changed, {Resource::Lessons, agent.id});
    return learningOf(tx, {agent.id});
}

Status afterTurn(Transaction& tx, const OpenTurn& turn, const TurnResult& result) {
    const auto& input = turn.input;
    if (input.source == InputSource::Review) {
        return result.foundNoWork || result.error ? recordReview(tx, input, result) : Status();
    }
    if (input.source != InputSource::Chat || result.outcome != TurnOutcome::Completed || !result.consumedInput) {
        return {};
    }
    if (TRY(tx.sql.value<bool>("UPDATE learning SET turns = turns + 1 WHERE agent_id = ? AND every > 0 RETURNING "
                               "turns >= every",
                               input.agentId)) == true) {
        TRY(queueReview(tx, input.agentId, input.conversationId, false));
    }
    return {};
}

} // namespace bazilion::reviews
