#pragma once

#include "service/engine/model.h"
#include "service/net/http_client.h"
#include "service/platform/clock.h"

namespace bazilion {

/// All that a turn knows of a provider, and the only credential that it holds.
struct Endpoint {
    std::string provider;
    WireApi api = WireApi::OpenaiChat;
    std::string url; ///< From `normalisedUrl`.
    std::string key;
    std::optional<Json> reasoningOff; ///< Servers of `openai-chat` disagree on how to say it.
};

/// The base address that requests are built on. It takes one with or without `/v1`, and a pasted full one.
Result<std::string> normalisedUrl(std::string_view url, WireApi api);
/// The key without the blanks and BOM of a paste or a file. Refuses what cannot go into a header.
Result<std::string> normalisedKey(std::string_view key);

std::unique_ptr<Model> openModel(const Endpoint& endpoint, const ModelInfo& model, HttpClient& http,
                                 const Clock& clock);

} // namespace bazilion
