#pragma once

#include "service/platform/tree/scan.h"
#include "service/store/sql.h"

#include <set>

namespace bazilion {

ContentId contentIdOf(std::string_view bytes);

/// How many files a snapshot has read, of those that it has to.
using SnapshotProgress = std::function<void(std::size_t done, std::size_t total)>;

/// One Team's snapshots and file contents, in a SQLite file of their own. For the thread that opened it.
/// What is added or removed counts only once `commit` has returned.
class ContentStore {
public:
    static constexpr std::string_view fileName = "contents.db";

    static Result<ContentStore> open(const Path& folder);

    Result<ContentId> put(std::string_view bytes);
    /// Fails unless the bytes are those that were put.
    Result<std::string> get(const ContentId& id);
    /// Reads and stores each file of the snapshot that has no content yet. One that cannot be read becomes unfit.
    Status fill(Snapshot& snapshot, const ConfinedFolder& root, const SnapshotProgress& progress, std::stop_token stop);

    Result<std::optional<std::int64_t>> newestSnapshot();
    Result<Snapshot> snapshot(std::int64_t number);
    /// Returns its number, and drops the older ones but for `inUse`.
    Result<std::int64_t> addSnapshot(const Snapshot& snapshot, const std::vector<std::int64_t>& inUse);

    /// Drops every content that is neither among these nor in a snapshot.
    Status keepOnly(std::set<ContentId> wanted, Timestamp now);
    Result<Timestamp> lastSweep();

    Status commit();
    /// As it was last committed.
    Status copyTo(const Path& file) { return m_sql->run("VACUUM INTO ?", file.string()); }

private:
    explicit ContentStore(std::unique_ptr<Sql> sql) : m_sql(std::move(sql)) {}
    Status beginWriting();

    std::unique_ptr<Sql> m_sql;
    bool m_isWriting = false;
};

} // namespace bazilion
