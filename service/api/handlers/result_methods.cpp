#include "service/api/handlers/handlers.h"
#include "service/domain/results/contents.h"
#include "service/domain/results/results.h"

namespace bazilion {

void addResultMethods(Dispatcher& api, Services& services) {
    const auto find = [&services](const std::string& id) {
        return services.database.read([&](Transaction& tx) { return results::inspect(tx, id); });
    };
    api.reads(rpc::resultList, results::list);
    api.on(rpc::resultGet, [&services, find](const ResultId& params, const Caller&) -> Result<ResultPreview> {
        return results::preview(services.home, TRY(find(params.id)));
    });
    api.on(rpc::resultDownload, [&services, find](const DownloadParams& params, const Caller&) -> Result<Download> {
        return results::download(services.home, TRY(find(params.id)), params);
    });
    api.removes(rpc::resultRemove, [](Transaction& tx, const ResultId& params) -> Status {
        return results::remove(tx, TRY(results::get(tx, params.id)).id);
    });
}

} // namespace bazilion
