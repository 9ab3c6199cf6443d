#include "core/protocol/chat.h"
#include "core/protocol/providers.h"
#include "tests/app/stage/stage.h"
#include "tests/bench/workload.h"
#include "tests/support/peers.h"

#include <csignal>

namespace bazilion::testing {
namespace {

constexpr std::size_t crowdSize = 1000;

/// In a folder of certificates, as the system's are. Returns the certificate and its key.
Words makeCertificate(Workstation& station) {
    const auto folder = station.scratch / "certificates";
    Words files{folder / "server.pem", station.scratch / "server.key"};
    std::filesystem::create_directory(folder);
    for (const auto& arguments :
         {Words{"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=bench",
                "-addext", "subjectAltName=IP:127.0.0.1", "-out", files[0], "-keyout", files[1]},
          Words{"rehash", folder}}) {
        timeToReply({"openssl", arguments, station.environment}, "");
    }
    station.environment.insert("SSL_CERT_DIR", QString::fromStdString(folder));
    return files;
}

/// Of a thousand calls that read the database, 5 ms apart, from the quickest to the slowest.
std::vector<double> callTimes(Caller& call) {
    std::vector<double> times(1000);
    for (auto& time : times) {
        std::this_thread::sleep_for(Milliseconds(5));
        const auto start = BenchClock::now();
        call(rpc::agentGet, {"coder"});
        time = Elapsed(BenchClock::now() - start).count();
    }
    std::ranges::sort(times);
    return times;
}

std::vector<double> streamInCrowd(Workstation& station) {
    const auto agents = populate(station, crowdSize);
    const auto files = makeCertificate(station);
    Companion model({peerNode(),
                     {peerFile("streaming-model.js"), files[0], files[1], std::to_string(crowdSize)},
                     station.environment});
    station.environment.insert("BAZILION_MAX_RUNNING_TURNS", QString::number(crowdSize));
    station.json({"service", "stop"});
    station.json({"service", "start"});
    Caller call(station);
    call(rpc::providerAdd, {.name = "fake", .url = model.firstLine()});
    const auto pid = call(rpc::serviceStatus).pid;
    const double idle = median(callTimes(call));

    // Ten chats are followed, so that deltas share the socket with the calls.
    std::size_t deltas = 0;
    call.on(event::delta, &call, [&](const auto& /*delta*/) { ++deltas; });
    call(rpc::subscribe, {Words(agents.begin(), agents.begin() + 10)});
    for (const auto& agent : agents) {
        call(rpc::chatSend, {agent, "Tell a long story."});
    }
    awaitThat([&] { return model.output().contains("all are streaming"); }, "every Agent to stream");
    const auto busy = callTimes(call);
    ensureDone(deltas >= 100, "the chats got no deltas");
    const double slow = busy[busy.size() * 99 / 100];

    std::size_t completed = 0;
    call.on(event::turnEnded, &call,
            [&](const TurnEnd& end) { completed += end.outcome == TurnOutcome::Completed ? 1 : 0; });
    call(rpc::subscribe, {agents});
    ::kill(static_cast<pid_t>(model.pid()), SIGUSR2);
    awaitThat([&] { return completed == crowdSize; }, "every turn to complete");
    return {statusMiB(pid, "VmHWM"), idle, slow, slow / idle};
}

} // namespace

std::vector<Gauge> crowdGauges() {
    return {{"crowd",
             {{"1,000 Agents streaming over TLS (MiB resident, at most)", 300},
              {"A call while they are idle (ms, median)"},
              {"A call while they stream (ms, 99th percentile)"},
              {"The ratio of those", 20}},
             streamInCrowd,
             hasNodePeers() ? "" : "Node",
             3}};
}

} // namespace bazilion::testing
