#pragma once

#include "service/engine/model.h"
#include "service/engine/tokens.h"
#include "service/platform/clock.h"

#include <span>

namespace bazilion {

inline constexpr int maxStepsPerTurn = 500;
inline constexpr int maxRetries = 5;
/// A server that asks for a longer wait ends the turn.
inline constexpr std::chrono::minutes longestRetryWait{5};

struct ToolOutcome {
    std::string text;
    bool isError = false;
    Json details = Json::object();
    std::vector<ImagePart> images;
};

class ToolRunner {
public:
    virtual ~ToolRunner() = default;

    /// A failure is an outcome too: it goes back to the model.
    virtual ToolOutcome run(const ToolCall& call, std::stop_token stop) = 0;
    /// Asked before each further request: all the tools, if they are no longer those of the last one.
    virtual std::optional<std::vector<ToolSpec>> changedSpecs(std::stop_token /*stop*/) { return std::nullopt; }
};

/// Where a turn's progress goes.
class TurnSink {
public:
    virtual ~TurnSink() = default;

    /// The transcript so far.
    virtual std::span<const Entry> entries() const = 0;

    /// Returns once the entries are on disk.
    virtual Status record(std::vector<Entry> entries) = 0;
    /// The reply that will be recorded under this id has more in it.
    virtual void replyGrew(const std::string& entryId, const Message& reply) = 0;
    /// What had streamed is void, and the next attempt starts at that time.
    virtual void retrying(const std::string& reason, Timestamp at) = 0;
    virtual void retryStarted() = 0;

    /// The model is summarising, until the next entry is recorded.
    virtual void compacting() = 0;
    /// The first call of the last reply that has no result yet.
    virtual void toolStarted() = 0;
};

Entry warningEntry(std::string_view about, std::string_view text, Timestamp now);
Entry compactionFailureEntry(const Error& error, Timestamp now);
bool holdsWarning(std::span<const Entry> entries, std::string_view about);

/// Streams a reply, runs the tools that it calls, feeds back the results, and repeats until the model stops.
/// It compacts the history between rounds, before the window fills.
class AgentLoop {
public:
    /// With no `window`, it compacts only once the server says that a request does not fit.
    AgentLoop(Model& model, TurnSink& sink, Clock& clock, ModelRequest request, std::optional<std::int64_t> window = {})
        : m_model(model), m_sink(sink), m_clock(clock), m_request(std::move(request)), m_gauge(m_request),
          m_window(window) {}

    /// A call is recorded before it runs. After an error or a stop, the last reply may have calls with no result.
    Status run(ToolRunner& tools, std::stop_token stop);

    /// After a failure the history is as it was.
    Status compact(std::stop_token stop);

    std::int64_t contextTokens() const { return m_gauge.tokens(); }

private:
    struct Attempt;
    enum class Streams { ToChat, Nowhere };

    Status makeRoom(std::stop_token stop);
    Result<MessagePtr> nextReply(std::stop_token stop);
    Attempt ask(const ModelRequest& request, Streams streams, std::stop_token stop);
    Attempt attempt(const ModelRequest& request, Streams streams, std::stop_token stop);
    std::optional<Entry> warningAbout(const Message& reply);
    Result<MessagePtr> recordReply(Attempt attempt);
    Result<MessagePtr> runCall(ToolRunner& tools, const ToolCall& call, std::stop_token stop);
    void add(MessagePtr message);

    Model& m_model;
    TurnSink& m_sink;
    Clock& m_clock;
    ModelRequest m_request;
    ContextGauge m_gauge;
    std::optional<std::int64_t> m_window;
    int m_stepsUntilNextSummary = 0; ///< After one has failed.
    bool m_warnedOfCounts = false;
};

} // namespace bazilion
