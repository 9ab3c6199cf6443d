#include "service/domain/inputs/instructions.h"
#include "service/platform/workspace_files.h"
#include "tests/service/fixtures/team_testing.h"

using namespace bazilion;
using namespace bazilion::testing;

class ResultsTest : public QObject {
    Q_OBJECT

    static void deliver(TeamFixture& team, const std::string& path) {
        team.then("a", Script::calling("deliver_file", {{"path", path}}));
        team.say("a", "send it");
        team.settle();
    }

    static Approval heldFile(TeamFixture& team) {
        auto held = team.pending();
        std::erase_if(held, [](const Approval& each) { return each.kind != AttemptKind::File; });
        return held.at(0);
    }

private slots:

    void aResultOutlivesItsSourceAndItsAgent() {
        TeamFixture team;
        putFile(team.service.home / "teams/t/out/report.md", "abc");
        deliver(team, "out/report.md");
        const auto file = team.service.call(rpc::chatHistory, {"a"}).blocks.at(1).results.at(0);
        QCOMPARE(file.sha256, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
        putFile(team.service.home / "teams/t/out/report.md", "changed");
        team.service.call(rpc::teamAdd, {"other"});
        team.service.call(rpc::agentMove, {"a", "other"});
        QCOMPARE(team.service.call(rpc::chatHistory, {"a"}).blocks.at(1).results.at(0).id, file.id);
        QVERIFY(team.service.call(rpc::resultList, {"other"}).items.empty());
        team.service.call(rpc::agentDelete, {"a"});
        restartWith(team.service, {});
        QCOMPARE(team.service.call(rpc::resultList, {"t"}).items.at(0).agentName, "a");
        const auto preview = team.service.call(rpc::resultGet, {file.id});
        QCOMPARE(preview.kind, PreviewKind::Markdown);
        QCOMPARE(preview.text, "abc");

        const Scratch downloads;
        putFile(downloads / "report.md", "mine");
        CHECK_CONTAINS(team.service.refusal(rpc::resultDownload, {file.id, downloads.path()}), "conflict");
        QCOMPARE(fileBytes(downloads / "report.md"), "mine");
        team.service.call(rpc::resultDownload, {file.id, downloads.path(), true});
        QCOMPARE(fileBytes(downloads / "report.md"), "abc");

        putFile(team.service.home / "results" / file.sha256, "abd");
        CHECK_CONTAINS(team.service.refusal(rpc::resultDownload, {file.id, downloads / "x"}), "damaged");
    }

    void bytesGoWithTheLastResultThatHasThem() {
        TeamFixture team;
        putFile(team.service.home / "teams/t/a.txt", "same");
        deliver(team, "a.txt");
        deliver(team, "a.txt");
        const auto files = team.service.call(rpc::resultList).items;
        team.service.call(rpc::resultRemove, {files.at(0).id});
        QCOMPARE(team.service.call(rpc::resultGet, {files.at(1).id}).text, "same");
        team.service.call(rpc::resultRemove, {files.at(1).id});
        QCOMPARE(everythingUnder(team.service.home / "results"), "");
    }

    void b3_aLinkedRootDeliversAndALinkOutOfItDoesNot() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        ProtectedChat chat("bubblewrap");
        putFile(chat.project / "a.txt", "inside");
        putFile(chat.project / "../other/b.txt", "outside");
        std::filesystem::create_directory_symlink("../other", chat.project / "out");
        for (const auto& path : {std::string("a.txt"), (chat.project / "a.txt").string(),
                                 (chat.service.home / "teams/demo/a.txt").string()}) {
            QCOMPARE(chat.runTool("deliver_file", {{"path", path}}).results.at(0).name, "a.txt");
        }
        for (const std::string path : {"out/b.txt", "../other/b.txt", "/etc/passwd"}) {
            CHECK_CONTAINS(chat.runTool("deliver_file", {{"path", path}}).text, path + " leads out");
        }
        QCOMPARE(chat.service.call(rpc::resultList).items.size(), 3);
    }

    void aTurnOnTheHostDeliversAnyFileThatItCouldRead() {
        ChatFixture chat;
        putFile(chat.project / "../other/b.txt", "outside");
        putFile(chat.project / "big", std::string(maxFileBytes + 1, 'x'));
        QCOMPARE(chat.runTool("deliver_file", {{"path", "../other/b.txt"}}).results.at(0).name, "b.txt");
        CHECK_CONTAINS(chat.runTool("deliver_file", {{"path", "big"}}).text, "big is over the limit of 25 MiB");
        CHECK_CONTAINS(chat.runTool("deliver_file", {{"path", "/dev/zero"}}).text, "not a regular file");
        for (const auto& path : {(chat.service.home / "state.db").string(), std::string("/proc/self/environ")}) {
            CHECK_CONTAINS(chat.runTool("deliver_file", {{"path", path}}).text, "cannot be delivered");
        }
    }

    void whatASandboxPlantsIsRefused() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        ProtectedChat chat("bubblewrap");
        chat.inside(fmt::format("ln -s {}/state.db link; mkfifo pipe; truncate -s 26214401 big; truncate -s 25M fits",
                                chat.service.home.string()));
        const auto deliverFile = [&](const char* path) { return chat.runTool("deliver_file", {{"path", path}}).text; };
        CHECK_CONTAINS(deliverFile("link"), "link leads out");
        CHECK_CONTAINS(deliverFile("pipe"), "pipe is not a regular file");
        CHECK_CONTAINS(deliverFile("big"), "big is over the limit of 25 MiB");
        CHECK_CONTAINS(deliverFile("missing"), "does not exist");
        CHECK_CONTAINS(deliverFile("fits"), "Delivered");
    }

    void aProjectThatContainsTheHomeGivesNothingOfIt() {
        const Scratch project;
        putFile(project / "home/master.key", "secret");
        std::filesystem::create_symlink("home/master.key", project / "AGENTS.md");
        CHECK_CONTAINS(errorOf(readInWorkspace(project.path(), project / "home", "home/master.key", 100)), "leads out");
        CHECK_CONTAINS(instructions::read({project / "home"}, project.path()), "leads out");
    }

    void aFileIsHiddenUntilThePolicyAllowsIt() {
        TeamFixture team;
        putFile(team.service.home / "teams/t/a.txt", "payload");
        team.setEdge("a", "user", EdgeSetting::None);
        deliver(team, "a.txt");
        CHECK_CONTAINS(team.heard("a", 1), "denied (no_allow_edge)");
        QVERIFY(!std::filesystem::exists(team.service.home / "results"));
        QCOMPARE(everythingUnder(team.service.home / "staging"), "");

        team.setEdge("a", "user", EdgeSetting::ApprovalRequired);
        deliver(team, "a.txt");
        QCOMPARE(team.service.call(rpc::resultList).items.size(), 0);
        team.service.call(rpc::approvalDeny, {heldFile(team).id});
        QCOMPARE(everythingUnder(team.service.home / "results"), "");

        deliver(team, "a.txt");
        CHECK_LACKS(team.eventText(), "a.txt");
        CHECK_CONTAINS(heldFile(team).text, "payload");
        QCOMPARE(team.service.call(rpc::resultGet, {heldFile(team).id}).text, "payload");
        team.service.call(rpc::approvalApprove, {heldFile(team).id});
        QCOMPARE(team.service.call(rpc::resultList).items.size(), 1);
        QCOMPARE(team.service.seen(event::block).back().block.results.size(), 1);
        QCOMPARE(team.service.call(rpc::chatHistory, {"a"}).blocks.back().results.at(0).name, "a.txt");
    }
};

BAZILION_TEST(ResultsTest);
#include "results_test.moc"
