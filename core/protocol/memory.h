#pragma once

#include "core/protocol/teams.h"

namespace bazilion {

inline constexpr std::size_t maxNoteBytes = 1024 * 1024;

struct Note {
    std::string key;
    std::int64_t bytes = 0;
    Timestamp updatedAt;
    std::optional<std::string> author;
    std::optional<std::string> authorId;
    std::optional<std::string> turnId;
    std::optional<std::string> conversationId;
    std::optional<std::string> content;
    std::optional<std::string> etag;

    static constexpr auto fields() {
        return std::tuple{
            field("key", &Note::key, "Its path in the memory folder, such as decisions.md"),
            field("bytes", &Note::bytes),
            field("updatedAt", &Note::updatedAt),
            field("author", &Note::author,
                  "The Agent that last wrote it; missing for the person, and after an edit by hand"),
            field("authorId", &Note::authorId),
            field("turnId", &Note::turnId),
            field("conversationId", &Note::conversationId),
            field("content", &Note::content, "Left out of lists"),
            field("etag", &Note::etag, "Left out of lists"),
        };
    }
};

struct NoteRef {
    std::string team;
    std::string key;

    static constexpr auto fields() {
        return std::tuple{field("team", &NoteRef::team, "The Team's slug"),
                          field("key", &NoteRef::key, "The note's key, such as decisions.md")};
    }
};

struct WriteNoteParams {
    std::string team;
    std::string key;
    std::string content;
    std::optional<std::string> ifMatch;

    static constexpr auto fields() {
        return std::tuple{
            field("team", &WriteNoteParams::team, "The Team's slug"),
            field("key", &WriteNoteParams::key, "The note's key, such as decisions.md"),
            field("content", &WriteNoteParams::content, "Markdown, at most 1 MiB"),
            field("ifMatch", &WriteNoteParams::ifMatch,
                  "The etag of the version that was edited, or empty if the note must be new"),
        };
    }
};

struct SearchMemoryParams {
    std::string team;
    std::string query;
    std::int64_t limit = 10;

    static constexpr auto fields() {
        return std::tuple{
            field("team", &SearchMemoryParams::team, "The Team's slug"),
            field("query", &SearchMemoryParams::query, "Any text"),
            defaulted("limit", &SearchMemoryParams::limit, "At most this many notes"),
        };
    }
};

struct MemoryHit {
    std::string key;
    std::string snippet;
    double score = 0;

    static constexpr auto fields() {
        return std::tuple{
            field("key", &MemoryHit::key),
            field("snippet", &MemoryHit::snippet, "Plain text"),
            field("score", &MemoryHit::score, "BM25; higher is better"),
        };
    }
};

struct MemoryStatus {
    std::string folder;
    bool relocated = false;
    bool inGitProject = false;
    bool excluded = false;

    static constexpr auto fields() {
        return std::tuple{
            field("folder", &MemoryStatus::folder, "Its absolute path"),
            field("relocated", &MemoryStatus::relocated,
                  "The project has a memory/ of its own, so the Team uses .team-memory/"),
            field("inGitProject", &MemoryStatus::inGitProject),
            field("excluded", &MemoryStatus::excluded, "The project's info/exclude keeps it out of commits"),
        };
    }
};

namespace rpc {
inline constexpr Method<TeamId, Items<Note>> memoryList{"memory.list", "Lists a Team's notes, by key"};
inline constexpr Method<NoteRef, Note> memoryRead{"memory.read", "Shows a note"};
inline constexpr Method<WriteNoteParams, Note> memoryWrite{"memory.write", "Makes or replaces a note"};
inline constexpr Method<NoteRef, Empty> memoryRemove{"memory.remove", "Deletes a note"};
inline constexpr Method<SearchMemoryParams, Items<MemoryHit>> memorySearch{"memory.search",
                                                                           "Searches a Team's notes, best first"};
inline constexpr Method<TeamId, Empty> memoryReindex{"memory.reindex", "Builds a Team's search index anew"};
inline constexpr Method<TeamId, MemoryStatus> memoryStatus{"memory.status", "Says where a Team's memory is"};
inline constexpr Method<TeamId, MemoryStatus> memoryExclude{"memory.exclude",
                                                            "Keeps the memory out of a linked git project's commits"};
} // namespace rpc

} // namespace bazilion
