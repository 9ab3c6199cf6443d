#include "tests/app/driver.h"

#include <QPointer>
#include <QPushButton>

namespace bazilion::testing {

class MembersTest : public QObject {
    Q_OBJECT

private slots:
    void spawnsWithAPlacement() {
        ChatFixture chat;
        Desktop desktop(chat.service.home, "/teams/demo/members");
        desktop.click("memberListAdd");
        desktop.fill("name", "hermit");
        desktop.select("template", "software-lead");
        desktop.select("placement", "isolated");
        const auto edges = chat.service.call(rpc::policyGet, {"demo"}).edges;
        desktop.click("save");
        desktop.awaitText("teamList", "hermit");
        QCOMPARE(chat.service.call(rpc::agentGet, {"hermit"}).profileId, "software-lead");
        QVERIFY(chat.service.call(rpc::policyGet, {"demo"}).edges == edges);
    }

    void aSecondClickSpawnsNoSecondRoster() {
        ChatFixture chat;
        Desktop desktop(chat.service.home, "/templates/teams/software-team/spawn");
        std::filesystem::create_directory(chat.service.scratch / "shop");
        desktop.fill("folder", (chat.service.scratch / "shop").string());
        const QPointer spawn = desktop.find<QPushButton>("spawnNow");
        QVERIFY(eventually([&] { return spawn->isEnabled(); }));
        std::string said;
        QVERIFY(eventually([&] {
            if (spawn && spawn->isVisible()) {
                spawn->click();
                said += desktop.text("pageNotice");
            }
            return desktop.visible("spawnNow") == nullptr;
        }));
        QCOMPARE(trimmed(replaceAll(said, "Spawning…", "")), "");
        QCOMPARE(chat.service.call(rpc::agentList).items.size(), 4U);
    }

    void aMoveOnAStaleRevisionIsRefusedInlineAndThenWorks() {
        TwoAgents team;
        team.service.call(rpc::teamAdd, {"shop"});
        Desktop desktop(team.service.home, "/teams/demo/members");
        desktop.chooseInMenu("memberMenu:reviewer", "Move");
        desktop.select("placement", "open");
        team.service.call(rpc::agentSpawn, {.profile = "default", .team = "demo", .name = "newcomer"});
        desktop.find("member:newcomer");
        desktop.click("move");
        desktop.awaitText("memberNotice", "revision");
        QCOMPARE(team.service.call(rpc::agentGet, {"reviewer"}).teamId, "demo");
        desktop.click("move");
        desktop.awaitGone("member:reviewer");
        QCOMPARE(team.service.call(rpc::agentGet, {"reviewer"}).teamId, "shop");
        QCOMPARE(team.service.call(rpc::policyGet, {"shop"}).edges.size(), 4U);
    }

    void archivesAndUnarchives() {
        const TwoAgents team;
        Desktop desktop(team.service.home, "/teams/demo/members");
        desktop.chooseInMenu("memberMenu:reviewer", "Archive");
        desktop.awaitText("memberList", "Archived");
        CHECK_LACKS(desktop.text("teamList"), "reviewer");
        desktop.click("member:reviewer");
        desktop.awaitText("chatState", "reviewer is archived");
        QVERIFY(desktop.visible("composer") == nullptr);
        desktop.click("chatStateAction");
        desktop.awaitText("teamList", "reviewer, Idle");
        desktop.find("composer");
    }

    void deletesMembersAndThenTheTeamButNotItsProject() {
        ChatFixture chat;
        chat.service.call(rpc::teamAdd, {"shop"});
        Desktop desktop(chat.service.home, "/teams/demo/members");
        desktop.click("remove");
        desktop.awaitText("pageNotice", "Only an empty Team");
        desktop.chooseInMenu("memberMenu:coder", "Delete");
        chat.service.call(rpc::policySetEdge, {"demo", "user", "agent:coder", EdgeSetting::None});
        desktop.click("memberNoticeAction");
        desktop.awaitText("memberNotice", "revision");
        desktop.chooseInMenu("memberMenu:coder", "Delete");
        desktop.click("memberNoticeAction");
        desktop.awaitText("memberList", "no Agent yet");
        QVERIFY(eventually([&] {
            desktop.click("remove");
            return desktop.text("pageNotice").contains("Delete this Team?");
        }));
        desktop.click("pageNoticeAction");
        QVERIFY(eventually([&] { return chat.service.call(rpc::teamList).items.size() == 1; }));
        QVERIFY(std::filesystem::is_directory(chat.project));
    }

    void showsLineageAndHowTheTeamDiffersFromItsSource() {
        ChatFixture chat;
        chat.service.call(rpc::templateSpawn, {.id = "software-team", .team = "shop", .expectedRevision = 1});
        Desktop desktop(chat.service.home, "/teams/shop/members");
        desktop.awaitText("memberList", "from software-team, revision 1");
        desktop.click("compareWithSource");
        desktop.awaitText("teamSource", "as they were spawned");
        chat.service.call(rpc::policySetEdge, {"shop", "agent:coder", "agent:reviewer", EdgeSetting::Allow});
        desktop.awaitText("teamSource", "coder → reviewer\nChanged from Approval required to Allow");
        desktop.click("saveAsTemplate");
        QVERIFY(desktop.window().windowTitle().startsWith("Save as a template"));
        desktop.open("/new/team");
        desktop.choose("teamTemplateChoices", "lead, coder, reviewer, Built in");
        QVERIFY(eventually([&] { return desktop.window().windowTitle().startsWith("Software team"); }));
    }

    void pausesDiscardsAndResumes() {
        ChatFixture chat;
        Desktop desktop(chat.service.home, "/teams/demo/members");
        desktop.click("pauseTeam");
        desktop.awaitText("teamList", "coder, Paused");
        chat.send("never mind");
        desktop.click("pausedBannerAction");
        desktop.click("pauseNoticeAction");
        desktop.awaitText("pauseNotice", "discarded: 1");
        desktop.click("pauseTeam");
        desktop.awaitText("teamList", "coder, Idle");
        QCOMPARE(chat.model.requestCount(), 0U);

        chat.model.then(Script::answer("Awake"));
        chat.service.call(rpc::pauseSet);
        desktop.open("/agents/coder");
        desktop.awaitText("chatState", "All Teams are paused");
        desktop.send("later");
        desktop.awaitText("queue", "later");
        desktop.click("chatStateAction");
        desktop.awaitPageText("Awake");
    }
};

BAZILION_TEST(MembersTest);

} // namespace bazilion::testing

#include "members_test.moc"
