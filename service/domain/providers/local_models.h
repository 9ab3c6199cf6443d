#pragma once

#include "core/protocol/local_models.h"
#include "service/store/database.h"

// The GGUF files that the service can run. Those that are ready are the models of `localProvider`.
namespace bazilion::local_models {

/// One that is not ready is `Paused`, with no bytes received.
Result<std::vector<LocalModel>> list(Transaction& tx);

/// By its id, or as an Agent names it.
Result<LocalModel> get(Transaction& tx, std::string_view id);

std::vector<SuggestedModel> suggested();

/// The one with this source, else a new one with an id made from the file's name. A download has a relative `file`.
Result<LocalModel> add(Transaction& tx, const std::string& source, const Path& file, std::int64_t bytes);

Result<LocalModel> markReady(Transaction& tx, const std::string& id);
Status remove(Transaction& tx, const LocalModel& model);

} // namespace bazilion::local_models
