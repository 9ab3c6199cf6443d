#include "service/domain/policy/attempts.h"

namespace bazilion::attempts {

Status record(Transaction& tx, const Attempt& attempt) {
    TRY(tx.sql.run("DELETE FROM attempts WHERE NOT denied AND time < ?", Timestamp(tx.now - keptFor)));
    tx.publish(event::attemptDecided, attempt);
    return tx.sql.run("INSERT INTO attempts (time, source_team, target_team, denied, record) VALUES (?, ?, ?, ?, ?)",
                      attempt.time, attempt.source.teamId, attempt.target.teamId, attempt.decision == Verdict::Deny,
                      toJsonText(attempt));
}

Result<std::vector<Attempt>> list(Transaction& tx, const Filter& filter) {
    const auto read = [](const Row& row) {
        std::string record;
        row.into(record);
        return fromJsonText<Attempt>(record);
    };
    return tx.sql.list(read, R"(
        SELECT record FROM attempts WHERE position IN (
            SELECT position FROM attempts WHERE source_team = ? AND time >= ?
            UNION SELECT position FROM attempts WHERE target_team = ? AND time >= ?)
        AND (denied OR NOT ?) ORDER BY position DESC LIMIT ?)",
                       filter.team, filter.since, filter.team, filter.since, filter.deniedOnly, filter.limit);
}

} // namespace bazilion::attempts
