#include "service/turns/chat_window.h"

#include "service/engine/history.h"

#include <algorithm>

namespace bazilion {
namespace {

/// The facts just before a message say what it is, so no cut may part them from it.
std::size_t withLeadingFacts(std::span<const Entry> entries, std::size_t index) {
    while (index > 0 && !entries[index - 1].message) {
        --index;
    }
    return index;
}

/// The filter needs nothing from before a user's message, once it has seen the facts that lead up to that.
std::size_t firstCertain(std::span<const Entry> entries) {
    const auto message = std::ranges::find_if(entries, [](const Entry& entry) { return entry.message != nullptr; });
    const auto fromUser =
        std::find_if(std::ranges::next(message, 1, entries.end()), entries.end(),
                     [](const Entry& entry) { return entry.message && entry.message->role == Role::User; });
    const auto index = static_cast<std::size_t>(fromUser - entries.begin());
    return index == entries.size() ? index : withLeadingFacts(entries, index);
}

} // namespace

Result<ChatWindow> ChatWindow::load(Transcript& transcript, const Need& need) {
    for (std::size_t bytes = 256 * 1024;; bytes *= 4) {
        auto end = TRY(transcript.loadEnd(bytes));
        ChatWindow window;
        window.m_isWhole = end.isWhole;
        for (auto& entry : end.entries) {
            window.add(std::move(entry));
        }
        if (!end.isWhole) {
            window.keep(firstCertain(window.m_entries), window.m_entries.size());
        }
        if (window.meets(need)) {
            return window;
        }
    }
}

bool ChatWindow::holdsLivePart() const {
    const auto live = liveEntriesOf(m_entries);
    return live.compaction != nullptr && live.compaction->filesSeen().is_object() &&
           live.entries.front().id == stringAt(live.compaction->fact, "firstKeptEntryId");
}

void ChatWindow::completeSummary(Entry& compaction) const {
    auto seen = Json::object();
    auto warned = Json::object();
    for (const auto& entry : m_entries) {
        if (const Json& files = entry.filesSeen(); files.is_object()) {
            seen.update(files);
        }
        if (entry.factType == fact::warning) {
            warned[stringAt(entry.fact, "about")] = true;
        } else if (const Json& earlier = memberOf(memberOf(entry.fact, "details"), "warned"); earlier.is_object()) {
            warned.update(earlier);
        }
    }
    compaction.fact["details"]["seen"] = std::move(seen);
    compaction.fact["details"]["warned"] = std::move(warned);
}

void ChatWindow::add(Entry entry) {
    if (m_filter.shows(entry)) {
        m_shown.push_back(entry);
    }
    m_entries.push_back(std::move(entry));
}

void ChatWindow::shrink() {
    constexpr std::size_t keptForChat = 500;
    if (m_entries.size() < 2 * keptForChat || !holdsLivePart()) {
        return;
    }
    if (const auto kept = std::max(keptForChat, liveEntriesOf(m_entries).entries.size());
        kept + keptForChat <= m_entries.size()) {
        keep(withLeadingFacts(m_entries, m_entries.size() - kept), m_entries.size());
        m_isWhole = false;
    }
}

void ChatWindow::endAt(const std::string& id) {
    const auto last = std::ranges::find(m_entries.rbegin(), m_entries.rend(), id, &Entry::id);
    keep(0, static_cast<std::size_t>(last.base() - m_entries.begin()));
}

void ChatWindow::keep(std::size_t first, std::size_t end) {
    // What is shown comes in the same order, so each end of it loses as many as it has of those that go.
    auto shown = std::span(m_shown);
    for (const auto& entry : std::span(m_entries).first(first)) {
        shown = !shown.empty() && shown.front().id == entry.id ? shown.subspan(1) : shown;
    }
    for (const auto& entry : std::views::reverse(std::span(m_entries).subspan(end))) {
        shown = !shown.empty() && shown.back().id == entry.id ? shown.first(shown.size() - 1) : shown;
    }
    const auto kept = std::span(m_entries).subspan(first, end - first);
    m_shown = std::vector(std::make_move_iterator(shown.begin()), std::make_move_iterator(shown.end()));
    m_entries = std::vector(std::make_move_iterator(kept.begin()), std::make_move_iterator(kept.end()));
}

} // namespace bazilion
