#pragma once

#include "service/engine/message.h"
#include "service/platform/files.h"

#include <map>
#include <span>

namespace bazilion {

/// How each file stood when this Agent last read or wrote it, so that it never overwrites a change that it has not
/// seen. It is kept in the details of tool results, and so lasts as long as the conversation.
class FileLedger {
public:
    explicit FileLedger(std::span<const Entry> transcript);

    void remember(const Path& file, std::string stamp);
    Status checkUnchanged(const Path& file) const;

    // For what has an etag, under a name that is no path. No command's change to it is adopted.
    void rememberEtag(const std::string& name, std::string etag);
    std::optional<std::string> etagOf(const std::string& name) const;

    /// Around one of the Agent's own commands: what changes between these two calls is its own work.
    std::vector<std::string> unchangedFiles() const;
    void adoptChanges(const std::vector<std::string>& files);

    /// Adds what was remembered since the last call to a result's details.
    void noteChangesIn(Json& details);

private:
    std::map<std::string, std::string> m_stamps;
    std::map<std::string, std::string> m_unsaved;
};

} // namespace bazilion
