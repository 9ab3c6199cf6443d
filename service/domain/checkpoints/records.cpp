#include "service/domain/checkpoints/records.h"

#include "core/text/strings.h"
#include "service/domain/limits.h"
#include "service/domain/settings/settings.h"
#include "service/domain/teams/agents.h"

namespace bazilion::checkpoint_records {
namespace {

template <class... Values>
Result<std::vector<Stored>> selectStored(Transaction& tx, const std::string& where, const Values&... values) {
    const auto read = [](const Row& row) {
        Stored stored;
        std::string record;
        std::optional<std::string> undoneBy;
        QByteArray changes;
        row.into(record, undoneBy, stored.root, stored.opening, changes, stored.bytes);
        stored.checkpoint = fromJsonText<Checkpoint>(record);
        stored.checkpoint.undoneBy = undoneBy;
        std::ranges::copy(changes.left(std::ssize(stored.changes)), stored.changes.begin());
        return stored;
    };
    return tx.sql.list(read, "SELECT record, undone_by, root, opening, changes, bytes FROM checkpoints WHERE " + where,
                       values...);
}

QByteArray changesIdOf(const Stored& stored) {
    return {reinterpret_cast<const char*>(stored.changes.data()), std::ssize(stored.changes)};
}

} // namespace

Result<std::vector<Checkpoint>> list(Transaction& tx, const ListCheckpointsParams& params) {
    const auto agent = TRY(agents::find(tx, params.agent));
    const auto limit = TRY(rowLimit(params.limit));
    std::vector<Checkpoint> found;
    for (auto& stored : TRY(selectStored(tx, "agent_id = ? AND ended_at IS NOT NULL ORDER BY position DESC LIMIT ?",
                                         agent.id, limit))) {
        found.push_back(std::move(stored.checkpoint));
    }
    return found;
}

Result<Stored> get(Transaction& tx, std::string_view id) {
    auto found = TRY(selectStored(tx, "id = ? AND ended_at IS NOT NULL", asciiLower(trimmed(id))));
    if (found.empty()) {
        return fail(ErrorCode::NotFound,
                    "There is no checkpoint \"{}\". It may have been pruned. See those that are kept with: bazilion "
                    "checkpoint list AGENT",
                    headline(id, 80));
    }
    return std::move(found.front());
}

Result<std::optional<Stored>> findOpen(Transaction& tx, const std::string& id) {
    const auto found = TRY(selectStored(tx, "id = ? AND ended_at IS NULL", id));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

Result<std::vector<Stored>> ofTeam(Transaction& tx, const std::string& team) {
    return selectStored(tx, "team_id = ? AND opening IS NULL", team);
}

Result<std::vector<Stored>> unfinishedUndos(Transaction& tx) {
    return selectStored(tx, "ended_at IS NULL AND opening IS NULL");
}

Result<std::vector<std::int64_t>> openingSnapshots(Transaction& tx, const std::string& team) {
    return tx.sql.column<std::int64_t>("SELECT opening FROM checkpoints WHERE team_id = ? AND opening IS NOT NULL",
                                       team);
}

Status open(Transaction& tx, const Stored& stored) {
    const auto& checkpoint = stored.checkpoint;
    return tx.sql.run("INSERT INTO checkpoints (id, team_id, agent_id, conversation_id, root, opening, changes, bytes, "
                      "started_at, record) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                      checkpoint.id, checkpoint.teamId, checkpoint.agentId, checkpoint.conversationId, stored.root,
                      stored.opening, changesIdOf(stored), stored.bytes, tx.now, toJsonText(checkpoint));
}

Result<std::vector<std::string>> overlapsOf(Transaction& tx, const std::string& id) {
    std::vector<std::string> names;
    for (const auto& agentId : TRY(tx.sql.column(R"(
        SELECT DISTINCT other.agent_id FROM checkpoints own JOIN checkpoints other USING (root)
        WHERE own.id = ? AND other.agent_id <> own.agent_id
            AND (other.ended_at > own.started_at OR other.id IN (SELECT id FROM turns WHERE outcome IS NULL)
                AND other.ended_at IS NULL))",
                                                 id))) {
        names.push_back(TRY(agents::lastName(tx, agentId)));
    }
    return names;
}

Status close(Transaction& tx, const Stored& stored) {
    const auto& checkpoint = stored.checkpoint;
    tx.publish(event::changed, {Resource::Checkpoints, checkpoint.agentId});
    return tx.sql.run(
        "UPDATE checkpoints SET opening = NULL, changes = ?, bytes = ?, ended_at = ?, record = ? WHERE id = ?",
        changesIdOf(stored), stored.bytes, tx.now, toJsonText(checkpoint), checkpoint.id);
}

Status setUndoneBy(Transaction& tx, const std::string& id, const std::optional<std::string>& undo) {
    return tx.sql.run("UPDATE checkpoints SET undone_by = ? WHERE id = ?", undo, id);
}

Status remove(Transaction& tx, const std::string& id) {
    return tx.sql.run("DELETE FROM checkpoints WHERE id = ?", id);
}

Result<std::int64_t> prune(Transaction& tx, const std::string& team, bool all) {
    const auto days = std::chrono::days(std::stoll(TRY(settings::valueOf(tx, setting::checkpointDays))));
    const auto mebibytes = std::stoll(TRY(settings::valueOf(tx, setting::checkpointMebibytes)));
    // An open one outlives its turn only where its end could not be stored.
    TRY(tx.sql.run("DELETE FROM checkpoints WHERE team_id = ? AND opening IS NOT NULL AND id NOT IN "
                   "(SELECT id FROM turns WHERE outcome IS NULL)",
                   team));
    const auto expired = TRY(tx.sql.column(R"(
        SELECT id FROM (
            SELECT id, ended_at, sum(bytes) OVER newest AS total, row_number() OVER newest AS place FROM checkpoints
            WHERE team_id = ? AND ended_at IS NOT NULL WINDOW newest AS (ORDER BY position DESC))
        WHERE ? OR ended_at < ? OR (place > 1 AND total > ?))",
                                           team, all, Timestamp(tx.now - days), mebibytes * 1024 * 1024));
    for (const auto& id : expired) {
        TRY(remove(tx, id));
    }
    if (!expired.empty()) {
        tx.publish(event::changed, {Resource::Checkpoints});
    }
    return std::ssize(expired);
}

Result<std::optional<std::string>> undoneSinceLastTurn(Transaction& tx, const std::string& conversationId) {
    std::optional<std::string> text;
    for (const auto& stored : TRY(selectStored(tx, R"(
        conversation_id = ? AND record ->> 'undoOf' IS NOT NULL AND ended_at >= (
            SELECT t.ended_at FROM turns t JOIN inputs i ON i.id = t.input_id
            WHERE i.conversation_id = checkpoints.conversation_id AND i.agent_id = checkpoints.agent_id
                AND i.source NOT IN ('review', 'compaction') AND t.outcome IS NOT NULL
            ORDER BY t.ended_at DESC LIMIT 1)
        ORDER BY position DESC LIMIT 3)",
                                               conversationId))) {
        text =
            text.value_or("Since your last turn the person has used Undo. Read these again before you rely on them:");
        for (const auto& file : stored.checkpoint.files) {
            *text += "\n- " + headline(file.path, 200);
        }
        *text += stored.checkpoint.fileCount > std::ssize(stored.checkpoint.files) ? "\n- and more" : "";
    }
    return text;
}

} // namespace bazilion::checkpoint_records
