#include "service/engine/agent_loop.h"

#include "core/base/ids.h"
#include "core/text/strings.h"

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

Status AgentLoop::run(ModelRequest request, std::stop_token stop) {
    for (int step = 0; step < maxStepsPerTurn; ++step) {
        const auto reply = TRY(nextReply(request, stop));
        const auto calls = reply->all<ToolCall>();
        // After tool calls, silence is a way of being done. As the whole answer it is a fault.
        if (step == 0 && calls.empty() && reply->stopReason == StopReason::Stop && trimmed(reply->text()).empty()) {
            return fail(ErrorCode::ProviderFailed,
                        "The model's reply was empty. Continue to ask again, or choose another model.");
        }
        if (calls.empty()) {
            return {};
        }
        request.messages.push_back(reply);
        for (const auto* call : calls) {
            request.messages.push_back(TRY(runCall(*call, stop)));
        }
    }
    return fail(ErrorCode::LimitExceeded, "The turn reached its limit of {} steps. Continue if the work is on track.",
                maxStepsPerTurn);
}

Result<MessagePtr> AgentLoop::nextReply(const ModelRequest& request, std::stop_token stop) {
    for (int retry = 0; !stop.stop_requested(); ++retry) {
        auto tried = attempt(request, stop);
        if (!tried.failure) {
            return recordReply(std::move(tried));
        }
        const Result<Timestamp> retryAt =
            stop.stop_requested() ? turnStopped() : planRetry(*tried.failure, retry, m_clock.now());
        if (!retryAt) {
            // The person has read what streamed, so it stays; a call that never ended does not.
            std::erase_if(tried.reply.parts, [](const Part& part) { return std::holds_alternative<ToolCall>(part); });
            tried.reply.stopReason = stop.stop_requested() ? StopReason::Aborted : StopReason::Error;
            if (!tried.reply.parts.empty()) {
                TRY(recordReply(std::move(tried)));
            }
            return std::unexpected(retryAt.error());
        }
        m_sink.retrying(tried.failure->error.message, *retryAt);
        m_clock.sleepUntil(*retryAt, stop);
        m_sink.retryStarted();
    }
    return turnStopped();
}

AgentLoop::Attempt AgentLoop::attempt(const ModelRequest& request, std::stop_token stop) {
    Attempt tried{.reply = {.role = Role::Assistant, .time = m_clock.now()}};
    const Stopwatch stopwatch;
    const auto grew = [&] {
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

Result<MessagePtr> AgentLoop::recordReply(Attempt attempt) {
    const auto now = m_clock.now();
    std::vector<Entry> entries;
    if (attempt.reasoningTime) {
        entries.push_back(factEntry(newUuid(), now, fact::reasoning, {{"durationMs", attempt.reasoningTime->count()}}));
    }
    auto reply = entries.emplace_back(messageEntry(attempt.entryId, now, std::move(attempt.reply))).message;
    TRY(m_sink.record(std::move(entries)));
    return reply;
}

Result<MessagePtr> AgentLoop::runCall(const ToolCall& call, std::stop_token stop) {
    if (stop.stop_requested()) {
        return turnStopped();
    }
    m_sink.toolStarted();
    auto outcome = call.fault.empty() ? m_tools.run(call, stop) : ToolOutcome{.text = call.fault, .isError = true};
    Message result{.role = Role::ToolResult,
                   .parts = {TextPart{std::move(outcome.text)}},
                   .time = m_clock.now(),
                   .callId = call.id,
                   .toolName = call.name,
                   .isError = outcome.isError,
                   .details = std::move(outcome.details)};
    if (outcome.image) {
        result.parts.emplace_back(std::move(*outcome.image));
    }
    const auto entry = messageEntry(newUuid(), m_clock.now(), std::move(result));
    TRY(m_sink.record({entry}));
    return entry.message;
}

} // namespace bazilion
