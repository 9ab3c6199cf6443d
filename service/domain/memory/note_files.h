#pragma once

#include "core/protocol/memory.h"
#include "service/platform/confined_folder.h"

#include <functional>

// Markdown files known by their paths in a folder: a Team's memory, and an Agent's own notes.
namespace bazilion::note_files {

/// The key in its stored spelling, which ends in `.md`. Refuses one that leads out or names something hidden.
Result<std::string> validKey(std::string_view text);
bool isKey(std::string_view path);

using FolderVisitor = std::function<void(const ConfinedFolder& folder, const Path& place)>;

/// Every note, named and sorted by key. `beforeReading` sees each folder on the way.
Result<std::vector<FolderEntry>> list(const ConfinedFolder& folder, const FolderVisitor& beforeReading = nullptr);

/// With its content as clean text, and its etag.
Result<Note> read(const ConfinedFolder& folder, const std::string& key);

/// A conflict unless `ifMatch` is missing, is the note's etag, or is empty while there is no such note.
Status checkEtag(const ConfinedFolder& folder, const std::string& key, const std::optional<std::string>& ifMatch);
Status checkSize(std::string_view key, std::size_t bytes);

} // namespace bazilion::note_files
