#include "tests/e2e/harness/workstation.h"
#include "tests/support/testing.h"

namespace bazilion::testing {

class SpendTest : public QObject {
    Q_OBJECT

private slots:
    void usageIsPricedAndABudgetParksTheNextMessage() {
        Workstation station;
        station.setUp();
        CHECK_CONTAINS(station.run({"usage"}).out, "No model has been called");
        CHECK_CONTAINS(station.run({"budget", "set", "--team", "demo", "--usd", "0.05"}).err, "fake:m has no price");
        CHECK_CONTAINS(station.run({"model", "edit", "fake:m", "--input-price", "2", "--output-price", "0"}).out,
                       "$2.00");
        station.model.then(Script().text("Dear.").counting(30'000).finish());
        QCOMPARE(station.chat("One").code, 0);

        const auto usage = station.run({"usage", "--by", "agent"}).out;
        CHECK_CONTAINS(usage, "30,000");
        CHECK_CONTAINS(usage, "$0.06");
        CHECK_CONTAINS(station.run({"budget", "list"}).out, "$0.06 of $0.05  reached");
        const auto parked = station.chat("Two");
        QCOMPARE(parked.code, 1);
        CHECK_CONTAINS(parked.err, "budget");
        QCOMPARE(station.model.requestCount(), 1U);

        station.model.then(Script::answer("Again."));
        station.json({"budget", "rm", "--team", "demo", "--yes"});
        QVERIFY(eventually([&] { return station.run({"conversation", "show", "coder"}).out.contains("Again."); }));
    }

    void aBadBudgetIsRefused() {
        const Workstation station;
        station.setUp();
        for (const auto& flags :
             {Words{"--usd", "1"}, Words{"--team", "demo"}, Words{"--team", "demo", "--usd", "-1"},
              Words{"--team", "demo", "--usd", "nan"}, Words{"--team", "nobody", "--tokens", "1"}}) {
            Words command{"budget", "set"};
            command.insert(command.end(), flags.begin(), flags.end());
            CHECK_CONTAINS(station.run(command).verdict(), "exit 2: error: ");
        }
        QCOMPARE(station.json({"budget", "list"}).at("items"), Json::array());
    }
};

BAZILION_TEST(SpendTest);

} // namespace bazilion::testing

#include "spend_test.moc"
