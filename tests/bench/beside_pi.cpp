#include "core/text/strings.h"
#include "tests/bench/workload.h"

#include <httplib.h>

namespace bazilion::testing {
namespace {

constexpr int toolSteps = 200;
constexpr int answerDeltas = 50000;
constexpr int earlierMessages = 2000;
constexpr std::string_view question = "What is the capital of France?";

/// Readies a conversation, untimed, and returns the command that asks `question` in it. `transcript` is what the
/// conversation holds already, if anything.
using Contender = Launch (*)(Workstation& station, const std::string& transcript);

Launch bazilionAsking(Workstation& station, const std::string& transcript) {
    const auto conversation = station.json({"conversation", "new", "coder"});
    if (!transcript.empty()) {
        station.json({"service", "stop"});
        putFile(stringAt(conversation, "path"), transcript);
        station.json({"service", "start"});
    }
    return station.launch({"agent", "chat", "coder", "--message", std::string(question)});
}

Launch bazilionAskingCold(Workstation& station, const std::string& transcript) {
    auto launch = bazilionAsking(station, transcript);
    station.json({"service", "stop"});
    return launch;
}

Launch piAsking(Workstation& station, const std::string& transcript) {
    Words arguments{"--model", "fake/m", "-p", std::string(question)};
    if (!transcript.empty()) {
        putFile(station.scratch / "session.jsonl", transcript);
        arguments.insert(arguments.begin(), {"--session", station.scratch / "session.jsonl"});
    }
    return launchPi(station, arguments);
}

std::ptrdiff_t countRole(const Json& request, std::string_view role, std::string_view holding = {}) {
    return std::ranges::count_if(arrayAt(request, "messages"), [&](const Json& message) {
        return stringAt(message, "role") == role && asciiLower(toText(message)).contains(asciiLower(holding));
    });
}

/// What the model server saw of one run.
struct Exchanges {
    std::mutex mutex;
    std::vector<BenchClock::time_point> arrivals;
    std::string lastBody;
};

/// Answers the next requests with these scripts, which are made beforehand so that they cost the server nothing.
std::shared_ptr<Exchanges> serveInOrder(Workstation& station, std::vector<Script> scripts) {
    auto exchanges = std::make_shared<Exchanges>();
    station.model.otherwise(
        [exchanges, left = std::make_shared<std::vector<Script>>(std::move(scripts))](const std::string& body) {
            const std::lock_guard lock(exchanges->mutex);
            const auto index = exchanges->arrivals.size();
            exchanges->arrivals.push_back(BenchClock::now());
            if (index + 1 == left->size()) {
                exchanges->lastBody = body;
            }
            return index < left->size() ? std::move((*left)[index]) : Script::refusal(400, "One request too many");
        });
    return exchanges;
}

Measurement oneAnswer(Contender contender, bool afterLongHistory = false) {
    return [=](Workstation& station) {
        const auto launch = contender(station, afterLongHistory ? longTranscript(station, earlierMessages) : "");
        const auto exchanges = serveInOrder(station, {Script::answer("Paris")});
        const auto elapsed = timeToReply(launch, "Paris");
        const auto request = must(parseJson(exchanges->lastBody));
        ensureDone(countRole(request, "user", question) == 1 &&
                       countRole(request, "assistant") == (afterLongHistory ? earlierMessages / 2 : 0),
                   "the request does not hold the conversation");
        return elapsed;
    };
}

/// A last, untimed command shows that the shell really runs, which the output of `true` cannot.
Measurement oneStep(Contender contender, const std::string& tool, const Json& arguments) {
    return [=](Workstation& station) {
        putFile(station.project / "note.txt", "A line to read.\n");
        const auto launch = contender(station, {});
        std::vector<Script> scripts;
        std::generate_n(std::back_inserter(scripts), toolSteps, [&] { return Script::calling(tool, arguments); });
        scripts.push_back(Script::calling("bash", {{"command", "echo is-$((6 * 7))"}}));
        scripts.push_back(Script::answer("Done"));
        const auto exchanges = serveInOrder(station, std::move(scripts));
        timeToReply(launch, "Done");
        const auto request = must(parseJson(exchanges->lastBody));
        ensureDone(countRole(request, "tool", tool == "read" ? "A line to read." : "no output") == toolSteps &&
                       countRole(request, "tool", "is-42") == 1,
                   "the last request does not hold every tool result");
        return Elapsed(exchanges->arrivals.at(toolSteps) - exchanges->arrivals.front()) / toolSteps;
    };
}

/// The deltas go out a hundred to a write, or the server's system calls would outweigh the client's work.
Script longAnswer() {
    Script script;
    std::string hundred;
    for (int delta = 0; delta < 100; ++delta) {
        hundred += R"(data: {"id":"chatcmpl-1","object":"chat.completion.chunk","model":"m","choices":[{"index":0,)"
                   R"("delta":{"content":"word "},"finish_reason":null}]})"
                   "\n\n";
    }
    for (int sent = 0; sent < answerDeltas; sent += 100) {
        script.raw(hundred);
    }
    return script.finish();
}

Measurement manyDeltas(Contender contender) {
    return [=](Workstation& station) {
        const auto launch = contender(station, {});
        serveInOrder(station, {longAnswer()});
        std::string reply;
        for (int delta = 0; delta < answerDeltas; ++delta) {
            reply += "word ";
        }
        return timeToReply(launch, reply);
    };
}

/// One exchange of a client that sends `requestBytes` and reads the answer without looking at it.
Measurement bareExchange(const Script& script, std::size_t requestBytes, std::size_t repeats) {
    return [=](Workstation& station) {
        serveInOrder(station, std::vector(repeats, script));
        const auto url = station.model.url();
        httplib::Client client(url.substr(0, url.rfind('/')));
        client.set_keep_alive(true);
        client.set_tcp_nodelay(true);
        const std::string body(requestBytes, ' ');
        const auto start = BenchClock::now();
        for (std::size_t count = 0; count < repeats; ++count) {
            const auto reply = client.Post("/v1/chat/completions", body, "application/json");
            ensureDone(reply && reply->status == 200, "the model server refused");
        }
        return Elapsed(BenchClock::now() - start) / repeats;
    };
}

} // namespace

Measurement piReadStep() {
    return oneStep(piAsking, "read", {{"path", "note.txt"}});
}

std::vector<Workload> workloadsBesidePi() {
    const Json read{{"path", "note.txt"}};
    const Json bash{{"command", "true"}};
    const auto bareAnswer = bareExchange(Script::answer("Paris"), 6000, 1);
    const auto bareStep = bareExchange(Script::calling("read", read), 30000, toolSteps);
    std::vector<Workload> workloads{
        {"question", "One question, service running", 0.10, oneAnswer(bazilionAsking), "Pi", oneAnswer(piAsking),
         bareAnswer},
        {"cold", "One question, service not running", 0.30, oneAnswer(bazilionAskingCold), "Pi", oneAnswer(piAsking),
         bareAnswer},
        {"read", "One step of 200 read calls", 0.20, oneStep(bazilionAsking, "read", read), "Pi", piReadStep(),
         bareStep},
        {"bash", "One step of 200 bash calls", 0.25, oneStep(bazilionAsking, "bash", bash), "Pi",
         oneStep(piAsking, "bash", bash), bareStep},
        {"deltas", "An answer of 50,000 deltas", 0.15, manyDeltas(bazilionAsking), "Pi", manyDeltas(piAsking),
         bareExchange(longAnswer(), 6000, 1)},
        {"history", "First answer after 2,000 messages", 0.20, oneAnswer(bazilionAsking, true), "Pi",
         oneAnswer(piAsking, true), bareExchange(Script::answer("Paris"), 500000, 1)},
    };
    for (auto& workload : workloads) {
        workload.lacks = std::filesystem::exists(peerProgram("pi")) ? "" : "Pi";
    }
    return workloads;
}

} // namespace bazilion::testing
