#pragma once

#include "service/platform/confined_folder.h"

#include <list>
#include <map>
#include <span>

namespace bazilion {

/// Tells which of a Team's running commands wrote a note. Nothing records that, so a note that changed during a command
/// counts as its work only if it names the note, or else the memory folder, and no other running command does as much.
class NoteClaims {
    struct Command {
        std::string text;
        bool namesFolder = false;
        /// Of each note, as of its last change that is not this command's.
        std::map<std::string, std::string> stamps;

        /// 2 if it names the note, 1 if only its folder, else 0.
        int claimOn(const std::string& key) const;
    };

public:
    using Claim = std::list<Command>::const_iterator;

    /// False for a command that can have no claim in any Team.
    static bool mayNameNotes(std::string_view command);

    Claim open(std::string command, std::string_view folderName, std::span<const FolderEntry> notes);
    /// This state of the note is accounted for, so no running command gets it.
    void settle(const std::string& key, const std::string& stamp);
    /// The keys of the notes that the command wrote.
    std::vector<std::string> close(Claim claim, std::span<const FolderEntry> notes);

private:
    std::list<Command> m_running;
};

} // namespace bazilion
