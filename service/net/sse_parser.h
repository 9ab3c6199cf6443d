#pragma once

#include "core/base/result.h"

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

private:
    void takeLine(std::string_view line);

    std::function<void(const SseEvent&)> m_onEvent;
    std::string m_line;
    SseEvent m_event;
    bool m_hasData = false;
    bool m_afterCarriageReturn = false;
};

} // namespace bazilion
