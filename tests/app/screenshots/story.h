#pragma once

#include "tests/app/stage/stage.h"

namespace bazilion::testing {

struct Cast {
    /// Of the Team "storefront".
    int agents = 4;
    bool longNames = false;
};

/// Makes the Teams "storefront" and "support" and has their Agents, played by the scripted model, fix a bug together.
/// It returns with one mail blocked, one approved and one held, and with a turn still running. The result is the id of
/// the Agent that the person talks to.
std::string playStory(Workstation& station, const Cast& cast);

} // namespace bazilion::testing
