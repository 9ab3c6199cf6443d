#include "app/cli/setup/plan.h"

#include "app/cli/terminal/console.h"
#include "app/cli/views/models.h"
#include "core/protocol/config.h"
#include "core/protocol/service.h"
#include "core/text/strings.h"

#include <QUrl>

namespace bazilion::cli {
namespace {

std::string_view withoutVersion(std::string_view url) {
    url = url.substr(0, url.find_last_not_of('/') + 1);
    return url.ends_with("/v1") ? url.substr(0, url.size() - 3) : url;
}

/// The provider that has this address, else a name that is free: another's key must not go to this server.
std::string providerNameFor(const std::string& url, const std::vector<Provider>& providers) {
    for (const auto& provider : providers) {
        if (withoutVersion(provider.url) == withoutVersion(url)) {
            return provider.name;
        }
    }
    const auto host = QUrl::fromUserInput(QString::fromStdString(url)).host(QUrl::EncodeUnicode);
    const std::string base = host == u"localhost" || host.startsWith(u"127.") || host == u"::1" ? "local" : "server";
    auto name = base;
    for (int number = 2; std::ranges::find(providers, name, &Provider::name) != providers.end(); ++number) {
        name = fmt::format("{}-{}", base, number);
    }
    return name;
}

} // namespace

Result<std::vector<ModelInfo>> findModels(Session& session, SetupPlan& plan) {
    if (plan.pull) {
        if (const auto problem = TRY(session.call(rpc::modelList)).serverProblem) {
            return fail(ErrorCode::Unavailable, "{}", *problem);
        }
        plan.provider = localProvider;
        plan.model = TRY(pullModel(session, plan.pull)).id;
        return std::vector<ModelInfo>{{*plan.model}};
    }
    const auto providers = TRY(session.call(rpc::providerList)).items;
    plan.provider = plan.provider ? asciiLower(*plan.provider) : providerNameFor(*plan.url, providers);
    const auto known = std::ranges::find(providers, *plan.provider, &Provider::name);
    ProbeProviderParams probe{
        .api = plan.api.value_or(WireApi::OpenaiChat), .url = plan.url.value_or(""), .key = plan.key};
    if (known != providers.end()) {
        probe.url = plan.url.value_or(known->url);
        probe.api = plan.api.value_or(known->api);
        if (!plan.key && withoutVersion(probe.url) == withoutVersion(known->url)) {
            return TRY(session.call(rpc::providerModels, {known->name})).items;
        }
    } else {
        const auto presets = TRY(session.call(rpc::providerPresets)).items;
        const auto preset = std::ranges::find(presets, *plan.provider, &ProviderPreset::name);
        if (preset != presets.end()) {
            probe.api = plan.api.value_or(preset->api);
            probe.url = plan.url.value_or(preset->url);
        }
        if (probe.url.empty()) {
            return fail(ErrorCode::NotFound,
                        "No address is known for \"{}\". Give the server's address, or a name from: bazilion "
                        "provider presets",
                        headline(*plan.provider, 80));
        }
    }
    return TRY(session.call(rpc::providerProbe, probe)).items;
}

Result<LoginStart> enableLogin(Session& session) {
    auto start = TRY(session.call(rpc::loginEnable, {qgetenv("PATH").toStdString()}));
    for (const auto& name : start.leftBehind) {
        err().line(fmt::format("warning: {} comes from this service's environment, which one started at login lacks. "
                               "Store it with \"bazilion config set\" or \"bazilion provider add\".",
                               name),
                   Style::Warning);
    }
    return start;
}

Status checkFolder(const std::string& folder) {
    if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored)) {
        return fail(ErrorCode::InvalidInput, "There is no folder {}. Name one that exists.", folder);
    }
    return {};
}

Result<std::string> storeProvider(Session& session, const SetupPlan& plan) {
    const auto provider =
        plan.provider == localProvider
            ? Provider{*plan.provider}
            : TRY(session.call(rpc::providerAdd,
                               {.name = *plan.provider, .api = plan.api, .url = plan.url, .key = plan.key}));
    const auto prefix = provider.name + ':';
    const bool qualified = plan.model->starts_with(prefix) &&
                           std::ranges::find(provider.models, *plan.model, &ModelInfo::id) == provider.models.end();
    return qualified ? plan.model->substr(prefix.size()) : *plan.model;
}

Result<Agent> carryOut(Session& session, const SetupPlan& plan) {
    SetupParams params{.model = *plan.provider + ':' + TRY(storeProvider(session, plan)),
                       .folder = plan.folder,
                       .team = plan.team,
                       .teamTemplate = plan.teamTemplate,
                       .budgetTokens = plan.budgetTokens,
                       .budgetUsd = plan.budgetUsd};
    params.agentName = plan.agent.value_or(params.agentName);
    auto agent = TRY(session.call(rpc::setup, params));
    if (plan.sandbox) {
        TRY(session.call(rpc::configSet,
                         {std::string(setting::protectedSandbox.key), std::string(nameOf(*plan.sandbox))}));
    }
    return agent;
}

} // namespace bazilion::cli
