#pragma once

#include "service/store/database.h"

namespace bazilion {

/// A secret as the database holds it. Only the Vault makes and opens one.
struct SealedSecret {
    std::string name;
    std::string sealed;
};

namespace secrets {

Status put(Transaction& tx, const SealedSecret& secret);
Status remove(Transaction& tx, std::string_view name);
Result<std::optional<SealedSecret>> find(Transaction& tx, const std::string& name);
Result<std::vector<SealedSecret>> list(Transaction& tx);

} // namespace secrets
} // namespace bazilion
