#include "core/protocol/triggers.h"
#include "tests/service/fixtures/team_testing.h"

using namespace bazilion;
using namespace bazilion::testing;

class TriggersTest : public QObject {
    Q_OBJECT

    static constexpr auto wakesRun = TeamFixture::Wakes::Run;

    static std::string addYearly(TeamFixture& team) {
        return team.service.call(rpc::triggerAdd, {"a", {.every = 365 * 24 * 3600}, "go"}).id;
    }

    static Occurrence last(TeamFixture& team, const std::string& id) {
        return team.service.call(rpc::triggerHistory, {id, 1}).items.at(0);
    }

    static Occurrence fire(TeamFixture& team, const std::string& id) {
        team.service.call(rpc::triggerRun, {id});
        team.settle();
        return last(team, id);
    }

private slots:

    void initTestCase() { NEEDS(hasBubblewrap(), "Bubblewrap"); }

    void anOccurrenceIsAProtectedTurnInAFreshConversation() {
        TeamFixture team(wakesRun);
        const auto id = team.service.call(rpc::triggerAdd, {"a", {.every = 1}, "check the build"}).id;
        QVERIFY(eventually([&] { return team.service.seen(event::reported).size() >= 2; }));
        team.service.call(rpc::triggerEdit, {.id = id, .enabled = false});
        team.settle();
        const auto reports = team.service.seen(event::reported);
        QVERIFY(reports[0].conversationId != reports[1].conversationId);
        QCOMPARE(team.chat("a", reports[1].conversationId), Lines({"user: check the build", "text: a is done"}));
        QCOMPARE(team.chat("a"), Lines());
        QCOMPARE(team.agent("a").unreadConversationId, reports.back().conversationId);
        QCOMPARE(team.service.seen(event::turnStarted).at(0).kind, TurnKind::Protected);
        CHECK_LACKS(toText(team.requestsOf("a").at(0)), "ask_user");
        QCOMPARE(team.service.call(rpc::triggerHistory, {id}).items.back().state, OccurrenceState::Completed);
    }

    void eachReportStaysUnreadUntilItsConversationIsRead() {
        TeamFixture team(wakesRun);
        const auto id = addYearly(team);
        const std::array reports{fire(team, id).conversationId, fire(team, id).conversationId};
        for (const auto& report : reports | std::views::reverse) {
            QCOMPARE(team.agent("a").unreadConversationId, report);
            team.service.call(rpc::agentMarkRead, {"a", report});
        }
        QVERIFY(!team.agent("a").unread);
    }

    void theNextTimeTriesAParkedOccurrenceAgain() {
        TeamFixture team(wakesRun);
        const auto id = addYearly(team);
        const auto root = team.service.home / "teams/t";
        std::filesystem::rename(root, team.service.scratch / "away");
        QCOMPARE(fire(team, id).state, OccurrenceState::Parked);
        std::filesystem::rename(team.service.scratch / "away", root);
        QCOMPARE(fire(team, id).state, OccurrenceState::Completed);
    }

    void aTriggerThatWasDisabledMeanwhileIsNotTriedAgain() {
        TeamFixture team(wakesRun);
        const auto id = addYearly(team);
        team.then("a", Script().hold("go").finish());
        team.service.call(rpc::triggerRun, {id});
        QVERIFY(eventually([&] { return team.requestsOf("a").size() == 1; }));
        team.service.call(rpc::triggerEdit, {.id = id, .enabled = false});
        team.model.release("go");
        team.settle();
        QCOMPARE(last(team, id).state, OccurrenceState::Failed);
        QCOMPARE(last(team, id).tries, 1);
    }

    void aDisabledTriggerThatIsRunByHandGetsItsThreeTries() {
        TeamFixture team(wakesRun);
        const auto id = addYearly(team);
        team.service.call(rpc::triggerEdit, {.id = id, .enabled = false});
        team.always("a", [](const Json&) { return Script::refusal(400, "out of tea"); });
        QCOMPARE(fire(team, id).tries, 3);
    }

    void retryRunsItAnewWhereItsConversationHasMovedOn() {
        TeamFixture team(wakesRun);
        team.then("a", mailing("b", "look"));
        for (int count = 0; count < 3; ++count) {
            team.then("a", Script::refusal(400, "out of tea"));
        }
        const auto id = addYearly(team);
        const auto failed = fire(team, id);
        team.service.call(rpc::attentionRetry, {team.service.call(rpc::attentionList).items.at(0).id});
        team.settle();
        const auto history = team.service.call(rpc::triggerHistory, {id}).items;
        QCOMPARE(history.at(0).state, OccurrenceState::Completed);
        QCOMPARE(history.at(1).state, OccurrenceState::Failed);
        QVERIFY(history.at(0).conversationId != failed.conversationId);
    }

    void noReplyStaysSilent() {
        TeamFixture team(wakesRun);
        team.then("a", Script::answer("NO_REPLY"));
        QCOMPARE(fire(team, addYearly(team)).state, OccurrenceState::Completed);
        QVERIFY(!team.agent("a").unread);
        QCOMPARE(team.service.seen(event::reported).size(), 0);
    }

    void theAnswerToItsMailComesBackToItsConversation() {
        TeamFixture team(wakesRun);
        team.then("a", mailing("b", "look"))
            .then("a", Script::answer("NO_REPLY"))
            .then("a", Script::answer("all well"));
        const auto occurrence = fire(team, addYearly(team));
        QCOMPARE(team.service.seen(event::reported).size(), 1);
        QCOMPARE(team.chat("a", occurrence.conversationId).back(), "text: all well");
    }

    void aFailureGetsThreeTriesThatCarryOnAndThenOneNotice() {
        TeamFixture team(wakesRun);
        team.then("a", Script::calling("bash", bashCall("echo once >> log")));
        team.always("a", [](const Json&) { return Script::refusal(400, "out of tea"); });
        const auto id = addYearly(team);
        const auto failed = fire(team, id);
        QCOMPARE(failed.state, OccurrenceState::Failed);
        QCOMPARE(failed.tries, 3);
        QCOMPARE(conversationIn(team.requestsOf("a").at(3)), conversationIn(team.requestsOf("a").at(1)));
        QCOMPARE(fileBytes(team.service.home / "teams/t/log"), "once\n");
        fire(team, id);
        QCOMPARE(team.attentionKinds(), Lines({"failed_turn"}));

        team.then("a", Script::answer("mended"));
        team.service.call(rpc::attentionRetry, {team.service.call(rpc::attentionList).items.at(0).id});
        team.settle();
        QCOMPARE(last(team, id).state, OccurrenceState::Completed);
        QCOMPARE(team.attentionKinds(), Lines());
    }

    void firingCrossesFromTheUser() {
        TeamFixture team(wakesRun);
        const auto id = addYearly(team);
        team.setEdge("user", "a", EdgeSetting::None);
        QCOMPARE(fire(team, id).state, OccurrenceState::Denied);
        QCOMPARE(team.service.call(rpc::policyBlocks, {"t"}).items.at(0).origin, AttemptKind::Trigger);
        team.setEdge("user", "a", EdgeSetting::ApprovalRequired);
        QCOMPARE(fire(team, id).state, OccurrenceState::Held);
        team.service.call(rpc::approvalDeny, {team.pending().at(0).id});
        QCOMPARE(last(team, id).state, OccurrenceState::Denied);
        QCOMPARE(team.requestsOf("a").size(), 0);
        QCOMPARE(team.service.call(rpc::conversationList, {"a"}).items.size(), 1);

        fire(team, id);
        QCOMPARE(fire(team, id).count, 2);
        QCOMPARE(team.pending().size(), 1);
        team.service.call(rpc::approvalApprove, {team.pending().at(0).id});
        team.settle();
        QCOMPARE(team.heard("a", 0), "user: go");
        QCOMPARE(last(team, id).state, OccurrenceState::Completed);
    }

    void withNoSandboxItIsParkedAndRemovingTheTriggerTakesItBack() {
        TeamFixture team;
        const auto id = addYearly(team);
        QCOMPARE(fire(team, id).state, OccurrenceState::Parked);
        QCOMPARE(team.requestsOf("a").size(), 0);
        team.service.call(rpc::triggerRemove, {id});
        QCOMPARE(team.service.call(rpc::queueList, {"a"}).items.size(), 0);
        QCOMPARE(team.attentionKinds(), Lines());
    }

    void deletingTheAgentCancelsItsTriggers() {
        TeamFixture team;
        team.setEdge("user", "a", EdgeSetting::ApprovalRequired);
        fire(team, addYearly(team));
        team.service.call(rpc::agentDelete, {"a"});
        QCOMPARE(team.service.call(rpc::triggerList).items.size(), 0);
        QCOMPARE(team.pending().size(), 0);
    }

    void aBadScheduleIsRefusedByName() {
        TeamFixture team;
        const std::vector<std::pair<Schedule, std::string>> cases{
            {{.cron = "* * * *"}, "five fields"},
            {{.cron = "61 * * * *"}, "minute \"61\""},
            {{.cron = "0 0 30 2 *"}, "never fires"},
            {{.cron = "@daily", .timezone = "Mars/Olympus"}, "no time zone"},
            {{.every = 0}, "out of range"},
            {{.every = 5, .cron = "@daily"}, "exactly one"},
            {{.at = systemNow() - std::chrono::hours(1)}, "has passed"}};
        for (const auto& [schedule, cause] : cases) {
            CHECK_CONTAINS(team.service.refusal(rpc::triggerAdd, {"a", schedule, "go"}), cause);
        }
        CHECK_CONTAINS(team.service.refusal(rpc::triggerAdd, {"a", {.every = 5}, " "}), "empty");
        QCOMPARE(team.service.call(rpc::triggerList).items.size(), 0);
    }
};

BAZILION_TEST(TriggersTest);
#include "triggers_test.moc"
