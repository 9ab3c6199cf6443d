#pragma once

#include "service/engine/model.h"

namespace bazilion {

inline constexpr std::int64_t bytesPerToken = 4;

// Estimates that need no tokenizer.
std::int64_t estimateTokens(std::string_view text);
std::int64_t estimateTokens(const Message& message);

/// Of the system prompt and the tools.
std::int64_t overheadOf(const ModelRequest& request);

/// The server has counted far fewer tokens than it was sent, so it has dropped some.
bool wasPromptCut(std::int64_t estimatedTokens, const Usage& reported);

/// The reply's usage, with estimates in place of counts that are missing or that a cut has spoilt.
Usage billableUsage(const ModelRequest& request, const Message& reply, bool isWhole);

/// Follows the size of a request as it grows.
class ContextGauge {
public:
    explicit ContextGauge(const ModelRequest& request);

    void add(const Message& message);

    std::int64_t estimate() const { return m_estimate; }

    /// The estimate, raised to what the server has counted.
    std::int64_t tokens() const { return m_tokens; }

private:
    std::int64_t m_estimate;
    std::int64_t m_tokens;
};

} // namespace bazilion
