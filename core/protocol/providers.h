#pragma once

#include "core/base/json.h"
#include "core/protocol/method.h"

#include <nlohmann/json.hpp>

namespace bazilion {

enum class WireApi { OpenaiChat, OpenaiResponses, Anthropic, Google };
constexpr auto enumNames(WireApi /*tag*/) {
    return spellings("openai-chat", "openai-responses", "anthropic", "google");
}

enum class Reasoning { Off, Minimal, Low, Medium, High, Xhigh };
constexpr auto enumNames(Reasoning /*tag*/) {
    return spellings("off", "minimal", "low", "medium", "high", "xhigh");
}

enum class KeySource { None, Stored, Environment };
constexpr auto enumNames(KeySource /*tag*/) {
    return spellings("none", "stored", "environment");
}

/// In US dollars for a million tokens.
struct Price {
    double input = 0;
    double output = 0;
    std::optional<double> cacheRead;
    std::optional<double> cacheWrite;

    static constexpr auto fields() {
        return std::tuple{field("input", &Price::input), field("output", &Price::output),
                          field("cacheRead", &Price::cacheRead, "Else the price of input"),
                          field("cacheWrite", &Price::cacheWrite, "Else the price of input")};
    }
};

/// What is missing is not known.
struct ModelInfo {
    std::string id;
    std::optional<std::int64_t> contextWindow;
    std::optional<Price> price;
    std::optional<std::int64_t> maxOutput;
    std::optional<std::vector<Reasoning>> reasoningLevels;
    std::optional<bool> reasonsByLevel;
    std::optional<bool> seesImages;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &ModelInfo::id, "As the server names it. An Agent's model is provider:id"),
            field("contextWindow", &ModelInfo::contextWindow, "In tokens"),
            field("price", &ModelInfo::price, "In US dollars for a million tokens"),
            field("maxOutput", &ModelInfo::maxOutput, "In tokens"),
            field("reasoningLevels", &ModelInfo::reasoningLevels, "Those that it takes; none if it does not reason"),
            field("reasonsByLevel", &ModelInfo::reasonsByLevel,
                  "Of Anthropic's and Google's: it takes a level in place of a number of tokens"),
            field("seesImages", &ModelInfo::seesImages),
        };
    }
};

struct Provider {
    std::string name;
    WireApi api = WireApi::OpenaiChat;
    std::string url;
    bool enabled = true;
    KeySource keySource = KeySource::None;
    std::vector<ModelInfo> models;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &Provider::name),
            field("api", &Provider::api),
            field("url", &Provider::url),
            field("enabled", &Provider::enabled),
            field("keySource", &Provider::keySource, "Where its key comes from. The key itself is never returned"),
            field("models", &Provider::models),
        };
    }
};

struct ProviderPreset {
    std::string name;
    std::string label;
    WireApi api = WireApi::OpenaiChat;
    std::string url;
    std::optional<std::string> keyVariable;
    bool local = false;
    std::optional<std::string> hostSuffix;
    std::optional<Json> reasoningOff;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &ProviderPreset::name),
            field("label", &ProviderPreset::label),
            field("api", &ProviderPreset::api),
            field("url", &ProviderPreset::url, "Empty where each account has its own"),
            field("keyVariable", &ProviderPreset::keyVariable, "The environment variable that usually holds its key"),
            defaulted("local", &ProviderPreset::local, "It runs on this computer and needs no key"),
            field("hostSuffix", &ProviderPreset::hostSuffix, "How the host of an account's own address ends"),
            field("reasoningOff", &ProviderPreset::reasoningOff, "What a request holds to switch reasoning off"),
        };
    }
};

struct ProviderName {
    std::string name;

    static constexpr auto fields() { return std::tuple{field("name", &ProviderName::name, "The provider's name")}; }
};

struct AddProviderParams {
    std::string name;
    std::optional<WireApi> api;
    std::optional<std::string> url;
    std::optional<std::string> key;
    bool enabled = true;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &AddProviderParams::name, "A preset's name, or one of your own"),
            field("api", &AddProviderParams::api, "The wire API"),
            field("url", &AddProviderParams::url, "The base address, such as http://127.0.0.1:8080/v1"),
            field("key", &AddProviderParams::key, "The API key, stored encrypted. An empty one removes the stored key"),
            defaulted("enabled", &AddProviderParams::enabled, "Whether turns may use it"),
        };
    }
};

/// What the person knows better than the server and the catalogue. What is left out stays as it is.
struct ModelEdit {
    std::optional<std::int64_t> contextWindow;
    std::optional<double> inputPrice;
    std::optional<double> outputPrice;
    std::optional<double> cacheReadPrice;
    std::optional<double> cacheWritePrice;

    static constexpr auto fields() {
        return std::tuple{
            field("contextWindow", &ModelEdit::contextWindow, "The context window in tokens"),
            field("inputPrice", &ModelEdit::inputPrice, "US dollars for a million tokens of input"),
            field("outputPrice", &ModelEdit::outputPrice, "The same for output"),
            field("cacheReadPrice", &ModelEdit::cacheReadPrice, "The same for input that is read from the cache"),
            field("cacheWritePrice", &ModelEdit::cacheWritePrice, "The same for input that is written to the cache"),
        };
    }
};

struct SetModelsParams : ModelEdit {
    std::string name;
    std::vector<std::string> models;

    static constexpr auto fields() {
        return std::tuple_cat(std::tuple{field("name", &SetModelsParams::name, "The provider's name"),
                                         field("models", &SetModelsParams::models, "The models to offer")},
                              ModelEdit::fields());
    }
};

struct ModelRef {
    std::string model;

    static constexpr auto fields() { return std::tuple{field("model", &ModelRef::model, "provider:model")}; }
};

struct EditModelParams : ModelEdit {
    std::string model;
    bool reset = false;

    static constexpr auto fields() {
        return std::tuple_cat(std::tuple{field("model", &EditModelParams::model, "provider:model"),
                                         defaulted("reset", &EditModelParams::reset, "First forget the earlier edits")},
                              ModelEdit::fields());
    }
};

struct DetectParams {
    std::optional<std::vector<std::string>> addresses;

    static constexpr auto fields() {
        return std::tuple{
            field("addresses", &DetectParams::addresses, "Where to look; by default the local presets' addresses")};
    }
};

struct FoundServer {
    std::string name;
    std::string label;
    std::string url;
    std::vector<ModelInfo> models;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &FoundServer::name, "The name that its provider has, or a free one"),
            field("label", &FoundServer::label),
            field("url", &FoundServer::url),
            field("models", &FoundServer::models),
        };
    }
};

struct ProbeProviderParams {
    WireApi api = WireApi::OpenaiChat;
    std::string url;
    std::optional<std::string> key;

    static constexpr auto fields() {
        return std::tuple{
            defaulted("api", &ProbeProviderParams::api, "The wire API"),
            field("url", &ProbeProviderParams::url, "The base address"),
            field("key", &ProbeProviderParams::key, "The API key. It is not stored"),
        };
    }
};

struct TestProviderParams {
    std::string name;
    std::optional<std::string> model;

    static constexpr auto fields() {
        return std::tuple{field("name", &TestProviderParams::name, "The provider's name"),
                          field("model", &TestProviderParams::model, "The model to ask; by default its first")};
    }
};

struct ProviderTest {
    bool ok = true;
    std::string model;
    std::int64_t durationMs = 0;
    std::string reply;
    bool calledTool = false;

    static constexpr auto fields() {
        return std::tuple{
            field("ok", &ProviderTest::ok),
            field("model", &ProviderTest::model),
            field("durationMs", &ProviderTest::durationMs),
            field("reply", &ProviderTest::reply),
            field("calledTool", &ProviderTest::calledTool, "It made the tool call that it was asked for"),
        };
    }
};

namespace rpc {
inline constexpr Method<Empty, Items<Provider>> providerList{"provider.list", "Lists the providers"};
inline constexpr Method<Empty, Items<ProviderPreset>> providerPresets{"provider.presets",
                                                                      "Lists the providers that need no address"};
inline constexpr Method<AddProviderParams, Provider> providerAdd{
    "provider.add", "Adds a provider, or changes the one of that name", Pace::Slow};
inline constexpr Method<ProviderName, Empty> providerRemove{"provider.remove", "Removes a provider and its key"};
inline constexpr Method<SetModelsParams, Provider> providerSetModels{"provider.setModels",
                                                                     "Sets the models that a provider offers"};
inline constexpr Method<ProviderName, Items<ModelInfo>> providerModels{
    "provider.models", "Lists a provider's models: those that were set, else those that its server names", Pace::Slow};
inline constexpr Method<ProbeProviderParams, Items<ModelInfo>> providerProbe{
    "provider.probe", "Asks a server for its models and stores nothing", Pace::Slow};
inline constexpr Method<TestProviderParams, ProviderTest> providerTest{"provider.test", "Asks a model to call a tool",
                                                                       Pace::Slow};
inline constexpr Method<DetectParams, Items<FoundServer>> providerDetect{
    "provider.detect", "Looks for model servers on this computer", Pace::Slow};
inline constexpr Method<ModelRef, ModelInfo> modelGet{"model.get",
                                                      "Shows what is known of a model, and asks no server"};
inline constexpr Method<EditModelParams, ModelInfo> modelEdit{"model.edit", "Sets a model's context window and prices"};
} // namespace rpc

} // namespace bazilion
