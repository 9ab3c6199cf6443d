#pragma once

#include "core/protocol/chat.h"
#include "core/protocol/decisions.h"

namespace bazilion {

struct TurnSummary {
    std::string id;
    std::string agentId;
    std::string conversationId;
    InputSource source = InputSource::Chat;
    TurnKind kind = TurnKind::Protected;
    Timestamp startedAt;
    std::optional<Timestamp> endedAt;
    std::optional<TurnOutcome> outcome;
    std::string inputId;
    std::optional<std::string> task;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &TurnSummary::id),
            field("agentId", &TurnSummary::agentId),
            field("conversationId", &TurnSummary::conversationId),
            field("source", &TurnSummary::source),
            field("kind", &TurnSummary::kind),
            field("startedAt", &TurnSummary::startedAt),
            field("endedAt", &TurnSummary::endedAt),
            field("outcome", &TurnSummary::outcome, "Missing while it runs"),
            field("inputId", &TurnSummary::inputId, "Also the id of the block that opens it in agent.inspect"),
            field("task", &TurnSummary::task, "The first line of the message or the mail that it worked on"),
        };
    }
};

struct ActivityParams {
    std::string team;
    std::optional<Timestamp> since;
    std::int64_t limit = 2000;

    static constexpr auto fields() {
        return std::tuple{
            field("team", &ActivityParams::team, "The Team's slug"),
            field("since", &ActivityParams::since, "By default a day ago"),
            defaulted("limit", &ActivityParams::limit,
                      "At most this many turns and this many attempts, the newest ones"),
        };
    }
};

struct Activity {
    std::vector<TurnSummary> turns;
    std::vector<Attempt> attempts;
    bool hasOlder = false;

    static constexpr auto fields() {
        return std::tuple{
            field("turns", &Activity::turns, "Oldest first"),
            field("attempts", &Activity::attempts, "Oldest first"),
            field("hasOlder", &Activity::hasOlder, "The limit has cut something"),
        };
    }
};

namespace rpc {
inline constexpr Method<ActivityParams, Activity> teamActivity{"team.activity", "Lists a Team's turns and attempts"};
} // namespace rpc

} // namespace bazilion
