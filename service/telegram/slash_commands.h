#pragma once

#include "service/telegram/updates.h"

namespace bazilion::telegram {

/// The owner's update, in the transaction that also marks it as handled.
struct Exchange {
    Transaction& tx;
    const Incoming& incoming;
    std::vector<std::string> agentsToStop; ///< Their turns are cancelled after the commit.

    /// The service's own words, to where the update came from.
    Status say(std::string text) const;
};

Status runCommand(Exchange& exchange, const SlashCommand& command);
Status talkTo(Exchange& exchange, const std::string& agent);
/// Says `lead`, with a button for each Agent that the owner may write to.
Status offerAgents(Exchange& exchange, const std::string& lead);
/// For an owner who has just paired. Where there is only one Agent to write to, it is picked.
Status welcome(Exchange& exchange);

/// As `setMyCommands` takes them.
Json commandMenu();

} // namespace bazilion::telegram
