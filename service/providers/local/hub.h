#pragma once

#include "service/net/http_client.h"
#include "service/platform/files.h"

// Downloads of GGUF files from Hugging Face, or from the mirror that `HF_ENDPOINT` names.
namespace bazilion::hub {

struct File {
    std::string path; ///< In its repository.
    std::int64_t bytes = 0;
    std::string sha256;

    /// A plain name, whatever the hub calls it.
    std::string localName() const;
};

struct Weights {
    std::string repository;
    std::vector<File> files; ///< Several for a model in shards.

    /// The one spelling of this choice.
    std::string source() const { return repository + ':' + files.front().path; }
    std::int64_t bytes() const;
};

/// Takes `OWNER/NAME`, with `:QUANT` or `:FILE` or neither, and the address of its page or its file.
Result<Weights> find(HttpClient& http, std::string_view name, std::stop_token stop);

/// What has arrived in a folder so far, whole files and parts.
std::int64_t bytesIn(const Path& folder);

/// Carries on from what the folder has. A file gets its name only once its checksum is right.
Status download(HttpClient& http, const Weights& weights, const Path& folder, const std::function<void()>& progressed,
                std::stop_token stop);

} // namespace bazilion::hub
