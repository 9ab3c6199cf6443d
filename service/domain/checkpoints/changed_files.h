#pragma once

#include "core/protocol/checkpoints.h"
#include "service/domain/checkpoints/content_store.h"

#include <span>

// A checkpoint's changes as people see them.
namespace bazilion::changed_files {

/// Without the folders that only came or went with what is in them.
std::vector<PathChange> listed(std::span<const PathChange> changes);

/// Those at or beneath any of `paths`, or all. Fails for a path that has none.
Result<std::vector<PathChange>> within(std::span<const PathChange> changes, const std::vector<std::string>& paths,
                                       const Path& root);

enum class Detail { Summary, Diffs };

/// Sets the checkpoint's files and their count.
Status describe(Checkpoint& checkpoint, std::span<const PathChange> changes, ContentStore& store, Detail detail);

/// "a, b, c and 4 more"
std::string someOf(const std::vector<std::string>& paths, std::size_t total);

/// A few plain sentences, for a client that has no card for it.
std::string inWords(const Checkpoint& checkpoint);

} // namespace bazilion::changed_files
