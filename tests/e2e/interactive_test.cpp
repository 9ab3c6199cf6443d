#include "tests/e2e/harness/terminal.h"
#include "tests/e2e/harness/workstation.h"

namespace bazilion::testing {

class InteractiveTest : public QObject {
    Q_OBJECT

    static std::string lastMessage(const Workstation& station) {
        return stringAt(station.model.request(-1).at("messages").back(), "content");
    }

private slots:
    void editsLinesAndRemembersThem() {
        Workstation station;
        station.environment.insert("LC_ALL", "C");
        station.setUp();
        station.model.otherwise([](const std::string& /*body*/) { return Script::answer("Noted."); });
        station.chat("from before");
        Terminal chat(station.launch({"agent", "chat", "coder"}));
        chat.await("> from before").await("Noted.");

        chat.answer(chatPrompt, "ö 数据é\x7f\x01gr").await("Noted.");
        QCOMPARE(lastMessage(station), "grö 数据");
        chat.await(chatPrompt).type("dropped\x03").answer(chatPrompt, "\x1b[A\x1b[A!").await("Noted.");
        QCOMPARE(lastMessage(station), "from before!");
        chat.answer(chatPrompt, "\x1b[200~one\r\ttwo\x1b[201~").await("Noted.");
        QCOMPARE(lastMessage(station), "one\n\ttwo");
        QCOMPARE(chat.await(chatPrompt).type("\x04").finish(), 0);
        QVERIFY(chat.echoes());
    }

    void ctrlCCancelsTheTurnAndCtrlDLeavesItRunning() {
        Workstation station;
        station.setUp();
        station.model.then(Script().text("First").hold("never"))
            .then(Script().text("Second").hold("rest").text(" half").finish());
        Terminal chat(station.launch({"agent", "chat", "coder"}));
        chat.answer(chatPrompt, "one").await("First").type("\x03").await("ancelled");
        QCOMPARE(chat.answer(chatPrompt, "two").await("Second").type("\x04").finish(), 0);

        Terminal again(station.launch({"agent", "chat", "coder"}));
        again.await("Second");
        station.model.release("rest");
        QCOMPARE(again.await(" half").answer(chatPrompt, "/quit").finish(), 0);
    }

    void showsATurnFromElsewhereAndKeepsTheDraft() {
        Workstation station;
        station.setUp();
        station.model.then(Script::answer("To them.")).then(Script::answer("To you."));
        Terminal chat(station.launch({"agent", "chat", "coder"}));
        chat.await(chatPrompt).type("half a").await("half a");
        station.chat("from elsewhere");
        chat.await("> from elsewhere").await("To them.").answer("half a", " line").await("To you.");
        QCOMPARE(lastMessage(station), "half a line");
        station.json({"service", "stop"});
        QCOMPARE(chat.await("went away").finish(), 1);
        QVERIFY(chat.echoes());
    }

    void theLineSurvivesBeingSuspendedTwice() {
        Workstation station;
        station.setUp();
        station.model.then(Script::answer("Noted."));
        station.environment.insert("PS1", "ready$ ");
        station.environment.insert("BAZILION", QString::fromStdString(builtProgram("bazilion")));
        Terminal shell({"bash", {"--norc"}, station.environment});
        shell.answer("ready$ ", "\"$BAZILION\" agent chat coder").await(chatPrompt).type("draft").await("draft");
        for (int count = 0; count < 2; ++count) {
            shell.type("\x1a").answer("ready$ ", "fg").await("> draft");
        }
        shell.type("\x01my \r").await("Noted.");
        QCOMPARE(lastMessage(station), "my draft");
        QCOMPARE(shell.answer(chatPrompt, "/quit").answer("ready$ ", "exit").finish(), 0);
    }

    void slashCommands() {
        Workstation station;
        station.setUp();
        station.model.then(Script::refusal(400, "{}")).then(Script::answer("Back.")).then(Script::answer("A file."));
        Terminal chat(station.launch({"agent", "chat", "coder"}));
        chat.answer(chatPrompt, "/help").await("/continue");
        chat.answer(chatPrompt, "/nonsense").await("There is no command");
        chat.answer(chatPrompt, "/retry").await("No message is parked");
        chat.answer(chatPrompt, "hi").await("/continue takes").answer(chatPrompt, "/continue").await("Back.");
        chat.answer(chatPrompt, "/new").answer(chatPrompt, "/model fake:other").await("The model is fake:other");
        chat.answer(chatPrompt, "/etc/hosts is what?").await("A file.");
        QCOMPARE(station.model.request(-1).at("model"), "other");
        CHECK_LACKS(toText(station.model.request(-1)), "Back.");
    }
};

BAZILION_TEST(InteractiveTest);

} // namespace bazilion::testing

#include "interactive_test.moc"
