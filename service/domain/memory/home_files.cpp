#include "service/domain/memory/home_files.h"

#include "core/text/strings.h"
#include "service/domain/memory/note_files.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/persona.h"
#include "service/platform/workspace_files.h"

#include <algorithm>

namespace bazilion::home_files {
namespace {

constexpr auto notesFolder = "notes";

Result<ConfinedFolder> openAgentHome(const Agent& agent) {
    return ConfinedFolder::open(realPath(agent.path).value_or(agent.path));
}

/// Relative to the home.
std::string placeOfHomeFile(const Agent& agent, const std::string& name) {
    return name == identityName ? findIgnoringCase(agent.path, name).value_or(name)
                                : (Path(notesFolder) / name).string();
}

std::unexpected<Error> noSuchHomeFile(const Agent& agent, const std::string& name) {
    return fail(ErrorCode::NotFound, "{} has no note {}. List its files for the name.", agent.name, name);
}

} // namespace

Result<std::string> validFileName(std::string_view text) {
    auto name = TRY(note_files::validKey(text));
    const auto lower = asciiLower(name);
    if (std::ranges::count(spellings("soul.md", "agents.md", "tools.md"), lower) > 0) {
        return fail(ErrorCode::Denied,
                    "{} is not among an Agent's own files: the person edits it with the Agent's persona. Use "
                    "IDENTITY.md, or a note of another name.",
                    name);
    }
    return lower == asciiLower(identityName) ? std::string(identityName) : std::move(name);
}

Result<std::vector<HomeFile>> list(const Agent& agent) {
    const auto home = TRY(openAgentHome(agent));
    const auto identity = home.inspect(placeOfHomeFile(agent, std::string(identityName))).value_or(FolderEntry());
    std::vector<HomeFile> files{{std::string(identityName), identity.bytes, identity.modified}};
    auto notes = home.folder(notesFolder);
    if (!notes && notes.error().code == ErrorCode::NotFound) {
        return files;
    }
    for (const auto& note : TRY(note_files::list(TRY(std::move(notes))))) {
        if (note.name != identityName && validFileName(note.name).value_or("") == note.name) {
            files.push_back({note.name, note.bytes, note.modified});
        }
    }
    return files;
}

Result<HomeFile> read(const Agent& agent, std::string_view name) {
    const auto valid = TRY(validFileName(name));
    auto found = note_files::read(TRY(openAgentHome(agent)), placeOfHomeFile(agent, valid));
    if (!found && found.error().code == ErrorCode::NotFound) {
        if (valid != identityName) {
            return noSuchHomeFile(agent, valid);
        }
        return HomeFile{.name = valid, .content = "", .etag = ""};
    }
    auto note = TRY(std::move(found));
    return HomeFile{valid, note.bytes, note.updatedAt, std::move(note.content), std::move(note.etag)};
}

Status checkWrite(Transaction& tx, const WriteHomeFileParams& params) {
    const auto agent = TRY(agents::find(tx, params.agent));
    const auto name = TRY(validFileName(params.name));
    TRY((name == identityName ? persona::checkSize : note_files::checkSize)(name, params.content.size()));
    return note_files::checkEtag(TRY(openAgentHome(agent)), placeOfHomeFile(agent, name), params.ifMatch);
}

Result<HomeFile> write(Transaction& tx, const WriteHomeFileParams& params) {
    TRY(checkWrite(tx, params));
    const auto agent = TRY(agents::find(tx, params.agent));
    const auto name = TRY(validFileName(params.name));
    TRY(TRY(openAgentHome(agent)).replace(placeOfHomeFile(agent, name), params.content, privateFileMode));
    tx.publish(event::changed, {Resource::HomeFiles, agent.id});
    return read(agent, name);
}

Status remove(Transaction& tx, const HomeFileRef& file) {
    const auto agent = TRY(agents::find(tx, file.agent));
    const auto name = TRY(validFileName(file.name));
    if (name == identityName) {
        return fail(ErrorCode::InvalidInput, "IDENTITY.md cannot be deleted. Save it empty instead.");
    }
    auto removed = TRY(openAgentHome(agent)).remove(placeOfHomeFile(agent, name));
    if (!removed && removed.error().code == ErrorCode::NotFound) {
        return noSuchHomeFile(agent, name);
    }
    tx.publish(event::changed, {Resource::HomeFiles, agent.id});
    return removed;
}

} // namespace bazilion::home_files
