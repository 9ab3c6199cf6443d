#pragma once

#include "core/protocol/memory.h"
#include "service/platform/confined_folder.h"
#include "service/store/sql.h"

#include <set>
#include <stop_token>

namespace bazilion {

/// The full-text index of one folder of notes. It holds nothing that the files do not, so it can always be thrown away.
class NoteIndex {
public:
    /// Makes it if it is missing, and fails for a file that is not an index of this format.
    static Result<NoteIndex> open(const Path& file);

    /// It has yet to be given every note.
    bool isNew() const { return m_isNew; }

    /// `notes` are all that there are. Reads those that differ from what it holds.
    Status matchAll(const ConfinedFolder& folder, std::vector<FolderEntry> notes, std::stop_token stop);
    /// Reads these files again. Any of them may be gone, or be no note.
    Status update(const ConfinedFolder& folder, const std::set<std::string>& files, std::stop_token stop);

    /// The notes that hold any word of the query, best first.
    Result<std::vector<MemoryHit>> search(std::string_view query, std::size_t limit);

private:
    NoteIndex(std::unique_ptr<Sql> sql, bool isNew) : m_sql(std::move(sql)), m_isNew(isNew) {}

    Status readAgain(const ConfinedFolder& folder, const std::vector<std::string>& keys, std::stop_token stop);
    Status readOne(const ConfinedFolder& folder, const std::string& key);

    std::unique_ptr<Sql> m_sql;
    bool m_isNew;
};

} // namespace bazilion
