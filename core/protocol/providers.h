#pragma once

#include "core/protocol/method.h"

namespace bazilion {

enum class WireApi { OpenaiChat };
constexpr auto enumNames(WireApi /*tag*/) {
    return spellings("openai-chat");
}

enum class Reasoning { Off, Minimal, Low, Medium, High, Xhigh };
constexpr auto enumNames(Reasoning /*tag*/) {
    return spellings("off", "minimal", "low", "medium", "high", "xhigh");
}

enum class KeySource { None, Stored, Environment };
constexpr auto enumNames(KeySource /*tag*/) {
    return spellings("none", "stored", "environment");
}

struct ModelInfo {
    std::string id;
    std::optional<std::int64_t> contextWindow;

    static constexpr auto fields() {
        return std::tuple{field("id", &ModelInfo::id, "As the server names it. An Agent's model is provider:id"),
                          field("contextWindow", &ModelInfo::contextWindow, "In tokens")};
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

    static constexpr auto fields() {
        return std::tuple{
            field("name", &ProviderPreset::name),
            field("label", &ProviderPreset::label),
            field("api", &ProviderPreset::api),
            field("url", &ProviderPreset::url),
            field("keyVariable", &ProviderPreset::keyVariable, "The environment variable that usually holds its key"),
            defaulted("local", &ProviderPreset::local, "It runs on this computer and needs no key"),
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

struct SetModelsParams {
    std::string name;
    std::vector<std::string> models;
    std::optional<std::int64_t> contextWindow;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &SetModelsParams::name, "The provider's name"),
            field("models", &SetModelsParams::models, "The models to offer"),
            field("contextWindow", &SetModelsParams::contextWindow, "Their context window in tokens"),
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

    static constexpr auto fields() {
        return std::tuple{
            field("ok", &ProviderTest::ok),
            field("model", &ProviderTest::model),
            field("durationMs", &ProviderTest::durationMs),
            field("reply", &ProviderTest::reply),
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
inline constexpr Method<TestProviderParams, ProviderTest> providerTest{"provider.test", "Asks a model for one word",
                                                                       Pace::Slow};
} // namespace rpc

} // namespace bazilion
