#include "service/tools/coding/file_ledger.h"

namespace bazilion {
namespace {

/// Before the stamp of a file that has changes which the Agent has not read.
constexpr std::string_view unreadMark = "unread ";

std::string unreadStampOf(const Path& file) {
    return std::string(unreadMark) + fileStamp(file);
}

} // namespace

FileLedger::FileLedger(std::span<const Entry> transcript, Recall recall) : m_recall(std::move(recall)) {
    for (const auto& entry : transcript) {
        const Json& seen = entry.filesSeen();
        for (const auto& file : seen.items()) {
            m_stamps[file.key()] = stringAt(seen, file.key());
        }
    }
}

void FileLedger::remember(const Path& file, std::string stamp) {
    rememberFile(realPath(file).value_or(file), std::move(stamp));
}

void FileLedger::rememberEdit(const Path& file) {
    const std::string real = realPath(file).value_or(file);
    const auto before = lastStampOf(real).value_or(std::nullopt).value_or("");
    rememberFile(real, before.starts_with(unreadMark) ? unreadStampOf(file) : fileStamp(file));
}

void FileLedger::rememberFile(const std::string& realPath, std::string stamp) {
    m_ofThisTurn[realPath] = stamp;
    rememberEtag(realPath, std::move(stamp));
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

Result<std::optional<std::string>> FileLedger::lastStampOf(const std::string& realPath) const {
    const auto known = etagOf(realPath);
    return known ? known : m_recall(realPath);
}

Status FileLedger::checkUnchanged(const Path& file, Change intended) const {
    const auto real = realPath(file);
    // A file that is gone has nothing to lose.
    if (!real) {
        return {};
    }
    const auto known = TRY(lastStampOf(*real));
    if (!known || known == fileStamp(file) || (intended == Change::Part && known == unreadStampOf(file))) {
        return {};
    }
    return fail(ErrorCode::Conflict,
                "Someone else changed {} since you last read it, or a command of yours did, so nothing was written. "
                "Read it again first.",
                file.string());
}

std::vector<std::string> FileLedger::unchangedFilesNamedIn(std::string_view command) const {
    std::vector<std::string> files;
    for (const auto& [file, stamp] : m_stamps) {
        if (command.contains(Path(file).filename().native()) &&
            (stamp == fileStamp(file) || stamp == unreadStampOf(file))) {
            files.push_back(file);
        }
    }
    return files;
}

void FileLedger::adoptChanges(const std::vector<std::string>& files) {
    for (const auto& file : files) {
        if (fileStamp(file) != m_stamps[file]) {
            rememberFile(file, unreadStampOf(file));
        }
    }
}

void FileLedger::noteChangesIn(Json& details) {
    if (!m_unsaved.empty()) {
        details["seen"] = std::exchange(m_unsaved, {});
    }
}

} // namespace bazilion
