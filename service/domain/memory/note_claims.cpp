#include "service/domain/memory/note_claims.h"

#include "core/text/strings.h"

#include <algorithm>

namespace bazilion {

int NoteClaims::Command::claimOn(const std::string& key) const {
    return text.contains(Path(key).filename().native()) ? 2 : static_cast<int>(namesFolder);
}

bool NoteClaims::mayNameNotes(std::string_view command) {
    return command.contains("memory") || asciiLower(command).contains(".md");
}

NoteClaims::Claim NoteClaims::open(std::string command, std::string_view folderName,
                                   std::span<const FolderEntry> notes) {
    Command opened{.namesFolder = command.contains(folderName)};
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
    const auto ended = *claim;
    m_running.erase(claim);
    const auto claimOf = [](const Command& command, const FolderEntry& note) {
        const auto known = command.stamps.find(note.name);
        return known == command.stamps.end() || known->second != note.stamp ? command.claimOn(note.name) : 0;
    };
    std::vector<std::string> keys;
    for (const auto& note : notes) {
        const int own = claimOf(ended, note);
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
