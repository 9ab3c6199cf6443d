#include "tests/e2e/harness/terminal.h"
#include "tests/e2e/harness/workstation.h"

namespace bazilion::testing {

class ApprovalTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view question = "n = no [n]: ";

    /// Has the model ask that many times for a command that is classed as dangerous, and is harmless here.
    static void planDanger(Workstation& station, int times = 1) {
        for (int count = 0; count < times; ++count) {
            station.model.then(Script::calling("bash", {{"command", "echo x >>ran; git reset --hard # \r\x1b[2K"}}));
        }
        station.model.then(Script::answer("Finished."));
        station.environment.insert("GIT_CEILING_DIRECTORIES", QString::fromStdString(station.scratch.path()));
        station.setUp();
    }

    static Launch asking(const Workstation& station) {
        return station.launch({"agent", "chat", "coder", "--message", "Clean up"});
    }

    static std::size_t timesRun(const Workstation& station) { return fileBytes(station.project / "ran").size() / 2; }

private slots:
    void onceAsksAgainAndEnterDenies() {
        Workstation station;
        planDanger(station, 2);
        Terminal chat(asking(station));
        chat.await("on this computer").await(R"(git reset --hard # \x0d\x1b[2K)");
        chat.answer(question, "perhaps").answer(question, "y").answer(question, "");
        QCOMPARE(chat.await("Finished.").finish(), 0);
        QCOMPARE(timesRun(station), 1U);
    }

    void aDecisionCanHoldForTheTurn() {
        Workstation station;
        planDanger(station, 2);
        Terminal chat(station.launch({"agent", "chat", "coder"}));
        chat.answer("> ", "Clean up").answer(question, "t").await("Finished.");
        QCOMPARE(timesRun(station), 2U);
    }

    void withNoTerminalItIsDeniedAtOnce() {
        Workstation station;
        planDanger(station);
        QCOMPARE(station.chat("Clean up").out, "Finished.\n");
        QCOMPARE(timesRun(station), 0U);
    }

    void whatWasTypedAheadIsNoAnswer() {
        Workstation station;
        station.model.then(Script().text("Wait").hold("typed").call("ls", {}).finish());
        planDanger(station);
        Terminal chat(asking(station));
        chat.answer("Wait", "y").await("y\r\n");
        station.model.release("typed");
        QCOMPARE(chat.answer(question, "n").finish(), 0);
        QCOMPARE(timesRun(station), 0U);
    }

    void ctrlCAtTheQuestionCancelsTheTurn() {
        Workstation station;
        planDanger(station);
        QCOMPARE(Terminal(asking(station)).await(question).type("\x03").finish(), 1);
        QCOMPARE(timesRun(station), 0U);
        QCOMPARE(station.json({"command", "list"}).at("items"), Json::array());
    }

    void aDecisionFromElsewhereTakesTheQuestionAway() {
        Workstation station;
        planDanger(station, 2);
        Terminal chat(asking(station));
        const auto waitingId = [&] {
            chat.await(question);
            return stringAt(station.json({"command", "list"}).at("items").at(0), "id");
        };
        const auto first = waitingId();
        CHECK_CONTAINS(station.run({"command", "list"}).out, "git reset --hard");
        CHECK_CONTAINS(station.run({"command", "decide", first, "once"}).err, "add --yes");
        QCOMPARE(Terminal(station.launch({"command", "decide", first, "once"})).answer("[y/N]: ", "y").finish(), 0);
        chat.await("no longer waits");

        const auto second = waitingId();
        QCOMPARE(station.run({"command", "decide", second, "deny"}).out, "Denied.\n");
        QVERIFY(station.run({"command", "decide", second, "once", "--yes"}).code != 0);
        QCOMPARE(chat.await("Finished.").finish(), 0);
        QVERIFY(chat.echoes());
        QCOMPARE(timesRun(station), 1U);
    }
};

BAZILION_TEST(ApprovalTest);

} // namespace bazilion::testing

#include "approval_test.moc"
