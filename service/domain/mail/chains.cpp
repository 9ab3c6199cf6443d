#include "service/domain/mail/chains.h"

#include "core/protocol/service.h"
#include "core/text/strings.h"
#include "service/domain/mail/reading.h"
#include "service/domain/mail/sending.h"
#include "service/domain/settings/settings.h"
#include "service/domain/teams/conversations.h"

namespace bazilion::mail {
namespace {

Result<std::string> runningChain(Transaction& tx, const ChainId& params) {
    auto id = asciiLower(trimmed(params.id));
    const auto stopped = TRY(tx.sql.value<bool>("SELECT stopped FROM chains WHERE id = ?", id));
    if (!stopped) {
        return fail(ErrorCode::NotFound, "There is no chain \"{}\". See those at a limit with: bazilion attention list",
                    headline(params.id, 80));
    }
    if (*stopped) {
        return fail(ErrorCode::Conflict, "That chain has been stopped. Send a new message to take the work up again.");
    }
    tx.publish(event::changed, {Resource::Attention});
    return id;
}

Result<std::vector<Letter>> keptIn(Transaction& tx, const std::string& chainId) {
    return lettersWhere(tx, "chain_id = ? AND state = 'kept' ORDER BY position", chainId);
}

} // namespace

Status beginChain(Transaction& tx, const std::string& id, const std::optional<std::string>& conversationId) {
    return tx.sql.run("INSERT OR IGNORE INTO chains (id, conversation_id) VALUES (?, ?)", id, conversationId);
}

Result<Room> roomFor(Transaction& tx, const Letter& letter) {
    std::int64_t messages = 0;
    std::int64_t grants = 0;
    bool stopped = false;
    TRY(tx.sql.rows("SELECT messages, extensions + 1, stopped FROM chains WHERE id = ?", letter.chainId))
        .at(0)
        .into(messages, grants, stopped);
    if (stopped) {
        return Room::Stopped;
    }
    if (letter.hop > grants * std::stoll(TRY(settings::valueOf(tx, setting::maxHops)))) {
        return Room::OutOfHops;
    }
    return messages < grants * std::stoll(TRY(settings::valueOf(tx, setting::maxChainMessages))) ? Room::Free
                                                                                                 : Room::OutOfMessages;
}

Status countInChain(Transaction& tx, const std::string& id) {
    return tx.sql.run("UPDATE chains SET messages = messages + 1 WHERE id = ?", id);
}

Result<std::string> destinationOf(Transaction& tx, const Letter& letter) {
    auto origin = TRY(tx.sql.value<std::string>(
        "SELECT c.id FROM chains JOIN conversations c ON c.id = conversation_id WHERE chains.id = ? AND c.agent_id = ?",
        letter.chainId, letter.toId));
    return origin ? std::move(*origin) : conversations::teamWorkOf(tx, letter.toId);
}

Result<std::vector<LimitedChain>> limitedChains(Transaction& tx) {
    std::vector<LimitedChain> chains;
    for (const auto& letter :
         TRY(lettersWhere(tx, "position IN (SELECT min(position) FROM mail WHERE state = 'kept' GROUP BY chain_id)"))) {
        const auto messages =
            TRY(tx.sql.value<std::int64_t>("SELECT messages FROM chains WHERE id = ?", letter.chainId));
        const auto room = TRY(roomFor(tx, letter));
        chains.push_back({letter, messages.value_or(0), room});
    }
    return chains;
}

Status extendChain(Transaction& tx, const ChainId& params) {
    const auto id = TRY(runningChain(tx, params));
    const auto kept = TRY(keptIn(tx, id));
    if (kept.empty()) {
        return fail(ErrorCode::Conflict, "That chain is not at a limit, so there is nothing to extend.");
    }
    TRY(tx.sql.run("UPDATE chains SET extensions = extensions + 1 WHERE id = ?", id));
    for (const auto& letter : kept) {
        TRY(sendKept(tx, letter));
    }
    return {};
}

Result<std::vector<std::string>> stopChain(Transaction& tx, const ChainId& params) {
    const auto id = TRY(runningChain(tx, params));
    TRY(tx.sql.run("UPDATE chains SET stopped = 1 WHERE id = ?", id));
    for (const auto& letter : TRY(keptIn(tx, id))) {
        TRY(dropLetter(tx, letter));
    }
    TRY(tx.sql.run("UPDATE mail SET open = 0, read = (state = 'delivered' AND NOT blocked) WHERE chain_id = ?", id));
    for (const auto& agentId : TRY(tx.sql.column(
             "SELECT to_id FROM mail WHERE chain_id = ? UNION SELECT from_id FROM mail WHERE chain_id = ?", id, id))) {
        TRY(syncWakes(tx, agentId));
        TRY(announceMail(tx, agentId));
    }
    return tx.sql.column("SELECT approval_id FROM mail WHERE chain_id = ? AND state = 'held'", id);
}

} // namespace bazilion::mail
