#include "core/protocol/approvals.h"
#include "tests/app/driver.h"
#include "tests/e2e/harness/workstation.h"

#include <QClipboard>

namespace bazilion::testing {

class AttentionPageTest : public QObject {
    Q_OBJECT

private slots:
    void showsAHeldMailAsTextAndApprovesItOnce() {
        TwoAgents team;
        Desktop desktop(team.service.home, "/attention");
        desktop.awaitText("attentionEmpty", "Nothing needs you");
        team.setEdge("coder", "reviewer", EdgeSetting::ApprovalRequired);
        const std::string text = "<b>Ship</b>\u200b it " + std::string(1000000, 'x') + " THE END";
        const auto held = team.mail(text);
        desktop.awaitText("attentionEntry", "Attention, 1");
        desktop.awaitText("teamList", "coder, Mail held");
        desktop.awaitText("payload", "THE END");
        CHECK_CONTAINS(desktop.text("payload"), "<b>Ship</b>‹U+200B› it");
        CHECK_CONTAINS(desktop.text("routeEdges"), "Approval required");
        desktop.click("copyPayload");
        QCOMPARE(QGuiApplication::clipboard()->text().toStdString(), text);

        desktop.click("approve");
        desktop.awaitText("attentionDetail", "Approved and delivered");
        desktop.awaitGone("approve");
        QCOMPARE(team.service.call(rpc::inboxList, {"reviewer"}).items.size(), 1U);
        desktop.click("attentionFilter1");
        desktop.awaitText("attentionList", "Delivered");
        QCOMPARE(team.service.call(rpc::approvalGet, {*held.approvalId}).status, ApprovalStatus::Delivered);
    }

    void theKeysDecideOnlyWhatIsInView() {
        TwoAgents team;
        team.setEdge("coder", "reviewer", EdgeSetting::ApprovalRequired);
        const auto first = team.mail("first");
        const auto second = team.mail("second");
        const auto status = [&](const MailReceipt& held) {
            return team.service.call(rpc::approvalGet, {*held.approvalId}).status;
        };
        Desktop desktop(team.service.home, "/approvals");
        desktop.awaitText("payload", "second");
        desktop.press("attentionList", Qt::Key_Down);
        desktop.awaitText("payload", "first");
        const auto third = team.mail("third");
        desktop.awaitText("attentionList", "To decide 3");
        desktop.press("attentionList", Qt::Key_Return, Qt::ControlModifier);
        desktop.awaitText("attentionList", "To decide 2");
        desktop.awaitGone("approve");
        desktop.press("attentionList", Qt::Key_Return, Qt::ControlModifier);

        desktop.choose("attentionList", "third");
        desktop.awaitText("payload", "third");
        desktop.click("deny");
        desktop.awaitGone("deny");
        desktop.open(approvalRoute(*second.approvalId));
        desktop.click("cancelApproval");
        desktop.awaitGone("cancelApproval");
        QCOMPARE(status(first), ApprovalStatus::Delivered);
        QCOMPARE(status(second), ApprovalStatus::Cancelled);
        QCOMPARE(status(third), ApprovalStatus::Denied);
    }

    void explainsAnApprovalWhoseEdgeIsGoneOrThatDoesNotExist() {
        TwoAgents team;
        team.setEdge("coder", "reviewer", EdgeSetting::ApprovalRequired);
        team.mail("too late");
        const auto item = team.service.call(rpc::attentionList).items.at(0);
        Desktop desktop(team.service.home, "/attention/" + toQString(item.id));
        desktop.awaitText("payload", "too late");
        team.setEdge("coder", "reviewer", EdgeSetting::None);
        desktop.click("approve");
        desktop.awaitText("attentionDetail", "Delivery failed");
        desktop.find("detailNotice");
        QVERIFY(team.service.call(rpc::inboxList, {"reviewer"}).items.empty());
        desktop.click("showInPolicy");
        QVERIFY(desktop.window().windowTitle().startsWith("demo"));
        desktop.open("/approvals/nonsense");
        desktop.awaitText("attentionDetail", "cannot be shown");
    }

    void decidesADangerousCommand() {
        ChatFixture chat;
        chat.model.then(Script::calling("bash", {{"command", "touch ran; git reset --hard"}}))
            .then(Script::answer("Gone"));
        Desktop desktop(chat.service.home, "/agents/coder");
        desktop.send("tidy up");
        desktop.choose("attentionEntry", "Attention, 1");
        desktop.awaitText("payload", "touch ran; git reset --hard");
        QVERIFY(!std::filesystem::exists(chat.project / "ran"));
        desktop.click("runOnce");
        desktop.awaitText("attentionEmpty", "Nothing needs you");
        QVERIFY(eventually([&] { return std::filesystem::exists(chat.project / "ran"); }));
    }

    void extendsAndStopsAChain() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        TwoAgents team;
        team.readySandbox();
        team.service.call(rpc::configSet, {"BAZILION_AGENT_LOOP_MAX_MESSAGES", "2"});
        // Each mails the other whenever it is woken.
        team.model.otherwise([](const std::string& body) {
            const auto last = Json::parse(body).at("messages").back();
            if (last.at("role") == "tool") {
                return Script::answer("NO_REPLY");
            }
            const bool isReviewer = last.dump().contains("for-reviewer");
            return Script::calling("send_message", {{"to", isReviewer ? "coder" : "reviewer"},
                                                    {"text", isReviewer ? "for-coder" : "for-reviewer"}});
        });
        const auto mails = [&] { return team.service.call(rpc::inboxList, {"reviewer"}).items.size(); };
        Desktop desktop(team.service.home, "/attention");
        team.mail("for-reviewer");
        desktop.choose("attentionList", "reached its limit");
        QCOMPARE(mails(), 1U);
        desktop.click("extendChain");
        QVERIFY(eventually([&] { return mails() == 2; }));
        desktop.choose("attentionList", "reached its limit");
        desktop.awaitText("attentionDetail", "Messages so far: 4");
        desktop.click("stopChain");
        desktop.awaitGone("stopChain");
        QCOMPARE(mails(), 2U);
    }

    void acknowledgesNotices() {
        TwoAgents team;
        team.mail("look at this");
        Desktop desktop(team.service.home, "/attention");
        desktop.awaitText("attentionDetail", "reviewer could not start");
        team.service.call(rpc::mailSend, {"reviewer", "coder", "and you"});
        desktop.choose("attentionList", "coder could not start");
        desktop.click("acknowledge");
        desktop.awaitText("attentionList", "Notices 1");
        desktop.click("headingAction");
        desktop.awaitText("attentionEmpty", "Nothing needs you");
        QVERIFY(team.service.call(rpc::attentionList).items.empty());
    }

    void retriesAFailedBackgroundTurn() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        TwoAgents team;
        team.readySandbox();
        team.setEdge("reviewer", "coder", EdgeSetting::None);
        team.model.then(Script::refusal(400, "no luck")).then(Script::answer("Second try"));
        team.mail("look at this");
        Desktop desktop(team.service.home, "/attention");
        desktop.choose("attentionList", "reviewer failed");
        desktop.awaitText("payload", "no luck");
        desktop.click("retry");
        QVERIFY(eventually([&] { return team.model.requestCount() == 2; }));
    }
};

BAZILION_TEST(AttentionPageTest);

} // namespace bazilion::testing

#include "attention_page_test.moc"
