#include "core/protocol/config.h"
#include "core/protocol/mcp.h"
#include "core/settings/catalogue.h"
#include "service/api/http/operation.h"
#include "service/domain/results/contents.h"
#include "service/domain/results/results.h"
#include "service/net/shown_address.h"

namespace bazilion::rest {
namespace {

constexpr std::size_t maxStrangersBodyBytes = 4096;

struct Health {
    bool ok = true;

    static constexpr auto fields() { return std::tuple{field("ok", &Health::ok)}; }
};

struct SignInParams {
    std::string token;

    static constexpr auto fields() {
        return std::tuple{field("token", &SignInParams::token, "A token, or the code of a sign-in link")};
    }
};

struct EventsParams {
    std::vector<std::string> chats;
    Presence presence = Presence::None;

    static constexpr auto fields() {
        return std::tuple{
            defaulted("chats", &EventsParams::chats, "The Agents whose chat events are wanted"),
            defaulted("presence", &EventsParams::presence, "Where a person at this client can decide on a command")};
    }
};

struct StreamedEvent {
    std::int64_t seq = 0;
    std::string type;
    Json data;

    static constexpr auto fields() {
        return std::tuple{field("seq", &StreamedEvent::seq), field("type", &StreamedEvent::type),
                          field("data", &StreamedEvent::data)};
    }
};

/// An MCP server without its command, its address and its errors, any of which may hold a password.
struct McpOutline {
    std::string name;
    std::string transport;
    bool enabled = false;
    std::string state;
    std::vector<McpTool> tools;

    static constexpr auto fields() {
        return std::tuple{field("name", &McpOutline::name), field("transport", &McpOutline::transport),
                          field("enabled", &McpOutline::enabled), field("state", &McpOutline::state),
                          defaulted("tools", &McpOutline::tools)};
    }
};

Outcome<Reply> serveMcpServers(const Call& call, const ListMcpParams& params) {
    const auto servers = TRY(call.invoke(rpc::mcpList.name, toJson(params)));
    const auto outlines = TRY(fromJson<Items<McpOutline>>(servers));
    return jsonReply(toJson(outlines));
}

Outcome<Reply> serveMcpServer(const Call& call, const McpServerRef& params) {
    const auto server = TRY(call.invoke(rpc::mcpShow.name, toJson(params)));
    return jsonReply(toJson(TRY(fromJson<McpOutline>(server))));
}

/// Not by the method, which may reopen the port, and would then wait for this very request.
Outcome<Reply> serveRemoteStatus(const Call& call, const Empty& /*params*/) {
    const auto origin = TRY(call.invoke(rpc::configGet, {std::string(setting::publicOrigin.key)}));
    return jsonReply(toJson(RemoteStatus{.url = call.site.url, .publicOrigin = origin.value}));
}

/// An address may hold a password.
Setting withoutLogin(Setting setting) {
    for (auto* text : {&setting.value, &setting.stored}) {
        if (*text && setting.type == SettingType::Url) {
            *text = addressWithoutLogin(**text);
        }
    }
    return setting;
}

Outcome<Reply> serveSettings(const Call& call, const Empty& params) {
    auto settings = TRY(call.invoke(rpc::configList, params));
    std::ranges::transform(settings.items, settings.items.begin(), withoutLogin);
    return jsonReply(toJson(settings));
}

Outcome<Reply> serveSetting(const Call& call, const SettingKey& params) {
    return jsonReply(toJson(withoutLogin(TRY(call.invoke(rpc::configGet, params)))));
}

Outcome<Reply> serveHealth(const Call& /*call*/, const Empty& /*params*/) {
    return jsonReply(toJson(Health()));
}

Outcome<Reply> serveSignIn(const Call& call, const SignInParams& params) {
    return call.site.gate.signIn(call.head, params.token);
}

Outcome<Reply> serveSignOut(const Call& call, const Empty& /*params*/) {
    return call.site.gate.signOut(call.head);
}

Outcome<Reply> serveDocument(const Call& call, const Empty& /*params*/) {
    return jsonReply(openApiDocument(call.site.operations));
}

Outcome<Reply> serveEvents(const Call& call, const EventsParams& params) {
    SubscribeParams subscription{.presence = params.presence};
    for (const auto& agent : params.chats) {
        subscription.chats.push_back(TRY(call.invoke(rpc::agentGet, {agent})).id);
    }
    call.caller.seat->subscribe(subscription);
    const auto stream = [call, feed = call.site.feeds.open(call.caller.seat)](Outlet& outlet) {
        std::int64_t sequence = 0;
        const auto frame = [&](std::string_view type, std::string_view data) {
            return eventFrame(fmt::format(R"({{"seq":{},"type":"{}","data":{}}})", ++sequence, type, data));
        };
        // Some proxies hold a reply's head back until its body begins.
        outlet.write(commentFrame);
        call.follow(*feed, outlet, [&](const Feed::Batch& batch) {
            auto frames = batch.missedEvents ? frame(event::resync.name, "{}") : std::string();
            for (const auto& each : batch.events) {
                frames += frame(each->type, each->data);
            }
            return outlet.write(frames.empty() ? commentFrame : frames);
        });
    };
    return Reply{.type = std::string(eventStreamType), .stream = stream};
}

/// Always as a download of no particular type: an Agent's HTML must never run in this origin.
Outcome<Reply> serveResultContent(const Call& call, const ResultId& params) {
    auto& services = call.site.services;
    const auto file = TRY(services.database.read([&](Transaction& tx) { return results::inspect(tx, params.id); }));
    const auto name = QByteArray::fromStdString(file.name).toPercentEncoding().toStdString();
    auto bytes = TRY(results::bytesOf(services.home, file));
    return Reply{.type = "application/octet-stream",
                 .body = std::move(bytes),
                 .headers = {{"Content-Disposition", "attachment; filename*=UTF-8''" + name}}};
}

Operation withoutToken(Operation operation) {
    operation.needsToken = false;
    operation.maxBodyBytes = maxStrangersBodyBytes;
    return operation;
}

} // namespace

std::vector<Operation> allOperations(const Dispatcher& dispatcher) {
    auto operations = methodOperations(dispatcher);
    const auto add = [&](Operation operation) -> Operation& { return operations.emplace_back(std::move(operation)); };
    add(withoutToken(ownOperation<Health>("GET", "/api/health", "http.health", "Answers if it is up", serveHealth)));
    add(withoutToken(ownOperation<Token>("POST", "/api/login", "http.login", "Sets a browser's cookie", serveSignIn)));
    add(ownOperation<Empty>("POST", "/api/logout", "http.logout", "Ends that cookie", serveSignOut));
    add(ownOperation<Json>("GET", "/api/openapi.json", "http.openapi", "This document", serveDocument));
    add(ownOperation<StreamedEvent>("GET", "/api/events", "events.subscribe", "Streams events", serveEvents))
        .mediaType = eventStreamType;
    add(ownOperation<std::string>("GET", "/api/results/{id}/content", "result.content", "Downloads a delivered file",
                                  serveResultContent))
        .mediaType = "application/octet-stream";
    add(ownOperation<Items<McpOutline>>("GET", "/api/mcp-servers", "mcp.list", "Lists the MCP servers",
                                        serveMcpServers));
    add(ownOperation<McpOutline>("GET", "/api/mcp-servers/{name}", "mcp.show", "Shows a server with its tools",
                                 serveMcpServer));
    add(ownOperation<RemoteStatus>("GET", "/api/remote", "remote.status", "Says where the HTTP API listens",
                                   serveRemoteStatus));
    add(ownOperation<Items<Setting>>("GET", "/api/config", "config.list", "Lists the settings", serveSettings));
    add(ownOperation<Setting>("GET", "/api/config/{key}", "config.get", "Shows a setting", serveSetting));
    add(chatOperation());
    add(uploadOperation());
    std::ranges::move(phoneOperations(), std::back_inserter(operations));
    return operations;
}

} // namespace bazilion::rest
