#include "core/protocol/memory.h"

#include "app/cli/commands/commands.h"
#include "app/cli/commands/given_text.h"
#include "app/cli/terminal/table.h"
#include "app/cli/views/files.h"

namespace bazilion::cli {
namespace {

struct WriteNoteOptions : NoteRef, GivenText {
    static constexpr auto fields() { return std::tuple_cat(NoteRef::fields(), GivenText::fields()); }
};

struct SearchNotesOptions : TeamId {
    std::string query;
    std::optional<std::int64_t> limit;

    static constexpr auto fields() {
        return std::tuple_cat(TeamId::fields(),
                              std::tuple{field("query", &SearchNotesOptions::query, "Any text"),
                                         field("limit", &SearchNotesOptions::limit, "At most this many notes")});
    }
};

void printNotes(const Items<Note>& notes) {
    Table table({"KEY", "SIZE", "UPDATED", "AGENT"});
    for (const auto& note : notes.items) {
        table.add({note.key, byteSize(note.bytes), localTime(note.updatedAt), note.author.value_or("")});
    }
    table.print("No notes. Write one with: bazilion memory write TEAM KEY --content TEXT");
}

void printNote(const Note& note) {
    printWholeText(note.content.value_or(""));
}

void printMemoryHits(const Items<MemoryHit>& hits) {
    Table table({"KEY", "SNIPPET"});
    for (const auto& hit : hits.items) {
        table.add({hit.key, hit.snippet});
    }
    table.print("No note matches.");
}

void printMemoryStatus(const MemoryStatus& status) {
    Table table;
    table.add({"Folder", status.folder + (status.relocated ? " (the project has a memory/ of its own)" : "")});
    if (status.inGitProject) {
        table.add({"Git", status.excluded ? "kept out of commits" : "sees the notes (bazilion memory exclude TEAM)"});
    }
    table.print();
}

Result<Exit> searchNotes(Session& session, const SearchNotesOptions& options) {
    const auto limit = options.limit.value_or(std::numeric_limits<std::int32_t>::max());
    return session.report(TRY(session.call(rpc::memorySearch, {options.team, options.query, limit})), printMemoryHits);
}

Result<Exit> writeNote(Session& session, const WriteNoteOptions& options) {
    const auto content = TRY(options.read());
    auto note = session.call(rpc::memoryWrite, {options.team, options.key, content, options.ifMatch});
    if (!note && note.error().code == ErrorCode::Conflict) {
        const auto current = session.call(rpc::memoryRead, {options.team, options.key}).value_or(Note());
        showBothVersions(session, current.content.value_or(""), content);
    }
    return session.report(TRY(std::move(note)), [](const Note& saved) {
        out().line(fmt::format("Saved {} ({}).", saved.key, byteSize(saved.bytes)));
    });
}

Result<Exit> removeNote(Session& session, const NoteRef& note) {
    TRY(session.confirm(fmt::format("Delete the note {} of {}?", note.key, note.team)));
    return session.report(TRY(session.call(rpc::memoryRemove, note)),
                          [&](const Empty& /*reply*/) { out().line(fmt::format("Deleted {}.", note.key)); });
}

Command withNoteKey(Command command) {
    return std::move(command).positional({"team", "key"}).taking("key", Value::Note);
}

} // namespace

Command memoryCommands() {
    return {.name = "memory",
            .summary = "Searches and keeps a Team's notes",
            .commands = {
                command("search", rpc::memorySearch.summary, searchNotes).positional({"team", "query"}),
                calling("list", rpc::memoryList, printNotes).positional({"team"}),
                withNoteKey(calling("read", rpc::memoryRead, printNote)),
                withNoteKey(command("write", rpc::memoryWrite.summary, writeNote)).taking("file", Value::File),
                withNoteKey(command("rm", rpc::memoryRemove.summary, removeNote)).askingItself(),
                calling("status", rpc::memoryStatus, printMemoryStatus).positional({"team"}),
                calling("exclude", rpc::memoryExclude, printMemoryStatus).positional({"team"}),
                calling("reindex", rpc::memoryReindex, "Built the search index of {} anew.").positional({"team"}),
            }};
}

} // namespace bazilion::cli
