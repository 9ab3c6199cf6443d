#include "core/client/launcher.h"
#include "core/protocol/backup.h"
#include "core/protocol/config.h"
#include "core/protocol/lessons.h"
#include "tests/app/driver.h"
#include "tests/support/reviewing.h"

namespace bazilion::testing {

class UndoPagesTest : public QObject {
    Q_OBJECT

private slots:
    void theCardAndTheDiffViewerUndoATurn() {
        ChatFixture chat;
        putFile(chat.project / "total.ts", "floor\n");
        chat.runTool("bash", {{"command", "echo round > total.ts; echo test > '<b>.ts'"}});
        Desktop desktop(chat.service.home);
        desktop.awaitPageText("2 files changed");
        desktop.awaitPageText("<b>.ts");
        desktop.clickInPage(".changes .undo");
        desktop.awaitText("chatNotice", "Put back 2 files as before that turn?");
        desktop.click("chatNoticeAction");
        desktop.awaitScript("document.querySelector('.changes.undone') !== null");
        QCOMPARE(fileBytes(chat.project / "total.ts"), "floor\n");
        desktop.clickInPage(".changes .redo");
        desktop.awaitText("chatNotice", "Take back that undo");
        desktop.click("chatNoticeAction");
        desktop.awaitScript("document.querySelector('.changes.undone') === null");

        desktop.clickInPage(".changes .view-diff");
        desktop.awaitText("diff", "+ test");
        desktop.choose("changedFiles", "total.ts");
        desktop.awaitText("diff", "- floor");
        desktop.click("undoFile");
        desktop.awaitText("pageNotice", "Put back total.ts as it was before?");
        desktop.click("pageNoticeAction");
        desktop.awaitText("pageNotice", "Put back 1 file.");
        QCOMPARE(fileBytes(chat.project / "total.ts") + fileBytes(chat.project / "<b>.ts"), "floor\ntest\n");
        putFile(chat.project / "<b>.ts", "mine");
        desktop.click("undo");
        desktop.awaitText("pageNotice", "have changed since: <b>.ts");
    }

    void undoNamesTwentyChangedFilesAndCountsTheRest() {
        ChatFixture chat;
        chat.runTool("bash", {{"command", "touch kept $(seq -f 'mine%02g' 23)"}});
        for (int number = 1; number <= 23; ++number) {
            putFile(chat.project / fmt::format("mine{:02}", number), "mine");
        }
        Desktop desktop(chat.service.home);
        desktop.awaitPageText("24 files changed");
        desktop.clickInPage(".changes .undo");
        desktop.awaitText("chatNotice", "mine20, and 3 more. Put back 1 file");
        desktop.click("chatNoticeAction");
        desktop.awaitText("chatNotice", "Put back 1 file.");
        QVERIFY(!std::filesystem::exists(chat.project / "kept"));
        QCOMPARE(fileBytes(chat.project / "mine23"), "mine");
    }

    void aLessonGoesFromReviewToRevocation() {
        ChatFixture chat;
        proposeInReviews(chat.model, {{"private", "Use tabs."}});
        chat.chat("Always use <b>tabs</b>");
        Desktop desktop(chat.service.home, "/agents/coder/learning");
        desktop.awaitText("lessonEmpty", "No lessons yet");
        desktop.select("reviewEvery", "10");
        QVERIFY(eventually([&] { return chat.service.call(rpc::learningGet, {"coder"}).every == 10; }));
        desktop.click("review");
        desktop.awaitText("attentionDetail", "Always use <b>tabs</b>");
        desktop.open("/attention");
        desktop.fill("lessonText", "Indent with tabs.");
        desktop.click("approve");
        const auto lesson = [&] { return chat.service.call(rpc::lessonList).items.at(0); };
        QVERIFY(eventually([&] { return lesson().status == LessonStatus::Approved; }));
        QCOMPARE(lesson().text, "Indent with tabs.");
        desktop.open("/agents/coder/learning");
        desktop.click("revoke");
        desktop.click("detailNoticeAction");
        desktop.awaitText("attentionDetail", "It does not apply.");
    }

    void aBackupIsMadeAndRestored() {
        ChatFixture chat;
        restartWith(chat.service, {{"BAZILION_BASH_SANDBOX", "docker"}});
        const Scratch folder;
        Desktop desktop(chat.service.home, "/config/backup");
        desktop.fill("backupFolder", folder.path().string());
        desktop.fill("passphrase", "open sesame");
        desktop.click("createBackup");
        desktop.awaitText("backupNotice", "the same passphrase twice");
        desktop.fill("passphraseAgain", "open sesame");
        desktop.click("createBackup");
        desktop.awaitText("backupNotice", "Wrote");
        chat.service.call(rpc::teamAdd, {.slug = "later"});

        desktop.fill("backupFile", std::filesystem::directory_iterator(folder.path())->path().string());
        desktop.fill("restorePassphrase", "wrong");
        desktop.click("restoreBackup");
        desktop.awaitText("restoreNotice", "passphrase does not open");
        desktop.fill("restorePassphrase", "open sesame");
        desktop.click("restoreBackup");
        desktop.awaitText("restoreNotice", "Replace this home");
        desktop.click("restoreNoticeAction");
        desktop.awaitText("restoreNotice", "Restored");
        Client client;
        QVERIFY(eventually([&] { return client.open(chat.service.home).has_value(); }));
        const auto pid = must(client.await(rpc::hello, {protocolVersion})).pid;
        const auto teams = must(client.await(rpc::teamList, {})).items;
        const auto sandbox = must(client.await(rpc::configGet, {"BAZILION_BASH_SANDBOX"})).value;
        must(client.await(rpc::serviceStop, {}));
        QVERIFY(waitForExit(pid, std::chrono::minutes(1)));
        QCOMPARE(std::ssize(teams), 1);
        QCOMPARE(sandbox, "docker");
    }

    void aNewComputerRestoresInPlaceOfTheSetUp() {
        ChatFixture old;
        const auto backup =
            old.service.call(rpc::backupCreate, {.output = old.service.scratch / "backup", .plaintext = true});
        RunningService fresh;
        fresh.start();
        Desktop desktop(fresh.home);
        desktop.click("restoreInstead");
        desktop.click("leaveRestoring");
        desktop.click("restoreInstead");
        desktop.fill("backupFile", backup.path);
        desktop.click("restoreBackup");
        desktop.awaitText("restoreNotice", "Replace this home");
        desktop.click("restoreNoticeAction");
        desktop.awaitText("restoreNotice", "Restored");
        desktop.click("leaveRestoring");
        QVERIFY(eventually([&] { return desktop.window().windowTitle().startsWith("coder"); }));
        Client client;
        must(client.open(fresh.home));
        const auto pid = must(client.await(rpc::hello, {protocolVersion})).pid;
        must(client.await(rpc::serviceStop, {}));
        QVERIFY(waitForExit(pid, std::chrono::minutes(1)));
    }
};

BAZILION_TEST(UndoPagesTest);

} // namespace bazilion::testing

#include "undo_pages_test.moc"
