#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bazilion {

/// Turns a byte stream, however it was cut into reads, into lines of bounded size.
class LineSplitter {
public:
    struct Line {
        std::string_view text; ///< Without LF or CRLF. Valid until the next call.
        bool tooLong = false;  ///< Reported once, as soon as it is known; the rest of that line is dropped.
    };

    explicit LineSplitter(std::size_t maxLineBytes) : m_maxLineBytes(maxLineBytes) {}

    void append(std::string_view bytes);
    std::optional<Line> next();

private:
    std::size_t m_maxLineBytes;
    std::string m_buffer;
    std::size_t m_lineStart = 0;
    std::size_t m_scanned = 0;
    bool m_dropping = false;
};

} // namespace bazilion
