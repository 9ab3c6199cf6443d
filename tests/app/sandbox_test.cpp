#include "tests/app/driver.h"
#include "tests/e2e/harness/workstation.h"

#include <qtestdata.h>
#include <qtestkeyboard.h>

namespace bazilion::testing {

class SandboxTest : public QObject {
    Q_OBJECT

    static void askToReset(ChatFixture& chat, Desktop& desktop) {
        chat.model.then(Script::calling("bash", {{"command", "echo '<i>go</i>' > ran; git -C nowhere reset --hard"}}))
            .then(Script::answer("Over"));
        desktop.send("Clean up");
        desktop.awaitPageText("echo '<i>go</i>' > ran; git -C nowhere reset --hard", ".request pre");
    }

private slots:
    void aDangerousCommandRunsOnlyWhenAllowed_data() {
        QTest::addColumn<QString>("decision");
        for (const auto* decision : {"once", "turn", "deny"}) {
            QTest::newRow(decision) << QString(decision);
        }
    }

    void aDangerousCommandRunsOnlyWhenAllowed() {
        QFETCH(const QString, decision);
        ChatFixture chat;
        Desktop desktop(chat.service.home);
        askToReset(chat, desktop);
        desktop.awaitText("teamList", "coder, Needs you");
        CHECK_CONTAINS(desktop.pageText(".request mark"), "reset --hard");
        CHECK_CONTAINS(desktop.pageText(".request"), "Expires in");
        CHECK_CONTAINS(desktop.pageText(".place"), "Runs on this computer");
        QVERIFY(!std::filesystem::exists(chat.project / "ran"));

        desktop.clickInPage(".request button." + decision);
        desktop.awaitPageText("Over", ".text");
        QCOMPARE(desktop.pageText(".request"), "");
        QCOMPARE(std::filesystem::exists(chat.project / "ran"), decision != "deny");
    }

    void theKeyboardAloneReachesTheCard() {
        ChatFixture chat;
        Desktop desktop(chat.service.home);
        askToReset(chat, desktop);
        desktop.press("composer", Qt::Key_Backtab, Qt::ShiftModifier);
        QVERIFY(desktop.find("attach")->hasFocus());
        desktop.press("attach", Qt::Key_Backtab, Qt::ShiftModifier);
        desktop.awaitScript("document.activeElement.matches('button.deny')");
        QTest::keyClick(desktop.window().focusWidget(), Qt::Key_Space);
        desktop.awaitPageText("Over", ".text");
        QVERIFY(!std::filesystem::exists(chat.project / "ran"));
    }

    void tabGoesFromAFreshPageIntoItsBody() {
        const ChatFixture chat;
        Desktop desktop(chat.service.home, "/config/sandbox");
        desktop.find("BAZILION_PROTECTED_SANDBOX");
        auto* page = desktop.window().focusWidget();
        QTest::keyClick(page, Qt::Key_Tab);
        const auto* first = desktop.window().focusWidget();
        QVERIFY(first != page && page->isAncestorOf(first));
        QVERIFY(!first->objectName().startsWith("tab"));
    }

    void theCardOutlivesTheWindowsPageAndGoesWhenAnotherClientDecides() {
        ChatFixture chat;
        chat.service.call(rpc::agentSpawn, {.profile = "default", .team = "demo", .name = "reviewer"});
        Desktop desktop(chat.service.home, "/agents/coder");
        askToReset(chat, desktop);
        desktop.choose("teamList", "reviewer");
        desktop.awaitPageText("What should reviewer", "#placeholder");
        desktop.choose("teamList", "Needs you");
        desktop.awaitPageText("Run this command?");
        chat.service.call(rpc::commandDecide,
                          {chat.service.call(rpc::commandList).items.at(0).id, CommandDecision::Deny});
        desktop.awaitScript("!document.querySelector('.request')");
    }

    void aProtectedTurnIsParkedUntilItsSandboxIsReady() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        ChatFixture chat;
        Desktop desktop(chat.service.home);
        desktop.awaitText("turnBadge", "Local turn");
        desktop.awaitText("serviceStatus", "no sandbox");
        desktop.click("serviceStatus");
        desktop.awaitText("readiness", "Docker is not ready");
        desktop.fill("BAZILION_PUBLIC_ORIGIN", "https://agents.example.com");
        desktop.press("BAZILION_PUBLIC_ORIGIN", Qt::Key_Return);
        desktop.choose("teamList", "coder");
        desktop.awaitText("turnBadge", "Protected turn");

        desktop.send("Where are you?");
        desktop.awaitText("queue", "Parked");
        CHECK_CONTAINS(desktop.text("queue"), "Docker");
        desktop.click("retryQueued");
        desktop.awaitScript("!document.querySelector('.user')");
        desktop.awaitText("teamList", "coder, Parked");
        QCOMPARE(chat.model.requestCount(), 0U);

        chat.model.then(Script::answer("In the sandbox"));
        desktop.click("serviceStatus");
        desktop.select("BAZILION_PROTECTED_SANDBOX", "bubblewrap");
        desktop.awaitText("readiness", "Bubblewrap is ready");
        desktop.awaitText("serviceStatus", "sandbox ready");
        desktop.choose("teamList", "coder");
        desktop.awaitPageText("In the sandbox");
    }

    void triesACommandWithATeamsToolchain() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        ChatFixture chat;
        const Scratch toolchain;
        putFile(toolchain / "bin/greet", "#!/bin/sh\necho hello from the toolchain\n");
        std::filesystem::permissions(toolchain / "bin/greet", std::filesystem::perms::owner_all);
        chat.service.call(rpc::configSet, {"BAZILION_PROTECTED_SANDBOX", "bubblewrap"});
        Desktop desktop(chat.service.home, "/teams/demo/sandbox");
        desktop.fill("command", "greet");
        desktop.click("tryCommand");
        desktop.awaitText("trial", "exit code 127");
        desktop.fill("toolchainFolder", toolchain.path().string());
        desktop.click("addToolchain");
        desktop.fill("image", "shop:1");
        desktop.click("tryCommand");
        desktop.awaitText("trialOutput", "hello from the toolchain");
        QCOMPARE(chat.service.call(rpc::teamGet, {"demo"}).sandboxImage.value(), "shop:1");
    }

    void theToolsPageShowsEachRoute() {
        const ChatFixture chat;
        Desktop desktop(chat.service.home);
        desktop.click("tab7");
        desktop.awaitText("chatTools", "Local turn");
        desktop.awaitText("unattendedTools", "Protected turn");
        CHECK_CONTAINS(desktop.text("chatTools"), "bash");
    }
};

BAZILION_TEST(SandboxTest);

} // namespace bazilion::testing

#include "sandbox_test.moc"
