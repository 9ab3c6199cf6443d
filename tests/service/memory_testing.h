#pragma once

#include "core/protocol/memory.h"
#include "tests/service/fixtures/sandbox_testing.h"

#include <algorithm>

namespace bazilion::testing {

/// A chat whose Team's memory is in `folder`.
class MemoryFixture : public ChatFixture {
public:
    Note save(const std::string& key, const std::string& content) {
        return service.call(rpc::memoryWrite, {"demo", key, content});
    }

    std::vector<MemoryHit> hits(const std::string& query) {
        return service.call(rpc::memorySearch, {"demo", query}).items;
    }

    /// The keys that a search finds, best first.
    Lines find(const std::string& query) { return keysOf(hits(query)); }
    Lines keys() { return keysOf(service.call(rpc::memoryList, {"demo"}).items); }

    const std::filesystem::path folder = project / "memory";

private:
    template <class Item>
    static Lines keysOf(const std::vector<Item>& items) {
        Lines keys;
        std::ranges::transform(items, std::back_inserter(keys), &Item::key);
        return keys;
    }
};

inline std::ptrdiff_t changesOf(const RunningService& service, Resource resource) {
    return std::ranges::count(service.seen(event::changed), resource, &Change::resource);
}

} // namespace bazilion::testing
