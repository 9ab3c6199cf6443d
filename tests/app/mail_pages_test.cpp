#include "tests/app/driver.h"
#include "tests/e2e/harness/workstation.h"

namespace bazilion::testing {

class MailPagesTest : public QObject {
    Q_OBJECT

private slots:
    void theInboxShowsUnreadOpenAndWithheldMail() {
        TwoAgents team;
        Desktop desktop(team.service.home, "/agents/reviewer/inbox");
        desktop.awaitText("inboxEmpty", "No mail yet");
        desktop.awaitText("sandboxBanner", "teammates cannot run");
        team.mail("<i>Please</i> look " + std::string(5000, 'x') + " THE END");
        desktop.awaitText("inbox", "<i>Please</i> look");
        desktop.awaitText("inbox", "Unread\nAwaits a reply");
        desktop.click("wholeMail");
        desktop.awaitText("inbox", "THE END");
        team.setEdge("coder", "reviewer", EdgeSetting::None);
        desktop.awaitText("inbox", "Withheld");
        CHECK_LACKS(desktop.text("inbox"), "Please");
    }

    void repliesInAnAgentsNameAndKeepsADeniedText() {
        TwoAgents team;
        const auto asked = team.mail("Is it right?");
        team.setEdge("reviewer", "coder", EdgeSetting::None);
        Desktop desktop(team.service.home, "/agents/reviewer/inbox");
        desktop.click("replyToMail");
        desktop.fill("mailDraft", "It is.");
        desktop.click("sendMail");
        desktop.awaitText("mailResult", "It was not sent");
        QCOMPARE(desktop.text("mailDraft"), "It is.");
        team.setEdge("reviewer", "coder", EdgeSetting::Allow);
        desktop.click("sendMail");
        desktop.awaitText("mailResult", "Delivered to coder");
        QCOMPARE(team.service.call(rpc::inboxList, {"coder"}).items.at(0).replyTo.value(), *asked.messageId);
        desktop.click("inboxFilter2");
        desktop.awaitText("inboxEmpty", "No open hand-off");
    }

    void aSentMailShowsItsOutcomeAndLeadsToItsApproval() {
        TwoAgents team;
        team.setEdge("coder", "reviewer", EdgeSetting::ApprovalRequired);
        team.model.then(Script::calling("send_message", {{"to", "reviewer"}, {"text", "Check the diff"}}))
            .then(Script::answer("Asked"));
        Desktop desktop(team.service.home, "/agents/coder");
        desktop.send("get a review");
        desktop.awaitPageText("held for approval", ".tool.pending .while-pending");
        CHECK_LACKS(desktop.pageText(), "Check the diff");
        desktop.clickInPage(".tool .follow");
        desktop.awaitText("payload", "Check the diff");
        desktop.click("deny");
        desktop.open("/agents/coder");
        desktop.awaitPageText("was held", ".tool:not(.pending) .once-decided");
    }

    void aHeldReplyBecomesTextOnceApproved() {
        TwoAgents team;
        team.setEdge("coder", "user", EdgeSetting::ApprovalRequired);
        team.model.then(Script::answer("The **answer**"));
        Desktop desktop(team.service.home, "/agents/coder");
        desktop.send("tell me");
        desktop.awaitPageText("The reply is held for approval");
        CHECK_LACKS(desktop.pageText(), "answer");
        desktop.clickInPage(".notice .follow");
        desktop.click("approve");
        desktop.awaitGone("approve");
        desktop.open("/agents/coder");
        desktop.awaitPageText("answer", ".text strong");
        QCOMPARE(desktop.pageText(".notice"), "");
    }

    void aWithheldReplyIsOnlyInInspect() {
        TwoAgents team;
        team.setEdge("coder", "user", EdgeSetting::None);
        team.model.then(Script::answer("For the record"));
        Desktop desktop(team.service.home, "/agents/coder");
        desktop.send("tell me");
        desktop.awaitPageText("The reply is withheld", ".notice[data-state=done]");
        CHECK_LACKS(desktop.pageText(), "For the record");
        desktop.clickInPage(".notice .follow");
        desktop.find("inspectedConversation");
        desktop.awaitPageText("For the record");
        QVERIFY(desktop.visible("composer") == nullptr);

        const auto fresh = team.service.call(rpc::conversationNew, {"coder"});
        desktop.click("refreshInspect");
        desktop.select("inspectedConversation", toQString(fresh.id));
        desktop.awaitPageText("Nothing has been said here", "#placeholder");
        desktop.open("/agents/coder/inspect/nonsense");
        desktop.find("inspectNotice");
    }

    void aDeniedMessageStaysInTheDraftAndAHeldOneWaitsInTheQueue() {
        TwoAgents team;
        team.setEdge("user", "coder", EdgeSetting::None);
        Desktop desktop(team.service.home, "/agents/coder");
        desktop.send("hello there");
        desktop.awaitText("chatNotice", "Open the policy");
        QCOMPARE(desktop.text("composer"), "hello there");
        team.setEdge("user", "coder", EdgeSetting::ApprovalRequired);
        desktop.click("send");
        desktop.awaitText("queue", "waits for approval");
        desktop.click("reviewQueued");
        desktop.awaitText("payload", "hello there");
        desktop.click("deny");
        desktop.open("/agents/coder");
        desktop.awaitGone("queue");
        QCOMPARE(team.model.requestCount(), 0U);
    }

    void selectingAWorkingAgentShowsItsTeamWork() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        TwoAgents team;
        team.readySandbox();
        team.setEdge("reviewer", "coder", EdgeSetting::None);
        team.model.then(Script().text("Reading it").hold("never").finish());
        Desktop desktop(team.service.home, "/teams/demo");
        team.mail("Check <b>this</b>");
        desktop.choose("teamList", "reviewer, Working");
        desktop.awaitPageText("Mail from coder", ".mail");
        desktop.awaitPageText("Check <b>this</b>", ".mail");
        desktop.awaitPageText("Reading it");
        desktop.awaitText("chatState", "team work of reviewer");
        QVERIFY(desktop.visible("composer") == nullptr);
        desktop.awaitText("turnBadge", "Protected turn");
        desktop.click("chatStateAction");
        desktop.awaitPageText("What should reviewer work on?", "#placeholder");
        desktop.awaitText("turnBadge", "Local turn");
        desktop.awaitText("chatState", "working in another conversation");
        desktop.click("chatStateAction");
        desktop.click("chatStateSecond");
        desktop.awaitPageText("Stopped");
    }
};

BAZILION_TEST(MailPagesTest);

} // namespace bazilion::testing

#include "mail_pages_test.moc"
