#include "service/domain/memory/authors.h"

#include <algorithm>

namespace bazilion::note_authors {
namespace {

struct Authorship {
    Note note;
    std::string stamp;

    void credit(Note& other) const {
        std::tie(other.author, other.authorId, other.turnId, other.conversationId) =
            std::tie(note.author, note.authorId, note.turnId, note.conversationId);
    }
};

Result<std::vector<Authorship>> authorshipsBetween(Transaction& tx, const std::string& team, const std::string& first,
                                                   const std::string& last) {
    const auto read = [](const Row& row) {
        Authorship found;
        auto& note = found.note;
        row.into(note.key, note.etag, found.stamp, note.author, note.authorId, note.turnId, note.conversationId);
        return found;
    };
    return tx.sql.list(read, R"(
        SELECT key, etag, stamp, coalesce(a.name, d.name), agent_id, turn_id, n.conversation_id
        FROM note_authors n LEFT JOIN agents a ON a.id = agent_id LEFT JOIN deleted_agents d ON d.id = agent_id
        WHERE n.team_id = ? AND key BETWEEN ? AND ?)",
                       team, first, last);
}

} // namespace

Status record(Transaction& tx, const std::string& team, const Note& note, const std::string& stamp,
              const OpenTurn& turn) {
    return tx.sql.run("REPLACE INTO note_authors (team_id, key, etag, stamp, agent_id, turn_id, conversation_id) "
                      "VALUES (?, ?, ?, ?, ?, ?, ?)",
                      team, note.key, note.etag, stamp, turn.input.agentId, turn.id, turn.input.conversationId);
}

Status forget(Transaction& tx, const std::string& team, const std::string& key) {
    return tx.sql.run("DELETE FROM note_authors WHERE team_id = ? AND key = ?", team, key);
}

Result<Note> attribute(Transaction& tx, const std::string& team, Note note) {
    for (const auto& written : TRY(authorshipsBetween(tx, team, note.key, note.key))) {
        if (written.note.etag == note.etag) {
            written.credit(note);
        }
    }
    return note;
}

Result<std::vector<Note>> attributeAll(Database& database, const std::string& team, const ConfinedFolder& folder,
                                       const std::vector<FolderEntry>& files) {
    std::vector<Note> notes;
    notes.reserve(files.size());
    for (const auto& file : files) {
        notes.push_back({.key = file.name, .bytes = file.bytes, .updatedAt = file.modified});
    }
    // A page at a time, so that others get the database in between.
    constexpr std::size_t pageSize = 256;
    for (std::size_t first = 0; first < files.size(); first += pageSize) {
        const auto page = std::span(files).subspan(first, std::min(pageSize, files.size() - first));
        for (const auto& written : TRY(database.read(
                 [&](Transaction& tx) { return authorshipsBetween(tx, team, page.front().name, page.back().name); }))) {
            const auto file = std::ranges::lower_bound(page, written.note.key, {}, &FolderEntry::name);
            // A copy or a checkout changes the stamp, and not the content.
            if (file != page.end() && file->name == written.note.key &&
                (file->stamp == written.stamp ||
                 note_files::read(folder, file->name).value_or(Note()).etag == written.note.etag)) {
                written.credit(notes[first + static_cast<std::size_t>(file - page.begin())]);
            }
        }
    }
    return notes;
}

} // namespace bazilion::note_authors
