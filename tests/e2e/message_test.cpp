#include "core/text/strings.h"
#include "tests/e2e/harness/workstation.h"

#include <csignal>

namespace bazilion::testing {

class MessageTest : public QObject {
    Q_OBJECT

    static Launch sending(const Workstation& station, const std::string& message) {
        return station.launch({"agent", "chat", "coder", "--message", message});
    }

    /// Suspends the chat during a turn that is larger than both the service's backlog and a page of history. In the
    /// output, "…" stands for each long stretch of text.
    static Finished fallBehind(const Words& arguments) {
        Workstation station;
        station.setUp();
        const std::string flood(3 * 1024 * 1024, 'x');
        station.model.then(Script().text("Start ").hold("flood").text(flood).call("ls", {}).finish())
            .then(Script().text("2" + flood).call("ls", {}).finish())
            .then(Script::answer("3" + flood));
        Process chat(station.launch(arguments));
        chat.await("Start ");
        chat.signal(SIGSTOP);
        station.model.release("flood");
        const bool ended = eventually([&] { return station.json({"agent", "show", "coder"}).at("status") == "idle"; });
        chat.signal(ended ? SIGCONT : SIGKILL);
        auto finished = chat.finish();
        finished.out = replaceAll(finished.out, flood, "…");
        return finished;
    }

private slots:
    void streamsTheReplyAndKeepsToolsApart() {
        Workstation station;
        station.setUp();
        putFile(station.project / "a.txt", "old\n");
        const Json edit{{"path", "a.txt"}, {"edits", {{{"oldText", "old"}, {"newText", "new"}}}}};
        station.model
            .then(Script().reasoning("hm").text("Let me").hold("rest").text(" look.").call("edit", edit).finish())
            .then(Script::calling("bash", {{"command", "cat a.txt; exit 3"}}))
            .then(Script::answer("Done."));
        Process chat(sending(station, "Mend it"));
        chat.await("Let me");
        station.model.release("rest");
        const auto finished = chat.finish();
        QCOMPARE(finished.code, 0);
        QCOMPARE(finished.out, "Let me look.\nDone.\n");
        CHECK_CONTAINS(finished.err, "• edit a.txt  (done, +1 -1");
        CHECK_CONTAINS(finished.err, "    -old\n    +new\n");
        CHECK_CONTAINS(finished.err, "• bash cat a.txt; exit 3  (failed, exit code 3");
        QVERIFY(eventually([&] { return !flagAt(station.json({"agent", "show", "coder"}), "unread"); }));
    }

    void controlCharactersNeverComeOutRaw() {
        Workstation station;
        station.setUp();
        station.model.then(Script::calling("bash", {{"command", "printf '\\033]0;title\\007' # \x1b[2J"}}))
            .then(Script::answer("a\x1b[31mb\u009b"));
        const auto finished = station.chat("hi");
        QCOMPARE(finished.out, "a\\x1b[31mb\\x9b\n");
        CHECK_LACKS(finished.err, "\x1b");
        CHECK_CONTAINS(station.run({"conversation", "show", "coder", "--json"}).out, "a\\u001b[31mb\\u009b");
    }

    void jsonIsOneEventALine() {
        Workstation station;
        station.setUp();
        station.model.then(Script::calling("ls", {})).then(Script::answer("Hello"));
        const auto finished = station.run({"--json", "agent", "chat", "coder", "--message", "hi"});
        QCOMPARE(finished.verdict(), "exit 0: ");
        const auto events = finished.jsonLines();
        CHECK_CONTAINS(finished.out, R"("type":"turn.started")");
        CHECK_CONTAINS(finished.out, R"("name":"ls")");
        CHECK_CONTAINS(finished.out, R"("text":"Hello")");
        QCOMPARE(events.back().at("type"), "turn.ended");
        QCOMPARE(events.back().at("data").at("outcome"), "completed");
    }

    void readsTheMessageFromStandardInput() {
        Workstation station;
        station.setUp();
        station.model.then(Script::answer("ok"));
        const Words words{"agent", "chat", "coder", "--message", "-"};
        QCOMPARE(station.run(words, "größer\r\nzwei").out, "ok\n");
        CHECK_CONTAINS(toText(station.model.request(-1)), "größer\\nzwei");
        CHECK_CONTAINS(station.run(words, std::string(1024 * 1024 + 1, 'a')).verdict(), "exit 2: ");
        CHECK_CONTAINS(station.run(words, "").verdict(), "exit 2: ");
    }

    void showsRetriesAndContinuesAfterAFailure() {
        Workstation station;
        station.setUp();
        station.model.then(Script::refusal(503, R"({"error":{"message":"overloaded"}})").header("Retry-After", "0"))
            .then(Script::refusal(400, R"({"error":{"message":"no such model"}})"))
            .then(Script::answer("Back."));
        const auto failed = station.chat("hi");
        QCOMPARE(failed.code, 1);
        QCOMPARE(failed.out, "");
        CHECK_CONTAINS(failed.err, "overloaded");
        CHECK_CONTAINS(failed.err, "no such model");
        CHECK_CONTAINS(failed.err, "bazilion agent continue");
        const auto continued = station.run({"agent", "continue", "coder"});
        QCOMPARE(continued.verdict(), "exit 0: ");
        QCOMPARE(continued.out, "Back.\n");
        QCOMPARE(station.run({"agent", "continue", "coder"}).code, 3);
    }

    void aQueuedMessageWaitsAndShowsOnlyItsOwnTurn() {
        Workstation station;
        station.setUp();
        station.model.then(Script().hold("first").text("One").finish()).then(Script::answer("Two"));
        station.json({"agent", "chat", "coder", "--message", "first", "--no-wait"});
        QVERIFY(eventually([&] { return station.model.requestCount() == 1; }));
        Process second(sending(station, "second"));
        second.await("in its queue");
        Process third(sending(station, "third"));
        const auto queue = station.awaitItems({"queue", "list", "coder"}, 2);
        CHECK_CONTAINS(station.run({"queue", "list", "coder"}).out, "third");

        station.json({"queue", "edit", stringAt(queue[0], "id"), "edited"});
        CHECK_CONTAINS(station.run({"queue", "show", stringAt(queue[0], "id")}).out, "\nedited\n");
        station.json({"queue", "remove", stringAt(queue[1], "id"), "--yes"});
        CHECK_CONTAINS(third.finish().err, "was removed");
        QCOMPARE(third.finish().code, 1);
        station.model.release("first");
        QCOMPARE(second.finish().out, "Two\n");
        CHECK_CONTAINS(toText(station.model.request(-1)), "edited");
    }

    void ctrlCWithdrawsAWaitingMessageAndCancelsARunningOne() {
        Workstation station;
        station.setUp();
        station.model.then(Script().text("Thinking").hold("never"));
        Process running(sending(station, "first"));
        running.await("Thinking");
        Process waiting(sending(station, "second"));
        waiting.await("in its queue");
        waiting.signal(SIGINT);
        QCOMPARE(waiting.finish().code, 1);
        QCOMPARE(station.json({"agent", "show", "coder"}).at("status"), "running");
        running.signal(SIGINT);
        QCOMPARE(running.finish().code, 1);
        QCOMPARE(station.json({"agent", "show", "coder"}).at("status"), "idle");
        QCOMPARE(station.model.requestCount(), 1U);
    }

    void aParkedMessageEndsTheWaitAndCanBeRetried() {
        Workstation station;
        station.setUp();
        std::filesystem::rename(station.project, station.scratch / "away");
        const auto project = std::exchange(station.project, station.scratch.path());
        const auto parked = station.chat("hi");
        QCOMPARE(parked.code, 1);
        CHECK_CONTAINS(parked.err, "bazilion queue retry");
        const auto input = station.awaitItems({"queue", "list", "coder"}, 1)[0];
        QCOMPARE(input.at("state"), "parked");

        std::filesystem::rename(station.scratch / "away", project);
        station.model.then(Script::answer("Here."));
        station.json({"queue", "retry", stringAt(input, "id")});
        QVERIFY(eventually([&] { return station.run({"conversation", "show", "coder"}).out == "> hi\nHere.\n"; }));
    }

    void endsWhenTheTurnIsCancelledOrTheServiceGoesAway() {
        Workstation station;
        station.setUp();
        const std::vector<std::function<void()>> endings{
            [&] { station.json({"agent", "cancel", "coder"}); },
            [&] { station.json({"service", "stop"}); },
            [&] { ::kill(station.json({"service", "status"}).at("pid").get<pid_t>(), SIGKILL); },
        };
        for (const auto& ending : endings) {
            station.model.then(Script().text("Thinking").hold("never"));
            Process chat(sending(station, "hi"));
            chat.await("Thinking");
            ending();
            const auto finished = chat.finish();
            QCOMPARE(finished.code, 1);
            QVERIFY(!finished.err.empty());
        }
        station.model.then(Script::answer("Back."));
        QCOMPARE(station.run({"agent", "continue", "coder"}).out, "Back.\n");
    }

    void aReaderThatFellBehindGetsTheWholeReplyOnce() {
        const auto text = fallBehind({"agent", "chat", "coder", "--message", "hi"});
        QCOMPARE(text.code, 0);
        QCOMPARE(text.out.substr(0, 100), "Start …\n2…\n3…\n");

        const auto events = fallBehind({"agent", "chat", "coder", "--message", "hi", "--json"});
        QCOMPARE(events.code, 0);
        QVERIFY(events.out.contains(R"("type":"resync")"));
        CHECK_CONTAINS(events.out.substr(events.out.find(R"("type":"resync")")), R"("text":"Start …")");
        QCOMPARE(events.jsonLines().back().at("data").at("outcome"), "completed");
    }
};

BAZILION_TEST(MessageTest);

} // namespace bazilion::testing

#include "message_test.moc"
