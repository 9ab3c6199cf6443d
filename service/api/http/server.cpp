#include "service/api/http/server.h"

#include "service/api/http/listener.h"
#include "service/api/http/operation.h"
#include "service/api/http/page_files.h"
#include "service/domain/settings/settings.h"
#include "service/platform/log.h"

namespace bazilion::rest {
namespace {

Outcome<Reply> answerOperation(Site& site, const Operation& operation, const Visitor& visitor, const Request& request) {
    // A body may take minutes to arrive, in which the token or the public origin can be taken away.
    if (operation.needsToken && !request.body.empty()) {
        TRY(site.gate.checkSource(request));
        TRY(site.gate.identify(request));
    }
    const auto params = TRY(operation.paramsOf(request));
    // Whether such chat is local or protected follows from the public origin, as on the socket.
    const Caller caller{Route::Chat, site.services.audience.join(), request.stop};
    if (visitor.inBrowser) {
        caller.seat->subscribe({.presence = Presence::Everywhere});
    }
    return operation.answer({site, {.verb = request.verb, .headers = request.headers}, visitor, caller}, params);
}

Outcome<Admission> admitTo(Site& site, const Request& head) {
    TRY(site.gate.checkSource(head));
    if (head.verb == "GET" && !head.path.starts_with("/api/")) {
        auto file = pageFile(head.path);
        if (!file) {
            return fail(ErrorCode::NotFound, "There is no such page. The phone page is at /, and the API under /api/.");
        }
        return Admission{.answer = [reply = std::move(*file)](const Request& /*request*/) { return reply; }};
    }
    const auto found = std::ranges::find_if(site.operations, [&](const auto& each) { return each.matches(head); });
    const bool isOpen = found != site.operations.end() && !found->needsToken;
    const auto visitor = isOpen ? Visitor() : TRY(site.gate.identify(head));
    if (found == site.operations.end()) {
        return fail(ErrorCode::NotFound, "There is no such route: /api/openapi.json lists them. Settings, providers, "
                                         "tokens and the like are for the app and the command line alone.");
    }
    return Admission{found->maxBodyBytes, !isOpen, [&site, found, visitor](const Request& request) {
                         return answerOperation(site, *found, visitor, request);
                     }};
}

} // namespace

struct Server::Port {
    Port(Server& server, int port)
        : number(port), site{server.m_services,
                             server.m_dispatcher,
                             server.m_feeds,
                             {server.m_services.database, server.m_services.clock, port},
                             fmt::format("http://127.0.0.1:{}", port)} {}

    Outcome<Admission> admit(const Request& head) {
        std::call_once(described, [this] { site.operations = operations = allOperations(site.dispatcher); });
        return admitTo(site, head);
    }

    int number;
    std::once_flag described;
    std::vector<Operation> operations;
    Site site;
    std::unique_ptr<Listener> listener;
};

Server::Server(Services& services, const Dispatcher& dispatcher, EventBus& events, WorkerPool& workers)
    : m_services(services), m_dispatcher(dispatcher), m_feeds(events) {
    events.listen([this, &workers](const PublishedEvent& published) {
        if (const auto change = changeIn(published); change && change->resource == Resource::Settings) {
            workers.post([this](std::stop_token /*stop*/) { std::ignore = followSettings(); });
        }
    });
}

Server::~Server() = default;

Result<RemoteStatus> Server::followSettings() {
    const std::lock_guard lock(m_mutex);
    RemoteStatus status;
    const auto wanted = TRY(m_services.database.read([&](Transaction& tx) -> Result<int> {
        status.publicOrigin = TRY(settings::describe(tx, setting::publicOrigin)).value;
        const auto port = TRY(settings::valueOf(tx, setting::httpPort));
        return port.empty() || m_stopped ? 0 : std::stoi(port);
    }));
    if (m_port && m_port->number != wanted) {
        m_port.reset();
    }
    if (!m_port && wanted != 0) {
        auto port = std::make_unique<Port>(*this, wanted);
        auto listener = Listener::open(wanted, [own = port.get()](const Request& head) { return own->admit(head); });
        if (!listener) {
            logWarning("{}", listener.error().message);
            status.problem = listener.error().message;
            return status;
        }
        port->listener = std::move(*listener);
        m_port = std::move(port);
        logInfo("HTTP listens on port {}", wanted);
    }
    if (m_port) {
        status.url = m_port->site.url;
    }
    return status;
}

void Server::stop() {
    const std::lock_guard lock(m_mutex);
    m_stopped = true;
    m_port.reset();
}

} // namespace bazilion::rest
