#include "service/domain/mail/contacts.h"

#include "core/text/strings.h"
#include "service/domain/policy/crossings.h"
#include "service/domain/teams/agents.h"

#include <fmt/ranges.h>

namespace bazilion::mail {
namespace {

constexpr std::size_t maxAddressees = 50;

constexpr auto everyoneElse = R"(
    SELECT id, name, team_id, 0 FROM agents WHERE id <> ? AND NOT archived ORDER BY team_id <> ?, rowid LIMIT ?)";

constexpr auto alongEdges = R"(
    WITH mine AS (SELECT * FROM edges WHERE source = ? AND team_id = ? AND until IS NULL)
    SELECT a.id, a.name, a.team_id, mine.posture <> 'allow', 0 AS afar, a.rowid AS age
    FROM mine CROSS JOIN agents a ON a.id = mine.target WHERE NOT a.archived
    UNION ALL
    SELECT a.id, a.name, a.team_id, mine.posture <> 'allow' OR theirs.posture <> 'allow', 1, a.rowid
    FROM mine CROSS JOIN teams t ON t.id <> mine.team_id
    CROSS JOIN edges theirs ON theirs.team_id = t.id AND theirs.source = 'outside_team' AND theirs.until IS NULL
    CROSS JOIN agents a ON a.id = theirs.target
    WHERE mine.target = 'outside_team' AND NOT a.archived
    ORDER BY afar, age LIMIT ?)";

} // namespace

Result<AddressBook> addressBookOf(Transaction& tx, const Agent& agent) {
    const auto read = [&](const Row& row) {
        Addressee addressee;
        Party party;
        row.into(addressee.id, party.name, party.teamId, addressee.needsApproval);
        addressee.address = policy::addressOf(party, agent.teamId);
        return addressee;
    };
    const auto* query = TRY(crossings::isEnforced(tx)) ? alongEdges : everyoneElse;
    AddressBook book;
    book.entries = TRY(tx.sql.list(read, query, agent.id, agent.teamId, maxAddressees + 1));
    book.hasMore = book.entries.size() > maxAddressees;
    book.entries.resize(std::min(book.entries.size(), maxAddressees));
    book.hasMail =
        TRY(tx.sql.value<int>("SELECT 1 FROM mail WHERE to_id = ? AND state = 'delivered' LIMIT 1", agent.id))
            .has_value();
    book.mayBeHeld = TRY(tx.sql.value<int>("SELECT 1 FROM edges WHERE team_id = ? AND source = ? AND until IS NULL AND "
                                           "posture <> 'allow' LIMIT 1",
                                           agent.teamId, agent.id))
                         .has_value();
    return book;
}

Result<Agent> findRecipient(Transaction& tx, const Agent& sender, std::string_view to) {
    auto recipient = agents::findFrom(tx, sender.teamId, to);
    if (recipient || recipient.error().code != ErrorCode::NotFound) {
        return recipient;
    }
    const auto book = TRY(addressBookOf(tx, sender));
    const auto addresses = fmt::format("{}", fmt::join(std::views::transform(book.entries, &Addressee::address), ", "));
    return fail(ErrorCode::NotFound, "There is no Agent \"{}\", so nothing was sent. {} can reach: {}{}.",
                headline(to, 80), sender.name, addresses.empty() ? "nobody" : addresses,
                book.hasMore ? ", and more" : "");
}

} // namespace bazilion::mail
