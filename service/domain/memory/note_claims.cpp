#include "service/domain/memory/note_claims.h"

#include "core/text/strings.h"

#include <algorithm>

namespace bazilion {
namespace {

/// Not as a part of a longer name or of an option, such as `test_memory.py` and `--memory`.
bool namesFile(std::string_view command, std::string_view name) {
    const auto continuesAt = [&](std::size_t index) {
        return index < command.size() && (std::isalnum(static_cast<unsigned char>(command[index])) != 0 ||
                                          std::string_view("_.-").contains(command[index]));
    };
    for (auto at = command.find(name); at != std::string_view::npos; at = command.find(name, at + 1)) {
        if ((at == 0 || !continuesAt(at - 1)) && !continuesAt(at + name.size())) {
            return true;
        }
    }
    return false;
}

} // namespace

int NoteClaims::Command::claimOn(const std::string& key) const {
    return namesFile(text, Path(key).filename().native()) ? 2 : static_cast<int>(namesFolder);
}

bool NoteClaims::mayNameNotes(std::string_view command) {
    return command.contains("memory") || asciiLower(command).contains(".md");
}

NoteClaims::Claim NoteClaims::open(std::string command, std::string_view folderName,
                                   std::span<const FolderEntry> notes) {
    Command opened{.namesFolder = namesFile(command, folderName)};
    opened.text = std::move(command);
    for (const auto& note : notes) {
        opened.stamps[note.name] = note.stamp;
    }
    return m_running.insert(m_running.end(), std::move(opened));
}

void NoteClaims::settle(const std::string& key, const std::string& stamp) {
    for (auto& command : m_running) {
        command.stamps[key] = stamp;
    }
}

std::vector<std::string> NoteClaims::close(Claim claim, std::span<const FolderEntry> notes) {
    std::list<Command> ended;
    ended.splice(ended.end(), m_running, claim);
    const auto claimOf = [](const Command& command, const FolderEntry& note) {
        const auto known = command.stamps.find(note.name);
        return known == command.stamps.end() || known->second != note.stamp ? command.claimOn(note.name) : 0;
    };
    std::vector<std::string> keys;
    for (const auto& note : notes) {
        const int own = claimOf(ended.front(), note);
        int best = 0;
        for (const auto& other : m_running) {
            best = std::max(best, claimOf(other, note));
        }
        if (own > best) {
            keys.push_back(note.name);
        }
        if (own > 0 && own >= best) {
            settle(note.name, note.stamp);
        }
    }
    return keys;
}

} // namespace bazilion
