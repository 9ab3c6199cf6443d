#include "service/domain/secrets/secrets.h"

namespace bazilion::secrets {

Status put(Transaction& tx, const SealedSecret& secret) {
    return tx.sql.run("INSERT OR REPLACE INTO secrets (name, sealed) VALUES (?, ?)", secret.name, secret.sealed);
}

Status remove(Transaction& tx, std::string_view name) {
    return tx.sql.run("DELETE FROM secrets WHERE name = ?", name);
}

Result<std::optional<SealedSecret>> find(Transaction& tx, const std::string& name) {
    const auto sealed = TRY(tx.sql.value<std::string>("SELECT sealed FROM secrets WHERE name = ?", name));
    return sealed ? std::optional(SealedSecret{name, *sealed}) : std::nullopt;
}

Result<std::vector<SealedSecret>> list(Transaction& tx) {
    const auto read = [](const Row& row) {
        SealedSecret secret;
        row.into(secret.name, secret.sealed);
        return secret;
    };
    return tx.sql.list(read, "SELECT name, sealed FROM secrets");
}

} // namespace bazilion::secrets
