#include "service/domain/memory/note_search.h"

#include "service/domain/memory/search_text.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace bazilion {
namespace {

/// A word that more notes hold than this is common. Ranking them all would make a search slower as the memory grows.
constexpr std::int64_t maxRankedNotes = 500;

using Phrases = std::vector<std::string>;

struct RankedNote {
    std::int64_t id = 0;
    double score = 0;
    std::string anyWord; ///< Matches each of the phrases that found it.
};

/// The time that FTS5 takes to mark a text grows with the square of its matches, so of a long note it gets one part.
Result<std::string> markBestPart(Sql& index, const std::vector<std::string>& parts, const std::string& anyWord) {
    TRY(index.run("PRAGMA temp_store = MEMORY"));
    TRY(index.run(fmt::format("CREATE VIRTUAL TABLE IF NOT EXISTS temp.parts USING fts5(body, tokenize = '{}')",
                              search_text::tokenizer)));
    TRY(index.run("BEGIN"));
    for (const auto& part : parts) {
        TRY(index.run("INSERT INTO parts (body) VALUES (?)", part));
    }
    const auto marked = TRY(index.value<std::string>(
        "SELECT highlight(parts, 0, ?, ?) FROM parts WHERE parts MATCH ? ORDER BY rank LIMIT 1",
        search_text::matchStart, search_text::matchEnd, anyWord));
    TRY(index.run("ROLLBACK"));
    return marked.value_or(parts.front());
}

Result<MemoryHit> hitFor(Sql& index, const RankedNote& note) {
    const auto rows = TRY(index.rows("SELECT key, body FROM notes, words WHERE id = ? AND words.rowid = id", note.id));
    if (rows.empty()) {
        return fail(ErrorCode::StorageFailed, "The search index is damaged. Build it anew.");
    }
    MemoryHit hit{.score = note.score};
    std::string text;
    rows.front().into(hit.key, text);
    if (const auto parts = search_text::partsOf(text); parts.size() > 1) {
        text = TRY(markBestPart(index, parts, note.anyWord));
    } else {
        text = TRY(index.value<std::string>(
                       "SELECT highlight(words, 1, ?, ?) FROM words WHERE words MATCH ? AND rowid = ?",
                       search_text::matchStart, search_text::matchEnd, note.anyWord, note.id))
                   .value_or(text);
    }
    hit.snippet = search_text::excerptOf(text);
    return hit;
}

class NoteRanking {
public:
    NoteRanking(Sql& index, std::size_t limit) : m_index(index), m_limit(limit) {}

    /// Ranks the `newest` notes that match, or all for -1. A note that is found twice keeps its higher score.
    Status add(const Phrases& phrases, std::string_view joint, std::int64_t newest) {
        const auto anyWord = fmt::format("{}", fmt::join(phrases, " OR "));
        for (const auto& row :
             TRY(m_index.rows("SELECT id, score FROM (SELECT rowid AS id, -bm25(words, 2, 1) AS score FROM words "
                              "WHERE words MATCH ? ORDER BY rowid DESC LIMIT ?) ORDER BY score DESC, id DESC LIMIT ?",
                              fmt::format("{}", fmt::join(phrases, joint)), newest, m_limit))) {
            RankedNote note{row.columns.at(0).toLongLong(), row.columns.at(1).toDouble(), anyWord};
            if (const auto known = std::ranges::find(m_notes, note.id, &RankedNote::id); known != m_notes.end()) {
                known->score = std::max(known->score, note.score);
            } else {
                m_notes.push_back(std::move(note));
            }
        }
        std::ranges::stable_sort(m_notes, std::greater(), &RankedNote::score);
        m_notes.resize(std::min(m_notes.size(), m_limit));
        return {};
    }

    bool isFull() const { return m_notes.size() == m_limit; }
    const std::vector<RankedNote>& notes() const { return m_notes; }

private:
    Sql& m_index;
    std::size_t m_limit;
    std::vector<RankedNote> m_notes;
};

} // namespace

Result<std::vector<MemoryHit>> searchNotes(Sql& index, std::string_view query, std::size_t limit) {
    Phrases telling;
    Phrases common;
    for (auto& phrase : search_text::phrasesOf(query)) {
        const auto holders = TRY(index.value<std::int64_t>(
            "SELECT count(*) FROM (SELECT 1 FROM words WHERE words MATCH ? LIMIT ?)", phrase, maxRankedNotes + 1));
        if (holders > 0) {
            (holders > maxRankedNotes ? common : telling).push_back(std::move(phrase));
        }
    }
    NoteRanking ranking(index, limit);
    if (!telling.empty()) {
        TRY(ranking.add(telling, " OR ", -1));
    }
    if (!common.empty()) {
        auto all = telling;
        all.insert(all.end(), common.begin(), common.end());
        TRY(ranking.add(all, " AND ", maxRankedNotes));
    }
    if (!common.empty() && !ranking.isFull()) {
        TRY(ranking.add(common, " OR ", maxRankedNotes));
    }
    std::vector<MemoryHit> hits;
    hits.reserve(ranking.notes().size());
    for (const auto& note : ranking.notes()) {
        hits.push_back(TRY(hitFor(index, note)));
    }
    return hits;
}

} // namespace bazilion
