#pragma once

#include "core/protocol/profiles.h"
#include "service/store/database.h"

namespace bazilion::profiles {

Result<std::vector<Profile>> list(Transaction& tx);
/// With its persona.
Result<Profile> get(Transaction& tx, std::string_view id);
Result<Profile> create(Transaction& tx, const CreateProfileParams& params);
Result<Profile> edit(Transaction& tx, const EditProfileParams& params);
Status remove(Transaction& tx, std::string_view id);

} // namespace bazilion::profiles
