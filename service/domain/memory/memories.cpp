#include "service/domain/memory/memories.h"

#include "service/domain/limits.h"
#include "service/domain/memory/authors.h"
#include "service/domain/memory/note_index.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/teams.h"
#include "service/platform/log.h"

namespace bazilion {
namespace {

template <class T>
Result<T> namingMissingNote(Result<T> result, const std::string& team, const std::string& key) {
    if (!result && result.error().code == ErrorCode::NotFound) {
        return fail(ErrorCode::NotFound, "The Team \"{}\" has no note {}. List or search its memory for the key.", team,
                    key);
    }
    return result;
}

} // namespace

Memories::Memories(const Home& home, Database& database, const EventBus& events)
    : m_home(home), m_database(database), m_events(events),
      m_watch([this](const std::string& team) { announce(team); }) {}

Result<std::vector<Note>> Memories::list(const std::string& team) {
    const auto place = TRY(locate(team));
    const auto folder = TRY(openWatched(place));
    if (!folder) {
        return {};
    }
    return note_authors::attributeAll(m_database, place.team, *folder, TRY(listWatched(place.team, *folder)));
}

Result<Note> Memories::read(const NoteRef& note) {
    const auto key = TRY(note_files::validKey(note.key));
    const auto place = TRY(locate(note.team));
    const auto folder = TRY(namingMissingNote(place.root.folder(place.folder), place.team, key));
    const auto found = TRY(namingMissingNote(note_files::read(folder, key), place.team, key));
    return m_database.read([&](Transaction& tx) { return note_authors::attribute(tx, place.team, found); });
}

Result<Note> Memories::write(const WriteNoteParams& params, const OpenTurn* writer) {
    const auto key = TRY(note_files::validKey(params.key));
    TRY(note_files::checkSize(key, params.content.size()));
    const auto place = TRY(locate(params.team));
    const std::lock_guard lock(stateOf(place.team).writing);
    const auto folder = TRY(place.root.make(place.folder));
    TRY(note_files::checkEtag(folder, key, params.ifMatch));
    TRY(folder.replace(key, params.content));
    return credit(place, key, writer);
}

void Memories::creditFile(const Path& file, const OpenTurn& writer) {
    const auto creditIfNote = [&]() -> Status {
        const auto place = TRY(locateFor(writer));
        const std::string key = realPath(file).value_or(file).lexically_relative(place.root.path() / place.folder);
        if (note_files::isKey(key)) {
            const std::lock_guard lock(stateOf(place.team).writing);
            TRY(credit(place, key, &writer));
        }
        return {};
    };
    if (const auto credited = note_files::isKey(file.filename().native()) ? creditIfNote() : Status(); !credited) {
        logWarning("A note may be saved without its author: {}", credited.error().message);
    }
}

void Memories::creditCommand(const std::string& command, const OpenTurn& writer, const std::function<void()>& run) {
    // A sandbox has the memory read-only.
    if (writer.boundary.sandbox != SandboxKind::Off || !NoteClaims::mayNameNotes(command)) {
        run();
        return;
    }
    const auto watched = beginCommand(command, writer);
    run();
    if (watched) {
        endCommand(*watched, writer);
    }
}

Status Memories::remove(const NoteRef& note) {
    const auto key = TRY(note_files::validKey(note.key));
    const auto place = TRY(locate(note.team));
    const std::lock_guard lock(stateOf(place.team).writing);
    const auto folder = TRY(namingMissingNote(place.root.folder(place.folder), place.team, key));
    TRY(namingMissingNote(folder.remove(key), place.team, key));
    announce(place.team);
    return m_database.cleanUp([&](Transaction& tx) { return note_authors::forget(tx, place.team, key); });
}

Result<std::vector<MemoryHit>> Memories::search(const SearchMemoryParams& params, std::stop_token stop) {
    const auto limit = static_cast<std::size_t>(TRY(rowLimit(params.limit)));
    const auto place = TRY(locate(params.team));
    const std::lock_guard lock(stateOf(place.team).indexing);
    const auto folder = TRY(openWatched(place));
    if (!folder) {
        return {};
    }
    const auto searchIn = [&](const Path& file) -> Result<std::vector<MemoryHit>> {
        auto index = TRY(NoteIndex::open(file));
        TRY(catchUp(index, place.team, *folder, stop));
        return index.search(params.query, limit);
    };
    const auto stored = m_home.memoryIndex(place.team);
    for (int attempt = 0; attempt < 2; ++attempt) {
        const auto made = makeFolder(stored);
        auto hits = made ? searchIn(stored / "memory.db") : std::unexpected(made.error());
        if (hits || hits.error().code == ErrorCode::Cancelled || hits.error().code == ErrorCode::LimitExceeded) {
            return hits;
        }
        logWarning("The memory index of the Team {} is dropped: {}", place.team, hits.error().message);
        removeTree(stored);
    }
    // The disk is full, or cannot be written.
    return searchIn(":memory:");
}

Status Memories::reindex(const std::string& team, std::stop_token stop) {
    const auto id = TRY(locate(team)).team;
    forget(id);
    TRY(search({.team = id}, stop));
    return {};
}

void Memories::forget(const std::string& team) {
    const std::lock_guard lock(stateOf(team).indexing);
    m_watch.forget(team);
    removeTree(m_home.memoryIndex(team));
}

Result<Memories::Place> Memories::locate(const std::string& team) {
    std::string id;
    auto project = TRY(m_database.read([&](Transaction& tx) -> Result<Project> {
        const auto found = TRY(teams::get(tx, team));
        id = found.id;
        return teams::projectOf(tx, found);
    }));
    return Place{id, TRY(ConfinedFolder::open(project.root)), std::move(project.memoryFolder)};
}

Result<Memories::Place> Memories::locateFor(const OpenTurn& writer) {
    return locate(TRY(m_database.read([&](Transaction& tx) { return agents::find(tx, writer.input.agentId); })).teamId);
}

Result<Memories::WatchedCommand> Memories::beginCommand(const std::string& command, const OpenTurn& writer) {
    auto place = TRY(locateFor(writer));
    auto& state = stateOf(place.team);
    std::unique_lock lock(state.writing);
    const auto folder = TRY(openWatched(place));
    const auto notes = folder ? TRY(note_files::list(*folder)) : std::vector<FolderEntry>();
    const auto claim = state.claims.open(command, place.folder, notes);
    lock.unlock();
    // A command such as `sed -i` also rewrites the notes that it leaves as they were.
    constexpr std::size_t mostCompared = 1000;
    WatchedCommand watched{std::move(place), claim};
    for (const auto& note : notes) {
        if (folder && watched.etags.size() < mostCompared && claim->claimOn(note.name) > 0) {
            watched.etags[note.name] = note_files::read(*folder, note.name).value_or(Note()).etag;
        }
    }
    return watched;
}

void Memories::endCommand(const WatchedCommand& watched, const OpenTurn& writer) {
    const auto& [place, claim, etags] = watched;
    auto& state = stateOf(place.team);
    const std::lock_guard lock(state.writing);
    const auto folder = openWatched(place).value_or(std::nullopt);
    const auto notes =
        folder ? note_files::list(*folder).value_or(std::vector<FolderEntry>()) : std::vector<FolderEntry>();
    for (const auto& key : state.claims.close(claim, notes)) {
        const auto note = read({place.team, key});
        if (note && !note->authorId && (!etags.contains(key) || note->etag != etags.at(key))) {
            std::ignore = credit(place, key, &writer);
        }
    }
}

Result<Note> Memories::credit(const Place& place, const std::string& key, const OpenTurn* writer) {
    const auto folder = TRY(place.root.folder(place.folder));
    const auto stamp = TRY(folder.inspect(key)).stamp;
    stateOf(place.team).claims.settle(key, stamp);
    auto note = TRY(note_files::read(folder, key));
    auto attributed = m_database.write([&](Transaction& tx) -> Result<Note> {
        TRY(writer != nullptr ? note_authors::record(tx, place.team, note, stamp, *writer)
                              : note_authors::forget(tx, place.team, key));
        return note_authors::attribute(tx, place.team, note);
    });
    announce(place.team);
    if (!attributed) {
        logWarning("A note of the Team {} is saved without its author: {}", place.team, attributed.error().message);
        return note;
    }
    return attributed;
}

Memories::TeamState& Memories::stateOf(const std::string& team) {
    const std::lock_guard lock(m_mutex);
    return m_teams[team];
}

Result<std::optional<ConfinedFolder>> Memories::openWatched(const Place& place) {
    const auto isMissing = [](const auto& opened) { return !opened && opened.error().code == ErrorCode::NotFound; };
    auto folder = place.root.folder(place.folder);
    if (isMissing(folder)) {
        m_watch.expect(place.team, place.root, place.folder);
        folder = place.root.folder(place.folder);
    }
    if (isMissing(folder)) {
        return std::nullopt;
    }
    return TRY(std::move(folder));
}

Result<std::vector<FolderEntry>> Memories::listWatched(const std::string& team, const ConfinedFolder& folder) {
    return note_files::list(folder,
                            [&](const ConfinedFolder& each, const Path& place) { m_watch.add(team, each, place); });
}

Status Memories::catchUp(NoteIndex& index, const std::string& team, const ConfinedFolder& folder,
                         std::stop_token stop) {
    auto& indexedFolder = stateOf(team).indexedFolder;
    // Empty until the end, so that the changes which are taken here are not lost if it fails.
    if (std::exchange(indexedFolder, {}) != folder.identity() || index.isNew()) {
        m_watch.forget(team);
    }
    const auto changes = m_watch.take(team);
    TRY(changes.unknown ? index.matchAll(folder, TRY(listWatched(team, folder)), stop)
                        : index.update(folder, changes.files, stop));
    indexedFolder = folder.identity();
    return {};
}

void Memories::announce(const std::string& team) const {
    m_events.publish(PublishedEvent::of(event::changed, {Resource::Memory, team}));
}

} // namespace bazilion
