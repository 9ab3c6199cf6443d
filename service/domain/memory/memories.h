#pragma once

#include "core/protocol/memory.h"
#include "service/domain/inputs/turn_records.h"
#include "service/domain/memory/note_claims.h"
#include "service/platform/folder_watch.h"

namespace bazilion {

class NoteIndex;

/// Every Team's memory. The files are the truth, and a search first brings the index up to date with them. Safe to use
/// from any thread but the database's; files and the index are read on the calling one.
class Memories {
public:
    Memories(const Home& home, Database& database, const EventBus& events);

    Result<std::vector<Note>> list(const std::string& team);
    Result<Note> read(const NoteRef& note);
    /// `writer` is null for the person.
    Result<Note> write(const WriteNoteParams& params, const OpenTurn* writer);
    /// After a coding tool has written this file. If it is a note of the writer's Team, the writer becomes its author.
    void creditFile(const Path& file, const OpenTurn& writer);
    /// Calls `run`, which runs this command. The writer becomes the author of the notes that it wrote.
    void creditCommand(const std::string& command, const OpenTurn& writer, const std::function<void()>& run);
    Status remove(const NoteRef& note);

    Result<std::vector<MemoryHit>> search(const SearchMemoryParams& params, std::stop_token stop);
    Status reindex(const std::string& team, std::stop_token stop);
    /// Once the Team has been deleted.
    void forget(const std::string& team);

private:
    struct Place {
        std::string team;
        ConfinedFolder root;
        std::string folder;
    };

    struct WatchedCommand {
        Place place;
        NoteClaims::Claim claim;
        std::map<std::string, std::optional<std::string>> etags; ///< Of the notes that it names, before it ran.
    };

    struct TeamState {
        std::mutex writing;
        NoteClaims claims; ///< Under `writing`.
        std::mutex indexing;
        std::string indexedFolder; ///< The identity of the folder that the index and the watch are in step with.
    };

    Result<Place> locate(const std::string& team);
    Result<Place> locateFor(const OpenTurn& writer);
    Result<WatchedCommand> beginCommand(const std::string& command, const OpenTurn& writer);
    void endCommand(const WatchedCommand& watched, const OpenTurn& writer);
    /// Makes the writer, or else nobody, the author of the note as it is now. The caller holds `writing`.
    Result<Note> credit(const Place& place, const std::string& key, const OpenTurn* writer);
    TeamState& stateOf(const std::string& team);
    /// Nothing while the folder is missing, in which case the watch waits for it.
    Result<std::optional<ConfinedFolder>> openWatched(const Place& place);
    Result<std::vector<FolderEntry>> listWatched(const std::string& team, const ConfinedFolder& folder);
    Status catchUp(NoteIndex& index, const std::string& team, const ConfinedFolder& folder, std::stop_token stop);
    void announce(const std::string& team) const;

    const Home& m_home;
    Database& m_database;
    const EventBus& m_events;
    std::mutex m_mutex;
    std::map<std::string, TeamState> m_teams;
    FolderWatch m_watch;
};

} // namespace bazilion
