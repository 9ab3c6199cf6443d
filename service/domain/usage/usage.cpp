#include "service/domain/usage/usage.h"

#include "service/domain/providers/model_facts.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/conversations.h"
#include "service/domain/teams/teams.h"

#include <QDateTime>

namespace bazilion::usage {
namespace {

QDate localDateOf(Timestamp time) {
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count()).date();
}

UsageRow readUsageRow(const Row& row) {
    UsageRow read;
    row.into(read.day, read.teamId, read.agentId, read.model, read.calls, read.inputTokens, read.outputTokens,
             read.cacheReadTokens, read.cacheWriteTokens, read.usd, read.unpricedTokens, read.estimatedTokens,
             read.tokens);
    return read;
}

} // namespace

std::string dayOf(Timestamp time) {
    return localDateOf(time).toString(Qt::ISODate).toStdString();
}

Timestamp nextMidnight(Timestamp time) {
    return Timestamp(Milliseconds(localDateOf(time).addDays(1).startOfDay().toMSecsSinceEpoch()));
}

Status reserve(Transaction& tx, const Spender& spender, std::int64_t tokens, std::optional<double> usd) {
    TRY(settleTurn(tx, spender.turnId));
    return tx.sql.run("INSERT INTO calls_in_flight (turn_id, team_id, agent_id, conversation_id, model, tokens, usd) "
                      "VALUES (?, ?, ?, ?, ?, ?, ?)",
                      spender.turnId, spender.teamId, spender.agentId, spender.conversationId, spender.model, tokens,
                      usd);
}

Status release(Transaction& tx, const Spender& spender) {
    tx.publish(event::changed, {Resource::Usage, spender.agentId});
    return tx.sql.run("DELETE FROM calls_in_flight WHERE turn_id = ?", spender.turnId);
}

Status charge(Transaction& tx, const Spender& spender, const Call& call) {
    const auto tokens = call.input + call.output + call.cacheRead + call.cacheWrite;
    TRY(tx.sql.run(R"(
        INSERT INTO usage (day, team_id, agent_id, model, calls, input, output, cache_read, cache_write, usd, unpriced, estimated)
        VALUES (?, ?, ?, ?, 1, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET calls = calls + 1, input = input + excluded.input, output = output + excluded.output,
            cache_read = cache_read + excluded.cache_read, cache_write = cache_write + excluded.cache_write,
            usd = usd + excluded.usd, unpriced = unpriced + excluded.unpriced, estimated = estimated + excluded.estimated)",
                   dayOf(tx.now), spender.teamId, spender.agentId, spender.model, call.input, call.output,
                   call.cacheRead, call.cacheWrite, call.usd.value_or(0), call.usd ? 0 : tokens,
                   call.estimated ? tokens : 0));
    TRY(tx.sql.run("UPDATE conversations SET spent_tokens = spent_tokens + ?, spent_usd = coalesce(spent_usd + ?, "
                   "spent_usd, ?) WHERE id = ?",
                   tokens, call.usd, call.usd, spender.conversationId));
    return release(tx, spender);
}

Status settleTurn(Transaction& tx, const std::string& turnId) {
    for (const auto& row : TRY(tx.sql.rows(
             "SELECT team_id, agent_id, conversation_id, model, tokens, usd FROM calls_in_flight WHERE turn_id = ?",
             turnId))) {
        Spender spender{turnId};
        Call call{.estimated = true};
        row.into(spender.teamId, spender.agentId, spender.conversationId, spender.model, call.input, call.usd);
        TRY(charge(tx, spender, call));
    }
    return {};
}

Status setContextTokens(Transaction& tx, const std::string& conversationId, std::int64_t tokens) {
    return tx.sql.run("UPDATE conversations SET context_tokens = ? WHERE id = ?", tokens, conversationId);
}

Result<ContextMeter> meterOf(Transaction& tx, const ConversationChoice& params) {
    const auto agent = TRY(agents::find(tx, params.agent));
    const auto conversation = TRY(conversations::get(tx, agent.id, params.id.value_or(agent.conversationId)));
    ContextMeter meter{.contextWindow = TRY(model_facts::ofModel(tx, agent.model)).contextWindow};
    const auto rows = TRY(
        tx.sql.rows("SELECT context_tokens, spent_tokens, spent_usd FROM conversations WHERE id = ?", conversation.id));
    rows.at(0).into(meter.contextTokens, meter.tokens, meter.usd);
    return meter;
}

Result<UsageReport> report(Transaction& tx, const UsageParams& params) {
    constexpr std::int64_t mostDays = 36500;
    if (params.days < 1 || params.days > mostDays) {
        return fail(ErrorCode::InvalidInput, "\"days\" must be from 1 to {}.", mostDays);
    }
    const auto team = params.team ? TRY(teams::get(tx, *params.team)).id : "";
    const auto agent = params.agent ? TRY(agents::find(tx, *params.agent)).id : "";
    const auto since = localDateOf(tx.now).addDays(1 - params.days).toString(Qt::ISODate).toStdString();
    const auto has = [&](UsageKey key) { return params.by.value_or(key) == key; };
    UsageReport report{.today = dayOf(tx.now)};
    report.items = TRY(tx.sql.list(readUsageRow, R"(
        SELECT iif(?, day, NULL), iif(?, team_id, NULL), iif(?, agent_id, NULL), iif(?, model, NULL), sum(calls),
            sum(input), sum(output), sum(cache_read), sum(cache_write), sum(usd), sum(unpriced), sum(estimated),
            sum(input + output + cache_read + cache_write)
        FROM usage WHERE day >= ? AND ? IN ('', team_id) AND ? IN ('', agent_id)
        GROUP BY 1, 2, 3, 4 ORDER BY 1 DESC, 10 DESC, 13 DESC)",
                                   has(UsageKey::Day), has(UsageKey::Team) || has(UsageKey::Agent),
                                   has(UsageKey::Agent), has(UsageKey::Model), since, team, agent));
    for (auto& row : report.items) {
        if (row.agentId) {
            row.agent = TRY(agents::lastName(tx, *row.agentId));
        }
        forEachField<Spend>([&](const auto& each) { report.total.*each.member += row.*each.member; });
    }
    return report;
}

} // namespace bazilion::usage
