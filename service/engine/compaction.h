#pragma once

#include "service/engine/model.h"

#include <span>

namespace bazilion {

/// The size of a request above which it is compacted first.
std::int64_t compactionThreshold(std::int64_t window);

/// Splits a transcript into a part to summarise and a tail to keep. The tail starts at a message of the user's or at a
/// reply, so a call never loses its result.
class Compaction {
public:
    /// `overhead` is what the system prompt and the tools take of the window.
    Compaction(std::span<const Entry> transcript, std::int64_t window, std::int64_t overhead);

    bool hasWork() const { return m_oldTokens > 0; }

    /// A summary can be expected to be much shorter than what it replaces.
    bool isWorthwhile() const { return m_oldTokens > m_room / 4; }

    /// It offers no tools, and is cut to fit the window.
    ModelRequest request() const;

    /// The fact to record. It quotes the user's latest message, and mail after that, if the tail lacks them.
    Entry entry(std::string_view summary, std::int64_t tokensBefore, Timestamp now) const;

private:
    std::int64_t m_window;
    std::int64_t m_room; ///< For messages, below the threshold.
    std::string m_earlierSummary;
    std::vector<MessagePtr> m_old;
    std::int64_t m_oldTokens = 0;
    std::string m_firstKeptId;
    std::string m_task;
    std::string m_mail;
};

} // namespace bazilion
