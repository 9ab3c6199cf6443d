#pragma once

#include "core/protocol/profiles.h"
#include "core/protocol/templates.h"

#include <QString>

namespace bazilion {

// A built-in template's name is stored in English. Until it is renamed, it is shown in the user's language.
QString shownName(const Profile& profile);
QString shownName(const TeamTemplate& teamTemplate);

} // namespace bazilion
