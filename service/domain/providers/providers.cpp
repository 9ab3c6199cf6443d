#include "service/domain/providers/providers.h"

#include "core/protocol/service.h"
#include "core/text/strings.h"
#include "service/domain/names.h"
#include "service/platform/resources.h"

#include <QUrl>

#include <algorithm>

namespace bazilion::providers {
namespace {

constexpr std::size_t maxModelIdBytes = 512;

const std::string selectProviders = "SELECT name, api, url, enabled, models, "
                                    "EXISTS (SELECT 1 FROM secrets s WHERE s.name = 'provider/' || p.name) "
                                    "FROM providers p ";

const ProviderPreset* presetNamed(std::string_view name) {
    const auto found = std::ranges::find(presets(), name, &ProviderPreset::name);
    return found == presets().end() ? nullptr : &*found;
}

/// By address, so that a maker's key never goes to a server that merely has its preset's name.
std::string keyFromEnvironment(const std::string& url) {
    const auto preset = std::ranges::find(presets(), url, &ProviderPreset::url);
    const bool hasVariable = preset != presets().end() && preset->keyVariable;
    return hasVariable ? qgetenv(preset->keyVariable->c_str()).trimmed().toStdString() : "";
}

Provider readProvider(const Row& row) {
    Provider provider;
    std::string models;
    bool hasStoredKey = false;
    row.into(provider.name, provider.api, provider.url, provider.enabled, models, hasStoredKey);
    provider.models = fromJsonText<std::vector<ModelInfo>>(models);
    if (hasStoredKey) {
        provider.keySource = KeySource::Stored;
    } else if (!keyFromEnvironment(provider.url).empty()) {
        provider.keySource = KeySource::Environment;
    }
    return provider;
}

Result<Provider> announceProvider(Transaction& tx, const std::string& name) {
    tx.publish(event::changed, {Resource::Providers, name});
    return get(tx, name);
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

const std::vector<ProviderPreset>& presets() {
    static const auto all =
        fromJsonText<std::vector<ProviderPreset>>(builtInFile(QStringLiteral(":/data/providers.json")));
    return all;
}

Result<std::vector<Provider>> list(Transaction& tx) {
    return tx.sql.list(readProvider, selectProviders + "ORDER BY name");
}

Result<Provider> get(Transaction& tx, std::string_view name) {
    auto found = TRY(tx.sql.list(readProvider, selectProviders + "WHERE name = ?", asciiLower(trimmed(name))));
    if (found.empty()) {
        return fail(ErrorCode::NotFound,
                    "There is no provider \"{0}\". Add it in Settings, or with: bazilion provider add {0}{1}",
                    headline(name, 80), presetNamed(name) != nullptr ? "" : " --url URL");
    }
    return std::move(found.front());
}

Result<Provider> save(Transaction& tx, const AddProviderParams& params, const std::optional<SealedSecret>& key) {
    const auto name = TRY(validProviderName(params.name));
    Provider base;
    if (auto existing = get(tx, name)) {
        base = std::move(*existing);
    } else if (const auto* preset = presetNamed(name)) {
        base = {.api = preset->api, .url = preset->url};
    } else if (!params.url) {
        return fail(ErrorCode::InvalidInput, "\"{}\" is not a preset, so it needs an address: add --url URL.", name);
    }
    if (base.keySource == KeySource::Stored && !params.key &&
        hostOf(params.url.value_or(base.url)) != hostOf(base.url)) {
        return fail(ErrorCode::InvalidInput,
                    "The stored key of \"{}\" was given for another server. Give the key for the new address with it, "
                    "or remove the key.",
                    name);
    }
    TRY(tx.sql.run("INSERT INTO providers (name, api, url, enabled) VALUES (?, ?, ?, ?) ON CONFLICT (name) "
                   "DO UPDATE SET api = excluded.api, url = excluded.url, enabled = excluded.enabled",
                   name, params.api.value_or(base.api), params.url.value_or(base.url), params.enabled));
    if (params.key) {
        TRY(key ? secrets::put(tx, *key) : secrets::remove(tx, secretName(name)));
    }
    return announceProvider(tx, name);
}

Result<Provider> setModels(Transaction& tx, const SetModelsParams& params) {
    const auto provider = TRY(get(tx, params.name));
    if (params.contextWindow && *params.contextWindow < 1) {
        return fail(ErrorCode::InvalidInput, "A context window is a number of tokens above 0, such as 32768.");
    }
    std::vector<ModelInfo> models;
    for (const auto& given : params.models) {
        const std::string id(trimmed(given));
        if (!isModelId(id)) {
            return fail(ErrorCode::InvalidInput, "A model's name must be one line of 1 to {} bytes.", maxModelIdBytes);
        }
        const auto known = std::ranges::find(provider.models, id, &ModelInfo::id);
        if (std::ranges::find(models, id, &ModelInfo::id) == models.end()) {
            const bool keepsWindow = !params.contextWindow && known != provider.models.end();
            models.push_back({id, keepsWindow ? known->contextWindow : params.contextWindow});
        }
    }
    TRY(tx.sql.run("UPDATE providers SET models = ? WHERE name = ?", toText(toJson(models)), provider.name));
    return announceProvider(tx, provider.name);
}

Status remove(Transaction& tx, std::string_view name) {
    const auto provider = TRY(get(tx, name));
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
