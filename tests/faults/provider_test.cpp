#include "tests/service/fixtures/team_testing.h"

using namespace bazilion;
using namespace bazilion::testing;

class ProviderFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void aStallHoldsUpNoOtherAgentAndEndsWithACancel() {
        TeamFixture team;
        team.then("a", Script().text("Let me").hold("never"));
        team.say("a", "first");
        team.say("a", "second");
        QVERIFY(eventually([&] { return team.chat("a").size() == 2; }));
        team.say("b", "and you?");
        QVERIFY(eventually([&] { return team.chat("b") == Lines({"user: and you?", "text: b is done"}); }));
        team.service.call(rpc::agentCancel, {"a"});
        team.settle();
        QCOMPARE(team.chat("a"),
                 Lines({"user: first", "text: Let me", "notice cancelled", "user: second", "text: a is done"}));
    }

    void aResetIsNamedAndTriedAgainWithoutItsHalfOfAReply() {
        ChatFixture chat;
        chat.model.then(Script().text("Half").call("bash", bashCall("echo ran >> runs")).drop()).then(Script().drop());
        chat.model.then(Script::answer("Whole"));
        const auto input = chat.send("hi");
        const auto notice = chat.awaitBlock([](const ChatBlock& block) { return block.notice == NoticeKind::Retry; });
        CHECK_CONTAINS(notice.text, chat.model.url() + " broke");
        QCOMPARE(chat.awaitEnd(input).outcome, TurnOutcome::Completed);
        QCOMPARE(chat.outline(), Lines({"user: hi", "text: Whole"}));
        QCOMPARE(fileBytes(chat.project / "runs"), "");
    }
};

BAZILION_TEST(ProviderFaultsTest);
#include "provider_test.moc"
