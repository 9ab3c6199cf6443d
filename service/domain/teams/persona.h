#pragma once

#include "core/protocol/profiles.h"
#include "service/store/database.h"

namespace bazilion::persona {

/// The persona files in the folder of a Profile or an Agent, however they were saved.
Result<Persona> read(const Path& folder);

/// One line of its `IDENTITY.md`: the one that starts with "Role:", else the first that is no heading.
std::string roleIn(const Path& folder);

Status checkSize(std::string_view fileName, std::size_t bytes);

/// Replaces the files that `change` has, and removes those that it has empty. A rollback puts the old ones back.
Status write(Transaction& tx, const Path& folder, const Persona& change);

/// Makes a folder with these files. A rollback removes it.
Status create(Transaction& tx, const Path& folder, const Persona& files);

} // namespace bazilion::persona
