#include "tests/e2e/harness/workstation.h"
#include "tests/support/scripted_telegram.h"

namespace bazilion::testing {

class TelegramCommandsTest : public QObject {
    Q_OBJECT

    /// Its Agent asks a question first.
    static void prepare(Workstation& station, const std::string& server) {
        station.environment.insert("TELEGRAM_API_URL", QString::fromStdString(server));
        station.setUp();
        station.json({"config", "set", "BAZILION_PROTECTED_SANDBOX", "bubblewrap"});
        station.model.then(Script::calling(
            "ask_user", {{"prompt", "Which?"}, {"choices", Json::array({{{"label", "Red"}}, {{"label", "Blue"}}})}}));
    }

    /// What the TypeScript compiler says of the calls and the updates, as values of the types of @grammyjs/types.
    static std::string typeCheck(const Workstation& station, const ScriptedTelegram& telegram) {
        auto source = fmt::format("import type {{ ApiMethods, Update }} from {};\n",
                                  toText(sourcePath("tests/peers/node_modules/@grammyjs/types/mod.js").string()));
        source += "declare const api: ApiMethods<string>;\n";
        for (const auto& call : telegram.calls()) {
            source += fmt::format("api.{}({});\n", call.method, call.params.empty() ? "" : toText(call.params));
        }
        source += fmt::format("export const updates: Update[] = {};\n", toText(telegram.updates()));
        putFile(station.project / "calls.ts", source);
        const auto checked = Process({peerProgram("node"),
                                      {peerProgram("tsc"), "--noEmit", "--strict", "--skipLibCheck", "--module",
                                       "preserve", "--lib", "es2022", "calls.ts"},
                                      station.environment,
                                      station.project})
                                 .finish();
        return checked.verdict() + checked.out;
    }

private slots:
    void initTestCase() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        NEEDS(std::filesystem::exists(peerProgram("tsc")), "the npm peers (installer/bootstrap test)");
    }

    void theCommandsSetUpABotWhoseCallsHaveTheBotApisTypes() {
        ScriptedTelegram telegram;
        Workstation station;
        prepare(station, telegram.url() + '/');
        CHECK_CONTAINS(station.run({"telegram", "status"}).out, "bazilion telegram setup");
        CHECK_CONTAINS(station.run({"telegram", "pair"}).verdict(), "There is no bot token yet");
        CHECK_CONTAINS(station.run({"telegram", "setup"}, "\n").verdict(), "exit 2: ");
        CHECK_CONTAINS(station.run({"telegram", "setup"}, "1:wrong").verdict(), "does not accept the token");
        const auto token = fmt::format("\xEF\xBB\xBF{}\r\n", ScriptedTelegram::token);
        CHECK_CONTAINS(station.run({"telegram", "setup"}, token).out, "https://t.me/TeamBot?start=");
        telegram.say("/start " + stringAt(station.json({"telegram", "pair"}), "code"));
        telegram.await("You talk to demo/coder here.");
        CHECK_CONTAINS(station.run({"telegram", "status"}).out, "coder, in the private chat");

        putFile(station.project / "door.png", "\x89PNG\r\n\x1A\n");
        station.model.then(Script::calling("deliver_file", {{"path", "door.png"}})).then(Script::answer("Painted."));
        telegram.sayInForum(0, "/topics");
        const auto topic = telegram.awaitCall("createForumTopic").messageId;
        QVERIFY(eventually([&] { return station.json({"telegram", "status"}).at("chats").size() == 2; }));
        telegram.receive({{"caption", "Paint it"}, {"document", telegram.addFile("door")}});
        telegram.press(telegram.await("Which?"), "Red");
        telegram.await("Painted.");
        station.model.then(Script::answer("Dry.")).then(Script::answer("Still dry."));
        telegram.sayInForum(topic, "And now?");
        telegram.await("Dry.");

        const auto trigger =
            station.json({"trigger", "add", "coder", "--every", "9999", "--message", "Look", "--telegram"});
        const auto& id = stringAt(trigger, "id");
        station.json({"trigger", "run", id});
        QCOMPARE(integerAt(telegram.await("Still dry.").params, "message_thread_id"), topic);
        CHECK_CONTAINS(station.run({"trigger", "show", id}).out, "Telegram");
        QVERIFY(!flagAt(station.json({"trigger", "edit", id, "--telegram=false"}), "telegram"));
        CHECK_CONTAINS(station.run({"agent", "tools", "coder"}).out, "Telegram");

        QCOMPARE(stringAt(station.json({"telegram", "pause"}), "state"), "paused");
        QVERIFY(stringAt(station.json({"telegram", "resume"}), "state") != "paused");
        QVERIFY(station.run({"telegram", "unpair"}).code != 0);
        QCOMPARE(stringAt(station.json({"telegram", "unpair", "--yes"}), "owner"), "");
        QCOMPARE(typeCheck(station, telegram), "exit 0: ");
    }

    void itWorksWithAServerThatOthersWrote() {
        Workstation station;
        Process owner({peerProgram("node"),
                       {sourcePath("tests/peers/telegram-owner.js"), ScriptedTelegram::token, station.scratch / "code"},
                       station.environment});
        prepare(station, owner.await("listening at "));
        station.model.then(Script::answer("Painted **red**."));
        putFile(station.scratch / "code",
                stringAt(station.json({"telegram", "setup"}, ScriptedTelegram::token), "code") + '\n');
        QCOMPARE(owner.await("reply: "), "Painted <b>red</b>.");
        CHECK_CONTAINS(toText(station.model.request(-1).at("messages").back()), "Red");
    }
};

BAZILION_TEST(TelegramCommandsTest);

} // namespace bazilion::testing

#include "telegram_test.moc"
