#include "service/domain/memory/note_index.h"

#include "core/text/strings.h"
#include "service/domain/memory/note_files.h"
#include "service/domain/memory/note_search.h"
#include "service/domain/memory/search_text.h"

#include <algorithm>
#include <ranges>

namespace bazilion {
namespace {

/// Raise it when the tables or `search_text::indexed` change.
constexpr int noteIndexFormat = 1;
constexpr std::size_t largeBatchOfNotes = 500;

std::string indexedStampOf(const FolderEntry& note) {
    return fmt::format("{}:{}", note.stamp, note.changed.time_since_epoch().count());
}

} // namespace

Result<NoteIndex> NoteIndex::open(const Path& file) {
    auto sql = TRY(Sql::open(file));
    const bool isNew = TRY(sql->value<int>("PRAGMA user_version")) != noteIndexFormat;
    if (isNew) {
        // A note that changes gets a new id, so the highest are the newest.
        TRY(sql->run("CREATE TABLE notes (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, stamp TEXT NOT NULL)"));
        TRY(sql->run(
            fmt::format("CREATE VIRTUAL TABLE words USING fts5(name, body, tokenize = '{}')", search_text::tokenizer)));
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
    return keys.size() > largeBatchOfNotes ? m_sql->run("INSERT INTO words (words) VALUES ('optimize')") : Status();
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
    return searchNotes(*m_sql, query, limit);
}

} // namespace bazilion
