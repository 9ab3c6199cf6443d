#include "service/api/handlers/handlers.h"
#include "service/domain/memory/git_exclusion.h"
#include "service/domain/memory/home_files.h"
#include "service/domain/teams/agents.h"

namespace bazilion {
namespace {

void addHomeFileMethods(Dispatcher& api, Database& database) {
    const auto find = [&database](const std::string& agent) {
        return database.read([&](Transaction& tx) { return agents::find(tx, agent); });
    };
    api.on(rpc::homeList, [find](const AgentRef& params, const Caller&) -> Result<std::vector<HomeFile>> {
        return home_files::list(TRY(find(params.agent)));
    });
    api.on(rpc::homeRead, [find](const HomeFileRef& params, const Caller&) -> Result<HomeFile> {
        return home_files::read(TRY(find(params.agent)), params.name);
    });
    api.writes(rpc::homeWrite, home_files::write);
    api.removes(rpc::homeRemove, home_files::remove);
}

} // namespace

void addMemoryMethods(Dispatcher& api, Services& services) {
    auto& memories = services.memories;
    api.on(rpc::memoryList, [&memories](const TeamId& params, const Caller&) { return memories.list(params.team); });
    api.on(rpc::memoryRead, [&memories](const NoteRef& note, const Caller&) { return memories.read(note); });
    api.on(rpc::memoryWrite,
           [&memories](const WriteNoteParams& params, const Caller&) { return memories.write(params, nullptr); });
    api.on(rpc::memoryRemove, [&memories](const NoteRef& note, const Caller&) { return memories.remove(note); });
    api.on(rpc::memorySearch, [&memories](const SearchMemoryParams& params, const Caller& caller) {
        return memories.search(params, caller.stop);
    });
    api.on(rpc::memoryReindex, [&memories](const TeamId& params, const Caller& caller) {
        return memories.reindex(params.team, caller.stop);
    });
    api.reads(rpc::memoryStatus, git_exclusion::statusOf);
    api.writes(rpc::memoryExclude, git_exclusion::exclude);
    addHomeFileMethods(api, services.database);
}

} // namespace bazilion
