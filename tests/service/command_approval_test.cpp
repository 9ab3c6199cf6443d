#include "tests/service/fixtures/sandbox_testing.h"

using namespace bazilion;
using namespace bazilion::testing;

class CommandApprovalTest : public QObject {
    Q_OBJECT

    /// Classed as destructive git, and harmless where there is no repository.
    static Script dangerousCall() {
        return Script::calling("bash", bashCall("echo x >> runs; git --git-dir=none reset --hard"));
    }

    static void attend(ChatFixture& chat, Presence presence = Presence::Chats) {
        chat.service.call(rpc::subscribe, {{chat.agent.id}, presence});
    }

    static CommandRequest awaitRequest(ChatFixture& chat) {
        const auto block = chat.awaitBlock([](const ChatBlock& each) { return each.state == BlockState::Waiting; });
        chat.service.events.clear();
        return block.tool->request.value();
    }

private slots:
    void aDangerousCommandWaitsAndRunsOnceForEachApproval() {
        ChatFixture chat;
        attend(chat);
        chat.model.then(dangerousCall()).then(dangerousCall()).then(Script::answer("ok"));
        const auto input = chat.send("go");
        const auto request = awaitRequest(chat);
        QCOMPARE(request.danger, Danger::Git);
        QCOMPARE(request.excerpt, "git --git-dir=none reset --hard");
        QCOMPARE(chat.service.call(rpc::agentGet, {"coder"}).status, AgentStatus::Waiting);
        QCOMPARE(chat.service.call(rpc::commandList).items.at(0).id, request.id);
        QCOMPARE(chat.blocks().back().tool->request->id, request.id);
        QCOMPARE(fileBytes(chat.project / "runs"), "");

        chat.service.call(rpc::commandDecide, {request.id, CommandDecision::Once});
        CHECK_CONTAINS(errorOf(chat.service.client.await(rpc::commandDecide, {request.id, CommandDecision::Deny})),
                       "conflict");
        chat.service.call(rpc::commandDecide, {awaitRequest(chat).id, CommandDecision::Deny});
        chat.awaitEnd(input);
        QCOMPARE(fileBytes(chat.project / "runs"), "x\n");
        CHECK_CONTAINS(conversationIn(chat.model.request(2)).back(), "the person denied it");
    }

    void allowingForTheTurnEndsWithTheTurnAndCancelCleansUp() {
        ChatFixture chat;
        attend(chat, Presence::Everywhere);
        chat.model.then(dangerousCall()).then(dangerousCall()).then(Script::answer("ok")).then(dangerousCall());
        auto input = chat.send("go");
        chat.service.call(rpc::commandDecide, {awaitRequest(chat).id, CommandDecision::Turn});
        chat.awaitEnd(input);
        input = chat.send("again");
        awaitRequest(chat);
        chat.service.call(rpc::agentCancel, {"coder"});
        QCOMPARE(chat.awaitEnd(input).outcome, TurnOutcome::Cancelled);
        QCOMPARE(fileBytes(chat.project / "runs"), "x\nx\n");
        QCOMPARE(chat.service.call(rpc::commandList).items.size(), 0U);
        QCOMPARE(chat.outline().at(6), "tool bash interrupted");
    }

    void withNobodyThereItIsDeniedAtOnce() {
        for (const bool attendedWhenSent : {false, true}) {
            ChatFixture chat;
            attend(chat, attendedWhenSent ? Presence::Chats : Presence::None);
            chat.model.then(Script().hold("change").call("bash", bashCall("touch ran; sudo -n true")).finish())
                .then(Script::answer("ok"));
            const auto input = chat.send("go");
            attend(chat, attendedWhenSent ? Presence::None : Presence::Everywhere);
            chat.model.release("change");
            chat.awaitEnd(input);
            CHECK_CONTAINS(chat.blocks().at(1).text, "nobody is here");
            QVERIFY(!std::filesystem::exists(chat.project / "ran"));
        }
    }

    void withApprovalOffNothingWaits() {
        ChatFixture chat;
        QCOMPARE(chat.service.call(rpc::configGet, {"BAZILION_BASH_APPROVAL"}).stored, "dangerous");
        chat.service.call(rpc::configSet, {"BAZILION_BASH_APPROVAL", "off"});
        chat.model.then(dangerousCall()).then(Script::answer("ok"));
        chat.chat("go");
        QCOMPARE(fileBytes(chat.project / "runs"), "x\n");
    }

    void itAsksInTheSandboxToo() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        ProtectedChat chat("bubblewrap");
        chat.service.call(rpc::configSet, {"BAZILION_BASH_APPROVAL", "dangerous"});
        attend(chat);
        chat.model.then(dangerousCall());
        chat.send("go");
        QCOMPARE(awaitRequest(chat).sandbox, SandboxKind::Bubblewrap);
    }

    void aWaitingTurnFreesItsSlot() {
        ChatFixture chat;
        attend(chat);
        chat.service.call(rpc::configSet, {"BAZILION_MAX_RUNNING_TURNS", "1"});
        chat.service.call(rpc::agentSpawn, {"default", "demo", "other"});
        chat.model.then(dangerousCall()).then(Script::answer("ok"));
        chat.send("go");
        awaitRequest(chat);
        chat.service.call(rpc::chatSend, {"other", "hi"});
        QVERIFY(eventually([&] { return chat.service.call(rpc::agentGet, {"other"}).unread; }));
    }
};

BAZILION_TEST(CommandApprovalTest);
#include "command_approval_test.moc"
