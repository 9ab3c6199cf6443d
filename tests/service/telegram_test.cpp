#include "core/protocol/triggers.h"
#include "tests/service/telegram_testing.h"

#include <QBuffer>
#include <QImage>

using namespace bazilion;
using namespace bazilion::testing;

class TelegramTest : public QObject {
    Q_OBJECT

    static constexpr std::int64_t stranger = 2002;

    static Json photoOf(ScriptedTelegram& telegram, int width) {
        QImage image(width, 8, QImage::Format_RGB32);
        image.fill(Qt::red);
        QBuffer buffer;
        image.save(&buffer, "jpeg");
        auto size = telegram.addFile(buffer.data().toStdString());
        size.update({{"width", width}, {"height", 8}});
        return size;
    }

private slots:
    void initTestCase() { NEEDS(hasBubblewrap(), "Bubblewrap"); }

    void onlyTheAccountThatSendsTheCodeIsHeard() {
        TelegramFixture bot(TelegramFixture::Start::Unpaired);
        auto& telegram = bot.telegram;
        const auto replaced = bot.team.service.call(rpc::telegramPair);
        const auto pairing = bot.team.service.call(rpc::telegramPair);
        QCOMPARE(pairing.link, "https://t.me/TeamBot?start=" + pairing.code);
        telegram.say("/talk a");
        telegram.say("/start " + replaced.code, stranger);
        telegram.sayInForum(0, pairing.code, stranger);
        bot.settle();
        QVERIFY(!bot.status().owner);

        telegram.say(' ' + QString::fromStdString(pairing.code).toLower().remove('-').toStdString());
        const auto welcome = telegram.await("Paired.");
        QCOMPARE(bot.status().owner.value_or(""), "Olga");
        telegram.press(welcome, "t/a");
        telegram.say("/start " + pairing.code, stranger);
        telegram.press(welcome, "t/b", stranger);
        for (int count = 0; count < 300; ++count) {
            telegram.receive({{"caption", "/pause"}, {"document", telegram.addFile("x")}}, stranger);
        }
        telegram.say("hi");
        bot.settle();
        QCOMPARE(bot.sent(), Lines({welcome.text, "You talk to t/a here.", "a is done"}));
        QCOMPARE(bot.team.chat("a"), Lines({"user: hi", "text: a is done"}));
        QVERIFY(telegram.calls("getFile").empty());
        CHECK_LACKS(everythingUnder(bot.team.service.home), ScriptedTelegram::token);
        CHECK_LACKS(everythingUnder(bot.team.service.home), pairing.code);

        bot.team.service.call(rpc::telegramUnpair);
        telegram.say("again");
        bot.settle();
        QCOMPARE(bot.team.chat("a").size(), 2U);
    }

    void aPhotoStartsAProtectedTurnThatReturnsADocument() {
        TelegramFixture bot;
        const auto large = photoOf(bot.telegram, 64);
        bot.team.then("a", Script::calling("bash", bashCall("wc -c </inputs/$(ls /inputs)/photo.jpg >'größe.txt'")))
            .then("a", Script::calling("deliver_file", {{"path", "größe.txt"}}))
            .then("a", Script::answer("**Measured.**"));
        bot.telegram.receive({{"caption", "How big?"}, {"photo", {photoOf(bot.telegram, 16), large}}});
        QCOMPARE(stringAt(bot.telegram.await("Measured.").params, "text"), "<b>Measured.</b>");
        const auto document = bot.telegram.awaitCall("sendDocument");
        QCOMPARE(stringAt(document.params, "document"), "größe.txt");
        QCOMPARE(document.bytes, fmt::format("{}\n", integerAt(large, "file_size")));
        const auto request = bot.team.requestsOf("a").at(0);
        CHECK_CONTAINS(toText(request), "data:image/jpeg;base64,");
        const auto tools = toolNamesIn(request);
        QVERIFY(std::ranges::count(tools, "ask_user") == 1 && std::ranges::count(tools, "read") == 0);
        QCOMPARE(bot.team.service.seen(event::turnStarted).at(0).kind, TurnKind::Protected);
        bot.settle();
        QCOMPARE(everythingUnder(bot.team.service.home / "staging"), "");
    }

    void anAlbumIsOneMessageAndAPictureReturnsAsPhotoAndDocument() {
        TelegramFixture bot;
        bot.team.then("a", Script::calling("bash", bashCall("cp /inputs/*/photo-2.jpg out.jpg")))
            .then("a", Script::calling("deliver_file", {{"path", "out.jpg"}}));
        for (const auto* caption : {"Both", ""}) {
            bot.telegram.receive(
                {{"media_group_id", "7"}, {"caption", caption}, {"photo", Json::array({photoOf(bot.telegram, 16)})}});
        }
        bot.settle();
        QCOMPARE(bot.sent(), Lines({"a is done"}));
        QCOMPARE(bot.team.service.call(rpc::chatHistory, {"a"}).blocks.at(0).attachments.size(), 2U);
        QVERIFY(bot.telegram.awaitCall("sendPhoto").bytes.starts_with("\xFF\xD8"));
        QVERIFY(bot.telegram.awaitCall("sendDocument").bytes == bot.telegram.awaitCall("sendPhoto").bytes);
    }

    void whatCannotBeTakenIsRefusedInWords() {
        TelegramFixture bot;
        auto huge = bot.telegram.addFile("");
        huge.update({{"file_name", "huge.iso"}, {"file_size", 1 << 30}});
        bot.telegram.receive({{"document", huge}});
        bot.telegram.await("huge.iso could not be fetched");
        bot.telegram.refuse("getFile", 400, "Bad Request: file is too big");
        bot.telegram.receive({{"voice", bot.telegram.addFile("ogg")}});
        bot.telegram.await("voice.ogg could not be fetched");
        bot.telegram.receive({{"location", {{"latitude", 1}, {"longitude", 2}}}});
        bot.telegram.await("That went to nobody");
        bot.telegram.receive({{"text", 5}, {"photo", "x"}, {"document", Json::array({1})}});
        bot.telegram.say("/fly");
        bot.telegram.await("There is no command /fly");
        bot.telegram.say("/talk nobody");
        bot.telegram.await("There is no Agent");
        QVERIFY(bot.team.chat("a").empty());

        bot.telegram.say("/usr/bin is full");
        bot.settle();
        bot.telegram.receive({{"text", "/pause"}, {"forward_origin", {{"type", "hidden_user"}}}});
        bot.settle();
        QCOMPARE(bot.team.heard("a", 0), "user: /usr/bin is full");
        QCOMPARE(bot.team.heard("a", 1), "user: [Forwarded, and written by someone else]\n/pause");
    }

    void aDeniedEdgeBlocksEachDirection() {
        TelegramFixture bot;
        auto& team = bot.team;
        team.setEdge("user", "a", EdgeSetting::None);
        bot.telegram.say("in");
        bot.telegram.await("The message was denied (no_allow_edge)");
        QVERIFY(team.requestsOf("a").empty());

        team.setEdge("user", "a", EdgeSetting::Allow);
        team.setEdge("a", "user", EdgeSetting::None);
        putFile(team.service.home / "teams/t/secret.txt", "secret");
        team.then("a", Script::calling("deliver_file", {{"path", "secret.txt"}})).then("a", Script::answer("secret"));
        bot.telegram.say("out");
        bot.telegram.await("The reply is withheld");
        QCOMPARE(team.service.call(rpc::policyBlocks, {"t"}).items.size(), 3U);

        // An edge that goes while the reply waits in the outbox.
        team.setEdge("a", "user", EdgeSetting::Allow);
        team.then("a", Script().hold("paused").text("secret").finish());
        bot.telegram.say("later");
        QVERIFY(eventually([&] { return team.requestsOf("a").size() == 3; }));
        team.service.call(rpc::telegramPause);
        team.model.release("paused");
        team.settle();
        team.setEdge("a", "user", EdgeSetting::None);
        team.service.call(rpc::telegramResume);
        bot.telegram.await("A message from a may not have reached you");
        for (const auto& call : bot.telegram.calls()) {
            CHECK_LACKS(toText(call.params), "secret");
        }
    }

    void commandsListStopPauseAndStartAnew() {
        TelegramFixture bot;
        auto& telegram = bot.telegram;
        const auto answerTo = [&](const std::string& command, std::string_view part) {
            telegram.say(command);
            telegram.await(part);
        };
        answerTo("/help", "/talk [agent]");
        answerTo("/teams", "t: a, b, c");
        bot.team.then("a", Script().hold("never").finish());
        telegram.say("work");
        telegram.awaitCall("sendChatAction");
        QVERIFY(eventually([&] { return bot.team.requestsOf("a").size() == 1; }));
        answerTo("/AGENTS@TeamBot", "t/a: running\nt/b: idle");
        answerTo("/new", "still has work");
        telegram.say("/stop@OtherBot");
        answerTo("/status", "t/a is running");
        answerTo("/stop", "Stopped the turn of a.");
        bot.settle();
        QCOMPARE(bot.team.service.seen(event::turnEnded).at(0).outcome, TurnOutcome::Cancelled);
        answerTo("/new", "a starts a new conversation.");
        answerTo("/pause", "Every Team is paused.");
        answerTo("wait", "is paused until /resume");
        QVERIFY(bot.team.service.call(rpc::pauseGet).all);
        answerTo("/resume", "a is done");
        QCOMPARE(bot.team.chat("a"), Lines({"user: wait", "text: a is done"}));
    }

    void aForumHasATopicForEachAgent() {
        TelegramFixture bot;
        auto& telegram = bot.telegram;
        bot.team.setEdge("user", "c", EdgeSetting::None);
        telegram.sayInForum(0, "small talk");
        telegram.hold("createForumTopic");
        telegram.sayInForum(0, "/topics");
        telegram.sayInForum(0, "/topics");
        telegram.awaitCall("createForumTopic");
        telegram.awaitConfirmed();
        telegram.release();
        bot.settle();
        QCOMPARE(telegram.calls("createForumTopic").size(), 2U);
        const auto topic = telegram.awaitCall("createForumTopic", 2);
        QCOMPARE(stringAt(topic.params, "name"), "b (t)");
        telegram.sayInForum(topic.messageId, "not the owner", stranger);
        telegram.sayInForum(topic.messageId, "hi");
        const auto reply = telegram.await("b is done").params;
        QCOMPARE(integerAt(reply, "chat_id"), ScriptedTelegram::forum);
        QCOMPARE(integerAt(reply, "message_thread_id"), topic.messageId);
        QCOMPARE(bot.team.chat("b"), Lines({"user: hi", "text: b is done"}));
        telegram.sayInForum(0, "/topics");
        telegram.await("has its topic");

        telegram.refuse("sendMessage", 400, "Bad Request: message thread not found");
        telegram.sayInForum(topic.messageId, "and now?");
        QCOMPARE(integerAt(telegram.await("b is done").params, "chat_id"), ScriptedTelegram::owner);
        QCOMPARE(bot.status().chats.size(), 2U);
    }

    void repliesGoWhereTheirChainBegan() {
        TelegramFixture bot;
        auto& team = bot.team;
        team.say("a", "from the app");
        const auto silent = team.service.call(rpc::triggerAdd, {"c", {.every = 9999}, "look"});
        team.service.call(rpc::triggerRun, {silent.id});
        bot.settle();
        QVERIFY(bot.sent().empty());

        team.then("a", mailing("b", "help")).then("a", Script::answer("asked")).then("a", Script::answer("b helped"));
        bot.telegram.say("delegate");
        bot.settle();
        QCOMPARE(bot.sent(), Lines({"asked", "b helped"}));

        team.service.call(rpc::triggerEdit, {.id = silent.id, .telegram = true});
        team.then("c", Script::answer("NO_REPLY"));
        for (int run = 0; run < 2; ++run) {
            team.service.call(rpc::triggerRun, {silent.id});
            bot.settle();
        }
        QCOMPARE(bot.sent(), Lines({"asked", "b helped", "c\nc is done"}));
    }
};

BAZILION_TEST(TelegramTest);
#include "telegram_test.moc"
