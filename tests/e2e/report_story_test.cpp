#include "tests/e2e/harness/office.h"

namespace bazilion::testing {

class ReportStoryTest : public QObject {
    Q_OBJECT

    /// One Agent notes a decision. A trigger that falls due while the service is down wakes another, which finds the
    /// note and delivers a report that it makes in the sandbox.
    static void play(Office& office) {
        const auto outside = office.scratch / "user/diary.txt";
        putFile(outside, "private");
        const std::string decision = "We ship on Thursdays, from the branch harbour.";
        const auto making = fmt::format(
            "test ! -e '{}' && cat memory/decisions.md >report.md && printf '\\0\\377' >>report.md", outside.string());
        office.cast("coder", {Script::calling("memory_write", {{"key", "decisions.md"}, {"content", decision}}),
                              Script::answer("Noted.")});
        office.cast("ada", {Script::calling("memory_search", {{"query", "which branch do we ship from?"}}),
                            Script::calling("bash", {{"command", making}}),
                            Script::calling("deliver_file", {{"path", "report.md"}}), Script::answer("It is ready.")});
        QCOMPARE(office.chat("Write down when we ship").out, "Noted.\n");
        QCOMPARE(office.items({"memory", "list", "demo"}).at(0).at("author"), "coder");

        const auto due = systemNow() + std::chrono::seconds(5);
        const auto trigger =
            stringAt(office.json({"trigger", "add", "ada", "--at", toIsoTime(due), "--message", "Report"}), "id");
        office.json({"service", "stop"});
        QCOMPARE(office.requestsOf("ada").size(), 0U);
        QVERIFY(eventually([&] { return systemNow() > due; }));
        office.json({"service", "start"});

        const auto result = office.awaitItems({"result", "list", "--team", "demo"}, 1).at(0);
        office.awaitIdle("ada");
        CHECK_LACKS(office.requestsOf("ada").at(0), "harbour");
        CHECK_CONTAINS(office.requestsOf("ada").at(1), "harbour");
        QCOMPARE(result.at("name"), "report.md");
        QCOMPARE(result.at("agentName"), "ada");
        const auto history = office.items({"trigger", "history", trigger});
        QCOMPARE(history.size(), 1U);
        QCOMPARE(history.at(0).at("state"), "completed");
        for (const auto& turn : office.json({"team", "activity", "demo"}).value("turns", Json())) {
            QCOMPARE(turn.at("kind"), turn.at("source") == "trigger" ? "protected" : "local");
        }

        putFile(office.project / "report.md", "Overwritten");
        office.json({"service", "stop"});
        office.json({"result", "download", stringAt(result, "id"), "--output", "~"});
        QCOMPARE(fileBytes(office.scratch / "user/report.md"), decision + std::string("\0\377", 2));
        QCOMPARE(office.requestsOf("ada").size(), 4U);
        QCOMPARE(office.items({"attention", "list"}), Json::array());
    }

private slots:
    void inBubblewrap() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        Office office;
        office.json({"config", "set", "BAZILION_PROTECTED_SANDBOX", "bubblewrap"});
        play(office);
    }

    void inDocker() {
        NEEDS(hasTestEngine(), "a Docker engine (installer/bootstrap test)");
        Office office;
        office.json({"service", "stop"});
        office.useTestEngine();
        play(office);
    }
};

BAZILION_TEST(ReportStoryTest);

} // namespace bazilion::testing

#include "report_story_test.moc"
