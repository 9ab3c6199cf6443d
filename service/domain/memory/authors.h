#pragma once

#include "service/domain/inputs/turn_records.h"
#include "service/domain/memory/note_files.h"

// Who wrote each note. It is in the database, since neither the file nor the index could keep it, and it holds for as
// long as the note has the content that was written.
namespace bazilion::note_authors {

/// `stamp` is that of the note's file.
Status record(Transaction& tx, const std::string& team, const Note& note, const std::string& stamp,
              const OpenTurn& turn);
Status forget(Transaction& tx, const std::string& team, const std::string& key);

/// For a note that has its etag.
Result<Note> attribute(Transaction& tx, const std::string& team, Note note);
/// These files, sorted by key, as notes without their content.
Result<std::vector<Note>> attributeAll(Database& database, const std::string& team, const ConfinedFolder& folder,
                                       const std::vector<FolderEntry>& files);

} // namespace bazilion::note_authors
