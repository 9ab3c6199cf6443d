#pragma once

#include "service/engine/message.h"
#include "service/platform/files.h"

#include <span>

namespace bazilion {

/// A conversation's append-only JSONL file.
class Transcript {
public:
    explicit Transcript(Path path) : m_path(std::move(path)) {}

    /// The entries from the first to the newest, leaving out lines that are torn and branches that Pi abandoned.
    /// Changes nothing on disk. A missing file is an empty transcript.
    Result<std::vector<Entry>> load();

    struct End {
        std::vector<Entry> entries;
        bool isWhole = true;
    };
    /// The end of what `load` gives, as far as it lies in the `lastBytes`. A file of up to twice that is read whole.
    Result<End> loadEnd(std::size_t lastBytes);

    /// Returns once the entries are synced; after a failure none of them is in the file. It first cuts off a torn
    /// last line, and starts a new file with a header that names `workingDirectory`.
    Status append(std::span<const Entry> entries, const Path& workingDirectory);

    /// Another program has written to the file since this object last did.
    bool isStale() const { return fileStamp(m_path) != m_stamp; }

private:
    Path m_path;
    std::string m_stamp;
    std::string m_lastId;
    off_t m_wholeBytes = 0;
    bool m_lacksLineEnd = false;
};

} // namespace bazilion
