#pragma once

#include "core/protocol/memory.h"
#include "service/store/sql.h"

namespace bazilion {

/// `index` has the tables of a `NoteIndex`.
Result<std::vector<MemoryHit>> searchNotes(Sql& index, std::string_view query, std::size_t limit);

} // namespace bazilion
