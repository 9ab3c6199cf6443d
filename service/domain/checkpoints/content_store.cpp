#include "service/domain/checkpoints/content_store.h"

#include "service/platform/tree/tree_edit.h"

#include <sodium.h>

namespace bazilion {
namespace {

QByteArray blobOf(const ContentId& id) {
    return {reinterpret_cast<const char*>(id.data()), std::ssize(id)};
}

std::string_view viewOf(const QByteArray& blob) {
    return {blob.data(), static_cast<std::size_t>(blob.size())};
}

bool lacksContent(const SnapshotEntry& entry) {
    return entry.keeping == Keeping::Kept && entry.state.hasContent() && entry.state.content == ContentId();
}

} // namespace

ContentId contentIdOf(std::string_view bytes) {
    // It picks the fastest code for this processor.
    [[maybe_unused]] static const int initialised = sodium_init();
    ContentId id{};
    crypto_generichash(id.data(), id.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                       nullptr, 0);
    return id;
}

Result<ContentStore> ContentStore::open(const Path& folder) {
    TRY(makeFolder(folder));
    auto sql = TRY(Sql::open(folder / fileName));
    if (TRY(sql->value<int>("PRAGMA user_version")) == 0) {
        for (const auto* statement :
             {"PRAGMA page_size = 16384", "PRAGMA auto_vacuum = FULL", "BEGIN IMMEDIATE",
              "CREATE TABLE contents (id BLOB PRIMARY KEY, deflated BLOB NOT NULL) STRICT",
              "CREATE TABLE snapshots (number INTEGER PRIMARY KEY AUTOINCREMENT, packed BLOB NOT NULL) STRICT",
              "CREATE TABLE last_sweep AS SELECT 0 AS time", "PRAGMA user_version = 1", "COMMIT"}) {
            TRY(sql->run(statement));
        }
    }
    return ContentStore(std::move(sql));
}

Result<ContentId> ContentStore::put(std::string_view bytes) {
    constexpr int fastest = 1;
    auto id = contentIdOf(bytes);
    if (!TRY(m_sql->value<int>("SELECT 1 FROM contents WHERE id = ?", blobOf(id)))) {
        TRY(beginWriting());
        TRY(m_sql->run("INSERT INTO contents (id, deflated) VALUES (?, ?)", blobOf(id),
                       qCompress(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)), fastest)));
    }
    return id;
}

Result<std::string> ContentStore::get(const ContentId& id) {
    const auto stored = TRY(m_sql->value<QByteArray>("SELECT deflated FROM contents WHERE id = ?", blobOf(id)));
    auto bytes = stored ? qUncompress(*stored).toStdString() : std::string();
    if (contentIdOf(bytes) != id) {
        return fail(ErrorCode::StorageFailed, "A file of that checkpoint is missing from its store, or damaged.");
    }
    return bytes;
}

Status ContentStore::fill(Snapshot& snapshot, const ConfinedFolder& root, const SnapshotProgress& progress,
                          std::stop_token stop) {
    std::vector<std::pair<const std::string*, SnapshotEntry*>> unread;
    for (auto& [path, folder] : snapshot) {
        for (auto& entry : folder.entries) {
            if (lacksContent(entry)) {
                unread.emplace_back(&path, &entry);
            }
        }
    }
    for (std::size_t done = 0; const auto& [folder, entry] : unread) {
        if (stop.stop_requested()) {
            // The next try finds these stored.
            TRY(commit());
            return fail(ErrorCode::Cancelled, "Stopped while the checkpoint was being made.");
        }
        progress(done++, unread.size());
        const auto found = readPath(root, joinedPath(*folder, entry->name));
        if (found && found->state.hasContent()) {
            entry->state = found->state;
            entry->state.content = TRY(put(found->bytes));
        } else {
            entry->keeping = Keeping::Unfit;
        }
    }
    return {};
}

Result<std::optional<std::int64_t>> ContentStore::newestSnapshot() {
    return m_sql->value<std::int64_t>("SELECT max(number) FROM snapshots");
}

Result<Snapshot> ContentStore::snapshot(std::int64_t number) {
    const auto packed = TRY(m_sql->value<QByteArray>("SELECT packed FROM snapshots WHERE number = ?", number));
    if (!packed) {
        return fail(ErrorCode::StorageFailed, "A snapshot is missing from its store.");
    }
    return unpackSnapshot(viewOf(*packed));
}

Result<std::int64_t> ContentStore::addSnapshot(const Snapshot& snapshot, const std::vector<std::int64_t>& inUse) {
    TRY(beginWriting());
    for (const auto number : TRY(m_sql->column<std::int64_t>("SELECT number FROM snapshots"))) {
        if (std::ranges::find(inUse, number) == inUse.end()) {
            TRY(m_sql->run("DELETE FROM snapshots WHERE number = ?", number));
        }
    }
    TRY(m_sql->run("INSERT INTO snapshots (packed) VALUES (?)", QByteArray::fromStdString(packSnapshot(snapshot))));
    return TRY(newestSnapshot()).value_or(0);
}

Status ContentStore::keepOnly(std::set<ContentId> wanted, Timestamp now) {
    for (const auto number : TRY(m_sql->column<std::int64_t>("SELECT number FROM snapshots"))) {
        for (const auto& [path, folder] : TRY(snapshot(number))) {
            for (const auto& entry : folder.entries) {
                wanted.insert(entry.state.content);
            }
        }
    }
    TRY(beginWriting());
    for (const auto& stored : TRY(m_sql->column<QByteArray>("SELECT id FROM contents"))) {
        ContentId id{};
        std::ranges::copy(viewOf(stored).substr(0, id.size()), id.begin());
        TRY(wanted.contains(id) ? Status() : m_sql->run("DELETE FROM contents WHERE id = ?", stored));
    }
    return m_sql->run("UPDATE last_sweep SET time = ?", now);
}

Result<Timestamp> ContentStore::lastSweep() {
    return TRY(m_sql->value<Timestamp>("SELECT time FROM last_sweep")).value_or(Timestamp());
}

Status ContentStore::commit() {
    return std::exchange(m_isWriting, false) ? m_sql->run("COMMIT") : Status();
}

Status ContentStore::beginWriting() {
    return std::exchange(m_isWriting, true) ? Status() : m_sql->run("BEGIN IMMEDIATE");
}

} // namespace bazilion
