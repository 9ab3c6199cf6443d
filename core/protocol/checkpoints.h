#pragma once

#include "core/protocol/method.h"

namespace bazilion {

enum class FileChange { Added, Modified, Deleted };
constexpr auto enumNames(FileChange /*tag*/) {
    return spellings("added", "modified", "deleted");
}

/// `Binary` is also a text too large to compare by lines.
enum class FileForm { Text, Binary, Link, Folder };
constexpr auto enumNames(FileForm /*tag*/) {
    return spellings("text", "binary", "link", "folder");
}

struct ChangedFile {
    std::string path;
    FileChange change = FileChange::Modified;
    FileForm form = FileForm::Text;
    std::int64_t linesAdded = 0;
    std::int64_t linesRemoved = 0;
    std::optional<std::string> modes;
    std::optional<std::string> diff;
    bool truncated = false;

    static constexpr auto fields() {
        return std::tuple{
            field("path", &ChangedFile::path, "From the Team's root"),
            field("change", &ChangedFile::change),
            field("form", &ChangedFile::form),
            field("linesAdded", &ChangedFile::linesAdded),
            field("linesRemoved", &ChangedFile::linesRemoved),
            field("modes", &ChangedFile::modes, "Where its permissions changed: 644 → 755"),
            field("diff", &ChangedFile::diff, "In checkpoint.diff: unified hunks, with no file header"),
            field("truncated", &ChangedFile::truncated, "The hunks are cut"),
        };
    }
};

/// What changed in a Team's root during one turn, or by one undo.
struct Checkpoint {
    std::string id;
    std::string teamId;
    std::string agentId;
    std::string conversationId;
    Timestamp time;
    std::int64_t fileCount = 0;
    std::vector<ChangedFile> files;
    std::vector<std::string> leftOut;
    std::vector<std::string> overlaps;
    std::optional<std::string> undoOf;
    std::optional<std::string> undoneBy;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &Checkpoint::id),
            field("teamId", &Checkpoint::teamId),
            field("agentId", &Checkpoint::agentId),
            field("conversationId", &Checkpoint::conversationId),
            field("time", &Checkpoint::time),
            field("fileCount", &Checkpoint::fileCount),
            field("files", &Checkpoint::files, "The first 12, but for checkpoint.diff"),
            field("leftOut", &Checkpoint::leftOut,
                  "Up to 12 ignored, very large or unreadable paths that changed, and that Undo cannot bring back"),
            field("overlaps", &Checkpoint::overlaps,
                  "The names of Agents that worked in the folder meanwhile. Any change may be theirs"),
            field("undoOf", &Checkpoint::undoOf, "The checkpoint that this one undid"),
            field("undoneBy", &Checkpoint::undoneBy,
                  "The undo after which nothing of it was left. A chat's block does not have it"),
        };
    }
};

struct ListCheckpointsParams {
    std::string agent;
    std::optional<std::int64_t> limit;

    static constexpr auto fields() {
        return std::tuple{field("agent", &ListCheckpointsParams::agent, "The Agent's id, its name, or team/name"),
                          field("limit", &ListCheckpointsParams::limit, "At most this many, the newest ones")};
    }
};

struct CheckpointPart {
    std::string id;
    std::vector<std::string> paths;

    static constexpr auto fields() {
        return std::tuple{field("id", &CheckpointPart::id, "The checkpoint's id"),
                          defaulted("paths", &CheckpointPart::paths, "Only this file or folder, from the Team's root")};
    }
};

struct UndoParams : CheckpointPart {
    bool skipConflicts = false;

    static constexpr auto fields() {
        return std::tuple_cat(CheckpointPart::fields(),
                              std::tuple{defaulted("skipConflicts", &UndoParams::skipConflicts,
                                                   "Leave the files that have changed since, and undo the others")});
    }
};

struct UndoPlan {
    Checkpoint checkpoint;
    std::int64_t fileCount = 0;
    std::vector<std::string> conflicts;

    static constexpr auto fields() {
        return std::tuple{
            field("checkpoint", &UndoPlan::checkpoint),
            field("fileCount", &UndoPlan::fileCount, "How many can be put back"),
            field("conflicts", &UndoPlan::conflicts, "The paths that have changed since"),
        };
    }
};

struct PruneParams {
    std::optional<std::string> team;
    bool all = false;

    static constexpr auto fields() {
        return std::tuple{field("team", &PruneParams::team, "Only this Team's"),
                          defaulted("all", &PruneParams::all, "Every checkpoint, whatever its age")};
    }
};

struct Pruned {
    std::int64_t count = 0;

    static constexpr auto fields() { return std::tuple{field("count", &Pruned::count)}; }
};

namespace rpc {
inline constexpr Method<ListCheckpointsParams, Items<Checkpoint>> checkpointList{
    "checkpoint.list", "Lists an Agent's turns that changed files, and their undos, newest first"};
inline constexpr Method<CheckpointPart, Checkpoint> checkpointDiff{"checkpoint.diff", "Shows what a checkpoint changed",
                                                                   Pace::Slow};
inline constexpr Method<CheckpointPart, UndoPlan> checkpointPlan{
    "checkpoint.plan", "Says what an undo would put back, and what has changed since", Pace::Slow};
inline constexpr Method<UndoParams, Checkpoint> checkpointUndo{
    "checkpoint.undo", "Puts the files back as they were before, as a checkpoint of its own", Pace::Slow};
inline constexpr Method<PruneParams, Pruned> checkpointPrune{
    "checkpoint.prune", "Deletes the checkpoints beyond the limits of age and size", Pace::Slow};
} // namespace rpc

} // namespace bazilion
