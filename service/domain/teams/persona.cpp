#include "service/domain/teams/persona.h"

#include "core/text/strings.h"
#include "service/platform/workspace_files.h"

namespace bazilion::persona {
namespace {

constexpr std::size_t maxPersonaFileBytes = 256 * 1024;

struct PersonaFile {
    std::string_view name;
    std::optional<std::string> Persona::* member;
};

constexpr std::array personaFiles{PersonaFile{"SOUL.md", &Persona::soul},
                                  PersonaFile{"IDENTITY.md", &Persona::identity},
                                  PersonaFile{"AGENTS.md", &Persona::agents}, PersonaFile{"TOOLS.md", &Persona::tools}};

Status putPersonaFile(const Path& path, std::string_view text) {
    if (text.empty()) {
        removeTree(path);
        return {};
    }
    return replaceFile(path, text);
}

} // namespace

Result<Persona> read(const Path& folder) {
    Persona persona;
    for (const auto& file : personaFiles) {
        if (const auto name = findIgnoringCase(folder, file.name)) {
            persona.*file.member = decodeTextFile(TRY(readFile(folder / *name, maxPersonaFileBytes)));
        }
    }
    return persona;
}

std::string roleIn(const Path& folder) {
    constexpr std::size_t maxRoleBytes = 200;
    const auto name = findIgnoringCase(folder, "IDENTITY.md");
    const auto text = decodeTextFile(name ? readFile(folder / *name, maxPersonaFileBytes).value_or("") : "");
    std::string_view role;
    for (auto line : splitLines(text)) {
        line = trimmed(line.substr(std::min(line.find_first_not_of("-* \t"), line.size())));
        if (asciiLower(line.substr(0, 5)) == "role:") {
            return headline(line.substr(std::min(line.find_first_not_of("* ", 5), line.size())), maxRoleBytes);
        }
        role = role.empty() && !line.starts_with('#') ? line : role;
    }
    return headline(role, maxRoleBytes);
}

Status checkSize(std::string_view fileName, std::size_t bytes) {
    if (bytes > maxPersonaFileBytes) {
        return fail(ErrorCode::LimitExceeded, "{} is over {} KiB. Shorten it: it goes into every request.", fileName,
                    maxPersonaFileBytes / 1024);
    }
    return {};
}

Status write(Transaction& tx, const Path& folder, const Persona& change) {
    for (const auto& file : personaFiles) {
        const auto& text = change.*file.member;
        if (!text) {
            continue;
        }
        TRY(checkSize(file.name, text->size()));
        TRY(makeFolder(folder));
        const auto name = findIgnoringCase(folder, file.name);
        const auto path = folder / name.value_or(std::string(file.name));
        const auto old = name ? readFile(path, maxPersonaFileBytes) : std::string();
        TRY(putPersonaFile(path, *text));
        if (old) {
            tx.afterRollback([path, old = *old] { std::ignore = putPersonaFile(path, old); });
        }
    }
    return {};
}

Status create(Transaction& tx, const Path& folder, const Persona& files) {
    if (!isFolder(folder)) {
        tx.afterRollback([folder] { removeTree(folder); });
    }
    TRY(makeFolder(folder));
    return write(tx, folder, files);
}

} // namespace bazilion::persona
