#include "core/text/line_splitter.h"

#include <utility>

namespace bazilion {

void LineSplitter::append(std::string_view bytes) {
    constexpr std::size_t keptCapacity = 256 * 1024;
    m_buffer.erase(0, m_lineStart);
    m_scanned -= std::exchange(m_lineStart, 0);
    if (m_buffer.empty() && m_buffer.capacity() > keptCapacity) {
        m_buffer.shrink_to_fit();
    }
    m_buffer.append(bytes);
}

std::optional<LineSplitter::Line> LineSplitter::next() {
    for (auto end = m_buffer.find('\n', m_scanned); end != std::string::npos; end = m_buffer.find('\n', m_scanned)) {
        auto text = std::string_view(m_buffer).substr(m_lineStart, end - m_lineStart);
        m_lineStart = m_scanned = end + 1;
        if (std::exchange(m_dropping, false)) {
            continue;
        }
        if (text.size() > m_maxLineBytes) {
            return Line{.tooLong = true};
        }
        if (text.ends_with('\r')) {
            text.remove_suffix(1);
        }
        return Line{.text = text};
    }
    m_scanned = m_buffer.size();
    if (m_dropping || m_scanned - m_lineStart > m_maxLineBytes) {
        m_lineStart = m_scanned;
        if (!std::exchange(m_dropping, true)) {
            return Line{.tooLong = true};
        }
    }
    return std::nullopt;
}

} // namespace bazilion
