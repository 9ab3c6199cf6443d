#pragma once

#include "service/engine/transcript.h"
#include "service/turns/chat_blocks.h"
#include "service/turns/chat_filter.h"

namespace bazilion {

/// The newest entries of a transcript. Time and memory then follow what is used, not a conversation's age.
class ChatWindow {
public:
    using Need = std::function<bool(const ChatWindow&)>;

    /// Reads more and more of the transcript's end, until the window meets the need or is whole.
    static Result<ChatWindow> load(Transcript& transcript, const Need& need);

    const std::vector<Entry>& entries() const { return m_entries; }
    /// Those of the entries that the filter lets through.
    const std::vector<Entry>& shown() const { return m_shown; }
    bool isVeiled() const { return m_filter.isVeiled(); }
    bool meets(const Need& need) const { return m_isWhole || need(*this); }

    /// It has all that the model still gets, and a summary that knows which files the Agent has seen.
    bool holdsLivePart() const;
    /// Writes those files, and the warnings that were given, into a new summary, so that no turn needs the entries
    /// before it.
    void completeSummary(Entry& compaction) const;

    void add(Entry entry);
    /// Lets go of what neither the next turn nor the chat's first page needs.
    void shrink();
    /// Leaves out what follows the entry with this id.
    void endAt(const std::string& id);

private:
    void keep(std::size_t first, std::size_t end);

    std::vector<Entry> m_entries;
    std::vector<Entry> m_shown;
    ChatFilter m_filter;
    bool m_isWhole = true;
};

} // namespace bazilion
