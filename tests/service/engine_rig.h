#pragma once

#include "core/base/ids.h"
#include "service/engine/agent_loop.h"
#include "service/engine/history.h"
#include "service/engine/transcript.h"
#include "service/providers/endpoint.h"
#include "tests/service/fixtures/service_testing.h"

namespace bazilion::testing {

/// Jumps to the end of each wait.
struct JumpingClock : Clock {
    Timestamp now() const override { return time; }
    bool sleepUntil(Timestamp end, std::stop_token /*stop*/) override {
        waits.push_back(end - std::exchange(time, end));
        return true;
    }

    Timestamp time = *parseIsoTime("2027-03-28T01:00:00Z");
    std::vector<Milliseconds> waits;
};

/// Keeps what a turn records, and answers every call with `output`.
struct Recorder : TurnSink, ToolRunner {
    std::span<const Entry> entries() const override { return recorded; }
    Status record(std::vector<Entry> more) override {
        if (diskFull) {
            return fileFailure("write", "t", ENOSPC);
        }
        recorded.insert(recorded.end(), more.begin(), more.end());
        return {};
    }
    void replyGrew(const std::string& /*entryId*/, const Message& /*reply*/) override {}
    void retrying(const std::string& /*reason*/, Timestamp at) override { shownWaits.push_back(at); }
    void retryStarted() override {}
    void compacting() override {}
    void toolStarted() override {}
    ToolOutcome run(const ToolCall& call, std::stop_token /*stop*/) override {
        ran.push_back(call.name);
        return {output};
    }

    std::vector<Entry> recorded;
    std::string output = "done";
    bool diskFull = false;
    std::vector<Timestamp> shownWaits;
    Lines ran;
};

inline Entry userEntry(const std::string& text) {
    return messageEntry(text, {}, {.parts = {TextPart{text}}});
}

/// The agent loop and a real wire API against the scripted model, with no service around them.
struct EngineRig {
    /// One turn, on what the earlier ones have recorded.
    Status run(const std::string& text = "hi") {
        recorder.recorded.push_back(messageEntry(newUuid(), {}, {.parts = {TextPart{text}}}));
        return withLoop([this](AgentLoop& loop) { return loop.run(recorder, {}); });
    }

    Status compact() {
        return withLoop([](AgentLoop& loop) { return loop.compact({}); });
    }

    Status withLoop(const std::function<Status(AgentLoop&)>& use) {
        const auto open = openModel({"p", api, must(normalisedUrl(server.url(), api))}, model, http, clock);
        AgentLoop loop(*open, recorder, clock, {"Be brief.", historyOf(recorder.recorded), tools, reasoning},
                       model.contextWindow);
        return use(loop);
    }

    /// Through a transcript on disk, as after a restart.
    void reload() {
        const Scratch scratch;
        must(Transcript(scratch / "t.jsonl").append(recorder.recorded, "/"));
        recorder.recorded = must(Transcript(scratch / "t.jsonl").load());
    }

    const Message& lastMessage() const { return *recorder.recorded.back().message; }

    WireApi api = WireApi::OpenaiChat;
    ModelInfo model{"m"};
    std::vector<ToolSpec> tools;
    Reasoning reasoning = Reasoning::Off;
    ScriptedModel server;
    HttpClient http;
    JumpingClock clock;
    Recorder recorder;
};

} // namespace bazilion::testing
