#include "service/api/handlers/handlers.h"
#include "service/domain/backup/backup.h"
#include "service/domain/backup/restore.h"
#include "service/tools/mcp/mcp_hub.h"

namespace bazilion {

void addBackupMethods(Dispatcher& api, Services& services) {
    api.on(rpc::backupCreate,
           [&services](const CreateBackupParams& params, const Caller& caller) -> Result<BackupReport> {
               // Or a backup without secrets would have them.
               TRY(services.integrations.mcp->sealPlainKeys(caller.stop));
               return backup::create(services.home, services.database, services.vault, services.checkpoints, params,
                                     services.clock.now(), caller.stop);
           });
    api.on(rpc::backupCheck, [&services](const BackupSource& source, const Caller& caller) {
        return backup::check(services.home, source, services.clock, caller.stop);
    });
}

} // namespace bazilion
