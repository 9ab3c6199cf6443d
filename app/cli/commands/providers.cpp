#include "core/protocol/providers.h"

#include "app/cli/commands/commands.h"
#include "app/cli/terminal/input.h"
#include "app/cli/terminal/table.h"
#include "app/cli/views/models.h"

#include <fmt/ranges.h>

namespace bazilion::cli {
namespace {

/// `AddProviderParams` without the key, which a command line would show to every user of the computer.
struct AddProviderOptions {
    std::string name;
    std::optional<WireApi> api;
    std::optional<std::string> url;
    bool keyStdin = false;
    bool noKey = false;
    bool disabled = false;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &AddProviderOptions::name, "A name from \"provider presets\", or one of your own"),
            field("api", &AddProviderOptions::api, "The wire API"),
            field("url", &AddProviderOptions::url, "The base address, such as http://127.0.0.1:8080/v1"),
            defaulted("keyStdin", &AddProviderOptions::keyStdin,
                      "Read the API key from standard input; a terminal does not show it"),
            defaulted("noKey", &AddProviderOptions::noKey, "Remove the stored key"),
            defaulted("disabled", &AddProviderOptions::disabled, "Keep turns from using it"),
        };
    }
};

void printProviders(const Items<Provider>& providers) {
    Table table({"NAME", "API", "URL", "ENABLED", "KEY", "MODELS"});
    for (const auto& each : providers.items) {
        const auto models = each.models | std::views::transform(&ModelInfo::id);
        table.add(
            {each.name, nameOf(each.api), each.url, each.enabled ? "yes" : "no", nameOf(each.keySource),
             models.size() > 3 ? fmt::format("{} models", models.size()) : fmt::to_string(fmt::join(models, ", "))});
    }
    table.print("No providers. Add one with: bazilion provider add NAME --url URL");
}

void printProvider(const Provider& provider) {
    printProviders({{provider}});
}

void printPresets(const Items<ProviderPreset>& presets) {
    Table table({"NAME", "PROVIDER", "URL", "KEY VARIABLE"});
    for (const auto& preset : presets.items) {
        table.add({preset.name, preset.label, preset.url, preset.keyVariable.value_or("")});
    }
    table.print();
}

void printFoundServers(const Items<FoundServer>& servers) {
    Table table({"SERVER", "URL", "MODELS"});
    for (const auto& server : servers.items) {
        table.add({server.label, server.url,
                   fmt::to_string(fmt::join(server.models | std::views::transform(&ModelInfo::id), ", "))});
    }
    table.print("No model server answers there.");
}

Result<Exit> addProvider(Session& session, const AddProviderOptions& options) {
    if (options.keyStdin && options.noKey) {
        return fail(ErrorCode::InvalidInput, "Give --key-stdin or --no-key, not both.");
    }
    AddProviderParams params{
        .name = options.name, .api = options.api, .url = options.url, .enabled = !options.disabled};
    if (options.keyStdin || options.noKey) {
        params.key = options.noKey ? "" : TRY(readKey());
    }
    return session.report(TRY(session.call(rpc::providerAdd, params)), printProvider);
}

Command withProviderName(Command command) {
    return std::move(command).positional({"name"}).taking("name", Value::Provider);
}

} // namespace

Command providerCommands() {
    return {.name = "provider",
            .summary = "Connects model servers",
            .commands = {
                calling("list", rpc::providerList, printProviders),
                calling("presets", rpc::providerPresets, printPresets),
                calling("detect", rpc::providerDetect, printFoundServers).positional({"addresses"}),
                withProviderName(command("add", rpc::providerAdd.summary, addProvider)),
                withProviderName(calling("models", rpc::providerModels, printModels)),
                withProviderName(calling("models-set", rpc::providerSetModels, printProvider)).positional({"models"}),
                withProviderName(calling("test", rpc::providerTest, printProviderTest)),
                withProviderName(calling("rm", rpc::providerRemove, "Removed the provider {}."))
                    .asking("Remove the provider {} and its key?"),
            }};
}

} // namespace bazilion::cli
