#pragma once

#include "service/engine/model.h"
#include "service/platform/clock.h"

namespace bazilion {

inline constexpr int maxStepsPerTurn = 500;
inline constexpr int maxRetries = 5;
/// A server that asks for a longer wait ends the turn.
inline constexpr std::chrono::minutes longestRetryWait{5};

struct ToolOutcome {
    std::string text;
    bool isError = false;
    Json details = Json::object();
    std::optional<ImagePart> image;
};

class ToolRunner {
public:
    virtual ~ToolRunner() = default;

    /// A failure is an outcome too: it goes back to the model.
    virtual ToolOutcome run(const ToolCall& call, std::stop_token stop) = 0;
};

/// Where a turn's progress goes.
class TurnSink {
public:
    virtual ~TurnSink() = default;

    /// Returns once the entries are on disk.
    virtual Status record(std::vector<Entry> entries) = 0;
    /// The reply that will be recorded under this id has more in it.
    virtual void replyGrew(const std::string& entryId, const Message& reply) = 0;
    /// What had streamed is void, and the next attempt starts at that time.
    virtual void retrying(const std::string& reason, Timestamp at) = 0;
    virtual void retryStarted() = 0;
    /// The first call of the last reply that has no result yet.
    virtual void toolStarted() = 0;
};

/// Streams a reply, runs the tools that it calls, feeds back the results, and repeats until the model stops.
class AgentLoop {
public:
    AgentLoop(Model& model, ToolRunner& tools, TurnSink& sink, Clock& clock)
        : m_model(model), m_tools(tools), m_sink(sink), m_clock(clock) {}

    /// A call is recorded before it runs. After an error or a stop, the last reply may have calls with no result.
    Status run(ModelRequest request, std::stop_token stop);

private:
    struct Attempt;

    Result<MessagePtr> nextReply(const ModelRequest& request, std::stop_token stop);
    Attempt attempt(const ModelRequest& request, std::stop_token stop);
    Result<MessagePtr> recordReply(Attempt attempt);
    Result<MessagePtr> runCall(const ToolCall& call, std::stop_token stop);

    Model& m_model;
    ToolRunner& m_tools;
    TurnSink& m_sink;
    Clock& m_clock;
};

} // namespace bazilion
