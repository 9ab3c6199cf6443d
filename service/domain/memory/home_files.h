#pragma once

#include "core/protocol/skills.h"
#include "service/store/database.h"

// The part of an Agent's home that it may touch: `IDENTITY.md`, and the notes in `notes/`.
namespace bazilion::home_files {

inline constexpr std::string_view identityName = "IDENTITY.md";

/// Its stored spelling. Refuses every other file of the home.
Result<std::string> validFileName(std::string_view text);

// These two read files alone, so they need not wait for the database.
Result<std::vector<HomeFile>> list(const Agent& agent);
/// An `IDENTITY.md` that is missing reads as empty, with an empty etag.
Result<HomeFile> read(const Agent& agent, std::string_view name);

/// Refuses what `write` would, and changes nothing.
Status checkWrite(Transaction& tx, const WriteHomeFileParams& params);
Result<HomeFile> write(Transaction& tx, const WriteHomeFileParams& params);
Status remove(Transaction& tx, const HomeFileRef& file);

} // namespace bazilion::home_files
