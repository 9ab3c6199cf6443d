#include "service/api/service.h"

#include "core/base/version.h"
#include "service/api/handlers/handlers.h"
#include "service/api/http/server.h"
#include "service/domain/backup/restore.h"
#include "service/domain/inputs/staging.h"
#include "service/domain/settings/settings.h"
#include "service/domain/templates/template_files.h"
#include "service/domain/unsettled.h"
#include "service/platform/log.h"
#include "service/telegram/bot.h"
#include "service/tools/mcp/mcp_hub.h"
#include "service/tools/secret_variables.h"
#include "service/turns/recovery.h"
#include "service/turns/timekeeper.h"

namespace bazilion {

struct Service::Parts {
    Parts(Service& service, Clock& clock, std::function<void()> stopService)
        : services(service.m_home, clock, service.m_events, *service.m_database, service.m_main),
          turns(services, service.m_events), timekeeper(services.database, clock, services.changes),
          bot(services, turns, service.m_events), api(services.database),
          server({api, workers, service.m_main}, services.audience, service.m_events),
          http(services, api, service.m_events, workers) {
        addServiceMethods(api, services, turns, std::move(stopService));
        addConfigMethods(api, services);
        addProviderMethods(api, services);
        addLocalModelMethods(api, services);
        addUsageMethods(api);
        addConversationMethods(api, services);
        addLoginMethods(api, services);
        addProfileMethods(api);
        addTeamMethods(api, services);
        addMemoryMethods(api, services);
        addSkillMethods(api, services);
        addAgentMethods(api, services, turns);
        addChatMethods(api, services);
        addPolicyMethods(api);
        addTemplateMethods(api);
        addApprovalMethods(api, services);
        addMailMethods(api);
        addAttentionMethods(api, services, turns);
        addUserMdMethods(api);
        addTriggerMethods(api);
        addResultMethods(api, services);
        addQuestionMethods(api, services);
        addQueueMethods(api, services);
        addTelegramMethods(api, services, bot);
        addRemoteMethods(api, services, http);
        addMcpMethods(api, services);
        addBrowserMethods(api, services);
        addBoundaryMethods(api, services);
        addCheckpointMethods(api, services);
        addLessonMethods(api, services);
        addBackupMethods(api, services);
    }

    Services services;
    TurnRunner turns;
    Timekeeper timekeeper;
    telegram::Bot bot;
    Dispatcher api;
    WorkerPool workers;
    SocketServer server;
    rest::Server http;
};

Service::Service(FileDescriptor lock, Home home) : m_lock(std::move(lock)), m_home(std::move(home)) {}

Result<std::unique_ptr<Service>> Service::start(const Path& home, Clock& clock, std::function<void()> stopRequested) {
    TRY(settings::checkEnvironment());
    auto lock = TRY(lockHome(home));
    std::unique_ptr<Service> service(new Service(std::move(lock), {realPath(home).value_or(home)}));
    TRY(backup::finishRestore(service->m_home, clock.now()));
    service->m_database = TRY(Database::open(service->m_home, clock, service->m_events));
    TRY(prepareHome(service->m_home));
    startLogging(service->m_home.logs());
    for (auto& secret : siftSecrets(serviceEnvironment()).secrets) {
        hideFromLog(std::move(secret));
    }
    TRY(service->m_database->read(settings::list));
    TRY(service->m_database->read(unsettled::settleAll));
    TRY(service->m_database->read(staging::sweep));
    if (const auto added = service->m_database->write(template_files::addBuiltIns); !added) {
        logWarning("The built-in Team Templates are missing until the next start: {}", added.error().message);
    }

    const auto stopService = [&main = service->m_main, stop = std::move(stopRequested)] { main.post(stop); };
    service->m_parts = std::make_unique<Parts>(*service, clock, stopService);
    auto& parts = *service->m_parts;
    TRY(parts.server.listen(service->m_home.root));
    if (TRY(recoverTurns(parts.services))) {
        parts.workers.post([&sandboxes = parts.services.sandboxes](std::stop_token stop) {
            // Twice, since the engine may still be making a container for the service that died.
            if (sandboxes.removeLeftovers(stop)) {
                waitFor({}, deadlineAfter(std::chrono::seconds(3)), stop);
                sandboxes.removeLeftovers(stop);
            }
        });
    }
    if (!TRY(service->m_database->read(mcp_servers::list)).empty()) {
        // On a worker, since it may wait for the keyring.
        parts.workers.post([&hub = *parts.services.integrations.mcp](std::stop_token stop) {
            if (const auto sealed = hub.sealPlainKeys(stop); !sealed) {
                logWarning("{}", sealed.error().message);
            }
        });
    }
    TRY(parts.http.followSettings());
    parts.turns.start();
    parts.timekeeper.start();
    TRY(parts.bot.start());
    logInfo("Bazilion {} serves {} as process {}", version(), service->m_home.root.string(), ::getpid());
    return service;
}

Service::~Service() {
    if (!m_parts) {
        return;
    }
    m_parts->server.stopListening();
    m_parts->bot.stop();
    m_parts->timekeeper.stop();
    m_parts->turns.stop();
    m_parts->http.stop();
    m_parts->workers.stop();
    m_parts->services.integrations.stop();
    m_main.drain();
    m_parts->server.closeConnections();
    logInfo("Stopped");
}

} // namespace bazilion
