#include "tests/app/driver.h"

namespace bazilion::testing {

class ChatTest : public QObject {
    Q_OBJECT

private slots:
    void queuesEditsRemovesAndStops() {
        ChatFixture chat;
        chat.model.then(Script().text("Thinking it over").hold("never").finish()).then(Script::answer("Second answer"));
        Desktop desktop(chat.service.home);
        desktop.send("first");
        desktop.awaitPageText("Thinking it over");
        desktop.awaitText("send", "Queue");
        desktop.send("unwanted");
        desktop.awaitText("queue", "unwanted");
        desktop.click("removeQueued");
        desktop.awaitGone("queue");

        desktop.send("secnod");
        desktop.fill("composer", "my draft");
        desktop.click("editQueued");
        desktop.awaitText("composer", "secnod");
        desktop.send("second");
        desktop.awaitText("queue", "second");
        QCOMPARE(desktop.text("composer"), "my draft");

        desktop.click("stop");
        desktop.awaitPageText("Second answer");
        desktop.awaitGone("queue");
        desktop.awaitGone("stop");
        QCOMPARE(desktop.pageText(".bubble"), "first|second");
        QCOMPARE(desktop.pageText(".notice strong"), "Stopped");
    }

    void breaksTheLineWithShiftEnterAndConfirmsTheRowInPlace() {
        ChatFixture chat;
        chat.model.then(Script::answer("ok"));
        Desktop desktop(chat.service.home);
        desktop.awaitPageText("What should", "#placeholder");
        desktop.fill("composer", "one");
        desktop.press("composer", Qt::Key_Return, Qt::ShiftModifier);
        desktop.press("composer", Qt::Key_2);
        {
            const Paused paused(chat.service);
            desktop.press("composer", Qt::Key_Return);
            desktop.awaitScript("window.pendingRow = document.querySelector('.user[data-state=pending]')");
        }
        desktop.awaitPageText("ok", ".text");
        desktop.awaitScript("pendingRow.isConnected && pendingRow.dataset.state === 'done'");
        QCOMPARE(desktop.pageText(".bubble"), "one\n2");
    }

    void showsLiveOutput() {
        ChatFixture chat;
        chat.model.then(Script::calling("bash", {{"command", "echo ear$((0))ly; until [ -e go ]; do sleep 0.1; done"}}))
            .then(Script::answer("Over"));
        Desktop desktop(chat.service.home);
        desktop.send("go");
        desktop.clickInPage(".tool[data-state=running] summary");
        desktop.awaitPageText("ear0ly", ".output");
        desktop.awaitPageText("command: echo ear", ".arguments");
        putFile(chat.project / "go", "");
        desktop.awaitPageText("exit 0", ".facts");
    }

    void countsDownToARetry() {
        ChatFixture chat;
        chat.model.then(Script::refusal(429, "{}").header("Retry-After", "50"));
        Desktop desktop(chat.service.home);
        desktop.send("hi");
        desktop.awaitPageText("Trying again in 0:", ".countdown");
        desktop.click("stop");
        desktop.awaitScript("!document.querySelector('.countdown')");
    }

    void continuesAFailedTurn() {
        ChatFixture chat;
        chat.model.then(Script::refusal(400, R"({"error":{"message":"No <b>such</b> model"}})"))
            .then(Script::answer("Back"));
        Desktop desktop(chat.service.home);
        desktop.send("hi");
        desktop.awaitPageText("No <b>such</b> model", ".notice");
        desktop.clickInPage("button.resume");
        desktop.awaitPageText("Back", ".text");
        desktop.awaitScript("!document.querySelector('button.resume')");
    }

    void returnsARefusedMessageToTheComposer() {
        ChatFixture chat;
        Desktop desktop(chat.service.home);
        std::string tooLong;
        while (tooLong.size() <= maxMessageBytes) {
            tooLong += "€€€€€€€€€€ €€€€€€€€€€ €€€€€€€€€€ €€€€€€€€€€ €€€€€€€€€€ €€€€€€€€€€\n";
        }
        desktop.send(tooLong);
        desktop.awaitText("chatNotice", "was not sent");
        QVERIFY(desktop.text("composer") == tooLong);
        desktop.awaitScript("!document.querySelector('.user')");
    }

    void switchesConversationsAndModels() {
        ChatFixture chat;
        chat.model.then(Script::answer("An old answer"));
        chat.chat("An old question");
        chat.service.call(rpc::providerSetModels, {.name = "fake", .models = {"m", "large"}});
        Desktop desktop(chat.service.home);
        desktop.awaitPageText("An old answer");
        desktop.chooseInMenu("conversations", "New conversation");
        desktop.awaitScript("!document.querySelector('.row')");
        desktop.chooseInMenu("conversations", "An old question");
        desktop.awaitPageText("An old answer");

        desktop.chooseInMenu("modelPicker", "fake:large");
        desktop.awaitText("modelPicker", "fake:large");
        QCOMPARE(chat.service.call(rpc::agentGet, {"coder"}).model, "fake:large");
    }

    void tenThousandMessagesDrawOnlyTheirLastPage() {
        ChatFixture chat;
        std::string transcript = "{\"type\":\"session\",\"version\":3}\n";
        for (int number = 0; number < 10000; ++number) {
            const Json message{{"role", number % 2 == 0 ? "user" : "assistant"},
                               {"content", fmt::format("Number {}.", number)}};
            transcript += toText({{"type", "message"},
                                  {"id", std::to_string(number)},
                                  {"parentId", std::to_string(number - 1)},
                                  {"message", message}}) +
                          '\n';
        }
        putFile(chat.transcriptPath(), transcript);
        chat.model.then(Script::answer("The newest"));
        Desktop desktop(chat.service.home);
        desktop.awaitPageText("Number 9999.");
        desktop.send("One more");
        desktop.awaitPageText("The newest");
        QVERIFY(desktop.script("document.querySelectorAll('.row').length").toInt() < 300);
    }

    void aMessageThatWaitsForATurnSlotShowsInTheQueue() {
        ChatFixture chat;
        chat.service.call(rpc::configSet, {"BAZILION_MAX_RUNNING_TURNS", "1"});
        chat.service.call(rpc::agentSpawn, {.profile = "default", .team = "demo", .name = "reviewer"});
        chat.model.then(Script().hold("never"));
        chat.send("busy");
        QVERIFY(eventually([&] { return chat.model.requestCount() == 1; }));
        Desktop desktop(chat.service.home, "/agents/reviewer");
        desktop.awaitPageText("What should reviewer", "#placeholder");
        desktop.send("Whenever you can");
        desktop.awaitText("queue", "Whenever you can");
    }

    void loadsOlderPagesOnScroll() {
        ChatFixture chat;
        Script manyCalls;
        for (int index = 0; index < 60; ++index) {
            manyCalls.call("ls", Json::object());
        }
        manyCalls.finish();
        for (const auto* message : {"oldest", "middle", "newest"}) {
            chat.model.then(manyCalls).then(Script::answer("Listed"));
            chat.chat(message);
        }
        Desktop desktop(chat.service.home);
        desktop.awaitPageText("newest");
        CHECK_LACKS(desktop.pageText(), "oldest");
        desktop.script("scroller.scrollTop = 0");
        desktop.awaitPageText("oldest|middle|newest", ".bubble");
        QCOMPARE(desktop.script("document.querySelectorAll('.row').length").toInt(), std::ssize(chat.blocks()));
    }
};

BAZILION_TEST(ChatTest);

} // namespace bazilion::testing

#include "chat_test.moc"
