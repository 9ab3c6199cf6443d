#include "tests/fuzz/targets/targets.h"
#include "tests/support/scratch.h"
#include "tests/support/testing.h"

using namespace bazilion;
using namespace bazilion::testing;

class InputsTest : public QObject {
    Q_OBJECT

private slots:
    /// The seeds, and each input with which fuzzing has found a fault.
    void everyKeptInputPasses() {
        for (const auto& [name, target] : fuzz::allTargets()) {
            const auto folder = sourcePath("tests/fuzz/inputs") / name;
            QVERIFY(!std::filesystem::is_empty(folder));
            for (const auto& input : std::filesystem::directory_iterator(folder)) {
                try {
                    target(fileBytes(input));
                } catch (const std::exception& error) {
                    QFAIL(fmt::format("{}: {}", input.path().string(), error.what()).c_str());
                }
            }
        }
    }
};

BAZILION_TEST(InputsTest);
#include "inputs_test.moc"
