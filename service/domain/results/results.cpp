#include "service/domain/results/results.h"

#include "core/base/ids.h"
#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/domain/approvals/approvals.h"
#include "service/domain/inputs/attachments.h"
#include "service/domain/limits.h"
#include "service/domain/results/contents.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/teams.h"
#include "service/domain/telegram/relay.h"
#include "service/platform/digest.h"
#include "service/platform/media.h"

namespace bazilion::results {
namespace {

template <class... Values>
Result<std::vector<DeliveredFile>> selectResults(Transaction& tx, std::string_view rest, const Values&... values) {
    std::vector<DeliveredFile> files;
    std::ranges::transform(
        TRY(tx.sql.column(fmt::format("SELECT record FROM results WHERE visible AND {}", rest), values...)),
        std::back_inserter(files), fromJsonText<DeliveredFile>);
    return files;
}

/// It looks only once the outcome is settled, since another closure of the same commit may store the same bytes.
auto removalIfUnused(Transaction& tx, const std::string& sha256) {
    return [&sql = tx.sql, file = tx.home.results() / sha256, sha256] {
        if (const auto user = sql.value<int>("SELECT 1 FROM results WHERE sha256 = ?", sha256); user && !*user) {
            removeTree(file);
        }
    };
}

Status removeResultsWhere(Transaction& tx, std::string_view column, const std::string& value) {
    for (const auto& row :
         TRY(tx.sql.rows(fmt::format("DELETE FROM results WHERE {} = ? RETURNING team_id, sha256", column), value))) {
        std::string team;
        std::string sha256;
        row.into(team, sha256);
        tx.afterCommit(removalIfUnused(tx, sha256));
        tx.publish(event::changed, {Resource::Results, team});
    }
    return {};
}

} // namespace

Result<Capture> capture(const Path& place, std::string_view name, std::string_view bytes) {
    constexpr std::size_t maxShownBytes = 64 * 1024;
    TRY(replaceFile(place, bytes));
    DeliveredFile record{
        .name = attachments::fileNameFrom(name), .bytes = std::ssize(bytes), .sha256 = sha256Hex(bytes)};
    record.mimeType = mimeTypeOf(record.name, bytes);
    auto summary = fmt::format("{} ({}, {} bytes)", record.name, record.mimeType, record.bytes);
    if (isText(bytes)) {
        summary += "\n\n" + decodeTextFile(utf8Prefix(bytes, maxShownBytes)) +
                   (bytes.size() > maxShownBytes ? "\n[Cut at 64 KiB. The file has more.]" : "");
    }
    return Capture{place, std::move(record), std::move(summary)};
}

Result<Delivery> deliver(Transaction& tx, const Input& turn, const Capture& captured) {
    const auto agent = TRY(agents::find(tx, turn.agentId));
    const auto ruling =
        TRY(crossings::decide(tx, {AttemptKind::File, Node::agent(agent.id), Node::user(), turn.conversationId}));
    if (ruling.isDenied()) {
        return Delivery{ruling.attempt};
    }
    auto file = captured.record;
    file.id = newUuid();
    file.teamId = agent.teamId;
    file.agentId = agent.id;
    file.agentName = agent.name;
    file.conversationId = turn.conversationId;
    file.createdAt = tx.now;
    tx.afterRollback(removalIfUnused(tx, file.sha256));
    TRY(moveEntry(captured.file, tx.home.results() / file.sha256));
    TRY(tx.sql.run("INSERT INTO results (id, team_id, input_id, sha256, record) VALUES (?, ?, ?, ?, ?)", file.id,
                   file.teamId, turn.id, file.sha256, toJsonText(file)));
    if (!ruling.permit) {
        TRY(approvals::hold(tx, ruling.attempt, file.id, captured.summary));
        return Delivery{ruling.attempt};
    }
    TRY(reveal(tx, *ruling.permit, file.id));
    return Delivery{ruling.attempt, std::move(file)};
}

Result<std::string> reveal(Transaction& tx, const Permit& permit, const std::string& id) {
    const auto& attempt = permit.attempt();
    tx.publish(event::changed, {Resource::Results, attempt.source.teamId});
    TRY(agents::markUnread(tx, permit.sourceId(), attempt.conversationId.value()));
    auto inputId = TRY(tx.sql.column("UPDATE results SET visible = 1 WHERE id = ? RETURNING input_id", id)).at(0);
    TRY(telegram::relay::file(tx, permit, inputId, TRY(get(tx, id))));
    return inputId;
}

Result<DeliveredFile> get(Transaction& tx, const std::string& id) {
    auto found = TRY(selectResults(tx, "id = ?", asciiLower(trimmed(id))));
    if (found.empty()) {
        return fail(ErrorCode::NotFound,
                    "There is no result \"{}\": it may have been deleted. See them all with: bazilion result list",
                    headline(id, 80));
    }
    return std::move(found.front());
}

Result<DeliveredFile> inspect(Transaction& tx, const std::string& id) {
    const auto held = TRY(tx.sql.value<std::string>(
        "SELECT r.record FROM approvals a JOIN results r ON r.id = subject_id WHERE a.id = ? AND status = 'pending'",
        asciiLower(trimmed(id))));
    return held ? fromJsonText<DeliveredFile>(*held) : get(tx, id);
}

Result<std::vector<DeliveredFile>> list(Transaction& tx, const ListResultsParams& params) {
    const auto team = params.team ? TRY(teams::get(tx, *params.team)).id : std::string();
    return selectResults(tx, "? IN ('', team_id) ORDER BY position DESC LIMIT ?", team, TRY(rowLimit(params.limit)));
}

Result<std::vector<DeliveredFile>> ofInput(Transaction& tx, const std::string& inputId) {
    return selectResults(tx, "input_id = ? ORDER BY position", inputId);
}

Status remove(Transaction& tx, const std::string& id) {
    return removeResultsWhere(tx, "id", id);
}

Status removeAllOf(Transaction& tx, const std::string& team) {
    return removeResultsWhere(tx, "team_id", team);
}

} // namespace bazilion::results
