#include "core/base/ids.h"
#include "core/protocol/agents.h"
#include "core/protocol/teams.h"
#include "tests/app/stage/stage.h"
#include "tests/bench/workload.h"

namespace bazilion::testing {

std::string longTranscript(const Workstation& station, int messages, int compactedEvery) {
    const auto now = systemNow();
    auto lines = toText({{"type", "session"},
                         {"version", 3},
                         {"id", newUuid()},
                         {"timestamp", toIsoTime(now)},
                         {"cwd", station.project}}) +
                 '\n';
    const Json nothing{{"input", 0}, {"output", 0}, {"cacheRead", 0}, {"cacheWrite", 0}};
    Json usage = nothing;
    usage.update({{"totalTokens", 0}, {"cost", nothing}});
    usage["cost"]["total"] = 0;
    Json parent;
    for (int index = 0; index < messages; ++index) {
        const auto text = fmt::format("Message {}. {:-<200}", index, "");
        Json message{{"role", "user"},
                     {"content", {{{"type", "text"}, {"text", text}}}},
                     {"timestamp", now.time_since_epoch().count()}};
        if (index % 2 == 1) {
            message.update({{"role", "assistant"},
                            {"api", "openai-completions"},
                            {"provider", "fake"},
                            {"model", "m"},
                            {"usage", usage},
                            {"stopReason", "stop"}});
        }
        const auto id = fmt::format("{:08x}", index + 1);
        lines += toText({{"type", "message"},
                         {"id", id},
                         {"parentId", std::exchange(parent, id)},
                         {"timestamp", toIsoTime(now)},
                         {"message", message}}) +
                 '\n';
        if (compactedEvery > 0 && index % compactedEvery == compactedEvery / 2 - 1) {
            lines += toText({{"type", "compaction"},
                             {"id", "c" + id},
                             {"parentId", std::exchange(parent, "c" + id)},
                             {"timestamp", toIsoTime(now)},
                             {"summary", "A summary."},
                             {"firstKeptEntryId", fmt::format("{:08x}", index)},
                             {"details", {{"seen", Json::object()}}}}) +
                     '\n';
        }
    }
    return lines;
}

Words populate(Workstation& station, std::size_t agents) {
    constexpr std::size_t agentsInTeam = 50;
    Caller call(station);
    Words ids;
    std::ranges::transform(call(rpc::agentList).items, std::back_inserter(ids), &Agent::id);
    for (std::string team = "demo"; ids.size() < agents;) {
        if (ids.size() % agentsInTeam == 0) {
            team = call(rpc::teamAdd, {.slug = fmt::format("team-{}", ids.size())}).id;
        }
        ids.push_back(
            call(rpc::agentSpawn, {.profile = "default", .team = team, .name = fmt::format("agent-{}", ids.size())})
                .id);
    }
    return ids;
}

} // namespace bazilion::testing
