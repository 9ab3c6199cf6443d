#include "tests/service/fixtures/team_testing.h"

using namespace bazilion;
using namespace bazilion::testing;

class HandOffsTest : public QObject {
    Q_OBJECT

    static constexpr auto wakesRun = TeamFixture::Wakes::Run;

    /// Each Agent mails these whenever it is spoken to.
    static void forward(TeamFixture& team, const std::map<std::string, Lines>& routes) {
        for (const auto& [name, recipients] : routes) {
            team.always(name, [recipients](const Json& request) {
                if (conversationIn(request).back().starts_with("tool: ")) {
                    return Script::answer("forwarded");
                }
                Script script;
                for (const auto& to : recipients) {
                    script.call("send_message", {{"to", to}, {"text", "pass it on"}});
                }
                return script.finish();
            });
        }
    }

    static std::size_t mailCount(TeamFixture& team) {
        return team.inbox("a").size() + team.inbox("b").size() + team.inbox("c").size();
    }

private slots:
    void initTestCase() { NEEDS(hasBubblewrap(), "Bubblewrap"); }

    void anAgentThatWaitsOnAnotherAnswersOnlyAfterIt() {
        TeamFixture team(wakesRun);
        team.then("b", mailing("c", "check"))
            .then("b", Script::answer("sent for review"))
            .then("b", Script::answer("reviewed"));
        team.mail("a", "b", "task");
        team.settle();
        QCOMPARE(team.inbox("a"), Lines({"b: reviewed"}));
        QCOMPARE(team.inbox("b"), Lines({"a: task", "c: c is done"}));
        QVERIFY(!team.service.call(rpc::inboxList, {"b"}).items.back().open);
    }

    void writingBackWithoutReplyToIsTheReply() {
        TeamFixture team(wakesRun);
        team.then("b", mailing("a", "here"));
        const auto sent = team.mail("a", "b", "task");
        team.settle();
        QCOMPARE(team.inbox("a"), Lines({"b: here"}));
        QCOMPARE(team.service.call(rpc::inboxList, {"a"}).items.at(0).replyTo, sent.messageId);
        QCOMPARE(team.inbox("b"), Lines({"a: task"}));
    }

    void aFailureIsMailedBackAndCanBeRetried() {
        TeamFixture team(wakesRun);
        team.then("b", Script::refusal(400, "out of tea"));
        team.mail("a", "b", "task");
        team.settle();
        CHECK_CONTAINS(team.inbox("a").at(0), "[From Bazilion] The turn that worked on this failed.");
        const auto item = team.service.call(rpc::attentionList).items.at(0);
        QCOMPARE(item.kind, AttentionKind::FailedTurn);
        CHECK_CONTAINS(item.text, "out of tea");
        team.service.call(rpc::attentionRetry, {item.id});
        team.settle();
        QCOMPARE(team.inbox("a").at(1), "b: b is done");
        QCOMPARE(team.attentionKinds(), Lines());
    }

    void aCancelledTurnSaysSoAndDoesNotRetryItself() {
        TeamFixture team(wakesRun);
        team.then("b", Script().hold("never").finish());
        team.mail("a", "b", "task");
        QVERIFY(eventually([&] { return team.requestsOf("b").size() == 1; }));
        team.service.call(rpc::agentCancel, {"b"});
        team.settle();
        CHECK_CONTAINS(team.inbox("a").at(0), "The person stopped this work");
        QCOMPARE(team.requestsOf("b").size(), 1);
    }

    void aDeadEndFurtherDownIsPassedBack() {
        using Ending = std::function<void(TeamFixture&)>;
        const std::vector<std::pair<std::string, Ending>> endings{
            {"ended as denied",
             [](TeamFixture& team) { team.service.call(rpc::approvalDeny, {team.pending().at(0).id}); }},
            {"c was deleted", [](TeamFixture& team) { team.service.call(rpc::agentDelete, {"c"}); }},
            {"has no edge c → b", [](TeamFixture& team) {
                 team.setEdge("c", "b", EdgeSetting::None);
                 team.service.call(rpc::approvalApprove, {team.pending().at(0).id});
             }}};
        for (const auto& [cause, end] : endings) {
            TeamFixture team(wakesRun);
            team.setEdge("b", "c", EdgeSetting::ApprovalRequired);
            team.then("b", mailing("c", "check"));
            team.mail("a", "b", "task");
            team.settle();
            QCOMPARE(team.inbox("a"), Lines());
            end(team);
            team.settle();
            CHECK_CONTAINS(team.inbox("a").at(0), "it waited for c, and no answer will come");
            CHECK_CONTAINS(team.inbox("a").at(0), cause);
        }
    }

    void aRingOfHandOffsStillAnswersWhoeverIsOutsideIt() {
        TeamFixture team(wakesRun);
        team.spawn("d");
        team.then("b", mailing("c", "1")).then("b", Script::answer("waiting")).then("b", Script::answer("round trip"));
        team.then("c", mailing("d", "2")).then("d", mailing("b", "3"));
        team.mail("a", "b", "task");
        team.settle();
        QCOMPARE(team.inbox("a"), Lines({"b: round trip"}));
    }

    // T6
    void agentsThatAlwaysForwardStopAtTheLimitUntilThePersonDecides() {
        TeamFixture team(wakesRun);
        team.service.call(rpc::configSet, {"BAZILION_AGENT_LOOP_MAX_HOPS", "5"});
        forward(team, {{"a", {"b"}}, {"b", {"c"}}, {"c", {"a"}}});
        team.say("a", "start");
        team.settle();
        QCOMPARE(mailCount(team), 5);
        CHECK_CONTAINS(conversationIn(team.requestsOf("c").back()).back(), "reached its limit of hops");
        QCOMPARE(team.attentionKinds(), Lines({"chain"}));
        const auto item = team.service.call(rpc::attentionList).items.at(0);
        CHECK_CONTAINS(team.service.refusal(rpc::attentionAck, {item.id}), "needs a decision");

        team.service.call(rpc::chainExtend, {item.sourceId});
        team.settle();
        QCOMPARE(mailCount(team), 10);
        team.service.call(rpc::chainStop, {item.sourceId});
        team.settle();
        QCOMPARE(mailCount(team), 10);
        QCOMPARE(team.attentionKinds(), Lines());
        CHECK_CONTAINS(team.service.refusal(rpc::chainExtend, {item.sourceId}), "has been stopped");

        team.say("a", "a new message begins a new chain");
        team.settle();
        QCOMPARE(mailCount(team), 15);
    }

    void fanOutStopsAtTheLimitOnMessages() {
        TeamFixture team(wakesRun);
        team.service.call(rpc::configSet, {"BAZILION_AGENT_LOOP_MAX_MESSAGES", "12"});
        forward(team, {{"a", {"b", "c"}}, {"b", {"a", "c"}}, {"c", {"a", "b"}}});
        team.say("a", "start");
        team.settle();
        QCOMPARE(mailCount(team), 12);
        QCOMPARE(team.attentionKinds(), Lines({"chain"}));
    }
};

BAZILION_TEST(HandOffsTest);
#include "handoffs_test.moc"
