#include "core/protocol/chat.h"
#include "tests/app/stage/stage.h"
#include "tests/bench/workload.h"

#include <QStandardPaths>

namespace bazilion::testing {
namespace {

constexpr Milliseconds senderThinkingTime(500);

struct MailTimes {
    std::atomic<int> senderRequests = 0;
    std::atomic<BenchClock::time_point> sent;
    std::atomic<BenchClock::time_point> arrived;
    std::atomic<bool> heldTheMail = false;
};

/// From the model sending the call to the recipient's request arriving.
Measurement mailToModel(const std::string& sandbox) {
    return [=](Workstation& station) {
        station.useTestEngine();
        station.environment.insert("BAZILION_PROTECTED_SANDBOX", QString::fromStdString(sandbox));
        if (Caller{station}(rpc::agentList).items.size() == 1) {
            Caller{station}(rpc::agentSpawn,
                            {.profile = "default", .team = "demo", .name = "peer", .model = "fake:peer"});
            station.json({"service", "stop"});
        }
        station.json({"conversation", "new", "coder"});
        const auto times = std::make_shared<MailTimes>();
        const auto text = fmt::format("Task {}.", BenchClock::now().time_since_epoch().count());
        station.model.otherwise([times, text](const std::string& body) {
            const auto now = BenchClock::now();
            if (body.contains(R"("model":"peer")")) {
                times->arrived = now;
                times->heldTheMail = body.contains(text);
                return Script::answer("It is finished.");
            }
            if (times->senderRequests++ > 0) {
                return Script::answer("Done");
            }
            std::this_thread::sleep_for(senderThinkingTime);
            times->sent = BenchClock::now();
            return Script::calling("send_message", {{"to", "peer"}, {"text", text}});
        });
        Caller call(station);
        call(rpc::chatSend, {.agent = "coder", .text = "Hand this over."});
        // Asking the service would take time from what is measured.
        awaitThat([&] { return times->arrived.load() != BenchClock::time_point(); }, "the recipient's request");
        ensureDone(times->heldTheMail, "the recipient's request does not hold the mail");
        const auto isIdle = [](const Agent& agent) {
            return agent.status == AgentStatus::Idle && agent.unreadMail == 0;
        };
        awaitThat([&] { return std::ranges::all_of(call(rpc::agentList).items, isIdle); }, "both Agents to finish");
        return Elapsed(times->arrived.load() - times->sent.load());
    };
}

} // namespace

std::vector<Workload> mailWorkloads() {
    const std::string lacksPi = std::filesystem::exists(peerProgram("pi")) ? "" : "Pi";
    return {
        {"mail-docker", "send_message to the recipient's request, Docker", 1, mailToModel("docker"), "Pi's read step",
         piReadStep(), nullptr, hasTestEngine() ? lacksPi : "Docker"},
        {"mail-bubblewrap", "send_message to the recipient's request, Bubblewrap", 1, mailToModel("bubblewrap"),
         "Pi's read step", piReadStep(), nullptr,
         QStandardPaths::findExecutable("bwrap").isEmpty() ? "Bubblewrap" : lacksPi},
    };
}

} // namespace bazilion::testing
