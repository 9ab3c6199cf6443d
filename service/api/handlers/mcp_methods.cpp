#include "service/api/handlers/handlers.h"
#include "service/domain/mcp/mcp_import.h"
#include "service/domain/teams/agents.h"
#include "service/mcp/elicitation.h"
#include "service/tools/mcp/mcp_hub.h"
#include "service/tools/mcp/mcp_results.h"
#include "service/turns/reach.h"

namespace bazilion {
namespace {

/// A server may print the secrets that it was given.
template <class T>
Result<T> withoutSecrets(Result<T> result, Services& services, const Caller& caller) {
    const auto redactor = redactorOf(services, caller.stop);
    if (!result) {
        return std::unexpected(Error{result.error().code, redactor.apply(result.error().message)});
    }
    auto json = toJson(*result);
    const std::function<void(Json&)> redact = [&](Json& value) {
        if (value.is_string()) {
            value = redactor.apply(value.get_ref<const std::string&>());
        } else if (value.is_structured()) {
            std::ranges::for_each(value, redact);
        }
    };
    redact(json);
    return fromJson<T>(json);
}

Result<McpServer> showMcpServer(Services& services, std::string_view name) {
    return services.integrations.mcp->describe(
        TRY(services.database.read([&](Transaction& tx) { return mcp_servers::find(tx, name); })));
}

Result<std::vector<McpServer>> listMcpServers(Services& services, const ListMcpParams& params) {
    const auto switchedOff = TRY(services.database.read([&](Transaction& tx) -> Result<mcp_servers::Switches> {
        return params.agent ? mcp_servers::switchedOffFor(tx, TRY(agents::find(tx, *params.agent)).id)
                            : mcp_servers::Switches();
    }));
    std::vector<McpServer> servers;
    for (const auto& server : TRY(services.database.read(mcp_servers::list))) {
        servers.push_back(services.integrations.mcp->describe(server, switchedOff));
        servers.back().log.reset();
    }
    return servers;
}

Result<std::vector<McpServer>> importMcpServers(Services& services, const ImportMcpParams& params,
                                                std::stop_token stop) {
    auto servers = TRY(mcp_servers::parseBlock(params.document));
    for (auto& server : servers) {
        server.replace = params.replace;
    }
    TRY(services.integrations.mcp->add(servers, stop));
    std::vector<McpServer> added;
    added.reserve(servers.size());
    for (const auto& server : servers) {
        added.push_back(TRY(showMcpServer(services, server.name)));
    }
    return added;
}

Result<McpCallResult> callMcpTool(McpHub& hub, const CallMcpParams& params, std::stop_token stop) {
    if (!params.arguments.is_object() || !params.answers.value_or(Json::object()).is_object()) {
        return fail(ErrorCode::InvalidInput, R"(Arguments and answers are JSON objects, such as {{"path": "a.txt"}}.)");
    }
    const mcp::Host host{[](const std::string&) {},
                         [&](const Json& request) {
                             return params.answers ? mcp::elicitFromAnswers(request, *params.answers)
                                                   : mcp::elicitByAsking(params.name, request, nullptr);
                         }};
    auto result = TRY(TRY(hub.connection(params.name))->call(params.tool, params.arguments, host, stop));
    auto outcome = outcomeOfMcpResult(result, stop);
    return McpCallResult{outcome.isError, std::move(outcome.text), std::move(result)};
}

} // namespace

void addMcpMethods(Dispatcher& api, Services& services) {
    auto& hub = *services.integrations.mcp;
    const auto redacting = [&services](auto handler) {
        return [&services, handler](const auto& params, const Caller& caller) {
            return withoutSecrets(handler(params, caller.stop), services, caller);
        };
    };
    api.on(rpc::mcpList,
           redacting([&](const ListMcpParams& params, auto) { return listMcpServers(services, params); }));
    api.on(rpc::mcpShow,
           redacting([&](const McpServerRef& params, auto) { return showMcpServer(services, params.name); }));
    api.on(rpc::mcpAdd, redacting([&](const AddMcpServerParams& params, auto stop) -> Result<McpServer> {
               TRY(hub.add({params}, stop));
               return showMcpServer(services, params.name);
           }));
    api.on(rpc::mcpImport, redacting([&](const ImportMcpParams& params, auto stop) {
               return importMcpServers(services, params, stop);
           }));
    api.on(rpc::mcpTest, redacting([&](const McpServerRef& params, auto stop) -> Result<McpServer> {
               TRY(TRY(hub.connection(params.name))->listTools(stop));
               return showMcpServer(services, params.name);
           }));
    api.on(rpc::mcpCall,
           redacting([&](const CallMcpParams& params, auto stop) { return callMcpTool(hub, params, stop); }));
    api.on(rpc::mcpAwaitLogin, redacting([&](const McpServerRef& params, auto stop) -> Result<McpServer> {
               TRY(TRY(hub.connection(params.name))->awaitLogin(stop));
               return showMcpServer(services, params.name);
           }));
    api.on(rpc::mcpLogin, [&](const McpLoginParams& params, const Caller& caller) -> Result<std::string> {
        return TRY(hub.connection(params.name))->beginLogin(params, caller.stop);
    });
    api.on(rpc::mcpLogout, [&](const McpServerRef& params, const Caller& caller) -> Status {
        return TRY(hub.connection(params.name))->logout(caller.stop);
    });
    api.on(rpc::mcpRemove, [&](const McpServerRef& params, const Caller&) { return hub.remove(params.name); });
    api.on(rpc::mcpEnable, [&](const SwitchMcpParams& params, const Caller&) { return hub.setEnabled(params, true); });
    api.on(rpc::mcpDisable,
           [&](const SwitchMcpParams& params, const Caller&) { return hub.setEnabled(params, false); });
}

} // namespace bazilion
