#include "service/engine/agent_loop.h"

#include "core/base/ids.h"
#include "core/text/strings.h"
#include "service/engine/compaction.h"
#include "service/engine/history.h"

#include <QRandomGenerator>

namespace bazilion {

struct AgentLoop::Attempt {
    std::string entryId = newUuid();
    Message reply;
    std::optional<Milliseconds> reasoningTime;
    std::optional<ModelFailure> failure;
};

namespace {

std::unexpected<Error> turnStopped() {
    return fail(ErrorCode::Cancelled, "The turn was stopped.");
}

/// Half a second, then doubling. The jitter keeps Agents that failed together from retrying together.
Milliseconds backoff(int retry) {
    const int base = 500 << retry;
    return Milliseconds(base + QRandomGenerator::global()->bounded(base / 4));
}

/// When to try again, or the error that ends the turn.
Result<Timestamp> planRetry(const ModelFailure& failure, int retry, Timestamp now) {
    const auto& error = failure.error;
    if (!failure.transient) {
        return std::unexpected(error);
    }
    if (failure.retryAt && *failure.retryAt > now + longestRetryWait) {
        return fail(error.code, "{} It asks to wait until {}. Continue then, or choose another model.", error.message,
                    toIsoTime(*failure.retryAt));
    }
    if (retry == maxRetries) {
        return fail(error.code, "{} That was the last of {} attempts. Continue when the server is well again.",
                    error.message, maxRetries + 1);
    }
    return std::max(failure.retryAt.value_or(now), now + backoff(retry));
}

} // namespace

Entry warningEntry(std::string_view about, std::string_view text, Timestamp now) {
    return factEntry(newUuid(), now, fact::warning, {{"about", about}, {"text", text}});
}

Entry compactionFailureEntry(const Error& error, Timestamp now) {
    return warningEntry("compaction",
                        "The conversation was not compacted, and its history stays as it is. " + error.message, now);
}

bool holdsWarning(std::span<const Entry> entries, std::string_view about) {
    return std::ranges::any_of(entries, [&](const Entry& entry) {
        return (entry.factType == fact::warning && stringAt(entry.fact, "about") == about) ||
               (entry.factType == fact::compaction &&
                memberOf(memberOf(entry.fact, "details"), "warned").contains(about));
    });
}

Status AgentLoop::run(ToolRunner& tools, std::stop_token stop) {
    for (int step = 0; step < maxStepsPerTurn; ++step) {
        TRY(makeRoom(stop));
        const auto reply = TRY(nextReply(stop));
        const auto calls = reply->all<ToolCall>();
        // After tool calls, silence is a way of being done. As the whole answer it is a fault.
        if (step == 0 && calls.empty() && reply->stopReason == StopReason::Stop && trimmed(reply->text()).empty()) {
            return fail(ErrorCode::ProviderFailed,
                        "The model's reply was empty. Continue to ask again, or choose another model.");
        }
        add(reply);
        if (calls.empty()) {
            return {};
        }
        for (const auto* call : calls) {
            add(TRY(runCall(tools, *call, stop)));
        }
        if (auto specs = tools.changedSpecs(stop)) {
            m_request.tools = std::move(*specs);
            ++m_request.toolsRevision;
            m_gauge = ContextGauge(m_request);
        }
    }
    return fail(ErrorCode::LimitExceeded, "The turn reached its limit of {} steps. Continue if the work is on track.",
                maxStepsPerTurn);
}

Status AgentLoop::compact(std::stop_token stop) {
    constexpr std::int64_t smallestWindow = 2048;
    constexpr std::int64_t usualWindow = 32768;
    auto window = m_window.value_or(std::max(2 * m_gauge.tokens(), usualWindow));
    while (true) {
        const Compaction compaction(m_sink.entries(), window, overheadOf(m_request));
        if (!compaction.hasWork()) {
            return fail(ErrorCode::InvalidInput, "The conversation has nothing to compact.");
        }
        m_sink.compacting();
        const auto request = compaction.request();
        const auto tried = ask(request, Streams::Nowhere, stop);
        const bool lackedRoom = tried.failure ? tried.failure->overflow : tried.reply.stopReason == StopReason::Length;
        if (lackedRoom && request.estimatedTokens > smallestWindow / 2 && window / 2 >= smallestWindow) {
            window = std::min(window / 2, request.estimatedTokens);
            continue;
        }
        if (tried.failure) {
            return std::unexpected(tried.failure->error);
        }
        const auto summary = tried.reply.text();
        if (lackedRoom || trimmed(summary).empty()) {
            return fail(ErrorCode::ProviderFailed, "{} Try again, or choose another model.",
                        lackedRoom ? "The model's summary was cut off." : "The model's summary was empty.");
        }
        TRY(m_sink.record({compaction.entry(summary, m_gauge.tokens(), m_clock.now())}));
        m_request.messages = historyOf(m_sink.entries());
        m_gauge = ContextGauge(m_request);
        return {};
    }
}

/// A summary that the model fails to write does not end the turn: the history may still fit.
Status AgentLoop::makeRoom(std::stop_token stop) {
    constexpr int stepsAfterFailure = 10;
    m_stepsUntilNextSummary = std::max(m_stepsUntilNextSummary - 1, 0);
    if (!m_window || m_stepsUntilNextSummary > 0 || m_gauge.tokens() <= compactionThreshold(*m_window)) {
        return {};
    }
    // By our own count there may be little to summarise, when the server's has found the window full.
    const Compaction compaction(m_sink.entries(), *m_window, overheadOf(m_request));
    if (!compaction.hasWork() || (!compaction.isWorthwhile() && m_gauge.tokens() == m_gauge.estimate())) {
        return {};
    }
    auto compacted = compact(stop);
    if (compacted || compacted.error().code != ErrorCode::ProviderFailed) {
        return compacted;
    }
    m_stepsUntilNextSummary = stepsAfterFailure;
    return m_sink.record({compactionFailureEntry(compacted.error(), m_clock.now())});
}

Result<MessagePtr> AgentLoop::nextReply(std::stop_token stop) {
    m_request.estimatedTokens = m_gauge.estimate();
    auto tried = ask(m_request, Streams::ToChat, stop);
    if (tried.failure && tried.failure->overflow) {
        // Whatever was believed of the window, it is smaller than this request.
        m_window = std::min(m_window.value_or(m_gauge.tokens()), m_gauge.tokens());
        if (const auto compacted = compact(stop)) {
            m_request.estimatedTokens = m_gauge.estimate();
            tried = ask(m_request, Streams::ToChat, stop);
        } else if (compacted.error().code == ErrorCode::ProviderFailed) {
            TRY(m_sink.record({compactionFailureEntry(compacted.error(), m_clock.now())}));
        } else if (compacted.error().code != ErrorCode::InvalidInput) {
            return std::unexpected(compacted.error());
        }
    }
    if (!tried.failure) {
        return recordReply(std::move(tried));
    }
    // The person has read what streamed, so it stays; a call that never ended does not.
    const auto error = tried.failure->error;
    std::erase_if(tried.reply.parts, [](const Part& part) { return std::holds_alternative<ToolCall>(part); });
    tried.reply.stopReason = stop.stop_requested() ? StopReason::Aborted : StopReason::Error;
    if (!tried.reply.parts.empty()) {
        TRY(recordReply(std::move(tried)));
    }
    return std::unexpected(error);
}

/// The last attempt. Its failure, if it has one, is final.
AgentLoop::Attempt AgentLoop::ask(const ModelRequest& request, Streams streams, std::stop_token stop) {
    for (int retry = 0; !stop.stop_requested(); ++retry) {
        auto tried = attempt(request, streams, stop);
        if (!tried.failure) {
            return tried;
        }
        const Result<Timestamp> retryAt =
            stop.stop_requested() ? turnStopped() : planRetry(*tried.failure, retry, m_clock.now());
        if (!retryAt) {
            tried.failure->error = retryAt.error();
            return tried;
        }
        m_sink.retrying(tried.failure->error.message, *retryAt);
        m_clock.sleepUntil(*retryAt, stop);
        m_sink.retryStarted();
    }
    return {.failure = ModelFailure{turnStopped().error()}};
}

AgentLoop::Attempt AgentLoop::attempt(const ModelRequest& request, Streams streams, std::stop_token stop) {
    Attempt tried{.reply = {.role = Role::Assistant, .time = m_clock.now()}};
    const Stopwatch stopwatch;
    const auto grew = [&] {
        if (streams == Streams::Nowhere) {
            return;
        }
        const auto& parts = tried.reply.parts;
        if (std::holds_alternative<ThinkingPart>(tried.reasoningTime ? parts.back() : parts.front())) {
            tried.reasoningTime = stopwatch.elapsed();
        }
        m_sink.replyGrew(tried.entryId, tried.reply);
    };
    if (auto streamed = m_model.stream(request, tried.reply, grew, stop); !streamed) {
        tried.failure = std::move(streamed).error();
    }
    return tried;
}

std::optional<Entry> AgentLoop::warningAbout(const Message& reply) {
    constexpr std::int64_t smallestUsualWindow = 4096;
    constexpr std::string_view noCounts = "no-counts";
    const auto sent = m_request.estimatedTokens;
    const bool wasCut = wasPromptCut(sent, reply.usage);
    const bool cannotTell = reply.usage.prompt() == 0 && !reply.wasCutShort() && sent > smallestUsualWindow;
    if ((!wasCut && !cannotTell) || std::exchange(m_warnedOfCounts, true) ||
        (cannotTell && holdsWarning(m_sink.entries(), noCounts))) {
        return std::nullopt;
    }
    const auto finding =
        wasCut
            ? fmt::format("The server seems to have cut the prompt: it counted {} tokens of about {}.",
                          reply.usage.prompt(), sent)
            : fmt::format("The server counts no tokens, so it may have cut this prompt of about {} unnoticed.", sent);
    return warningEntry(wasCut ? "cut-prompt" : noCounts,
                        finding + " Give the model more context on the server, or set its true context window in "
                                  "Settings. Budgets go by Bazilion's estimate.",
                        m_clock.now());
}

Result<MessagePtr> AgentLoop::recordReply(Attempt attempt) {
    const auto now = m_clock.now();
    if (!m_window && wasPromptCut(m_request.estimatedTokens, attempt.reply.usage)) {
        m_window = attempt.reply.usage.prompt();
    }
    std::vector<Entry> entries;
    if (auto warning = warningAbout(attempt.reply)) {
        entries.push_back(std::move(*warning));
    }
    if (attempt.reasoningTime) {
        entries.push_back(factEntry(newUuid(), now, fact::reasoning, {{"durationMs", attempt.reasoningTime->count()}}));
    }
    auto reply = entries.emplace_back(messageEntry(attempt.entryId, now, std::move(attempt.reply))).message;
    TRY(m_sink.record(std::move(entries)));
    return reply;
}

Result<MessagePtr> AgentLoop::runCall(ToolRunner& tools, const ToolCall& call, std::stop_token stop) {
    if (stop.stop_requested()) {
        return turnStopped();
    }
    m_sink.toolStarted();
    auto outcome = call.fault.empty() ? tools.run(call, stop) : ToolOutcome{.text = call.fault, .isError = true};
    Message result{.role = Role::ToolResult,
                   .parts = {TextPart{std::move(outcome.text)}},
                   .time = m_clock.now(),
                   .callId = call.id,
                   .toolName = call.name,
                   .isError = outcome.isError,
                   .details = std::move(outcome.details)};
    std::ranges::move(outcome.images, std::back_inserter(result.parts));
    const auto entry = messageEntry(newUuid(), m_clock.now(), std::move(result));
    TRY(m_sink.record({entry}));
    return entry.message;
}

void AgentLoop::add(MessagePtr message) {
    m_gauge.add(*message);
    m_request.messages.push_back(std::move(message));
}

} // namespace bazilion
