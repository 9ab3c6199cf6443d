#pragma once

#include "core/protocol/providers.h"
#include "service/store/database.h"

// What is known of a model: the person's edits, else what its server told, else the catalogue.
namespace bazilion::model_facts {

Result<ModelInfo> of(Transaction& tx, const Provider& provider, const std::string& id);

/// Of `provider:model`. Nothing is known of one whose provider is missing.
Result<ModelInfo> ofModel(Transaction& tx, std::string_view model);

/// For a model that a server has just told of, and that may be stored nowhere.
ModelInfo withCatalogue(ModelInfo told, const Provider& provider);

Status edit(Transaction& tx, const Provider& provider, const std::string& id, const ModelEdit& edit);
Status forgetEdits(Transaction& tx, const Provider& provider, const std::string& id);

Result<std::optional<Timestamp>> askedAt(Transaction& tx, const Provider& provider);

/// Stores a server's answer. A fact that it no longer tells stays: Ollama names a window only while a model is loaded.
Status remember(Transaction& tx, const Provider& provider, const std::vector<ModelInfo>& told);

} // namespace bazilion::model_facts
