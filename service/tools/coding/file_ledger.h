#pragma once

#include "service/engine/message.h"
#include "service/platform/files.h"

#include <functional>
#include <map>
#include <span>

namespace bazilion {

/// How each file stood when this Agent last read or wrote it, so that it never overwrites a change that it has not
/// seen. It is kept in the details of tool results, and so lasts as long as the conversation.
class FileLedger {
public:
    using Stamps = std::map<std::string, std::string>;
    /// The stamp from the Agent's other conversations, for a file that this one does not know.
    using Recall = std::function<Result<std::optional<std::string>>(const std::string& realPath)>;

    enum class Change { Whole, Part };

    FileLedger(std::span<const Entry> transcript, Recall recall);

    /// The Agent has read the file, or written all of it.
    void remember(const Path& file, std::string stamp);
    void rememberEdit(const Path& file);
    Status checkUnchanged(const Path& file, Change intended) const;

    // For what has an etag, under a name that is no path. No command's change to it is adopted.
    void rememberEtag(const std::string& name, std::string etag);
    std::optional<std::string> etagOf(const std::string& name) const;

    // Around one of the Agent's own commands. A change between these calls to a file that the command names is likely
    // its own. Such a file may be edited, which loses nothing, but not replaced: someone else may have changed it too.
    std::vector<std::string> unchangedFilesNamedIn(std::string_view command) const;
    void adoptChanges(const std::vector<std::string>& files);

    /// Adds what was remembered since the last call to a result's details.
    void noteChangesIn(Json& details);
    const Stamps& filesOfThisTurn() const { return m_ofThisTurn; }

private:
    void rememberFile(const std::string& realPath, std::string stamp);
    Result<std::optional<std::string>> lastStampOf(const std::string& realPath) const;

    Recall m_recall;
    Stamps m_stamps;
    Stamps m_unsaved;
    Stamps m_ofThisTurn;
};

} // namespace bazilion
