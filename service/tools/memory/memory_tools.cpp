#include "service/tools/memory/memory_tools.h"

#include "service/domain/memory/home_files.h"
#include "service/domain/memory/memories.h"
#include "service/domain/memory/note_files.h"
#include "service/domain/notices/notices.h"
#include "service/domain/teams/agents.h"
#include "service/tools/coding/coding_tools.h"

namespace bazilion::memory_tools {
namespace {

struct NoteReadArguments {
    std::string key;
    std::optional<std::int64_t> offset;

    static constexpr auto fields() {
        return std::tuple{field("key", &NoteReadArguments::key), field("offset", &NoteReadArguments::offset)};
    }
};

struct NoteWriteArguments {
    std::string key;
    std::string content;

    static constexpr auto fields() {
        return std::tuple{field("key", &NoteWriteArguments::key), field("content", &NoteWriteArguments::content)};
    }
};

struct NoteSearchArguments {
    std::string query;
    std::optional<std::int64_t> limit;

    static constexpr auto fields() {
        return std::tuple{field("query", &NoteSearchArguments::query), field("limit", &NoteSearchArguments::limit)};
    }
};

struct HomeReadArguments {
    std::string name;
    std::optional<std::int64_t> offset;

    static constexpr auto fields() {
        return std::tuple{field("name", &HomeReadArguments::name), field("offset", &HomeReadArguments::offset)};
    }
};

struct HomeWriteArguments {
    std::string name;
    std::string content;

    static constexpr auto fields() {
        return std::tuple{field("name", &HomeWriteArguments::name), field("content", &HomeWriteArguments::content)};
    }
};

Result<Agent> callingAgent(const ToolContext& context) {
    return context.database.read([&](Transaction& tx) { return agents::find(tx, context.turn.input.agentId); });
}

/// A line for each item, as `describe` writes it.
template <class Item, class Describer>
ToolOutcome linesFor(const std::vector<Item>& items, std::string_view whenNone, const Describer& describe) {
    ToolOutcome outcome{.text = std::string(items.empty() ? whenNone : ""), .details = {{"count", items.size()}}};
    std::size_t shown = 0;
    for (; shown < items.size() && outcome.text.size() < maxOutputBytes; ++shown) {
        outcome.text += describe(items[shown]) + '\n';
    }
    if (shown < items.size()) {
        outcome.text += fmt::format("[And {} more.]", items.size() - shown);
    }
    return outcome;
}

std::string ledgerNameOf(const std::string& team, const std::string& key) {
    return fmt::format("memory:{}/{}", team, key);
}

Result<ToolOutcome> runMemoryWrite(const NoteWriteArguments& arguments, ToolContext& context) {
    const auto team = TRY(callingAgent(context)).teamId;
    const auto key = TRY(note_files::validKey(arguments.key));
    const auto old = context.memories.read({team, key}).value_or(Note());
    const auto seen = context.ledger.etagOf(ledgerNameOf(team, key));
    if (old.etag && seen && seen != old.etag) {
        return fail(ErrorCode::Conflict,
                    "Someone else changed {} since you last read it, so nothing was written. Read it again first.",
                    key);
    }
    TRY(context.willWrite());
    const auto note = TRY(context.memories.write({team, key, arguments.content, old.etag.value_or("")}, &context.turn));
    context.ledger.rememberEtag(ledgerNameOf(team, key), note.etag.value_or(""));
    if (old.etag && !seen && old.etag != note.etag) {
        return ToolOutcome{
            .text = fmt::format(
                "Replaced {}, which you had not read. Write it again with what still holds of its old text:\n\n{}", key,
                old.content.value_or(""))};
    }
    return ToolOutcome{.text = fmt::format("{} {}.", old.etag ? "Replaced" : "Saved", key)};
}

Result<ToolOutcome> runMemorySearch(const NoteSearchArguments& arguments, ToolContext& context) {
    SearchMemoryParams params{TRY(callingAgent(context)).teamId, arguments.query};
    constexpr std::int64_t maxHits = 200;
    params.limit = std::min(arguments.limit.value_or(params.limit), maxHits);
    return linesFor(TRY(context.memories.search(params, context.stop)), "No note holds any of these words.",
                    [](const MemoryHit& hit) { return fmt::format("{}: {}", hit.key, hit.snippet); });
}

Result<ToolOutcome> runMemoryRead(const NoteReadArguments& arguments, ToolContext& context) {
    const auto team = TRY(callingAgent(context)).teamId;
    const auto note = TRY(context.memories.read({team, arguments.key}));
    context.ledger.rememberEtag(ledgerNameOf(team, note.key), note.etag.value_or(""));
    return coding::showText(note.key, note.content.value_or(""), arguments.offset.value_or(1), context.redactor);
}

Result<ToolOutcome> runMemoryList(const Empty& /*arguments*/, ToolContext& context) {
    return linesFor(TRY(context.memories.list(TRY(callingAgent(context)).teamId)), "The Team has no notes yet.",
                    [](const Note& note) {
                        return fmt::format("{} ({}{})", note.key, toIsoTime(note.updatedAt).substr(0, 10),
                                           note.author ? ", by " + *note.author : "");
                    });
}

Result<ToolOutcome> runHomeRead(const HomeReadArguments& arguments, ToolContext& context) {
    const auto file = TRY(home_files::read(TRY(callingAgent(context)), arguments.name));
    return coding::showText(file.name, file.content.value_or(""), arguments.offset.value_or(1), context.redactor);
}

Result<ToolOutcome> runHomeWrite(const HomeWriteArguments& arguments, ToolContext& context) {
    const auto agent = TRY(callingAgent(context));
    WriteHomeFileParams params{agent.id, TRY(home_files::validFileName(arguments.name)), arguments.content};
    if (params.name == home_files::identityName && context.turn.boundary.kind == TurnKind::Protected) {
        // The notice is committed first, so that no crash leaves the change without it.
        TRY(context.database.write([&](Transaction& tx) -> Status {
            TRY(home_files::checkWrite(tx, params));
            const auto before = TRY(home_files::read(agent, params.name));
            params.ifMatch = before.etag;
            return notices::trustedChange(tx, agent.id, context.turn.input.conversationId, params.name,
                                          before.content.value_or(""), params.content);
        }));
    }
    TRY(context.database.write([&](Transaction& tx) { return home_files::write(tx, params); }));
    return ToolOutcome{.text = fmt::format("Saved {}.", params.name)};
}

Result<ToolOutcome> runHomeList(const Empty& /*arguments*/, ToolContext& context) {
    return linesFor(TRY(home_files::list(TRY(callingAgent(context)))), "",
                    [](const HomeFile& file) { return fmt::format("{} ({} bytes)", file.name, file.bytes); });
}

} // namespace

Tool memoryWrite() {
    return makeTool("memory_write",
                    "Save what the Team should remember. Replaces the whole note, such as decisions.md.",
                    runMemoryWrite);
}

Tool memorySearch() {
    return makeTool("memory_search", "Search the Team's notes for earlier decisions and facts.", runMemorySearch);
}

Tool memoryRead() {
    return makeTool("memory_read", "Read a Team note.", runMemoryRead);
}

Tool memoryList() {
    return makeTool("memory_list", "List the Team's notes.", runMemoryList);
}

Tool homeRead() {
    return makeTool("home_read", "Read your IDENTITY.md or a private note.", runHomeRead);
}

Tool homeWrite() {
    return makeTool("home_write", "Replace your IDENTITY.md or a private note.", runHomeWrite);
}

Tool homeList() {
    return makeTool("home_list", "List your private notes.", runHomeList);
}

} // namespace bazilion::memory_tools
