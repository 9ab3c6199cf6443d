#include "service/telegram/slash_commands.h"

#include "core/text/strings.h"
#include "service/domain/attention/attention.h"
#include "service/domain/inputs/inputs.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/conversations.h"
#include "service/domain/teams/pauses.h"
#include "service/domain/teams/teams.h"
#include "service/domain/telegram/outbox.h"

#include <fmt/ranges.h>

namespace bazilion::telegram {
namespace {

std::optional<std::string> teamIn(const std::string& argument) {
    return argument.empty() ? std::nullopt : std::optional(argument);
}

std::string fullNameOf(const Agent& agent) {
    return agent.teamId + '/' + agent.name;
}

Result<std::vector<Agent>> reachableAgents(Transaction& tx, const std::optional<std::string>& team = {}) {
    std::vector<Agent> reachable;
    for (auto& agent : TRY(agents::list(tx, {team}))) {
        const auto contact = TRY(crossings::contactOf(tx, Node::agent(agent.id)));
        if (TRY(crossings::evaluate(tx, policy::Contact::user(), contact)).decision != Verdict::Deny) {
            reachable.push_back(std::move(agent));
        }
    }
    return reachable;
}

/// The one that is named, else the one of this chat.
Result<Agent> agentMeant(const Exchange& exchange, const std::string& argument) {
    const auto seated = TRY(agentAt(exchange.tx, exchange.incoming.place));
    if (argument.empty() && !seated) {
        return fail(ErrorCode::InvalidInput, "You talk to no Agent here yet. Pick one with /talk.");
    }
    return agents::find(exchange.tx, argument.empty() ? *seated : argument);
}

Status talkCommand(Exchange& exchange, const std::string& argument) {
    return argument.empty() ? offerAgents(exchange, "Whom do you want to talk to here?") : talkTo(exchange, argument);
}

Status agentsCommand(Exchange& exchange, const std::string& argument) {
    std::string lines;
    for (const auto& agent : TRY(agents::list(exchange.tx, {teamIn(argument)}))) {
        lines += fmt::format("{}: {}\n", fullNameOf(agent), nameOf(agent.status));
    }
    return exchange.say(lines.empty() ? "There are no Agents. Make one in the app." : lines);
}

Status teamsCommand(Exchange& exchange, const std::string& /*argument*/) {
    const auto paused = TRY(pauses::get(exchange.tx));
    std::string lines;
    for (const auto& team : TRY(teams::list(exchange.tx))) {
        std::vector<std::string> names;
        std::ranges::transform(TRY(agents::list(exchange.tx, {team.id})), std::back_inserter(names), &Agent::name);
        lines += fmt::format("{}{}: {}\n", team.id,
                             paused.all || std::ranges::count(paused.teams, team.id) > 0 ? " (paused)" : "",
                             names.empty() ? "no Agents" : fmt::format("{}", fmt::join(names, ", ")));
    }
    return exchange.say(lines.empty() ? "There are no Teams. Make one in the app." : lines);
}

Status newCommand(Exchange& exchange, const std::string& argument) {
    const auto agent = TRY(agentMeant(exchange, argument));
    TRY(conversations::start(exchange.tx, agent.id));
    TRY(agents::announce(exchange.tx, agent.id));
    return exchange.say(fmt::format("{} starts a new conversation.", agent.name));
}

Status stopCommand(Exchange& exchange, const std::string& argument) {
    const auto agent = TRY(agentMeant(exchange, argument));
    exchange.agentsToStop.push_back(agent.id);
    return exchange.say(agent.workingConversationId ? fmt::format("Stopped the turn of {}.", agent.name)
                                                    : fmt::format("{} has no running turn.", agent.name));
}

Status pauseCommand(Exchange& exchange, const std::string& argument) {
    const auto team = teamIn(argument);
    std::ranges::transform(TRY(agents::list(exchange.tx, {team})), std::back_inserter(exchange.agentsToStop),
                           &Agent::id);
    TRY(pauses::set(exchange.tx, {team}));
    return exchange.say(fmt::format("{} is paused. Messages wait until /resume.", team.value_or("Every Team")));
}

Status resumeCommand(Exchange& exchange, const std::string& argument) {
    TRY(pauses::lift(exchange.tx, {teamIn(argument)}));
    return exchange.say(fmt::format("{} runs again.", teamIn(argument).value_or("Every Team")));
}

Status statusCommand(Exchange& exchange, const std::string& argument) {
    auto& tx = exchange.tx;
    std::string lines = "You talk to no Agent here yet. Pick one with /talk.\n";
    if (!argument.empty() || TRY(agentAt(tx, exchange.incoming.place))) {
        const auto agent = TRY(agentMeant(exchange, argument));
        const auto queued = TRY(inputs::listQueued(tx, agent.id));
        lines = fmt::format("{} is {}.\nModel: {}\nIn its queue: {}\n", fullNameOf(agent), nameOf(agent.status),
                            agent.model, queued.size());
    }
    const auto everyone = TRY(agents::list(tx, {}));
    const auto items = TRY(attention::list(tx, {}));
    const auto decisions = std::ranges::count(items, true, &AttentionItem::needsDecision);
    return exchange.say(lines + fmt::format("\nAgents at work: {} of {}\nDecisions for you: {}\nNotices: {}",
                                            std::ranges::count(everyone, AgentStatus::Running, &Agent::status),
                                            everyone.size(), decisions, std::ssize(items) - decisions));
}

Status topicsCommand(Exchange& exchange, const std::string& argument) {
    const auto& incoming = exchange.incoming;
    if (!incoming.isForum) {
        return fail(ErrorCode::InvalidInput,
                    "Send /topics in a group that has Topics switched on, and in which this bot "
                    "is an administrator who may manage them.");
    }
    bool madeAny = false;
    for (const auto& agent : TRY(reachableAgents(exchange.tx, teamIn(argument)))) {
        if (!TRY(hasTopic(exchange.tx, incoming.place.chatId, agent.id))) {
            constexpr std::size_t maxTopicBytes = 120;
            TRY(outbox::add(exchange.tx,
                            {.kind = ParcelKind::Topic,
                             .place = {incoming.place.chatId},
                             .plain = headline(fmt::format("{} ({})", agent.name, agent.teamId), maxTopicBytes),
                             .agentId = agent.id,
                             .group = incoming.group}));
            madeAny = true;
        }
    }
    return madeAny ? Status() : exchange.say("Every Agent that you may write to has its topic here.");
}

Status helpCommand(Exchange& exchange, const std::string& argument);

struct KnownCommand {
    std::string_view name;
    std::string_view argument;
    std::string_view summary;
    Status (*run)(Exchange&, const std::string&);
};

constexpr std::array knownCommands{
    KnownCommand{"talk", " [agent]", "Pick the Agent of this chat or topic", talkCommand},
    KnownCommand{"agents", " [team]", "List the Agents", agentsCommand},
    KnownCommand{"teams", "", "List the Teams", teamsCommand},
    KnownCommand{"new", " [agent]", "Start a new conversation", newCommand},
    KnownCommand{"stop", " [agent]", "Stop the running turn", stopCommand},
    KnownCommand{"pause", " [team]", "Stop all work, or one Team's", pauseCommand},
    KnownCommand{"resume", " [team]", "Lift the pause", resumeCommand},
    KnownCommand{"status", " [agent]", "Show what is going on", statusCommand},
    KnownCommand{"topics", " [team]", "Give each Agent a topic in this group", topicsCommand},
    KnownCommand{"help", "", "List these commands", helpCommand},
};

Status helpCommand(Exchange& exchange, const std::string& /*argument*/) {
    std::string lines = "Messages, photos and files go to the Agent of this chat.\n";
    for (const auto& command : knownCommands) {
        lines += fmt::format("\n/{}{}: {}", command.name, command.argument, command.summary);
    }
    return exchange.say(lines);
}

} // namespace

Status Exchange::say(std::string text) const {
    return outbox::say(tx, incoming.place, std::move(text));
}

Status runCommand(Exchange& exchange, const SlashCommand& command) {
    const auto name = command.name == "start" ? "help" : command.name;
    const auto* known = std::ranges::find(knownCommands, name, &KnownCommand::name);
    if (known == knownCommands.end()) {
        return fail(ErrorCode::InvalidInput, "There is no command /{}, so nothing was sent. See them with /help.",
                    headline(name, 40));
    }
    return known->run(exchange, command.argument);
}

Status talkTo(Exchange& exchange, const std::string& agent) {
    const auto found = agents::find(exchange.tx, agent);
    if (!found && found.error().code == ErrorCode::NotFound) {
        return offerAgents(exchange, fmt::format("There is no Agent \"{}\".", headline(agent, 80)));
    }
    const auto chosen = TRY(found);
    TRY(seatAgent(exchange.tx, exchange.incoming.place, exchange.incoming.group, chosen.id));
    return exchange.say(fmt::format("You talk to {} here.", fullNameOf(chosen)));
}

Status offerAgents(Exchange& exchange, const std::string& lead) {
    constexpr std::size_t maxButtons = 30;
    const auto reachable = TRY(reachableAgents(exchange.tx));
    Keyboard keyboard;
    for (const auto& agent : reachable | std::views::take(maxButtons)) {
        keyboard.push_back({Button::of(fullNameOf(agent), Action::Talk, agent.id)});
    }
    const auto* advice = reachable.empty() ? "No Agent has an edge from you. Add one in the app."
                                           : "Pick an Agent, or name one after /talk.";
    return outbox::say(exchange.tx, exchange.incoming.place, lead + ' ' + advice, std::move(keyboard));
}

Status welcome(Exchange& exchange) {
    const std::string lead = "Paired. From now on this bot hears only you, and /help lists its commands.";
    const auto reachable = TRY(reachableAgents(exchange.tx));
    if (reachable.size() != 1) {
        return offerAgents(exchange, lead);
    }
    TRY(exchange.say(lead));
    return talkTo(exchange, reachable.front().id);
}

Json commandMenu() {
    auto menu = Json::array();
    for (const auto& command : knownCommands) {
        menu.push_back({{"command", command.name}, {"description", command.summary}});
    }
    return menu;
}

} // namespace bazilion::telegram
