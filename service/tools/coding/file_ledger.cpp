#include "service/tools/coding/file_ledger.h"

namespace bazilion {

FileLedger::FileLedger(std::span<const Entry> transcript) {
    for (const auto& entry : transcript) {
        const Json& seen = entry.filesSeen();
        for (const auto& file : seen.items()) {
            m_stamps[file.key()] = stringAt(seen, file.key());
        }
    }
}

void FileLedger::remember(const Path& file, std::string stamp) {
    rememberEtag(realPath(file).value_or(file), std::move(stamp));
}

void FileLedger::rememberEtag(const std::string& name, std::string etag) {
    if (m_stamps[name] != etag) {
        m_stamps[name] = m_unsaved[name] = std::move(etag);
    }
}

std::optional<std::string> FileLedger::etagOf(const std::string& name) const {
    const auto known = m_stamps.find(name);
    return known == m_stamps.end() ? std::nullopt : std::optional(known->second);
}

Status FileLedger::checkUnchanged(const Path& file) const {
    // A file that is gone has nothing to lose.
    const auto known = m_stamps.find(realPath(file).value_or(Path()));
    if (known != m_stamps.end() && known->second != fileStamp(file)) {
        return fail(ErrorCode::Conflict,
                    "Someone else changed {} since you last read it, so nothing was written. Read it again first.",
                    file.string());
    }
    return {};
}

std::vector<std::string> FileLedger::unchangedFiles() const {
    std::vector<std::string> files;
    for (const auto& [file, stamp] : m_stamps) {
        if (fileStamp(file) == stamp) {
            files.push_back(file);
        }
    }
    return files;
}

void FileLedger::adoptChanges(const std::vector<std::string>& files) {
    for (const auto& file : files) {
        if (auto stamp = fileStamp(file); stamp != m_stamps[file]) {
            m_stamps[file] = m_unsaved[file] = std::move(stamp);
        }
    }
}

void FileLedger::noteChangesIn(Json& details) {
    if (!m_unsaved.empty()) {
        details["seen"] = std::exchange(m_unsaved, {});
    }
}

} // namespace bazilion
