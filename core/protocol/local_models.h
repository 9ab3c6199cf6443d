#pragma once

#include "core/protocol/method.h"

namespace bazilion {

/// The provider of the models that the service runs itself.
inline constexpr std::string_view localProvider = "gguf";

/// `Paused`: a download that was stopped or broke off. Pulling its source again resumes it.
enum class LocalModelState { Downloading, Paused, Ready };
constexpr auto enumNames(LocalModelState /*tag*/) {
    return spellings("downloading", "paused", "ready");
}

struct LocalModel {
    std::string id;
    std::string model;
    std::string source;
    std::string path;
    LocalModelState state = LocalModelState::Paused;
    std::int64_t bytes = 0;
    std::int64_t receivedBytes = 0;
    std::optional<std::string> error;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &LocalModel::id),
            field("model", &LocalModel::model, "As an Agent names it"),
            field("source", &LocalModel::source, "What model.pull takes to fetch it"),
            field("path", &LocalModel::path),
            field("state", &LocalModel::state),
            field("bytes", &LocalModel::bytes),
            field("receivedBytes", &LocalModel::receivedBytes),
            field("error", &LocalModel::error, "Why its download broke off"),
        };
    }
};

struct SuggestedModel {
    std::string source;
    std::string label;
    std::int64_t bytes = 0;
    std::int64_t memoryGb = 0;

    static constexpr auto fields() {
        return std::tuple{
            field("source", &SuggestedModel::source),
            field("label", &SuggestedModel::label),
            field("bytes", &SuggestedModel::bytes, "About"),
            field("memoryGb", &SuggestedModel::memoryGb, "The memory that the computer should have"),
        };
    }
};

struct LocalModels {
    std::vector<LocalModel> items;
    std::vector<SuggestedModel> suggested;
    std::optional<std::string> serverProblem;

    static constexpr auto fields() {
        return std::tuple{
            field("items", &LocalModels::items),
            field("suggested", &LocalModels::suggested, "The first is the default"),
            field("serverProblem", &LocalModels::serverProblem, "llama-server is missing, and how to get it"),
        };
    }
};

struct PullParams {
    std::optional<std::string> source;

    static constexpr auto fields() {
        return std::tuple{field("source", &PullParams::source,
                                "A GGUF file, or OWNER/NAME[:QUANT] on Hugging Face; by default the suggested model")};
    }
};

struct LocalModelId {
    std::string id;

    static constexpr auto fields() { return std::tuple{field("id", &LocalModelId::id, "The model's id")}; }
};

namespace rpc {
inline constexpr Method<Empty, LocalModels> modelList{"model.list", "Lists the models on this computer"};
inline constexpr Method<PullParams, LocalModel> modelPull{
    "model.pull", "Adds a GGUF file, or starts or resumes a download", Pace::Slow};
inline constexpr Method<LocalModelId, LocalModel> modelPause{
    "model.pause", "Stops a download, and keeps what has arrived", Pace::Slow};
inline constexpr Method<LocalModelId, Empty> modelRemove{
    "model.remove", "Forgets a model on this computer, and deletes it if it was downloaded", Pace::Slow};
} // namespace rpc

namespace event {
inline constexpr Event<LocalModel> modelUpdated{"model.updated", "A download has moved on, or ended"};
} // namespace event

} // namespace bazilion
