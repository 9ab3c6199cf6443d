#include "app/desktop/activity/lane_view.h"
#include "core/protocol/conversations.h"
#include "core/protocol/mail.h"
#include "core/protocol/triggers.h"
#include "core/protocol/usage.h"
#include "tests/app/driver.h"

#include <qtestmouse.h>

namespace bazilion::testing {

class ActivityTest : public QObject {
    Q_OBJECT

    static void addAgent(ChatFixture& chat, const std::string& name, const std::string& team = "demo") {
        chat.service.call(rpc::agentSpawn,
                          {.profile = "default", .team = team, .name = name, .placement = Placement::Open});
    }

    /// Waits for the mark whose description holds `words`, and returns its index.
    static int awaitMark(Desktop& desktop, const QString& words) {
        const auto& marks = desktop.find<LaneView>("lanes")->timeline().marks;
        const auto found = [&] {
            return std::ranges::find_if(marks,
                                        [&](const Mark& mark) { return Timeline::describe(mark).contains(words); });
        };
        if (!eventually([&] { return found() != marks.end(); })) {
            QStringList all;
            std::ranges::transform(marks, std::back_inserter(all), &Timeline::describe);
            throw std::runtime_error(("No mark says " + words + ":\n" + all.join('\n')).toStdString());
        }
        return static_cast<int>(found() - marks.begin());
    }

private slots:
    void followsATurnAndLeadsToItsTranscript() {
        ChatFixture chat;
        chat.model.then(Script().text("The answer").hold("end").finish());
        Desktop desktop(chat.service.home, "/teams/demo/activity");
        desktop.awaitText("noActivity", "Nothing has happened");
        const auto input = chat.send("go");
        awaitMark(desktop, "You → coder");
        const int running = awaitMark(desktop, "The turn is running");
        QCOMPARE(desktop.find<LaneView>("lanes")->timeline().marks.at(running).route, agentRoute(chat.agent.id));
        chat.model.release("end");
        const int turn = awaitMark(desktop, "The turn took");
        auto* lanes = desktop.find<LaneView>("lanes");
        QCOMPARE(lanes->timeline().marks.at(turn).route,
                 agentRoute(chat.agent.id) + "/inspect/" + toQString(input.conversationId + '/' + input.id));
        QCOMPARE(lanes->timeline().marks.at(turn).label, "go");
        QTest::mouseClick(lanes->viewport(), Qt::LeftButton, {}, lanes->placeOf(turn));
        desktop.awaitPageText("The answer");
    }

    void aTriggerAHoldAndABlockLeadToTheirOwnConversations() {
        TwoAgents team;
        const auto first = agentRoute(team.agent.id) + "/inspect/" + toQString(team.agent.conversationId);
        team.setEdge("coder", "reviewer", EdgeSetting::ApprovalRequired);
        team.runTool("send_message", {{"to", "reviewer"}, {"text", "The held one"}});
        team.service.call(rpc::teamAdd, {"support"});
        addAgent(team, "triage", "support");
        team.runTool("send_message", {{"to", "support/triage"}, {"text", "The blocked one"}});
        team.service.call(rpc::conversationNew, {"coder"});
        const auto trigger = team.service.call(rpc::triggerAdd, {"reviewer", {.every = 3600}, "hourly"});
        team.service.call(rpc::triggerRun, {trigger.id});
        QVERIFY(eventually([&] { return team.service.seen(event::inputUpdated).back().agentId == team.reviewer.id; }));
        const auto occurrence = team.service.seen(event::inputUpdated).back();

        Desktop desktop(team.service.home, "/teams/demo/activity");
        const auto transcriptOf = [&](const QString& words) {
            const int index = awaitMark(desktop, words);
            return desktop.find<LaneView>("lanes")->timeline().marks.at(index).transcriptRoute;
        };
        QCOMPARE(transcriptOf("You → reviewer"),
                 agentRoute(team.reviewer.id) + "/inspect/" + toQString(occurrence.conversationId));
        QCOMPARE(transcriptOf("Blocked"), first);
        QCOMPARE(transcriptOf("coder → reviewer"), first);
        desktop.click("holdTranscript");
        desktop.awaitPageText("reviewer");
    }

    void theHeaderFollowsThePolicyAndSpawns() {
        ChatFixture chat;
        Desktop desktop(chat.service.home, "/teams/demo");
        chat.service.call(rpc::configSet, {"BAZILION_TEAM_POLICY_ENFORCEMENT", "off"});
        desktop.awaitText("policyStanding", "Not enforced");
        chat.service.call(rpc::configSet, {"BAZILION_TEAM_POLICY_ENFORCEMENT", "on"});
        addAgent(chat, "ada");
        const auto revision = chat.service.call(rpc::teamGet, {"demo"}).revision;
        desktop.awaitText("policyStanding", fmt::format("Policy enforced · revision {}", revision));
        desktop.click("spawnIntoTeam");
        desktop.fill("name", "bob");
        desktop.click("save");
        desktop.awaitText("teamList", "bob");
    }

    void aBarOpensItsTurnFarUpInTheTranscript() {
        ChatFixture chat;
        // More blocks than one page of Inspect has.
        for (int turn = 0; turn < 60; ++turn) {
            chat.model.then(Script::answer("Done."));
            chat.chat(fmt::format("Task number {}.\nIts details.", turn));
        }
        Desktop desktop(chat.service.home, "/teams/demo");
        const int turn = awaitMark(desktop, "Task number 3.");
        desktop.open(desktop.find<LaneView>("lanes")->timeline().marks.at(turn).route);
        desktop.awaitPageText("Task number 3.", ".sought");
        desktop.awaitScript("Math.abs(document.querySelector('.sought').getBoundingClientRect().top) < 100");
    }

    void theTilesFollowTodaysSpendAgainstTheBudget() {
        ChatFixture chat;
        Desktop desktop(chat.service.home, "/teams/demo");
        desktop.window().resize(1200, 900);
        chat.service.call(rpc::budgetSet, {{.team = "demo"}, 2000});
        desktop.awaitText("activityFigures", "of 2k budget");
        chat.model.then(Script::answer("ok"));
        chat.chat("hi");
        desktop.awaitText("activityFigures", "110");
    }

    void showsHoldsAndBlocksAndHowAHoldEnded() {
        ChatFixture chat;
        addAgent(chat, "reviewer");
        chat.service.call(rpc::pauseSet);
        chat.service.call(rpc::teamAdd, {"support"});
        addAgent(chat, "triage", "support");
        chat.service.call(rpc::policySetEdge, {"demo", "agent:coder", "agent:reviewer", EdgeSetting::ApprovalRequired});
        Desktop desktop(chat.service.home, "/teams/demo/activity");
        const auto held = chat.service.call(rpc::mailSend, {"coder", "reviewer", "Is <i>this</i> fine?"});
        chat.service.call(rpc::mailSend, {"coder", "triage", "A secret"});
        desktop.awaitText("holds", "Is <i>this</i> fine?");
        const int block = awaitMark(desktop, "coder → support/triage · Blocked");
        const auto& timeline = desktop.find<LaneView>("lanes")->timeline();
        QCOMPARE(timeline.lanes.at(timeline.marks.at(block).lane).row.title, "Outside");
        CHECK_LACKS(desktop.text("holds"), "A secret");

        desktop.click("decideHold");
        QVERIFY(desktop.window().windowTitle().startsWith("Attention"));
        chat.service.call(rpc::approvalApprove, {*held.approvalId});
        desktop.open("/teams/demo/activity");
        desktop.awaitText("holds", "You approved it");
        QCOMPARE(timeline.marks.size(), 2U);

        chat.service.call(rpc::agentDelete, {"reviewer"});
        QVERIFY(eventually([&] { return timeline.lanes.at(2).row.status == u"Deleted"; }));
        QCOMPARE(timeline.lanes.at(2).row.title, "reviewer");
    }

    void theKeyboardReachesEveryLaneOfALargeTeam() {
        ChatFixture chat;
        chat.service.call(rpc::pauseSet);
        for (int number = 10; number < 39; ++number) {
            addAgent(chat, fmt::format("worker-{}", number));
        }
        for (const auto* name : {"worker-10", "worker-38", "worker-20"}) {
            chat.service.call(rpc::mailSend, {"coder", name, "Hello"});
        }
        Desktop desktop(chat.service.home, "/teams/demo/activity");
        awaitMark(desktop, "coder → worker-20");
        auto* lanes = desktop.find<LaneView>("lanes");
        QCOMPARE(lanes->timeline().lanes.size(), 32U);
        lanes->setFocus();
        for (const auto& [key, words] : {std::pair{Qt::Key_Home, "worker-10"},
                                         {Qt::Key_Down, "worker-20"},
                                         {Qt::Key_Plus, "worker-20"},
                                         {Qt::Key_Left, "worker-38"}}) {
            desktop.press("lanes", key);
            CHECK_CONTAINS(desktop.text("markCaption"), words);
        }
        QVERIFY(lanes->viewport()->rect().contains(lanes->placeOf(1)));
        QVERIFY(lanes->accessibleDescription().contains("coder → worker-38"));

        desktop.select("activityAgent", toQString(chat.service.call(rpc::agentGet, {"worker-38"}).id));
        QCOMPARE(lanes->timeline().lanes.size(), 2U);
        desktop.press("lanes", Qt::Key_Return);
        QVERIFY(desktop.window().windowTitle().startsWith("coder"));
    }
};

BAZILION_TEST(ActivityTest);

} // namespace bazilion::testing

#include "activity_test.moc"
