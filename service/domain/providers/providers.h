#pragma once

#include "core/protocol/providers.h"
#include "service/domain/providers/presets.h"
#include "service/domain/secrets/vault.h"

namespace bazilion::providers {

Result<std::vector<Provider>> list(Transaction& tx);

/// Of its models it has the ids alone.
Result<Provider> get(Transaction& tx, std::string_view name);
/// The provider of that name, else its preset, else one with no address.
Provider startingPoint(Transaction& tx, const std::string& name);

/// `params.api` and `params.url` are given, and the address is normalised. A key in `params` removes the stored one,
/// and `key` replaces it.
Result<Provider> save(Transaction& tx, const AddProviderParams& params, const std::optional<SealedSecret>& key);
Result<Provider> setModels(Transaction& tx, const SetModelsParams& params);
Result<ModelInfo> editModel(Transaction& tx, const EditModelParams& params);
Status remove(Transaction& tx, std::string_view name);

Result<std::string> validProviderName(std::string_view name);
std::string secretName(std::string_view provider);
/// The stored key, else the one in the preset's variable, else none.
Result<std::string> keyOf(const Provider& provider, Database& database, Vault& vault, std::stop_token stop);

struct ModelName {
    std::string provider;
    std::string model;
};

Result<ModelName> parseModel(std::string_view text);
/// `provider:model` in its stored spelling, of a provider that was added or has a preset.
Result<std::string> validModel(Transaction& tx, std::string_view text);

} // namespace bazilion::providers
