#include "service/domain/providers/presets.h"

#include "service/platform/resources.h"
#include "service/store/database.h"

#include <QFile>
#include <QUrl>

#include <algorithm>

namespace bazilion::providers {
namespace {

/// Read when first needed.
const std::vector<ModelInfo>& catalogueNamed(const std::string& preset) {
    static std::mutex mutex;
    static std::map<std::string, std::vector<ModelInfo>> catalogues;
    const std::lock_guard lock(mutex);
    const auto [found, isNew] = catalogues.try_emplace(preset);
    if (const auto file = QString::fromStdString(":/data/models/" + preset + ".json"); isNew && QFile::exists(file)) {
        found->second = fromJsonText<std::vector<ModelInfo>>(builtInFile(file));
    }
    return found->second;
}

} // namespace

const std::vector<ProviderPreset>& presets() {
    static const auto all =
        fromJsonText<std::vector<ProviderPreset>>(builtInFile(QStringLiteral(":/data/providers.json")));
    return all;
}

const ProviderPreset* presetNamed(std::string_view name) {
    const auto found = std::ranges::find(presets(), name, &ProviderPreset::name);
    return found == presets().end() ? nullptr : &*found;
}

const ProviderPreset* presetAt(const std::string& url) {
    const auto host = url.starts_with("https://") ? QUrl(QString::fromStdString(url)).host().toStdString() : "";
    const auto found = std::ranges::find_if(presets(), [&](const ProviderPreset& preset) {
        return preset.hostSuffix ? host.ends_with(*preset.hostSuffix) : preset.url == url;
    });
    return found == presets().end() ? nullptr : &*found;
}

const ProviderPreset* presetOf(const Provider& provider) {
    const auto* byAddress = presetAt(provider.url);
    return byAddress != nullptr ? byAddress : presetNamed(provider.name);
}

const std::vector<ModelInfo>& catalogueOf(const Provider& provider) {
    const auto* preset = presetOf(provider);
    return catalogueNamed(preset != nullptr ? preset->name : "");
}

const ModelInfo* findInCatalogue(const Provider& provider, std::string_view id) {
    const auto findIn = [&](const std::vector<ModelInfo>& models) {
        const auto found = std::ranges::find(models, id, &ModelInfo::id);
        return found == models.end() ? nullptr : &*found;
    };
    const auto* found = findIn(catalogueOf(provider));
    for (const auto* maker : {"openai", "anthropic", "google"}) {
        found = found != nullptr ? found : findIn(catalogueNamed(maker));
    }
    return found;
}

} // namespace bazilion::providers
