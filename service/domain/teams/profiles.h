#pragma once

#include "core/protocol/profiles.h"
#include "service/store/database.h"

// A built-in Profile lives in the program until it is edited, and then in the home.
namespace bazilion::profiles {

Result<std::vector<Profile>> list(Transaction& tx, const ListProfilesParams& params);
/// With its persona.
Result<Profile> get(Transaction& tx, std::string_view id);
Result<Profile> create(Transaction& tx, const CreateProfileParams& params);
/// As `create`, for a model that has been checked or is empty.
Result<Profile> insert(Transaction& tx, const CreateProfileParams& params);
Result<Profile> edit(Transaction& tx, const EditProfileParams& params);
Status remove(Transaction& tx, std::string_view id);

/// Its own; else the default Profile's, the newest Agent's, or the first that a provider lists.
Result<std::string> modelOf(Transaction& tx, const Profile& profile);

} // namespace bazilion::profiles
