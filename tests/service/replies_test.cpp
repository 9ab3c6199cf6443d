#include "tests/service/fixtures/team_testing.h"

using namespace bazilion;
using namespace bazilion::testing;

class RepliesTest : public QObject {
    Q_OBJECT

private slots:
    void aHeldReplyShowsNothingUntilItIsApproved() {
        TeamFixture team;
        team.setEdge("a", "user", EdgeSetting::ApprovalRequired);
        team.then("a",
                  Script().reasoning("secret-1").text("secret-2").call("bash", bashCall("echo secret-3")).finish());
        team.then("a", Script::answer("secret-4"));
        team.say("a", "hi");
        team.settle();
        QCOMPARE(team.chat("a"), Lines({"user: hi", "notice held"}));
        QVERIFY(!team.agent("a").unread);
        CHECK_LACKS(team.eventText(), "secret-");
        CHECK_CONTAINS(toText(toJson(team.service.call(rpc::agentInspect, {"a"}))), "secret-3");

        restartWith(team.service, {});
        QCOMPARE(team.chat("a"), Lines({"user: hi", "notice held"}));
        team.service.call(rpc::approvalApprove, {team.pending().at(0).id});
        QCOMPARE(team.chat("a"), Lines({"user: hi", "text: secret-4"}));
        QCOMPARE(team.service.seen(event::block).back().block.text, "secret-4");
        QVERIFY(team.agent("a").unread);
    }

    void aDeniedReplyStaysWithheldWhenTheEdgeComesBack() {
        TeamFixture team;
        team.setEdge("a", "user", EdgeSetting::None);
        team.say("a", "1");
        team.settle();
        QCOMPARE(team.service.call(rpc::policyBlocks, {"t"}).items.at(0).origin, AttemptKind::Reply);
        team.setEdge("a", "user", EdgeSetting::ApprovalRequired);
        team.say("a", "2");
        team.settle();
        team.service.call(rpc::approvalDeny, {team.pending().at(0).id});
        team.setEdge("a", "user", EdgeSetting::Allow);
        team.say("a", "3");
        team.settle();
        QCOMPARE(team.chat("a"),
                 Lines({"user: 1", "notice withheld", "user: 2", "notice withheld", "user: 3", "text: a is done"}));
    }

    void removingTheEdgeStopsAStream() {
        TeamFixture team;
        team.then("a", Script().text("seen ").hold("rest").text("secret").finish());
        team.say("a", "hi");
        QVERIFY(eventually([&] { return team.eventText().contains("seen "); }));
        team.setEdge("a", "user", EdgeSetting::None);
        team.model.release("rest");
        team.settle();
        QCOMPARE(team.chat("a"), Lines({"user: hi", "notice withheld"}));
        CHECK_LACKS(team.eventText(), "secret");
    }

    void aVeiledTurnStillAsksAboutADangerousCommand() {
        TeamFixture team;
        team.setEdge("a", "user", EdgeSetting::None);
        team.service.call(rpc::subscribe, {team.service.subscription.chats, Presence::Chats});
        team.then("a", Script::calling("bash", bashCall("git --git-dir=none reset --hard")));
        team.say("a", "hi");
        QVERIFY(eventually([&] { return team.chat("a").size() == 3; }));
        QCOMPARE(team.chat("a").back(), "tool bash waiting");
        const auto item = team.service.call(rpc::attentionList).items.at(0);
        QCOMPARE(item.kind, AttentionKind::Command);
        team.service.call(rpc::commandDecide, {item.sourceId, CommandDecision::Deny});
        team.settle();
        QCOMPARE(team.chat("a"), Lines({"user: hi", "notice withheld"}));
    }

    void aCrashLeavesAVeiledTurnVeiled() {
        TeamFixture team;
        team.setEdge("a", "user", EdgeSetting::ApprovalRequired);
        team.then("a", Script().text("secret").call("ls", Json::object()).finish())
            .then("a", Script().hold("never").finish());
        team.say("a", "hi");
        QVERIFY(eventually([&] { return team.requestsOf("a").size() == 2; }));
        team.service.kill();
        team.service.start();
        QCOMPARE(team.chat("a"), Lines({"user: hi", "notice withheld", "notice interrupted"}));
        team.service.call(rpc::chatContinue, {"a"});
        team.settle();
        QCOMPARE(team.pending().at(0).text, "a is done");
        CHECK_LACKS(team.eventText(), "secret");
    }
};

BAZILION_TEST(RepliesTest);
#include "replies_test.moc"
