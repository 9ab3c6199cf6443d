#include "tests/e2e/harness/workstation.h"
#include "tests/support/real_model.h"

namespace bazilion::testing {

class RealModelTest : public QObject {
    Q_OBJECT

private slots:
    void answersAndCallsATool() {
        NEEDS_REAL_MODEL();
        Workstation station;
        offerLlamaServer(station.environment);
        station.json({"setup", "--pull", realModelFile(), "--folder", "."});
        putFile(station.project / "notes.txt", "The door code is 4711.\n");

        const auto chat = station.chat("Read the file notes.txt.");
        qInfo("%s%s", chat.err.c_str(), chat.out.c_str());
        QCOMPARE(chat.code, 0);
        const auto blocks = station.json({"conversation", "show", "coder"}).at("blocks");
        const auto call = std::ranges::find_if(blocks, [](const Json& block) { return block.at("kind") == "tool"; });
        QVERIFY(call != blocks.end());
        QCOMPARE(call->at("state"), "done");
        QCOMPARE(blocks.back().at("kind"), "text");
        QVERIFY(!chat.out.empty());
    }
};

BAZILION_TEST(RealModelTest);

} // namespace bazilion::testing

#include "real_model_test.moc"
