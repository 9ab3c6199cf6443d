#pragma once

#include "core/text/utf8.h"

#include <mutex>

namespace bazilion {

/// The end of what a server has said outside the protocol. Thread-safe.
class NoiseLog {
public:
    static constexpr std::size_t keptBytes = 16 * 1024;

    void add(std::string_view bytes) {
        const std::lock_guard lock(m_mutex);
        m_text.append(utf8Suffix(bytes, keptBytes));
        m_text.erase(0, m_text.size() - utf8Suffix(m_text, keptBytes).size());
    }

    std::string text() const {
        const std::lock_guard lock(m_mutex);
        return toValidText(m_text);
    }

private:
    mutable std::mutex m_mutex;
    std::string m_text;
};

} // namespace bazilion
