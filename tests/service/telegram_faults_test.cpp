#include "service/domain/inputs/inputs.h"
#include "service/domain/telegram/account.h"
#include "service/platform/main_queue.h"
#include "service/turns/reply_gate.h"
#include "tests/service/fixtures/manual_clock.h"
#include "tests/service/telegram_testing.h"

using namespace bazilion;
using namespace bazilion::testing;

class TelegramFaultsTest : public QObject {
    Q_OBJECT

    /// The store of a service that is not running.
    struct Store {
        explicit Store(const Path& root) : home{root}, database(must(Database::open(home, clock, events))) {}

        Home home;
        ManualClock clock{systemNow()};
        EventBus events;
        std::unique_ptr<Database> database;
    };

    static void killAndStart(TelegramFixture& bot) {
        bot.team.service.kill();
        bot.telegram.release();
        bot.team.service.start();
    }

private slots:
    void initTestCase() { NEEDS(hasBubblewrap(), "Bubblewrap"); }

    void aKillBetweenReceivingAndAnsweringLosesAndRepeatsNothing() {
        TelegramFixture bot;
        // Before the commit: the update comes again.
        bot.telegram.hold("getFile");
        bot.telegram.receive({{"caption", "one"}, {"document", bot.telegram.addFile("bytes")}});
        bot.telegram.awaitCall("getFile");
        bot.team.then("a", Script().hold("never").finish());
        bot.team.service.kill();
        bot.telegram.release();

        // After the commit, in the turn, and before any poll has confirmed it.
        bot.telegram.hold("getFile");
        bot.team.service.start();
        bot.telegram.awaitCall("getFile", 2);
        bot.telegram.refuse("getUpdates", 502, "Bad Gateway", 1000);
        bot.telegram.release();
        QVERIFY(eventually([&] { return bot.team.requestsOf("a").size() == 1; }));
        bot.team.service.kill();
        bot.telegram.stopRefusing("getUpdates");

        // With the reply in the outbox.
        bot.telegram.refuse("sendMessage", 429, "Too Many Requests", 1, 3600);
        bot.team.service.start();
        QVERIFY(eventually([&] { return bot.status().sendProblem.has_value(); }));
        killAndStart(bot);
        bot.settle();
        QCOMPARE(bot.sent(), Lines({"a is done"}));
        QCOMPARE(bot.team.chat("a"), Lines({"user: one", "notice interrupted", "text: a is done"}));
        QCOMPARE(bot.telegram.calls("getFile").size(), 2U);
    }

    void aSendWithAnUnknownOutcomeIsRepeatedOnceAndMarked() {
        TelegramFixture bot;
        bot.telegram.hold("sendMessage");
        bot.telegram.say("hi");
        bot.telegram.await("a is done");
        bot.telegram.hold("sendMessage");
        bot.team.service.kill();
        bot.team.service.start();
        QCOMPARE(bot.telegram.await("a is done").text, "(Sent again: you may have this already.)\na is done");
        killAndStart(bot);
        bot.telegram.await("A message from a may not have reached you");
        bot.settle();
        QCOMPARE(bot.sent().size(), 3U);
    }

    void anApprovedOneIsNeverRepeated() {
        TelegramFixture bot;
        bot.team.setEdge("a", "user", EdgeSetting::ApprovalRequired);
        bot.telegram.say("hi");
        bot.telegram.await("A reply is held");
        const auto id = bot.team.pending().at(0).id;
        bot.telegram.hold("sendMessage");
        bot.team.service.call(rpc::approvalApprove, {id});
        bot.telegram.await("a is done");
        killAndStart(bot);
        bot.telegram.await("may not have reached you");
        QCOMPARE(std::ranges::count_if(bot.sent(), [](const auto& text) { return text.contains("is done"); }), 1L);
        QCOMPARE(bot.team.service.call(rpc::approvalGet, {id}).status, ApprovalStatus::DeliveryFailed);
    }

    void aLongReplyArrivesWholeInOrder() {
        TelegramFixture bot;
        const auto emoji = QString("😀").repeated(3000).toStdString();
        const std::string code(9000, '<');
        bot.team.then("a", Script::answer(emoji + "\n```\n" + code + "\n```"));
        bot.telegram.refuse("sendMessage", 502, "Bad Gateway");
        bot.telegram.say("hi");
        bot.settle();
        QVERIFY(fmt::format("{}", fmt::join(bot.sent(), "")) == emoji + "\n\n" + code);
    }

    void refusedHtmlIsSentOnceMoreAsPlainText() {
        TelegramFixture bot;
        const std::string text = "x_y <b & 2*3 and `unclosed";
        bot.team.always("a", [&](const Json&) { return Script::answer(text); });
        bot.telegram.refuse("sendMessage", 400, "Bad Request: can't parse entities");
        bot.telegram.say("hi");
        bot.settle();
        QCOMPARE(bot.sent(), Lines({text}));
        QVERIFY(!bot.telegram.await(text).params.contains("parse_mode"));

        bot.telegram.refuse("sendMessage", 400, "Bad Request: can't parse entities", 2);
        bot.telegram.say("again");
        bot.telegram.await("may not have reached you");
        QCOMPARE(bot.sent().size(), 2U);
        CHECK_CONTAINS(bot.status().sendProblem.value_or(""), "parse entities");
    }

    void aConflictShowsAndEachUpdateStillComesOnce() {
        TelegramFixture bot;
        bot.telegram.refuse("getUpdates", 409, "Conflict: terminated by other getUpdates request", 1000);
        QVERIFY(bot.reaches(TelegramState::Conflict));
        CHECK_CONTAINS(bot.status().problem.value_or(""), "Another program");
        bot.telegram.say("one");
        bot.telegram.say("two");
        bot.telegram.awaitCall("getUpdates", bot.telegram.calls("getUpdates").size() + 1);
        bot.telegram.stopRefusing("getUpdates");
        bot.settle();
        QCOMPARE(bot.team.chat("a"), Lines({"user: one", "text: a is done", "user: two", "text: a is done"}));
        QCOMPARE(bot.status().state, TelegramState::Online);
        QCOMPARE(bot.telegram.mostPollsAtOnce(), 1);
    }

    void afterTooManyRequestsItIsSilentForAsLongAsAsked() {
        TelegramFixture bot;
        bot.team.then("a", Script().hold("limited").text("late").finish());
        bot.telegram.refuse("sendChatAction", 429, "Too Many Requests: retry after 2", 1, 2);
        bot.telegram.say("hi");
        const auto refused = bot.telegram.awaitCall("sendChatAction");
        bot.team.model.release("limited");
        bot.settle();
        QCOMPARE(bot.sent(), Lines({"late"}));
        for (const auto& call : bot.telegram.calls()) {
            QVERIFY(call.method == "getUpdates" || call.time <= refused.time ||
                    call.time - refused.time > Milliseconds(1990));
        }
    }

    void aWrongOrRevokedTokenShowsAndStopsThePolling() {
        TelegramFixture bot;
        auto& service = bot.team.service;
        bot.telegram.refuse("getUpdates", 401, "Unauthorized", 1000);
        QVERIFY(bot.reaches(TelegramState::Rejected));
        bot.telegram.stopRefusing("getUpdates");
        bot.telegram.say("kept");
        for (const auto* wrong : {"4711:wrong", "4711:a/../b"}) {
            service.call(rpc::configSet, {"TELEGRAM_BOT_TOKEN", wrong});
            CHECK_CONTAINS(service.refusal(rpc::telegramPair), "@BotFather");
            QCOMPARE(bot.status().state, TelegramState::Rejected);
        }
        service.call(rpc::configRemove, {"TELEGRAM_BOT_TOKEN"});
        QVERIFY(bot.reaches(TelegramState::Off));
        QVERIFY(bot.team.chat("a").empty());
        service.call(rpc::configSet, {"TELEGRAM_BOT_TOKEN", ScriptedTelegram::token});
        bot.telegram.await("a is done");
    }

    void aRestoredHomeStaysPausedAndRepeatsNothing() {
        TelegramFixture bot;
        bot.telegram.refuse("sendMessage", 429, "Too Many Requests", 1, 3600);
        bot.telegram.say("before");
        QVERIFY(eventually([&] { return bot.status().sendProblem.has_value(); }));
        bot.team.service.stop();
        must(Store(bot.team.service.home).database->write(telegram::pauseAfterRestore));
        const auto before = bot.telegram.calls("getMe").size();
        bot.telegram.say("/teams");
        bot.team.service.start();
        QCOMPARE(bot.status().state, TelegramState::Paused);
        CHECK_CONTAINS(bot.team.service.refusal(rpc::telegramPair), "telegram resume");
        QCOMPARE(bot.telegram.calls("getMe").size(), before);
        bot.team.service.call(rpc::telegramResume);
        bot.settle();
        QCOMPARE(bot.sent(), Lines({"t: a, b, c"}));
    }

    void aCodeExpiresAndAnotherBotHasNoOwner() {
        const Scratch scratch;
        Store store(scratch.path());
        auto& database = *store.database;
        const auto pairsAfter = [&](std::chrono::seconds delay) {
            const auto code = must(database.write(telegram::newCode)).code;
            store.clock.set(store.clock.now() + delay);
            return must(database.write([&](Transaction& tx) { return telegram::pairWith(tx, code, 1, "Olga"); }));
        };
        const auto meet = [&](std::int64_t id) {
            must(database.write([&](Transaction& tx) { return telegram::meetBot(tx, id, "bot", "server"); }));
            return must(database.read(telegram::accountOf));
        };
        meet(1);
        QVERIFY(!pairsAfter(std::chrono::seconds(600)));
        QVERIFY(pairsAfter(std::chrono::seconds(599)));
        must(database.write([](Transaction& tx) { return telegram::markHandled(tx, 41); }));
        QVERIFY(meet(1).ownerId);
        QCOMPARE(must(database.read(telegram::nextUpdate)).value_or(0), 42L);
        store.clock.set(store.clock.now() + std::chrono::days(6));
        QVERIFY(!must(database.read(telegram::nextUpdate)));
        QVERIFY(!meet(2).ownerId);
    }

    void aToolsImageGoesAsAPhotoOrElseAsADocument() {
        TelegramFixture bot;
        bot.telegram.say("hi");
        bot.settle();
        const auto input = bot.team.service.seen(event::inputUpdated).at(0);
        bot.team.service.stop();
        {
            // No tool of a protected turn returns an image without the network, so the test hands the gate one.
            Store store(bot.team.service.home);
            MainQueue main;
            Services services(store.home, store.clock, store.events, *store.database, main);
            const auto log = services.chats.open(input.agentId, input.conversationId);
            must(log->beginTurn({}));
            const Message result{.role = Role::ToolResult, .parts = {ImagePart{"image/png", "cGl4ZWxz"}}};
            must(ReplyGate(services, input, *log).record({messageEntry("image", store.clock.now(), result)}));
        }
        bot.telegram.refuse("sendPhoto", 400, "Bad Request: PHOTO_INVALID_DIMENSIONS");
        bot.team.service.start();
        QCOMPARE(bot.telegram.awaitCall("sendPhoto").bytes, "pixels");
        QCOMPARE(stringAt(bot.telegram.awaitCall("sendDocument").params, "document"), "image.png");
    }
};

BAZILION_TEST(TelegramFaultsTest);
#include "telegram_faults_test.moc"
