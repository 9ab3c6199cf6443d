#include "core/protocol/local_models.h"
#include "service/providers/local/llama_servers.h"
#include "service/providers/model_list.h"
#include "tests/service/fixtures/service_testing.h"
#include "tests/support/model_hub.h"
#include "tests/support/real_model.h"

using namespace bazilion;
using namespace bazilion::testing;

class LocalModelsTest : public QObject {
    Q_OBJECT

    static std::string weights(char filling) { return "GGUF" + std::string(300'000, filling); }

    struct Rig {
        Rig() {
            service.environment.insert("HF_ENDPOINT", QString::fromStdString(hub.url()));
            service.start();
        }

        /// The model once its download has ended.
        LocalModel pull(const std::string& source) {
            auto model = service.call(rpc::modelPull, {source});
            const bool hasEnded = eventually([&] {
                const auto all = service.call(rpc::modelList).items;
                model = *std::ranges::find(all, model.id, &LocalModel::id);
                return model.state != LocalModelState::Downloading;
            });
            return hasEnded ? model : throw std::runtime_error("The download never ended.");
        }

        ModelHub hub{{{"README.md", "text"},
                      {"mmproj-Q4_K_M.gguf", weights('p')},
                      {"Tiny-Q4_K_M.gguf", weights('4')},
                      {"Tiny-Q8_0.gguf", weights('8')},
                      {"Q8_0_XL/Tiny-Q8_0_XL.gguf", weights('x')},
                      {"F16/Tiny-F16-00001-of-00002.gguf", weights('a')},
                      {"F16/Tiny-F16-00002-of-00002.gguf", weights('b')}}};
        RunningService service;
    };

private slots:
    void aBrokenDownloadResumesAfterARestart() {
        Rig rig;
        rig.hub.breakAt(100'000);
        const auto broken = rig.pull("maker/tiny-GGUF");
        QCOMPARE(broken.state, LocalModelState::Paused);
        QCOMPARE(broken.receivedBytes, 100'000);
        CHECK_CONTAINS(broken.error.value_or(""), "pull again to resume");
        QVERIFY(rig.service.call(rpc::providerList).items.empty());

        rig.service.kill();
        rig.service.start();
        rig.hub.breakAt(std::string::npos);
        const auto whole = rig.pull(broken.source);
        QCOMPARE(rig.hub.ranges().back(), "bytes=100000-");
        QCOMPARE(whole.model, "gguf:tiny-q4_k_m");
        QVERIFY(fileBytes(whole.path) == weights('4'));
        QCOMPARE(rig.service.call(rpc::providerList).items.at(0).models.at(0).id, "tiny-q4_k_m");

        rig.service.call(rpc::modelRemove, {whole.id});
        QVERIFY(!std::filesystem::exists(whole.path));
    }

    void aWrongChecksumNeverBecomesAModel() {
        Rig rig;
        rig.hub.serveInstead("Tiny-Q8_0.gguf", weights('!'));
        const auto model = rig.pull("maker/tiny-GGUF:q8_0");
        CHECK_CONTAINS(model.error.value_or(""), "wrong checksum");
        QCOMPARE(model.receivedBytes, 0);
        QVERIFY(!std::filesystem::exists(model.path));
    }

    void namesAreUnderstoodInEachSpelling() {
        Rig rig;
        for (const auto* source : {"maker/tiny-GGUF:Q8_0", " hf.co/maker/tiny-GGUF:Tiny-Q8_0.gguf ",
                                   "https://huggingface.co/maker/tiny-GGUF/blob/main/Tiny-Q8_0.gguf?download=true"}) {
            QCOMPARE(rig.pull(source).source, "maker/tiny-GGUF:Tiny-Q8_0.gguf");
        }
        QCOMPARE(rig.hub.ranges().size(), 1U);
        QCOMPARE(rig.pull("maker/tiny-GGUF:F16").receivedBytes, 600'008);
        CHECK_CONTAINS(rig.service.refusal(rpc::modelPull, {"maker/tiny-GGUF:Q2"}), "It has: ");
        CHECK_CONTAINS(rig.service.refusal(rpc::modelPull, {"maker/other"}), "Check the name");
        CHECK_CONTAINS(rig.service.refusal(rpc::modelPull, {"tiny"}), "neither a file nor a name");
    }

    void aFileOfOnesOwnIsCheckedAndNeverDeleted() {
        Rig rig;
        putFile(rig.service.scratch / "page.gguf", "<html>");
        CHECK_CONTAINS(rig.service.refusal(rpc::modelPull, {rig.service.scratch / "page.gguf"}), "not a GGUF file");
        putFile(rig.service.scratch / "My Model.GGUF", weights('m'));
        QCOMPARE(rig.pull(rig.service.scratch / "My Model.GGUF").model, "gguf:my-model");
        rig.service.call(rpc::modelRemove, {"gguf:my-model"});
        QVERIFY(std::filesystem::exists(rig.service.scratch / "My Model.GGUF"));

        const auto amongDownloads = rig.service.home / "models/own/own.gguf";
        putFile(amongDownloads, weights('o'));
        rig.service.call(rpc::modelRemove, {rig.pull(amongDownloads).id});
        QVERIFY(std::filesystem::exists(amongDownloads));
    }

    void withoutLlamaServerAMessageIsParkedWithTheRemedy() {
        ChatFixture chat;
        restartWith(chat.service, {{"PATH", "/nowhere"}});
        putFile(chat.service.scratch / "m.gguf", weights('m'));
        chat.service.call(rpc::modelPull, {chat.service.scratch / "m.gguf"});
        chat.service.call(rpc::agentEdit, {.agent = "coder", .model = "gguf:m"});
        CHECK_CONTAINS(chat.service.call(rpc::modelList).serverProblem.value_or(""), "installer/bootstrap llama");
        const auto end = chat.chat("hi");
        QVERIFY(end.inputKept);
        CHECK_CONTAINS(end.error.value_or(""), "installer/bootstrap llama");
    }

    void theRealServerWantsItsKeyEndsWhenIdleAndExplainsABadFile() {
        NEEDS_REAL_MODEL();
        const auto path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", pathWithLlamaServer().toLocal8Bit());
        HttpClient http;
        LlamaServers servers(http, Milliseconds(1));
        auto lease = must(servers.acquire({"small", realModelFile(), 2048}, {}));
        const auto endpoint = *lease;
        QCOMPARE(must(askForModels(endpoint, http, {})).at(0).id, "small");
        QCOMPARE(http.send({.method = "POST", .url = endpoint.url + "/chat/completions", .body = "{}"}, {})->status,
                 401);
        lease.reset();
        QVERIFY(eventually([&] { return !askForModels(endpoint, http, {}); }));

        const Scratch scratch;
        putFile(scratch / "bad.gguf", weights('x'));
        CHECK_CONTAINS(errorOf(servers.acquire({"bad", scratch / "bad.gguf", 2048}, {})), "could not load bad");
    }

    void detectionLooksOnlyWhereItIsTold() {
        ChatFixture chat;
        const ScriptedModel other;
        const auto closed = ScriptedModel().url();
        QVERIFY(chat.service.call(rpc::providerDetect).items.empty());
        const auto found = chat.service.call(rpc::providerDetect, {Lines{closed, other.url(), chat.model.url()}}).items;
        QCOMPARE(found.size(), 2U);
        QCOMPARE(found.at(0).name, "local");
        QCOMPARE(found.at(0).models.at(0).contextWindow, 2097152);
        QCOMPARE(found.at(1).name, "fake");
    }

    void anEditGoesBeforeTheServerAndTheServerBeforeTheCatalogue() {
        ChatFixture chat;
        auto& service = chat.service;
        QCOMPARE(service.call(rpc::providerAdd, {"anthropic"}).api, WireApi::Anthropic);
        QCOMPARE(service.call(rpc::modelGet, {"anthropic:claude-haiku-4-5"}).price.value().output, 5.0);
        service.call(rpc::providerModels, {"fake"});
        QCOMPARE(service.call(rpc::modelEdit, {{4096}, "fake:m"}).contextWindow, 4096);
        QCOMPARE(service.call(rpc::providerModels, {"fake"}).items.at(0).contextWindow, 4096);
        QCOMPARE(service.call(rpc::modelEdit, {{}, "fake:m", true}).contextWindow, 2097152);
    }

    void everyPresetAndCatalogueIsWellFormed() {
        RunningService service;
        service.start();
        const auto presets = service.call(rpc::providerPresets).items;
        QCOMPARE(presets.size(), 19U);
        for (const auto& preset : presets) {
            QCOMPARE(preset.url.empty() ? "" : must(normalisedUrl(preset.url, preset.api)), preset.url);
            QCOMPARE(preset.keyVariable.has_value(), !preset.local);
        }
        for (const auto& file : std::filesystem::directory_iterator(sourcePath("resources/data/models"))) {
            QCOMPARE(std::ranges::count(presets, file.path().stem().string(), &ProviderPreset::name), 1);
            for (const auto& model : must(fromJson<std::vector<ModelInfo>>(Json::parse(fileBytes(file))))) {
                QVERIFY2(model.contextWindow > 0, model.id.c_str());
            }
        }
    }
};

BAZILION_TEST(LocalModelsTest);
#include "local_models_test.moc"
