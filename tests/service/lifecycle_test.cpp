#include "tests/service/fixtures/team_testing.h"

using namespace bazilion;
using namespace bazilion::testing;

class LifecycleTest : public QObject {
    Q_OBJECT

private slots:
    void eachPlacementAddsItsEdges() {
        TeamFixture team;
        team.service.call(rpc::teamAdd, {"p"});
        team.spawn("alone", "p", Placement::Isolated);
        QCOMPARE(team.edges("p"), Lines());
        team.service.call(rpc::profileEdit,
                          {.id = "default",
                           .communication = Communication{.userInput = false, .outsideOutput = true, .peers = false}});
        team.spawn("d", "p");
        QCOMPARE(team.edges("p"), Lines({"d>outside_team allow", "d>user allow"}));
        team.spawn("o", "p", Placement::Open);
        QCOMPARE(team.edges("p").size(), 2 + 8);
    }

    void aStaleRevisionChangesNothing() {
        TeamFixture team;
        team.service.call(rpc::teamAdd, {"far"});
        const auto snapshot = [&] {
            return toText(toJson(team.service.call(rpc::agentList, {.all = true}))) +
                   toText(toJson(team.service.call(rpc::teamList)));
        };
        const auto before = snapshot();
        for (const auto& refusal :
             {team.service.refusal(rpc::agentSpawn,
                                   {.profile = "default", .team = "t", .name = "d", .expectedRevision = 3}),
              team.service.refusal(rpc::agentMove, {.agent = "a", .team = "far", .expectedRevision = 3}),
              team.service.refusal(rpc::agentArchive, {"a", 3}), team.service.refusal(rpc::agentUnarchive, {"a", 3}),
              team.service.refusal(rpc::agentDelete, {"a", 3}), team.service.refusal(rpc::teamRemove, {"t", 3})}) {
            CHECK_CONTAINS(refusal, "conflict: The policy of \"t\" is at revision 4, not 3");
        }
        CHECK_CONTAINS(team.service.refusal(rpc::agentMove, {.agent = "a", .team = "far", .expectedTargetRevision = 3}),
                       "\"far\" is at revision 1");
        QCOMPARE(snapshot(), before);
    }

    void aMoveKeepsTheAgentAndReplacesItsEdges() {
        TeamFixture team;
        team.service.call(rpc::teamAdd, {"far"});
        team.then("a", Script().hold("turn").text("hello").finish());
        team.say("a", "hi");
        QVERIFY(eventually([&] { return team.requestsOf("a").size() == 1; }));
        CHECK_CONTAINS(team.service.refusal(rpc::agentMove, {"a", "far"}), "in the middle of a turn");
        team.model.release("turn");
        team.settle();
        const auto before = team.agent("a");
        const auto after = team.service.call(rpc::agentMove, {"a", "far"});
        QVERIFY(after.id == before.id && after.path == before.path && after.teamId == "far");
        QCOMPARE(team.chat("a"), Lines({"user: hi", "text: hello"}));
        QCOMPARE(team.edges("far"), Lines({"a>user allow", "user>a allow"}));
        QCOMPARE(team.edges().size(), 6);
        QCOMPARE(team.service.call(rpc::teamGet, {"t"}).revision, 5);
        QCOMPARE(team.service.call(rpc::teamGet, {"far"}).revision, 2);
        team.spawn("B", "far");
        CHECK_CONTAINS(team.service.refusal(rpc::agentMove, {"t/b", "far"}), "already has an Agent named \"B\"");
    }

    void anArchivedAgentKeepsItsEdgesAndGetsNoTurns() {
        TeamFixture team;
        const auto edges = team.edges();
        team.then("a", Script().hold("never").finish());
        team.say("a", "1");
        team.say("a", "2");
        QVERIFY(eventually([&] { return team.requestsOf("a").size() == 1; }));
        QCOMPARE(team.service.call(rpc::agentArchive, {"a"}).status, AgentStatus::Archived);
        QVERIFY(eventually([&] { return !team.agent("a").workingConversationId; }));
        QCOMPARE(team.service.call(rpc::agentList).items.size(), 2);
        QCOMPARE(team.edges(), edges);
        CHECK_CONTAINS(team.service.refusal(rpc::chatSend, {"a", "3"}), "agent_archived");
        team.say("b", "a turn that is claimed later");
        team.settle();
        QCOMPARE(team.requestsOf("a").size(), 1);
        team.service.call(rpc::agentUnarchive, {"a"});
        team.settle();
        QCOMPARE(team.chat("a").back(), "text: a is done");
    }

    void deletingAnAgentEndsItsTurnAndRemovesAllOfIt() {
        TeamFixture team;
        const auto command = uniqueSleep();
        team.then("a", Script::calling("bash", bashCall(command)));
        team.say("a", "1");
        team.say("a", "2");
        QVERIFY(eventually([&] { return isStillRunning(command); }));
        const auto home = team.agent("a").path;
        team.service.call(rpc::agentDelete, {"a"});
        QVERIFY(eventually([&] { return !isStillRunning(command); }));
        QVERIFY(!std::filesystem::exists(home));
        QCOMPARE(team.edges().size(), 6);
        QCOMPARE(team.requestsOf("a").size(), 1);
    }

    void deletingALinkedTeamLeavesTheProject() {
        TeamFixture team;
        putFile(team.service.scratch / "project/memory/note.md", "mine");
        team.service.call(rpc::teamAdd, {.slug = "p", .link = team.service.scratch / "project"});
        team.service.call(rpc::agentArchive, {team.spawn("x", "p").id});
        CHECK_CONTAINS(team.service.refusal(rpc::teamRemove, {"p"}), "archived ones included");
        team.service.call(rpc::agentDelete, {"x"});
        team.service.call(rpc::teamRemove, {"p"});
        QVERIFY(!std::filesystem::is_symlink(team.service.home / "teams/p"));
        QCOMPARE(fileBytes(team.service.scratch / "project/memory/note.md"), "mine");
        QCOMPARE(team.service.call(rpc::teamAdd, {"p"}).revision, 1);
    }

    void aPauseCancelsTurnsKeepsInputsAndSurvivesARestart() {
        TeamFixture team;
        team.service.call(rpc::teamAdd, {"far"});
        team.spawn("x", "far");
        team.then("a", Script().hold("never").finish());
        team.say("a", "1");
        team.say("a", "2");
        QVERIFY(eventually([&] { return team.requestsOf("a").size() == 1; }));
        team.service.call(rpc::pauseSet, {"t"});
        team.settle();
        restartWith(team.service, {});
        team.say("x", "others go on");
        team.settle();
        QCOMPARE(team.agent("a").status, AgentStatus::Paused);
        QCOMPARE(team.chat("a"), Lines({"user: 1", "notice cancelled"}));
        QCOMPARE(team.requestsOf("x").size(), 1);
        team.service.call(rpc::pauseLift, {"t"});
        team.settle();
        QCOMPARE(team.chat("a"), Lines({"user: 1", "notice cancelled", "user: 2", "text: a is done"}));

        QVERIFY(team.service.call(rpc::pauseSet).all);
        CHECK_CONTAINS(team.service.refusal(rpc::pauseLift, {"t"}), "All Teams are paused");
        team.say("a", "3");
        team.mail("a", "b", "4");
        QCOMPARE(team.service.call(rpc::queueDiscard, {"t"}).count, 2);
        team.service.call(rpc::pauseLift);
        team.settle();
        QCOMPARE(team.requestsOf("a").size(), 2);
        QCOMPARE(team.agent("b").unreadMail, 0);
    }
};

BAZILION_TEST(LifecycleTest);
#include "lifecycle_test.moc"
