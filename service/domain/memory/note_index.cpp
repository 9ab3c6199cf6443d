#include "service/domain/memory/note_index.h"

#include "core/text/strings.h"
#include "service/domain/memory/note_files.h"
#include "service/domain/memory/search_text.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

namespace bazilion {
namespace {

/// Raise it when the tables or `search_text::indexed` change.
constexpr int noteIndexFormat = 1;
/// A word that more notes hold than this is common. Ranking them all would make a search slower as the memory grows.
constexpr std::int64_t maxRankedNotes = 500;

std::string indexedStampOf(const FolderEntry& note) {
    return fmt::format("{}:{}", note.stamp, note.changed.time_since_epoch().count());
}

struct RankedNote {
    std::int64_t id = 0;
    double score = 0;
    std::string expression; ///< That found it.
};

class NoteRanking {
public:
    NoteRanking(Sql& sql, std::size_t limit) : m_sql(sql), m_limit(limit) {}

    /// Ranks the `newest` notes that match, or all for -1. A note that is found twice keeps its higher score.
    Status add(const std::vector<std::string>& phrases, std::string_view joint, std::int64_t newest) {
        const auto expression = fmt::format("{}", fmt::join(phrases, joint));
        for (const auto& row : TRY(m_sql.rows("SELECT id, score FROM (SELECT rowid AS id, -bm25(words, 2, 1) AS score "
                                              "FROM words WHERE words MATCH ? "
                                              "ORDER BY rowid DESC LIMIT ?) ORDER BY score DESC, id DESC LIMIT ?",
                                              expression, newest, m_limit))) {
            RankedNote note{row.columns.at(0).toLongLong(), row.columns.at(1).toDouble(), expression};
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

    Result<std::vector<MemoryHit>> hits() const {
        std::vector<MemoryHit> found;
        found.reserve(m_notes.size());
        for (const auto& note : m_notes) {
            // Not snippet(), whose time grows with the square of the matches in a note.
            const auto rows = TRY(m_sql.rows("SELECT (SELECT key FROM notes WHERE id = words.rowid), "
                                             "highlight(words, 1, ?, ?) FROM words WHERE words MATCH ? AND rowid = ?",
                                             search_text::matchStart, search_text::matchEnd, note.expression, note.id));
            if (rows.empty()) {
                return fail(ErrorCode::StorageFailed, "The search index is damaged. Build it anew.");
            }
            auto& hit = found.emplace_back(MemoryHit{.score = note.score});
            rows.front().into(hit.key, hit.snippet);
            hit.snippet = search_text::excerptOf(hit.snippet);
        }
        return found;
    }

private:
    Sql& m_sql;
    std::size_t m_limit;
    std::vector<RankedNote> m_notes;
};

} // namespace

Result<NoteIndex> NoteIndex::open(const Path& file) {
    auto sql = TRY(Sql::open(file));
    const bool isNew = TRY(sql->value<int>("PRAGMA user_version")) != noteIndexFormat;
    if (isNew) {
        // A note that changes gets a new id, so the highest are the newest.
        TRY(sql->run("CREATE TABLE notes (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, stamp TEXT NOT NULL)"));
        TRY(sql->run("CREATE VIRTUAL TABLE words USING fts5(name, body, "
                     "tokenize = 'porter unicode61 remove_diacritics 2')"));
        TRY(sql->run(fmt::format("PRAGMA user_version = {}", noteIndexFormat)));
    }
    return NoteIndex(std::move(sql), isNew);
}

Status NoteIndex::matchAll(const ConfinedFolder& folder, std::vector<FolderEntry> notes, std::stop_token stop) {
    std::map<std::string, std::string> stamps;
    for (const auto& row : TRY(m_sql->rows("SELECT key, stamp FROM notes"))) {
        std::pair<std::string, std::string> known;
        row.into(known.first, known.second);
        stamps.insert(std::move(known));
    }
    std::ranges::stable_sort(notes, {}, &FolderEntry::modified);
    std::vector<std::string> keys;
    for (const auto& note : notes) {
        if (const auto known = stamps.extract(note.name); !known || known.mapped() != indexedStampOf(note)) {
            keys.push_back(note.name);
        }
    }
    std::ranges::copy(stamps | std::views::keys, std::back_inserter(keys));
    TRY(readAgain(folder, keys, stop));
    // A large batch leaves many segments, and every search would look into each.
    return std::ssize(keys) > maxRankedNotes ? m_sql->run("INSERT INTO words (words) VALUES ('optimize')") : Status();
}

Status NoteIndex::update(const ConfinedFolder& folder, const std::set<std::string>& files, std::stop_token stop) {
    std::vector<std::string> keys;
    std::ranges::copy_if(files, std::back_inserter(keys), note_files::isKey);
    return readAgain(folder, keys, stop);
}

Status NoteIndex::readAgain(const ConfinedFolder& folder, const std::vector<std::string>& keys, std::stop_token stop) {
    if (keys.empty()) {
        return {};
    }
    TRY(m_sql->run("PRAGMA secure_delete = ON"));
    TRY(m_sql->run("BEGIN"));
    for (auto key = keys.begin(); key != keys.end() && !stop.stop_requested(); ++key) {
        TRY(readOne(folder, *key));
    }
    TRY(m_sql->run("COMMIT"));
    if (stop.stop_requested()) {
        return fail(ErrorCode::Cancelled, "Stopped while the notes were being indexed.");
    }
    return {};
}

Status NoteIndex::readOne(const ConfinedFolder& folder, const std::string& key) {
    if (const auto id = TRY(m_sql->value<std::int64_t>("SELECT id FROM notes WHERE key = ?", key))) {
        TRY(m_sql->run("DELETE FROM notes WHERE id = ?", *id));
        TRY(m_sql->run("DELETE FROM words WHERE rowid = ?", *id));
    }
    // A file's times are coarse: just after one write, the next could leave them as they are.
    const auto settled = systemNow() - Milliseconds(50);
    const auto note = folder.inspect(key);
    const auto bytes = note ? folder.read(key, maxNoteBytes) : std::unexpected(note.error());
    if (!bytes) {
        return {};
    }
    TRY(m_sql->run("INSERT INTO notes (key, stamp) VALUES (?, ?)", key,
                   note->changed < settled ? indexedStampOf(*note) : ""));
    return m_sql->run("INSERT INTO words (rowid, name, body) VALUES (last_insert_rowid(), ?, ?)",
                      search_text::indexed(Path(key).replace_extension().native()),
                      search_text::indexed(decodeTextFile(*bytes)));
}

Result<std::vector<MemoryHit>> NoteIndex::search(std::string_view query, std::size_t limit) {
    std::vector<std::string> telling;
    std::vector<std::string> common;
    for (auto& phrase : search_text::phrasesOf(query)) {
        const auto holders = TRY(m_sql->value<std::int64_t>(
            "SELECT count(*) FROM (SELECT 1 FROM words WHERE words MATCH ? LIMIT ?)", phrase, maxRankedNotes + 1));
        if (holders > 0) {
            (holders > maxRankedNotes ? common : telling).push_back(std::move(phrase));
        }
    }
    NoteRanking ranking(*m_sql, limit);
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
    return ranking.hits();
}

} // namespace bazilion
