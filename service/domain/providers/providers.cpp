#include "service/domain/providers/providers.h"

#include "core/protocol/local_models.h"
#include "core/protocol/service.h"
#include "core/text/strings.h"
#include "service/domain/names.h"
#include "service/domain/providers/model_facts.h"

#include <QUrl>

#include <algorithm>

namespace bazilion::providers {
namespace {

constexpr std::size_t maxModelIdBytes = 512;

const std::string selectProviders = "SELECT name, api, url, enabled, models, "
                                    "EXISTS (SELECT 1 FROM secrets s WHERE s.name = 'provider/' || p.name) "
                                    "FROM providers p ";

std::string keyFromEnvironment(const std::string& url) {
    const auto* preset = presetAt(url);
    return preset != nullptr && preset->keyVariable ? qgetenv(preset->keyVariable->c_str()).trimmed().toStdString()
                                                    : "";
}

Provider readProvider(const Row& row) {
    Provider provider;
    std::string models;
    bool hasStoredKey = false;
    row.into(provider.name, provider.api, provider.url, provider.enabled, models, hasStoredKey);
    for (auto& id : fromJsonText<std::vector<std::string>>(models)) {
        provider.models.push_back({std::move(id)});
    }
    if (hasStoredKey) {
        provider.keySource = KeySource::Stored;
    } else if (!keyFromEnvironment(provider.url).empty()) {
        provider.keySource = KeySource::Environment;
    }
    return provider;
}

Result<Provider> withFacts(Transaction& tx, Provider provider) {
    for (auto& model : provider.models) {
        model = TRY(model_facts::of(tx, provider, model.id));
    }
    return provider;
}

Result<Provider> announceProvider(Transaction& tx, const std::string& name) {
    tx.publish(event::changed, {Resource::Providers, name});
    return withFacts(tx, TRY(get(tx, name)));
}

QString hostOf(const std::string& url) {
    const QUrl parsed(QString::fromStdString(url));
    return parsed.scheme() + ':' + parsed.host();
}

bool isModelId(std::string_view id) {
    return !id.empty() && id.size() <= maxModelIdBytes &&
           std::ranges::none_of(id, [](char each) { return static_cast<unsigned char>(each) < ' '; });
}

} // namespace

Result<std::vector<Provider>> list(Transaction& tx) {
    auto all = TRY(tx.sql.list(readProvider, selectProviders + "ORDER BY name"));
    for (auto& provider : all) {
        provider = TRY(withFacts(tx, provider));
    }
    return all;
}

Result<Provider> get(Transaction& tx, std::string_view name) {
    auto found = TRY(tx.sql.list(readProvider, selectProviders + "WHERE name = ?", asciiLower(trimmed(name))));
    if (found.empty() && name == localProvider) {
        return fail(ErrorCode::NotFound,
                    "There is no model on this computer. Add one in Settings, or with: bazilion model pull");
    }
    if (found.empty()) {
        return fail(ErrorCode::NotFound,
                    "There is no provider \"{0}\". Add it in Settings, or with: bazilion provider add {1}",
                    headline(name, 80), headline(name, 80) + (presetNamed(name) != nullptr ? "" : " --url URL"));
    }
    return std::move(found.front());
}

Provider startingPoint(Transaction& tx, const std::string& name) {
    const auto* preset = presetNamed(name);
    return get(tx, name).value_or(preset != nullptr ? Provider{.api = preset->api, .url = preset->url} : Provider());
}

Result<Provider> save(Transaction& tx, const AddProviderParams& params, const std::optional<SealedSecret>& key) {
    const auto name = TRY(validProviderName(params.name));
    const auto base = startingPoint(tx, name);
    if (params.url != base.url) {
        TRY(tx.sql.run("DELETE FROM model_facts WHERE provider = ? AND NOT edited", name));
    }
    if (base.keySource == KeySource::Stored && !params.key &&
        hostOf(params.url.value_or(base.url)) != hostOf(base.url)) {
        return fail(ErrorCode::InvalidInput,
                    "The stored key of \"{}\" was given for another server. Give the key for the new address with it, "
                    "or remove the key.",
                    name);
    }
    TRY(tx.sql.run("INSERT INTO providers (name, api, url, enabled) VALUES (?, ?, ?, ?) ON CONFLICT (name) "
                   "DO UPDATE SET api = excluded.api, url = excluded.url, enabled = excluded.enabled, asked_at = NULL",
                   name, params.api.value_or(base.api), params.url.value_or(base.url), params.enabled));
    if (params.key) {
        TRY(key ? secrets::put(tx, *key) : secrets::remove(tx, secretName(name)));
    }
    return announceProvider(tx, name);
}

Result<Provider> setModels(Transaction& tx, const SetModelsParams& params) {
    const auto provider = TRY(get(tx, params.name));
    std::vector<std::string> models;
    for (const auto& given : params.models) {
        const std::string id(trimmed(given));
        if (!isModelId(id)) {
            return fail(ErrorCode::InvalidInput, "A model's name must be one line of 1 to {} bytes.", maxModelIdBytes);
        }
        if (std::ranges::find(models, id) == models.end()) {
            models.push_back(id);
            TRY(model_facts::edit(tx, provider, id, params));
        }
    }
    TRY(tx.sql.run("UPDATE providers SET models = ? WHERE name = ?", toText(toJson(models)), provider.name));
    return announceProvider(tx, provider.name);
}

Result<ModelInfo> editModel(Transaction& tx, const EditModelParams& params) {
    const auto name = TRY(parseModel(params.model));
    const auto provider = TRY(get(tx, name.provider));
    TRY(params.reset ? model_facts::forgetEdits(tx, provider, name.model) : Status());
    TRY(model_facts::edit(tx, provider, name.model, params));
    tx.publish(event::changed, {Resource::Providers, provider.name});
    return model_facts::of(tx, provider, name.model);
}

Status remove(Transaction& tx, std::string_view name) {
    const auto provider = TRY(get(tx, name));
    if (provider.name == localProvider && TRY(tx.sql.value<int>("SELECT 1 FROM local_models"))) {
        return fail(ErrorCode::Conflict,
                    "That is the provider of the models on this computer. Remove each with: bazilion model rm ID");
    }
    TRY(secrets::remove(tx, secretName(provider.name)));
    tx.publish(event::changed, {Resource::Providers, provider.name});
    return tx.sql.run("DELETE FROM providers WHERE name = ?", provider.name);
}

Result<std::string> validProviderName(std::string_view name) {
    return validSlug("A provider's name", name);
}

std::string secretName(std::string_view provider) {
    return fmt::format("provider/{}", provider);
}

Result<std::string> keyOf(const Provider& provider, Database& database, Vault& vault, std::stop_token stop) {
    if (provider.keySource != KeySource::Stored) {
        return keyFromEnvironment(provider.url);
    }
    const auto secret =
        TRY(database.read([&](Transaction& tx) { return secrets::find(tx, secretName(provider.name)); }));
    return secret ? vault.open(*secret, stop) : std::string();
}

Result<ModelName> parseModel(std::string_view text) {
    text = trimmed(text);
    const auto colon = text.find(':');
    if (colon == 0 || colon == std::string_view::npos || !isModelId(text.substr(colon + 1))) {
        return fail(ErrorCode::InvalidInput,
                    "\"{}\" does not name a model. Write provider:model, such as ollama:qwen3:8b", headline(text, 80));
    }
    return ModelName{asciiLower(text.substr(0, colon)), std::string(text.substr(colon + 1))};
}

Result<std::string> validModel(Transaction& tx, std::string_view text) {
    const auto name = TRY(parseModel(text));
    if (presetNamed(name.provider) == nullptr) {
        TRY(get(tx, name.provider));
    }
    return name.provider + ':' + name.model;
}

} // namespace bazilion::providers
