#include "tests/service/fixtures/team_testing.h"

using namespace bazilion;
using namespace bazilion::testing;

class StrandedMailTest : public QObject {
    Q_OBJECT

    static constexpr auto wakesRun = TeamFixture::Wakes::Run;

    /// b answers a while a is busy, and the edge goes before a reads it.
    static void withholdReply(TeamFixture& team) {
        team.then("b", Script().hold("b").text("result").finish());
        team.mail("a", "b", "task");
        QVERIFY(eventually([&] { return team.requestsOf("b").size() == 1; }));
        team.then("a", Script().hold("a").text("busy").finish());
        team.say("a", "something else");
        QVERIFY(eventually([&] { return team.requestsOf("a").size() == 1; }));
        team.model.release("b");
        QVERIFY(eventually([&] { return team.agent("a").unreadMail == 1; }));
        team.setEdge("b", "a", EdgeSetting::None);
        team.model.release("a");
        team.settle();
        QCOMPARE(team.attentionKinds(), Lines({"unanswered"}));
    }

    /// a's mail to b is withheld, and its chain is then stopped.
    static void withholdAndStop(TeamFixture& team) {
        team.service.call(rpc::pauseSet);
        team.mail("a", "b", "task");
        const auto chainId = team.service.call(rpc::inboxList, {"b"}).items.at(0).chainId;
        team.setEdge("a", "b", EdgeSetting::None);
        team.service.call(rpc::pauseLift);
        team.settle();
        team.service.call(rpc::chainStop, {chainId});
    }

    static void haveInboxRead(TeamFixture& team, const std::string& agent) {
        team.then(agent, Script::calling("read_inbox", Json::object()));
        team.say(agent, "look");
        team.settle();
    }

private slots:

    void initTestCase() { NEEDS(hasBubblewrap(), "Bubblewrap"); }

    void aTeamWorkTurnLeavesTheReportToTheChat() {
        TeamFixture team(wakesRun);
        team.then("a", mailing("b", "task")).then("a", Script::answer("asked"));
        team.then("b", Script().hold("b").text("result").finish());
        team.say("a", "go");
        QVERIFY(eventually([&] { return team.chat("a").size() == 3 && !team.agent("a").workingConversationId; }));
        team.then("a", Script().hold("a").call("read_inbox", Json::object()).finish());
        team.mail("c", "a", "other");
        QVERIFY(eventually([&] { return team.requestsOf("a").size() == 3; }));
        team.model.release("b");
        QVERIFY(eventually([&] { return team.agent("a").unreadMail == 1; }));
        team.model.release("a");
        team.settle();
        QCOMPARE(team.heard("a", 3), "tool: No unread mail.");
        QCOMPARE(team.service.seen(event::reported).size(), 1);
    }

    void aWakeThatALaterTurnOvertookReadsItsMailAgain() {
        TeamFixture team(wakesRun);
        team.then("b", Script().hold("never").finish());
        team.mail("a", "b", "first");
        QVERIFY(eventually([&] { return team.requestsOf("b").size() == 1; }));
        // The folder comes back with no change of settings, which would unpark the first wake.
        const auto root = team.service.home / "teams/t";
        team.service.stop();
        std::filesystem::rename(root, team.service.scratch / "away");
        team.service.start();
        team.settle();
        QCOMPARE(team.attentionKinds(), Lines({"parked"}));
        std::filesystem::rename(team.service.scratch / "away", root);
        team.then("b", Script::answer("for c")).then("b", Script::answer("for a"));
        team.mail("c", "b", "second");
        team.settle();
        team.service.call(rpc::attentionRetry, {team.service.call(rpc::attentionList).items.at(0).id});
        team.settle();
        QCOMPARE(team.inbox("c"), Lines({"b: for c"}));
        QCOMPARE(team.inbox("a"), Lines({"b: for a"}));
    }

    void oneDelegationHoldsUpTheAnswersOfTwoChains() {
        TeamFixture team(wakesRun);
        team.spawn("d");
        team.service.call(rpc::pauseSet);
        team.mail("a", "b", "one");
        team.mail("d", "b", "two");
        team.then("b", mailing("c", "check"))
            .then("b", Script::answer("sent for review"))
            .then("b", Script::answer("reviewed"));
        team.service.call(rpc::pauseLift);
        team.settle();
        QCOMPARE(team.inbox("a"), Lines({"b: reviewed"}));
        QCOMPARE(team.inbox("d"), Lines({"b: reviewed"}));
    }

    void oneReplyToTwoChainsSettlesBoth() {
        TeamFixture team(wakesRun);
        team.spawn("d");
        team.setEdge("b", "c", EdgeSetting::ApprovalRequired);
        for (const auto* sender : {"a", "d"}) {
            team.then("b", mailing("c", "check")).then("b", Script::answer("sent for review"));
            team.mail(sender, "b", "task");
            team.settle();
        }
        team.service.call(rpc::pauseSet);
        for (const auto& held : team.pending()) {
            team.service.call(rpc::approvalApprove, {held.id});
        }
        team.then("c", mailing("b", "both fine"));
        team.service.call(rpc::pauseLift);
        team.settle();
        QCOMPARE(team.inbox("a"), Lines({"b: b is done"}));
        QCOMPARE(team.inbox("d"), Lines({"b: b is done"}));
    }

    void silenceDownstreamDoesNotLoseTheResult() {
        TeamFixture team(wakesRun);
        team.then("b", mailing("c", "for your information")).then("b", Script::answer("the result"));
        team.then("c", Script().hold("c").text("NO_REPLY").finish());
        team.mail("a", "b", "task");
        QVERIFY(eventually([&] { return team.requestsOf("b").size() == 2 && !team.agent("b").workingConversationId; }));
        team.model.release("c");
        team.settle();
        CHECK_CONTAINS(team.inbox("a").at(0), "b: the result\n\n[From Bazilion]");
    }

    void silenceAtTheStartOfAChainIsANotice() {
        TeamFixture team(wakesRun);
        team.then("a", mailing("b", "task")).then("b", Script::answer("NO_REPLY"));
        team.say("a", "go");
        team.settle();
        QCOMPARE(team.attentionKinds(), Lines({"unanswered"}));
    }

    void archivingTheRecipientOrDiscardingItsWakeTellsThoseWhoWait() {
        for (const bool archives : {true, false}) {
            TeamFixture team(wakesRun);
            team.service.call(rpc::providerAdd, {.name = "off", .url = team.model.url(), .enabled = false});
            team.service.call(rpc::agentEdit, {.agent = "c", .model = "off:m"});
            team.then("b", mailing("c", "check"));
            team.mail("a", "b", "task");
            team.settle();
            QCOMPARE(team.inbox("a"), Lines());
            if (archives) {
                team.service.call(rpc::agentArchive, {"c"});
            } else {
                team.service.call(rpc::queueRemove, {team.service.call(rpc::queueList, {"c"}).items.at(0).id});
            }
            CHECK_CONTAINS(team.inbox("a").at(0), archives ? "c was archived" : "discarded");
        }
    }

    void archivingOrDeletingTheFirstRecipientIsANotice() {
        for (const bool archives : {true, false}) {
            TeamFixture team;
            team.then("a", mailing("b", "task"));
            team.say("a", "go");
            team.settle();
            if (archives) {
                team.service.call(rpc::agentArchive, {"b"});
            } else {
                team.service.call(rpc::agentDelete, {"b"});
            }
            const auto items = team.service.call(rpc::attentionList).items;
            const auto notice = std::ranges::find(items, AttentionKind::Unanswered, &AttentionItem::kind);
            QVERIFY(notice != items.end());
            QCOMPARE(notice->text, archives ? "b was archived." : "b was deleted.");
        }
    }

    void mailThatWasGivenUpOnAndIsReadAfterAllGetsItsAnswer() {
        TeamFixture team(wakesRun);
        team.setEdge("a", "b", EdgeSetting::ApprovalRequired);
        team.then("a", mailing("b", "task"));
        team.say("a", "go");
        team.settle();
        team.service.call(rpc::agentArchive, {"b"});
        team.service.call(rpc::agentUnarchive, {"b"});
        team.service.call(rpc::approvalApprove, {team.pending().at(0).id});
        team.settle();
        QCOMPARE(team.inbox("a"), Lines({"b: b is done"}));
        QCOMPARE(team.attentionKinds(), Lines());

        team.service.call(rpc::pauseSet);
        team.mail("c", "b", "withheld for a while");
        team.setEdge("c", "b", EdgeSetting::None);
        team.service.call(rpc::pauseLift);
        team.settle();
        QCOMPARE(team.attentionKinds(), Lines({"unanswered"}));
        team.setEdge("c", "b", EdgeSetting::Allow);
        team.then("b", Script::calling("read_inbox", Json::object())).then("b", Script::answer("late"));
        team.say("b", "look");
        team.settle();
        QCOMPARE(team.inbox("c"), Lines({"b: late"}));
        QCOMPARE(team.attentionKinds(), Lines());
    }

    void aWithheldReplyThatIsApprovedLaterLosesItsNotice() {
        TeamFixture team(wakesRun);
        withholdReply(team);
        team.setEdge("b", "a", EdgeSetting::ApprovalRequired);
        haveInboxRead(team, "a");
        team.service.call(rpc::approvalApprove, {team.pending().at(0).id});
        team.settle();
        QCOMPARE(team.inbox("a"), Lines({"b: result"}));
        QCOMPARE(team.attentionKinds(), Lines());
    }

    void withheldMailOfAStoppedChainKeepsItsNotice() {
        TeamFixture team(wakesRun);
        withholdAndStop(team);
        team.setEdge("a", "b", EdgeSetting::Allow);
        haveInboxRead(team, "b");
        CHECK_CONTAINS(team.heard("b", 1), "task");
        QCOMPARE(team.inbox("a"), Lines());
        QCOMPARE(team.attentionKinds(), Lines({"unanswered"}));
    }

    void withheldMailOfAStoppedChainAsksForNoApproval() {
        TeamFixture team(wakesRun);
        withholdAndStop(team);
        team.setEdge("a", "b", EdgeSetting::ApprovalRequired);
        haveInboxRead(team, "b");
        QCOMPARE(team.requestsOf("b").size(), 2);
        QCOMPARE(team.attentionKinds(), Lines({"unanswered"}));
    }

    void aWithheldReplyOfAStoppedChainLosesItsNoticeOnceRead() {
        TeamFixture team(wakesRun);
        withholdReply(team);
        team.service.call(rpc::chainStop, {team.service.call(rpc::inboxList, {"b"}).items.at(0).chainId});
        team.setEdge("b", "a", EdgeSetting::Allow);
        haveInboxRead(team, "a");
        CHECK_CONTAINS(team.heard("a", 2), "result");
        QCOMPARE(team.attentionKinds(), Lines());
    }

    void newMailTriesAParkedWakeAgain() {
        TeamFixture team;
        team.mail("a", "b", "one");
        team.settle();
        team.service.call(rpc::attentionAck, {.all = true});
        team.mail("a", "b", "two");
        team.settle();
        QCOMPARE(team.attentionKinds(), Lines({"parked"}));
    }

    void anApprovedReportRaisesANotification() {
        TeamFixture team(wakesRun);
        team.setEdge("a", "user", EdgeSetting::ApprovalRequired);
        team.then("a", mailing("b", "task"));
        team.say("a", "go");
        team.settle();
        QCOMPARE(team.service.seen(event::reported).size(), 0);
        for (const auto& held : team.pending()) {
            team.service.call(rpc::approvalApprove, {held.id});
        }
        QCOMPARE(team.service.seen(event::reported).size(), 1);
    }
};

BAZILION_TEST(StrandedMailTest);
#include "stranded_mail_test.moc"
