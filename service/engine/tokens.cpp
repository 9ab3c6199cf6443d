#include "service/engine/tokens.h"

#include <algorithm>
#include <bit>

namespace bazilion {

std::int64_t estimateTokens(std::string_view text) {
    // A character of three or four bytes, as Chinese has them, is about one token.
    const auto wide = std::ranges::count_if(text, [](char byte) { return static_cast<unsigned char>(byte) >= 0xE0; });
    return (std::ssize(text) + wide + bytesPerToken - 1) / bytesPerToken;
}

std::int64_t estimateTokens(const Message& message) {
    constexpr std::int64_t framingTokens = 4;
    constexpr std::int64_t imageTokens = 1200;
    auto tokens = framingTokens;
    for (const auto& part : message.parts) {
        if (const auto* text = std::get_if<TextPart>(&part)) {
            tokens += estimateTokens(text->text);
        } else if (const auto* thinking = std::get_if<ThinkingPart>(&part)) {
            tokens += estimateTokens(thinking->text);
        } else if (const auto* call = std::get_if<ToolCall>(&part)) {
            tokens += framingTokens + estimateTokens(call->name) + estimateTokens(toText(call->arguments));
        } else {
            tokens += imageTokens;
        }
    }
    return tokens;
}

std::int64_t overheadOf(const ModelRequest& request) {
    auto tokens = estimateTokens(request.systemPrompt);
    for (const auto& tool : request.tools) {
        tokens += estimateTokens(tool.name) + estimateTokens(tool.description) +
                  estimateTokens(toText(tool.parameters.json()));
    }
    return tokens;
}

bool wasPromptCut(std::int64_t estimatedTokens, const Usage& reported) {
    constexpr std::int64_t smallestWindow = 2000;
    const auto counted = reported.prompt();
    // Windows are powers of two, so a count at one needs less of a gap to be believed a cut.
    const bool fillsAWindow = counted > 0 && std::has_single_bit(static_cast<std::uint64_t>(counted + (counted % 2)));
    return counted >= smallestWindow && counted * 100 < estimatedTokens * (fillsAWindow ? 85 : 45);
}

Usage billableUsage(const ModelRequest& request, const Message& reply, bool isWhole) {
    auto usage = reply.usage;
    if (usage.prompt() == 0 || wasPromptCut(request.estimatedTokens, usage)) {
        usage.input = request.estimatedTokens - usage.cacheRead - usage.cacheWrite;
    }
    // A stream that broke off has at most the count that it began with.
    if ((usage.output == 0 || !isWhole) && !reply.parts.empty()) {
        usage.output = std::max(usage.output, estimateTokens(reply));
    }
    return usage;
}

ContextGauge::ContextGauge(const ModelRequest& request) : m_estimate(overheadOf(request)), m_tokens(m_estimate) {
    for (const auto& message : request.messages) {
        add(*message);
    }
}

void ContextGauge::add(const Message& message) {
    auto tokens = estimateTokens(message);
    // Earlier reasoning is not sent to another model, and many servers drop it. One that keeps it counts it.
    for (const auto* thinking : message.all<ThinkingPart>()) {
        tokens -= estimateTokens(thinking->text);
    }
    m_estimate += tokens;
    m_tokens = message.usage.prompt() > 0 ? std::max(m_estimate, message.usage.total()) : m_tokens + tokens;
}

} // namespace bazilion
