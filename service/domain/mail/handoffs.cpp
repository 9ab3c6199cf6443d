#include "service/domain/mail/handoffs.h"

#include "core/base/ids.h"
#include "core/text/utf8.h"
#include "service/domain/mail/chains.h"
#include "service/domain/mail/sending.h"
#include "service/domain/notices/notices.h"
#include "service/domain/teams/agents.h"

#include <set>

namespace bazilion::mail {
namespace {

constexpr auto onItsWay = "state <> 'dropped' AND NOT read AND NOT blocked";

/// Who waits on whom in one chain.
class WaitGraph {
public:
    static Result<WaitGraph> of(Transaction& tx, const std::string& chainId) {
        WaitGraph graph;
        const auto awaited = fmt::format(
            "chain_id = ? AND (open OR EXISTS (SELECT 1 FROM mail answer WHERE answer.id = mail.answer_id AND {}))",
            onItsWay);
        for (const auto& letter : TRY(lettersWhere(tx, awaited, chainId))) {
            graph.m_waitsOn.emplace(letter.fromId, letter.toId);
        }
        return graph;
    }

    /// False while the Agent waits on somebody else. A wait that leads back to the Agent will never end, so it holds up
    /// only the answers to those inside that ring.
    bool mayAnswer(const std::string& agentId, const std::string& senderId) const {
        const auto [first, last] = m_waitsOn.equal_range(agentId);
        return std::all_of(first, last, [&](const auto& wait) {
            const auto behind = awaitedBy(wait.second, agentId);
            return wait.second == senderId || (behind.contains(agentId) && !behind.contains(senderId));
        });
    }

    bool waits(const std::string& agentId) const { return m_waitsOn.contains(agentId); }

private:
    std::set<std::string> awaitedBy(const std::string& start, const std::string& stopAt) const {
        std::set<std::string> reached{start};
        for (std::vector<std::string> next{start}; !next.empty();) {
            const auto [first, last] = m_waitsOn.equal_range(next.back());
            next.pop_back();
            for (auto wait = first; wait != last; ++wait) {
                if (reached.insert(wait->second).second && wait->second != stopAt) {
                    next.push_back(wait->second);
                }
            }
        }
        return reached;
    }

    std::multimap<std::string, std::string> m_waitsOn;
};

/// The first mail of a chain has nobody behind it to pass the news on to, but the person.
Status abandon(Transaction& tx, const Letter& lost, const Letter& handOff, std::string_view why) {
    return handOff.hop == 1 && handOff.sentFrom ? reportLost(tx, lost, why) : giveUpOn(tx, lost, why);
}

Status answerOwed(Transaction& tx, std::span<const Letter> owed, const std::optional<std::string>& text,
                  const Input* turn) {
    const auto& newest = owed.back();
    Letter reply{
        .id = newUuid(), .chainId = newest.chainId, .fromId = newest.toId, .toId = newest.fromId, .replyTo = newest.id};
    if (!text) {
        TRY(markAnswered(tx, owed, std::nullopt));
        const auto name = TRY(agents::lastName(tx, reply.fromId));
        return abandon(tx, reply, owed.front(), fmt::format("{} gave no answer.", name));
    }
    reply.hop = TRY(nextHop(tx, reply.fromId, reply.chainId));
    if (turn != nullptr) {
        reply.closingOf = turn->id;
        reply.sentFrom = turn->conversationId;
    }
    const auto receipt = TRY(post(tx, reply, utf8Prefix(*text, maxMessageBytes)));
    TRY(markAnswered(tx, owed, receipt.messageId));
    return receipt.status == MailStatus::Denied && receipt.reasonCode ? reportLost(tx, reply, receipt.reason)
                                                                      : Status();
}

/// Where the answer is the service's note, the closing text that the wait held back goes before it.
Result<std::optional<std::string>> withDeferred(Transaction& tx, const Letter& owed,
                                                const std::optional<std::string>& note) {
    const auto deferred =
        TRY(tx.sql.value<std::string>("SELECT deferred FROM mail WHERE id = ? AND deferred IS NOT NULL", owed.id));
    return deferred && note ? fmt::format("{}\n\n{}", utf8Prefix(*deferred, maxMessageBytes / 2), *note) : note;
}

Status settleChain(Transaction& tx, const std::string& agentId, const std::string& chainId,
                   const std::optional<std::string>& text, const Input* turn) {
    const auto debts = TRY(
        tx.sql.rows("SELECT DISTINCT from_id, chain_id FROM mail WHERE open AND to_id = ? AND settles_in = ? AND read",
                    agentId, chainId));
    // A turn that is still at work on the chain answers when it ends.
    if (debts.empty() || TRY(tx.sql.value<int>(R"(
        SELECT 1 FROM inputs i CROSS JOIN mail m ON m.read_by = i.id
        WHERE i.state IN ('waiting', 'parked', 'started') AND i.agent_id = ? AND m.settles_in = ?)",
                                               agentId, chainId))) {
        return {};
    }
    for (const auto& debt : debts) {
        std::string sender;
        std::string owedIn;
        debt.into(sender, owedIn);
        const auto owed = TRY(lettersWhere(
            tx, "open AND to_id = ? AND from_id = ? AND chain_id = ? AND settles_in = ? AND read ORDER BY position",
            agentId, sender, owedIn, chainId));
        if (owed.empty()) {
            continue;
        }
        if (TRY(WaitGraph::of(tx, chainId)).mayAnswer(agentId, sender)) {
            const auto answer = turn != nullptr ? text : TRY(withDeferred(tx, owed.back(), text));
            TRY(answerOwed(tx, owed, answer, turn));
        } else if (turn != nullptr && text) {
            TRY(tx.sql.run("UPDATE mail SET deferred = ? WHERE id = ?", text, owed.back().id));
        }
    }
    return {};
}

/// One reply can answer mail of several chains, and so brings the turn that reads it into each.
Result<std::vector<std::string>> chainsReadBy(Transaction& tx, const Input& turn) {
    return tx.sql.column(R"(
        WITH seen AS (SELECT id, chain_id, settles_in FROM mail WHERE read_by = ?)
        SELECT chain_id FROM seen UNION SELECT settles_in FROM seen
        UNION SELECT chain_id FROM mail WHERE answer_id IN (SELECT id FROM seen))",
                         turn.id);
}

} // namespace

std::string serviceNote(std::string_view text) {
    return fmt::format("[From Bazilion] {}", text);
}

Status markAnswered(Transaction& tx, std::span<const Letter> letters, const std::optional<std::string>& answerId) {
    for (const auto& letter : letters) {
        TRY(tx.sql.run("UPDATE mail SET open = 0, deferred = NULL, answer_id = ? WHERE id = ? AND open", answerId,
                       letter.id));
    }
    if (!letters.empty()) {
        TRY(announceMail(tx, letters.front().toId));
        TRY(announceMail(tx, letters.front().fromId));
    }
    return {};
}

Status followDelegation(Transaction& tx, const Input& turn, const std::string& chainId) {
    for (const auto& read : TRY(chainsReadBy(tx, turn))) {
        if (read != chainId && !TRY(WaitGraph::of(tx, read)).waits(turn.agentId)) {
            TRY(tx.sql.run("UPDATE mail SET settles_in = ? WHERE open AND to_id = ? AND settles_in = ? AND read",
                           chainId, turn.agentId, read));
        }
    }
    return {};
}

Status answerAfter(Transaction& tx, const Input& turn, const std::optional<std::string>& text) {
    for (const auto& chainId : TRY(chainsReadBy(tx, turn))) {
        TRY(settleChain(tx, turn.agentId, chainId, text, &turn));
    }
    return {};
}

Status giveUpOn(Transaction& tx, const Letter& letter, std::string_view why) {
    TRY(tx.sql.run("UPDATE mail SET open = 0 WHERE id = ?", letter.id));
    const auto passOn = [&](const std::string& waiterId, const std::string& peerId) -> Status {
        const auto waiter = TRY(agents::lastName(tx, waiterId));
        const auto peer = TRY(agents::lastName(tx, peerId));
        TRY(announceMail(tx, waiterId));
        const auto note =
            fmt::format("{} cannot finish this: it waited for {}, and no answer will come. {}", waiter, peer, why);
        return settleChain(tx, waiterId, letter.chainId, serviceNote(note), nullptr);
    };
    if (letter.replyTo) {
        TRY(passOn(letter.toId, letter.fromId));
    }
    return letter.open ? passOn(letter.fromId, letter.toId) : Status();
}

Status reportLost(Transaction& tx, const Letter& letter, std::string_view why) {
    TRY(notices::add(tx, {.kind = AttentionKind::Unanswered,
                          .agentId = letter.fromId,
                          .peerId = letter.toId,
                          .conversationId = letter.sentFrom,
                          .subjectId = letter.id,
                          .text = std::string(why)}));
    return giveUpOn(tx, letter, why);
}

Status takeUpAgain(Transaction& tx, const Letter& letter) {
    if (!letter.replyTo && TRY(roomFor(tx, letter)) == Room::Stopped) {
        return {};
    }
    TRY(tx.sql.run("UPDATE mail SET open = 1 WHERE id = ? AND reply_to IS NULL AND answer_id IS NULL", letter.id));
    return notices::removeAbout(tx, AttentionKind::Unanswered, letter.id);
}

Status abandonHandOff(Transaction& tx, const Letter& letter, std::string_view why) {
    return abandon(tx, letter, letter, why);
}

Status abandonHandOffsTo(Transaction& tx, const std::string& agentId, std::string_view why) {
    for (const auto& letter : TRY(lettersWhere(tx, "open AND to_id = ?", agentId))) {
        TRY(abandonHandOff(tx, letter, why));
    }
    return {};
}

Result<std::vector<Letter>> closeHandOffsOf(Transaction& tx, const std::string& agentId) {
    TRY(tx.sql.run("UPDATE mail SET open = 0 WHERE open AND from_id = ?", agentId));
    return lettersWhere(tx, "open AND to_id = ?", agentId);
}

Result<bool> answerIsOnItsWay(Transaction& tx, const Letter& letter) {
    return !TRY(lettersWhere(tx, fmt::format("id = ? AND {}", onItsWay), letter.answerId)).empty();
}

} // namespace bazilion::mail
