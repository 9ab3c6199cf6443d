#include "tests/e2e/harness/workstation.h"
#include "tests/support/model_hub.h"
#include "tests/support/testing.h"

namespace bazilion::testing {

class ModelsTest : public QObject {
    Q_OBJECT

private slots:
    void aPullThatBreaksOffFailsAndTheNextOneResumes() {
        ModelHub hub({{"Tiny-Q4_K_M.gguf", "GGUF" + std::string(300'000, 'w')}});
        Workstation station;
        station.environment.insert("HF_ENDPOINT", QString::fromStdString(hub.url()));
        hub.breakAt(100'000);
        const auto broken = station.run({"model", "pull", "maker/tiny-GGUF"});
        QCOMPARE(broken.code, 1);
        CHECK_CONTAINS(broken.err, "pull again to resume");
        CHECK_CONTAINS(station.run({"model", "list"}).out, "paused");

        hub.breakAt(std::string::npos);
        QCOMPARE(station.json({"model", "pull", "maker/tiny-GGUF"}).at("model"), "gguf:tiny-q4_k_m");
        QCOMPARE(hub.ranges().back(), "bytes=100000-");
        CHECK_CONTAINS(station.run({"model", "list"}).out, "gguf:tiny-q4_k_m  ready");
    }

    void theProviderTestPointsOutAModelThatCallsNoTool() {
        Workstation station;
        station.setUp();
        station.model.then(Script::answer("ready")).then(Script::passingTheTest());
        const auto talker = station.run({"provider", "test", "fake"});
        CHECK_CONTAINS(talker.out + talker.err, "tool");
        QCOMPARE(station.json({"provider", "test", "fake"}).at("calledTool"), true);
    }
};

BAZILION_TEST(ModelsTest);

} // namespace bazilion::testing

#include "models_test.moc"
