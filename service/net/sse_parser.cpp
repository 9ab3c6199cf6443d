#include "service/net/sse_parser.h"

#include "core/text/strings.h"

#include <charconv>
#include <utility>

namespace bazilion {

Status SseParser::feed(std::string_view bytes) {
    while (!bytes.empty()) {
        if (std::exchange(m_afterCarriageReturn, false) && bytes.front() == '\n') {
            bytes.remove_prefix(1);
            continue;
        }
        const auto upToLineFeed = bytes.substr(0, bytes.find('\n'));
        const auto text = upToLineFeed.substr(0, upToLineFeed.find('\r'));
        if (m_line.append(text).size() + m_event.data.size() > maxEventBytes) {
            return fail(ErrorCode::LimitExceeded, "it sent an event of over {} MiB", maxEventBytes >> 20U);
        }
        if (text.size() == bytes.size()) {
            break;
        }
        m_afterCarriageReturn = bytes[text.size()] == '\r';
        bytes.remove_prefix(text.size() + 1);
        takeLine(withoutBom(m_line));
        m_line.clear();
    }
    return {};
}

void SseParser::finish() {
    takeLine(std::exchange(m_line, {}));
    takeLine({});
}

void SseParser::takeLine(std::string_view line) {
    if (line.empty()) {
        m_lastId = m_id;
        if (std::exchange(m_hasData, false)) {
            m_onEvent(m_event);
        }
        m_event.name.clear();
        m_event.data.clear();
        return;
    }
    const auto name = line.substr(0, line.find(':'));
    auto value = line.substr(std::min(name.size() + 1, line.size()));
    if (value.starts_with(' ')) {
        value.remove_prefix(1);
    }
    if (name == "data") {
        m_event.data.append(std::exchange(m_hasData, true) ? "\n" : "").append(value);
    } else if (name == "event") {
        m_event.name = value;
    } else if (name == "id" && !value.contains('\0')) {
        m_id = value;
    } else if (std::uint32_t delay = 0;
               name == "retry" && std::from_chars(value.begin(), value.end(), delay).ec == std::errc{}) {
        m_retry = Milliseconds(delay);
    }
}

} // namespace bazilion
