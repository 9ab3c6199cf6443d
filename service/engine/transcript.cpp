#include "service/engine/transcript.h"

#include "core/text/strings.h"
#include "service/engine/session_format.h"
#include "service/platform/log.h"

#include <fcntl.h>

#include <algorithm>

namespace bazilion {
namespace {

constexpr std::size_t maxTranscriptBytes = std::size_t{2} << 30U;

struct LinkedEntry {
    Entry entry;
    std::string parentId;
};

/// With `isWhole` false, a parent that is missing may lie before these entries, so the branch ends there.
std::vector<Entry> activeBranch(std::vector<LinkedEntry> all, bool isWhole) {
    std::vector<Entry> branch;
    for (auto current = all.rbegin(); current != all.rend();) {
        branch.push_back(std::move(current->entry));
        const auto& parentId = current->parentId;
        ++current;
        // Where the parent was lost with a damaged line, the entry before stands in for it.
        const auto parent =
            std::find_if(current, all.rend(), [&](const LinkedEntry& other) { return other.entry.id == parentId; });
        current = parent == all.rend() && !parentId.empty() && isWhole ? current : parent;
    }
    std::ranges::reverse(branch);
    return branch;
}

struct FileEnd {
    off_t start = 0;
    std::string bytes;
};

/// From the start of a line.
Result<FileEnd> readEnd(const Path& path, std::size_t bytes) {
    const auto file = TRY(openRegularFile(path));
    const auto size = ::lseek(file.get(), 0, SEEK_END);
    if (std::cmp_less_equal(size, 2 * bytes) || bytes >= maxTranscriptBytes / 2) {
        return FileEnd{0, TRY(readFile(path, maxTranscriptBytes))};
    }
    std::string end(bytes, '\0');
    if (::pread(file.get(), end.data(), bytes, size - std::ssize(end)) != std::ssize(end)) {
        return fileFailure("read", path);
    }
    end.erase(0, std::min(end.find('\n'), bytes - 1) + 1);
    return FileEnd{size - std::ssize(end), std::move(end)};
}

} // namespace

Result<std::vector<Entry>> Transcript::load() {
    return TRY(loadEnd(maxTranscriptBytes)).entries;
}

Result<Transcript::End> Transcript::loadEnd(std::size_t lastBytes) {
    m_stamp = fileStamp(m_path);
    const auto [start, bytes] = m_stamp.empty() ? FileEnd() : TRY(readEnd(m_path, lastBytes));
    m_wholeBytes = start;
    m_lacksLineEnd = false;
    std::vector<LinkedEntry> all;
    for (const auto line : splitLines(bytes)) {
        const auto parsed = parseJson(line);
        if (!parsed && !trimmed(line).empty()) {
            logWarning("Passing over a damaged line at byte {} of {}", m_wholeBytes, m_path.string());
        }
        if (parsed || line.ends_with('\n')) {
            m_wholeBytes += std::ssize(line);
            m_lacksLineEnd = !line.ends_with('\n');
        }
        if (parsed && stringAt(*parsed, "type") != "session" && !stringAt(*parsed, "id").empty()) {
            all.push_back({session_format::decode(*parsed), stringAt(*parsed, "parentId")});
        }
    }
    m_lastId = all.empty() ? "" : all.back().entry.id;
    return End{activeBranch(std::move(all), start == 0), start == 0};
}

Status Transcript::append(std::span<const Entry> entries, const Path& workingDirectory) {
    const bool isNew = m_wholeBytes == 0;
    std::string bytes = m_lacksLineEnd ? "\n" : "";
    if (isNew) {
        TRY(makeFolder(m_path.parent_path()));
        bytes = toText(session_format::header(m_path.stem().string(), entries.front().time, workingDirectory.string()));
        bytes += '\n';
    }
    std::string_view parentId = m_lastId;
    for (const auto& entry : entries) {
        bytes.append(toText(session_format::encode(entry, parentId))).push_back('\n');
        parentId = entry.id;
    }

    if (isStale()) {
        return fail(ErrorCode::Conflict, "Another program changed {} during the turn. Close it there, then continue.",
                    m_path.string());
    }
    const FileDescriptor file(::open(m_path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, privateFileMode));
    const auto cutToWholeLines = [&] {
        return ::lseek(file.get(), 0, SEEK_END) == m_wholeBytes || ::ftruncate(file.get(), m_wholeBytes) == 0;
    };
    Status written;
    if (!file || !cutToWholeLines() || !writeAll(file.get(), bytes) || ::fdatasync(file.get()) != 0) {
        written = fileFailure("write", m_path);
    } else if (isNew) {
        written = syncFolder(m_path.parent_path());
    }
    if (written) {
        m_wholeBytes += std::ssize(bytes);
        m_lacksLineEnd = false;
        m_lastId = entries.back().id;
    } else {
        cutToWholeLines();
    }
    m_stamp = fileStamp(m_path);
    return written;
}

} // namespace bazilion
