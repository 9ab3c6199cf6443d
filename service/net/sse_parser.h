#pragma once

#include "core/base/result.h"
#include "core/base/time.h"

#include <functional>

namespace bazilion {

struct SseEvent {
    std::string name;
    std::string data;
};

/// Server-sent events, as the HTML standard defines them, from a stream cut anywhere.
class SseParser {
public:
    static constexpr std::size_t maxEventBytes = 16 * 1024 * 1024;

    explicit SseParser(std::function<void(const SseEvent&)> onEvent) : m_onEvent(std::move(onEvent)) {}

    Status feed(std::string_view bytes);
    /// Hands over a last event that lacks its empty line, as some servers send it.
    void finish();

    // For resuming the stream: the last `id` and `retry` that it gave.
    const std::string& lastId() const { return m_lastId; }
    std::optional<Milliseconds> retry() const { return m_retry; }

private:
    void takeLine(std::string_view line);

    std::function<void(const SseEvent&)> m_onEvent;
    std::string m_line;
    SseEvent m_event;
    std::string m_id;
    std::string m_lastId;
    std::optional<Milliseconds> m_retry;
    bool m_hasData = false;
    bool m_afterCarriageReturn = false;
};

} // namespace bazilion
