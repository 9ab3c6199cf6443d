#include "tests/service/fixtures/service_testing.h"

#include <QRandomGenerator>

using namespace bazilion;
using namespace bazilion::testing;

class RecoveryTest : public QObject {
    Q_OBJECT

    /// Two calls: the first ends, and the second is still running when this returns.
    static Input startLongCommand(ChatFixture& chat, const std::string& sleep) {
        chat.model.then(Script()
                            .call("bash", bashCall("echo first >> runs"))
                            .call("bash", bashCall(fmt::format("echo second >> runs; setsid {0} & {0}", sleep)))
                            .finish());
        auto input = chat.send("go");
        if (!eventually([&] { return isStillRunning(sleep); })) {
            throw std::runtime_error("The command did not start");
        }
        return input;
    }

    static void checkNothingRunsAgain(ChatFixture& chat, const std::string& sleep, const std::string& ending) {
        QVERIFY(eventually([&] { return !isStillRunning(sleep); }));
        chat.model.then(Script::answer("hello"));
        chat.chat("hi");
        QCOMPARE(chat.outline(), Lines({"user: go", "tool bash done", "tool bash interrupted", ending, "notice changes",
                                        "user: hi", "text: hello"}));
        QCOMPARE(fileBytes(chat.project / "runs"), "first\nsecond\n");
        const auto sent = conversationIn(chat.model.request(-1));
        QCOMPARE(sent.size(), 5U);
        CHECK_CONTAINS(sent.at(3), "interrupted");
        CHECK_CONTAINS(sent.at(3), "outcome unknown");
    }

private slots:
    void cancelReachesTheCommandAndItsChildren() {
        ChatFixture chat;
        const auto sleep = uniqueSleep();
        const auto input = startLongCommand(chat, sleep);
        QVERIFY(chat.service.call(rpc::agentCancel, {"coder"}).cancelled);
        QCOMPARE(chat.awaitEnd(input).outcome, TurnOutcome::Cancelled);
        QVERIFY(!chat.service.call(rpc::agentCancel, {"coder"}).cancelled);
        QVERIFY(!chat.service.call(rpc::agentGet, {"coder"}).canContinue);
        checkNothingRunsAgain(chat, sleep, "notice cancelled");
    }

    void aKillLeavesAnInterruptedResultAndNoProcess() {
        ChatFixture chat;
        const auto sleep = uniqueSleep();
        startLongCommand(chat, sleep);
        chat.service.kill();
        chat.service.start();
        QVERIFY(chat.service.call(rpc::agentGet, {"coder"}).canContinue);
        checkNothingRunsAgain(chat, sleep, "notice interrupted");
    }

    void sigtermEndsTheTurnAndTellsTheClient() {
        ChatFixture chat;
        const auto sleep = uniqueSleep();
        const auto input = startLongCommand(chat, sleep);
        QCOMPARE(chat.service.stop(), 0);
        QCOMPARE(chat.awaitEnd(input).outcome, TurnOutcome::Interrupted);
        QVERIFY(eventually([&] { return !isStillRunning(sleep); }));
        chat.service.start();
        checkNothingRunsAgain(chat, sleep, "notice interrupted");
    }

    void aStreamThatFailsInsideACallLeavesNeitherCallNorResult() {
        ChatFixture chat;
        chat.model
            .then(Script()
                      .text("Let me look.")
                      .call("ls", {})
                      .raw("data: {\"error\":{\"code\":400,\"message\":\"no\"}}\n\n"))
            .then(Script::answer("ok"));
        QCOMPARE(chat.chat("one").outcome, TurnOutcome::Failed);
        chat.chat("two");
        QCOMPARE(conversationIn(chat.model.request(1)), Lines({"user: one", "assistant: Let me look.", "user: two"}));
    }

    void acknowledgedMessagesAreHandledOnceAndInOrderAfterAKill() {
        ChatFixture chat;
        chat.model.then(Script().hold("never"));
        chat.send("held");
        QVERIFY(eventually([&] { return chat.model.requestCount() == 1; }));
        chat.send("one");
        chat.send("two");
        chat.send("three");
        chat.service.kill();
        chat.model.then(Script::answer("1")).then(Script::answer("2")).then(Script::answer("3"));
        chat.service.start();
        const Lines expected{"user: held", "notice interrupted", "user: one", "text: 1", "user: two",
                             "text: 2",    "user: three",        "text: 3"};
        QVERIFY(eventually([&] { return chat.outline() == expected; }));
        restartWith(chat.service, {});
        QCOMPARE(chat.outline(), expected);
        QCOMPARE(chat.service.call(rpc::queueList, {"coder"}).items.size(), 0U);
        QCOMPARE(chat.model.requestCount(), 4U);
    }

    void killsAtSeededMomentsLoseAndRepeatNothing() {
        ChatFixture chat;
        std::atomic<int> calls = 0;
        chat.model.otherwise([&](const std::string& body) {
            const bool afterTool = Json::parse(body)["messages"].back()["role"] == "tool";
            return afterTool ? Script::answer("ok")
                             : Script::calling("bash", bashCall(fmt::format("echo {} >> runs", ++calls)));
        });
        QRandomGenerator random(7);
        Lines sent;
        for (int round = 0; round < 12; ++round) {
            for (int message = 0; message < 2; ++message) {
                sent.push_back("user: " + chat.send(fmt::format("m{}.{}", round, message)).text);
            }
            const auto moment = chat.service.events.size() + random.bounded(24U);
            while (chat.service.events.size() < moment &&
                   chat.service.call(rpc::agentGet, {"coder"}).status != AgentStatus::Idle) {
            }
            chat.service.kill();
            chat.service.start();
        }
        sent.emplace_back("user: last");
        chat.chat("last");
        auto lines = chat.outline();
        std::erase_if(lines, [](const std::string& line) { return !line.starts_with("user: "); });
        QCOMPARE(lines, sent);
        auto runs = QString::fromStdString(fileBytes(chat.project / "runs")).split('\n');
        QVERIFY(runs.removeDuplicates() == 0);
    }

    void continueTakesUpAFailedTurnOnce() {
        ChatFixture chat;
        chat.model.then(Script::refusal(400, "no")).then(Script().hold("answer").text("yes").finish());
        chat.chat("hi");
        const auto input = chat.service.call(rpc::chatContinue, {"coder"});
        CHECK_CONTAINS(errorOf(chat.service.client.await(rpc::chatContinue, {"coder"})), "conflict");
        chat.model.release("answer");
        chat.awaitEnd(input);
        QCOMPARE(conversationIn(chat.model.request(1)), Lines({"user: hi"}));
        QCOMPARE(chat.outline(), Lines({"user: hi", "notice failed", "text: yes"}));
        QVERIFY(!chat.service.call(rpc::agentGet, {"coder"}).canContinue);
    }

    void closingTheClientDoesNotStopATurn() {
        ChatFixture chat;
        chat.model.then(Script().hold("answer").text("yes").finish());
        chat.send("hi");
        chat.service.client.close();
        chat.model.release("answer");
        must(chat.service.client.open(chat.service.home));
        chat.service.call(rpc::hello, {protocolVersion});
        QVERIFY(eventually([&] { return chat.service.call(rpc::agentGet, {"coder"}).unread; }));
        QCOMPARE(chat.outline(), Lines({"user: hi", "text: yes"}));
    }
};

BAZILION_TEST(RecoveryTest);
#include "recovery_test.moc"
