#pragma once

#include "core/protocol/providers.h"

namespace bazilion::providers {

const std::vector<ProviderPreset>& presets();
const ProviderPreset* presetNamed(std::string_view name);

/// By address, so that a maker's key never goes to a server that merely has its preset's name.
const ProviderPreset* presetAt(const std::string& url);

/// The one that has this provider's address, else its name.
const ProviderPreset* presetOf(const Provider& provider);

/// The models of that preset.
const std::vector<ModelInfo>& catalogueOf(const Provider& provider);

/// From that catalogue; else from OpenAI's, Anthropic's or Google's, whose models are the same behind any gateway.
const ModelInfo* findInCatalogue(const Provider& provider, std::string_view id);

} // namespace bazilion::providers
