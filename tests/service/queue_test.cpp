#include "core/base/ids.h"
#include "tests/service/fixtures/service_testing.h"

using namespace bazilion;
using namespace bazilion::testing;

class QueueTest : public QObject {
    Q_OBJECT

    static void holdATurn(ChatFixture& chat) {
        chat.model.then(Script().hold("first").text("0").finish());
        chat.model.otherwise([](const std::string&) { return Script::answer("ok"); });
        chat.send("held");
        QVERIFY(eventually([&] { return chat.model.requestCount() == 1; }));
    }

private slots:
    void waitingMessagesCanBeEditedAndRemovedUntilTheyStart() {
        ChatFixture chat;
        holdATurn(chat);
        const auto dropped = chat.send("drop me");
        CHECK_CONTAINS(errorOf(chat.service.client.await(rpc::conversationNew, {"coder"})), "conflict");
        const auto edited = chat.send("typo");
        QCOMPARE(chat.service.call(rpc::agentGet, {"coder"}).status, AgentStatus::Running);
        chat.service.call(rpc::queueRemove, {dropped.id});
        chat.service.call(rpc::queueEdit, {edited.id, "mended"});
        QCOMPARE(chat.service.call(rpc::queueList, {"coder"}).items.at(0).text, "mended");
        chat.model.release("first");
        chat.awaitEnd(edited);
        QCOMPARE(chat.outline(), Lines({"user: held", "text: 0", "user: mended", "text: ok"}));
        CHECK_CONTAINS(errorOf(chat.service.client.await(rpc::queueEdit, {edited.id, "late"})), "conflict");
    }

    void sendingAnIdAgainQueuesNothing() {
        ChatFixture chat;
        chat.model.then(Script::answer("once"));
        const SendParams params{"coder", "hi", newUuid()};
        chat.awaitEnd(chat.service.call(rpc::chatSend, params));
        QCOMPARE(chat.service.call(rpc::chatSend, params).state, InputState::Done);
        QCOMPARE(chat.outline(), Lines({"user: hi", "text: once"}));
        CHECK_CONTAINS(errorOf(chat.service.client.await(rpc::chatSend, {"coder", "hi", "a:1"})), "must be a UUID");
    }

    void limitsRefuseByName() {
        ChatFixture chat;
        holdATurn(chat);
        const auto send = [&](std::string text) {
            return errorOf(chat.service.client.await(rpc::chatSend, {"coder", std::move(text)}));
        };
        CHECK_CONTAINS(send(" \n"), "The message is empty");
        CHECK_CONTAINS(send(std::string(maxMessageBytes + 1, 'x')), "the limit is 1 MiB");
        const auto largest = chat.send(std::string(maxMessageBytes, 'x'));
        QVERIFY(largest.truncated);
        QCOMPARE(chat.service.call(rpc::queueGet, {largest.id}).text.size(), maxMessageBytes);
        for (int count = 1; count < maxWaitingInputs; ++count) {
            chat.send("more");
        }
        CHECK_CONTAINS(send("one too many"), "1000 messages waiting");
    }

    void aMissingFolderParksTheMessageUntilItIsRetried() {
        ChatFixture chat;
        std::filesystem::remove(chat.project);
        const auto input = chat.send("hi");
        const auto end = chat.awaitEnd(input);
        QVERIFY(end.inputKept);
        CHECK_CONTAINS(end.error.value_or(""), "is missing. Put it back");
        restartWith(chat.service, {});
        QVERIFY(eventually([&] { return chat.service.call(rpc::agentGet, {"coder"}).status == AgentStatus::Parked; }));
        QCOMPARE(chat.service.call(rpc::queueList, {"coder"}).items.at(0).parkedReason, end.error);

        std::filesystem::create_directory(chat.project);
        chat.model.then(Script::answer("back"));
        chat.service.call(rpc::queueRetry, {input.id});
        QVERIFY(eventually([&] { return chat.outline() == Lines({"user: hi", "text: back"}); }));
    }

    void aParkedContinueDoesNotTakeUpLaterWorkThatWasStopped() {
        ChatFixture chat;
        chat.chat("fails, since nothing is scripted");
        std::filesystem::remove(chat.project);
        const auto parked = chat.service.call(rpc::chatContinue, {"coder"});
        QVERIFY(chat.awaitEnd(parked).inputKept);
        std::filesystem::create_directory(chat.project);
        chat.model.then(Script().hold("never"));
        const auto stopped = chat.send("stop me");
        QVERIFY(eventually([&] { return chat.model.requestCount() == 2; }));
        chat.service.call(rpc::agentCancel, {"coder"});
        chat.awaitEnd(stopped);
        QCOMPARE(chat.service.call(rpc::queueGet, {parked.id}).state, InputState::Removed);
    }

    void aChangeOfSettingsRetriesParkedMessages() {
        ChatFixture chat;
        chat.service.call(rpc::providerAdd, {.name = "fake", .enabled = false});
        CHECK_CONTAINS(chat.chat("hi").error.value_or(""), "is switched off");
        chat.model.then(Script::answer("on"));
        chat.service.call(rpc::providerAdd, {.name = "fake"});
        QVERIFY(eventually([&] { return chat.outline() == Lines({"user: hi", "text: on"}); }));
    }

    void agentsRunSideBySideUpToTheCap() {
        ChatFixture chat;
        chat.service.call(rpc::configSet, {"BAZILION_MAX_RUNNING_TURNS", "2"});
        chat.model.otherwise([](const std::string&) { return Script().hold("all").text("ok").finish(); });
        for (const auto* name : {"a", "b", "c"}) {
            chat.service.call(rpc::agentSpawn, {"default", "demo", name});
            chat.service.call(rpc::chatSend, {name, "hi"});
        }
        QVERIFY(eventually([&] { return chat.model.requestCount() == 2; }));
        QCOMPARE(chat.service.call(rpc::queueList, {"c"}).items.size(), 1U);
        chat.model.release("all");
        QVERIFY(eventually([&] { return chat.service.call(rpc::agentGet, {"c"}).unread; }));
        chat.service.call(rpc::agentMarkRead, {"c"});
        QVERIFY(!chat.service.call(rpc::agentGet, {"c"}).unread);
    }

    void liveChatTakesAFreeSlotFirst() {
        ChatFixture chat;
        chat.service.call(rpc::configSet, {"BAZILION_MAX_RUNNING_TURNS", "1"});
        chat.model.otherwise([](const std::string&) { return Script().hold("all").text("ok").finish(); });
        chat.send("running");
        QVERIFY(eventually([&] { return chat.model.requestCount() == 1; }));
        chat.service.call(rpc::agentSpawn, {"default", "demo", "a"});
        chat.service.call(rpc::chatSend, {"a", "from a script"});
        const auto watched = chat.service.call(rpc::agentSpawn, {"default", "demo", "b"});
        chat.service.call(rpc::subscribe, {{watched.id}, Presence::Chats});
        chat.service.call(rpc::chatSend, {"b", "from a person"});
        chat.model.release("all");
        QVERIFY(eventually([&] { return chat.model.requestCount() == 3; }));
        QCOMPARE(conversationIn(chat.model.request(1)), Lines({"user: from a person"}));
    }

    void aNewConversationStartsEmptyAndTheOldOneCanBeResumed() {
        ChatFixture chat;
        chat.model.otherwise([](const std::string&) { return Script::answer("ok"); });
        chat.chat("First line\nand more");
        chat.service.call(rpc::conversationNew, {"coder"});
        chat.chat("fresh");
        QCOMPARE(conversationIn(chat.model.request(-1)), Lines({"user: fresh"}));
        QCOMPARE(chat.service.call(rpc::conversationResume, {"coder", chat.agent.conversationId}).title, "First line…");
        chat.chat("back");
        QCOMPARE(conversationIn(chat.model.request(-1)).size(), 3U);
    }
};

BAZILION_TEST(QueueTest);
#include "queue_test.moc"
