#pragma once

#include "service/tools/tool.h"

namespace bazilion::coding {

/// Collects whole lines for as long as they fit the limits on a tool's output.
class LineBudget {
public:
    /// False, with nothing added, when the line does not fit.
    bool add(std::string_view line) {
        if (m_lines == maxOutputLines || m_text.size() + line.size() > maxOutputBytes) {
            return false;
        }
        m_text += line;
        ++m_lines;
        return true;
    }

    std::size_t lines() const { return m_lines; }
    const std::string& text() const { return m_text; }

private:
    std::string m_text;
    std::size_t m_lines = 0;
};

} // namespace bazilion::coding
