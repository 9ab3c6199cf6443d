#pragma once

#include "app/cli/framework/session.h"
#include "core/protocol/local_models.h"
#include "core/protocol/providers.h"

namespace bazilion::cli {

void printModels(const Items<ModelInfo>& models);
void printProviderTest(const ProviderTest& test);

/// `2.7 GB`
std::string downloadSize(std::int64_t bytes);

/// Adds a file or downloads a model, showing progress, and returns once it is ready. Ctrl-C pauses the download.
Result<LocalModel> pullModel(Session& session, const std::optional<std::string>& source);

/// A path becomes absolute, and a name on Hugging Face stays as it is.
std::string modelSourceOf(const std::string& typed);

} // namespace bazilion::cli
