#include "core/protocol/approvals.h"
#include "core/protocol/mail.h"
#include "tests/app/editor_driver.h"

#include <QAbstractItemView>
#include <QWindow>

#include <qtestkeyboard.h>
#include <qtestmouse.h>

namespace bazilion::testing {

class PolicyEditorTest : public QObject {
    Q_OBJECT

    using Lines = std::vector<std::string>;

    /// "coder" talks with the user, and "tester" has no edge.
    struct Pair : ChatFixture {
        Pair() {
            service.call(rpc::agentSpawn,
                         {.profile = "default", .team = "demo", .name = "tester", .placement = Placement::Isolated});
        }

        Policy policy() { return service.call(rpc::policyGet, {"demo"}); }
        Verdict verdict(const std::string& source, const std::string& target) {
            return service.call(rpc::policyEvaluate, {"demo", source, target}).decision;
        }
        MailReceipt mail(const std::string& text) { return service.call(rpc::mailSend, {"coder", "tester", text}); }
        void setEdge(EdgeSetting posture) {
            service.call(rpc::policySetEdge, {"demo", "agent:coder", "agent:tester", posture});
        }
    };

    static constexpr auto route = "/teams/demo/policy";

private slots:
    void drawsChangesUndoesAndSavesAnEdge() {
        Pair team;
        const auto revision = team.policy().revision;
        QCOMPARE(team.mail("before").status, MailStatus::Denied);
        EditorDesktop desktop(team.service.home, route);
        desktop.drawEdge("coder", "tester");
        desktop.awaitText("selection", "coder → tester\nAdded");
        desktop.click("approvalRequired");
        desktop.awaitText("selection", "waits until you approve it");
        desktop.key(Qt::Key_Z, Qt::ControlModifier);
        desktop.awaitText("selection", "passes at once");
        desktop.key(Qt::Key_Z, Qt::ControlModifier);
        desktop.awaitGone("review");
        desktop.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        desktop.click("redo");
        desktop.awaitText("replay", "decides 1 of 1 attempt");
        QCOMPARE(team.verdict("agent:coder", "agent:tester"), Verdict::Deny);

        desktop.key(Qt::Key_S, Qt::ControlModifier);
        desktop.awaitText("differences", "coder → tester\nAdded: Approval required");
        desktop.key(Qt::Key_Return);
        desktop.awaitText("policyStanding", fmt::format("revision {}", revision + 1));
        desktop.awaitGone("review");
        QCOMPARE(team.mail("after").status, MailStatus::Held);
    }

    void drawsNoEdgeThatThePolicyCannotHave() {
        Pair team;
        EditorDesktop desktop(team.service.home, route);
        const auto before = desktop.draftEdges();
        desktop.drawEdge("You", "Outside");
        desktop.drawEdge("tester", "tester");
        desktop.drawEdge("You", "coder");
        QCOMPARE(desktop.draftEdges(), before);
        QVERIFY(!desktop.model().undoStack().canUndo());
    }

    void keepsTheDraftThroughAConflictFromTheCommandLine() {
        Pair team;
        EditorDesktop desktop(team.service.home, route);
        desktop.drawEdge("coder", "tester", Qt::ShiftModifier);
        desktop.click("review");
        QProcess cli;
        cli.setProcessEnvironment(environmentFor(team.service.home));
        cli.start(
            QString::fromStdString(builtProgram("bazilion")),
            {"team", "policy", "set", "demo", "--source", "user", "--target", "agent:tester", "--posture", "allow"});
        // No event is handled meanwhile, so the window saves without knowing.
        QVERIFY(cli.waitForFinished(60000));
        QVERIFY2(cli.exitCode() == 0, cli.readAllStandardError());
        QTest::mouseClick(desktop.visible("sheetAction"), Qt::LeftButton);
        desktop.awaitText("theirDifferences", "You → tester");
        QCOMPARE(team.verdict("agent:coder", "agent:tester"), Verdict::Deny);

        desktop.key(Qt::Key_Escape);
        desktop.awaitGone("sheet");
        desktop.awaitText("editorStatus", "is kept");
        desktop.click("resolve");
        desktop.click("sheetAction");
        desktop.saveDraft();
        QCOMPARE(team.verdict("agent:coder", "agent:tester"), Verdict::ApprovalRequired);
        QCOMPARE(team.verdict("user", "agent:tester"), Verdict::Allow);
    }

    void keepsTheDraftThroughRestarts() {
        Pair team;
        EditorDesktop(team.service.home, route).drawEdge("tester", "Outside");
        EditorDesktop desktop(team.service.home, route);
        desktop.awaitText("policyStanding", "Policy enforced");
        desktop.awaitText("editorStatus", "1 added");
        team.service.stop();
        desktop.awaitText("editorStatus", "until the service is back");
        QVERIFY(!desktop.find("review")->isEnabled());
        team.service.start();
        desktop.saveDraft();
        QCOMPARE(team.verdict("agent:tester", "outside"), Verdict::Allow);
    }

    void movesSeveralNodesAsOneStepAndMakesNoRevision() {
        Pair team;
        const auto revision = team.policy().revision;
        EditorDesktop desktop(team.service.home, route);
        const auto coder = desktop.node("coder");
        const auto tester = desktop.node("tester");
        const auto before = desktop.model().places();
        desktop.clickAt(desktop.pointOf("coder"));
        desktop.clickAt(desktop.pointOf("tester"), Qt::ShiftModifier);
        desktop.drag(desktop.pointOf("coder"), desktop.pointOf("coder") + QPoint(60, 20));
        const auto after = desktop.model().places();
        QVERIFY(after.at(coder).x() > before.at(coder).x());
        QCOMPARE(after.at(tester) - before.at(tester), after.at(coder) - before.at(coder));
        QVERIFY(eventually([&] { return graph::toPlaces(team.policy().positions) == after; }));
        QCOMPARE(team.policy().revision, revision);
        QVERIFY(desktop.visible("review") == nullptr);

        desktop.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desktop.model().places() == before);
        desktop.click("redo");
        QVERIFY(eventually([&] { return graph::toPlaces(team.policy().positions) == after; }));
        EditorDesktop again(team.service.home, route);
        QVERIFY(again.model().places() == after);
        again.click("arrange");
        QVERIFY(again.model().places() == before);
    }

    void pansZoomsFitsAndSelectsWithABand() {
        Pair team;
        EditorDesktop desktop(team.service.home, route);
        const auto fitted = desktop.pointOf("coder");
        const auto corner = desktop.canvas().mapTo(&desktop.window(), QPoint(3, 3));
        desktop.drag(corner, corner + QPoint(30, 10));
        QCOMPARE(desktop.pointOf("coder"), fitted + QPoint(30, 10));
        desktop.key(Qt::Key_0);
        desktop.click("zoomIn");
        desktop.awaitText("zoomLevel", "125%");
        desktop.key(Qt::Key_F);
        QCOMPARE(desktop.pointOf("coder"), fitted);

        desktop.drag(corner, corner + QPoint(desktop.canvas().width() - 6, desktop.canvas().height() - 6),
                     Qt::ShiftModifier);
        desktop.awaitText("selection", "6 selected");
        desktop.key(Qt::Key_Delete);
        QCOMPARE(desktop.draftEdges(), Lines{});
        desktop.awaitText("editorStatus", "2 removed");
        QCOMPARE(desktop.canvas().scene().edges().front().edit, graph::Edit::Removed);
        desktop.click("discard");
        QCOMPARE(desktop.draftEdges(), (Lines{"You → coder: allow", "coder → You: allow"}));
    }

    void editsTheGraphByKeyboard() {
        Pair team;
        EditorDesktop desktop(team.service.home, route);
        desktop.model();
        desktop.canvas().setFocus();
        desktop.key(Qt::Key_N);
        desktop.key(Qt::Key_N);
        desktop.key(Qt::Key_E);
        desktop.key(Qt::Key_Space);
        QCOMPARE(desktop.draftEdges(), (Lines{"You → coder: allow", "coder → You: approval_required"}));

        desktop.key(Qt::Key_N);
        auto* recipients = desktop.find<Select>("connectTo");
        recipients->setFocus();
        desktop.key(Qt::Key_Down);
        QVERIFY(recipients->view()->isVisible());
        QCOMPARE(recipients->currentIndex(), -1);
        QTest::keyClick(recipients->view(), Qt::Key_Home);
        QTest::keyClick(recipients->view(), Qt::Key_Return);
        QVERIFY(eventually([&] {
            desktop.window().activateWindow();
            return desktop.window().isActiveWindow();
        }));
        desktop.awaitText("selection", "You → tester\nAdded");
        desktop.clickAt(desktop.pointOf("coder"));
        desktop.key(Qt::Key_Return);
        desktop.awaitPageText("What should coder work on?", "#placeholder");
    }

    void escapeGivesUpADrag() {
        Pair team;
        EditorDesktop desktop(team.service.home, route);
        const auto start = desktop.pointOf("tester");
        auto* window = desktop.window().windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, start);
        QTest::mouseMove(window, start + QPoint(70, 0));
        QVERIFY(desktop.pointOf("tester") != start);
        desktop.key(Qt::Key_Escape);
        QTest::mouseRelease(window, Qt::LeftButton, {}, start + QPoint(70, 0));
        QCOMPARE(desktop.pointOf("tester"), start);
        QVERIFY(!desktop.model().undoStack().canUndo());
    }

    void editsTheSameDraftInTheMatrixByKeyboard() {
        Pair team;
        EditorDesktop desktop(team.service.home, route);
        desktop.drawEdge("coder", "tester");
        desktop.click("showMatrix");
        desktop.key(Qt::Key_Space);
        desktop.key(Qt::Key_Right);
        desktop.key(Qt::Key_A);
        desktop.key(Qt::Key_Down);
        desktop.key(Qt::Key_R);
        desktop.clickAt(desktop.pointOfCell("coder", "You"));
        desktop.key(Qt::Key_Delete);
        desktop.clickAt(desktop.pointOfCell("You", "Outside"));
        desktop.key(Qt::Key_A);
        QCOMPARE(desktop.draftEdges(),
                 (Lines{"You → coder: allow", "coder → Outside: allow", "coder → tester: approval_required",
                        "tester → Outside: approval_required"}));
    }

    void warnsMendsAndChecksARouteUnderTheDraft() {
        Pair team;
        team.service.call(rpc::teamAdd, {"support"});
        const auto triage = team.service.call(
            rpc::agentSpawn, {.profile = "default", .team = "support", .name = "triage", .placement = Placement::Open});
        EditorDesktop desktop(team.service.home, route);
        desktop.awaitText("warnings", "Nobody can reach tester");
        desktop.click("mendWarning");
        desktop.awaitText("warnings", "tester cannot reply to you");
        desktop.click("mendWarning");
        desktop.awaitText("warnings", "None.");

        desktop.select("routeSource", toQString(team.agent.id));
        desktop.select("routeTarget", toQString(triage.id));
        desktop.awaitText("routeResult", "Blocked\ncoder → Outside\ndemo\nNo edge\nOutside → triage\nsupport\nAllow");
        desktop.drawEdge("coder", "Outside");
        desktop.awaitText("routeResult", "Allowed");
        desktop.awaitText("warnings", "coder → Outside has no approval");
        desktop.click("mendWarning");
        desktop.awaitText("routeResult", "Held for approval");
    }

    void viewsComparesAndRestoresARevision() {
        Pair team;
        team.setEdge(EdgeSetting::Allow);
        team.setEdge(EdgeSetting::ApprovalRequired);
        const auto present = team.policy().revision;
        EditorDesktop desktop(team.service.home, route);
        desktop.click("history");
        desktop.awaitText("comparison", "coder → tester\nChanged from Allow to Approval required");
        desktop.awaitText("revisions", "Added coder → tester");
        desktop.key(Qt::Key_Down);
        desktop.awaitText("comparison", "Added: Allow");
        desktop.select("compareWith", QString::number(present));
        desktop.awaitText("comparison", "Changed from Approval required to Allow");
        desktop.select("compareWith", "");
        desktop.awaitText("editorStatus", "As it was saved");
        QCOMPARE(desktop.find<graph::Canvas>("pastCanvas")->scene().edges().size(), 3U);
        desktop.click("restore");
        desktop.click("sheetAction");
        desktop.awaitText("policyStanding", fmt::format("revision {}", present + 1));
        QCOMPARE(team.verdict("agent:coder", "agent:tester"), Verdict::Allow);
    }

    void showsBlockedAndHeldMailAndDecidesItOnItsEdge() {
        Pair team;
        EditorDesktop desktop(team.service.home, route);
        const policy::Ends ends{desktop.node("coder"), desktop.node("tester")};
        const auto badge = [&] {
            const auto* edge = desktop.canvas().scene().find(ends);
            return edge != nullptr && edge->badge ? edge->badge->text : QString();
        };
        team.mail("lost");
        QVERIFY(eventually([&] { return desktop.canvas().isAnimating(); }));
        QVERIFY(eventually([&] { return badge() == "1 blocked"; }));
        QVERIFY(eventually([&] { return !desktop.canvas().isAnimating(); }));

        team.setEdge(EdgeSetting::ApprovalRequired);
        const auto first = team.mail("<b>Ship</b> it");
        const auto second = team.mail("Drop the tables\u200B");
        QVERIFY(eventually([&] { return badge() == "2 held"; }));
        QVERIFY(eventually([&] { return desktop.canvas().scene().find(ends.first)->look.status == "Mail held"; }));
        desktop.clickAt(desktop.pointOf("coder", "tester"));
        desktop.awaitText("heldCard", "<b>Ship</b> it");
        desktop.clickAt(desktop.middleOf("approveHeld"));
        desktop.awaitText("heldCard", "Drop the tables‹U+200B›");
        for (const auto type : {QEvent::MouseButtonDblClick, QEvent::MouseButtonRelease}) {
            QMouseEvent secondClick(type, QPointF(8, 8), QPointF(), Qt::LeftButton, Qt::NoButton, Qt::NoModifier);
            QCoreApplication::sendEvent(desktop.find("approveHeld"), &secondClick);
        }
        desktop.click("denyHeld");
        desktop.awaitGone("heldCard");
        QCOMPARE(team.service.call(rpc::approvalGet, {first.approvalId.value()}).status, ApprovalStatus::Delivered);
        QCOMPARE(team.service.call(rpc::approvalGet, {second.approvalId.value()}).status, ApprovalStatus::Denied);
    }

    void theMatrixLeadsToWhatAnEdgeHolds() {
        Pair team;
        team.service.call(rpc::policySetEdge, {"demo", "agent:coder", "agent:tester", EdgeSetting::ApprovalRequired});
        team.service.call(rpc::mailSend, {"coder", "tester", "Ship it"});
        EditorDesktop desktop(team.service.home, route);
        desktop.click("showMatrix");
        desktop.clickAt(desktop.pointOfCell("coder", "tester"));
        desktop.click("decideSelected");
        QVERIFY(desktop.window().windowTitle().startsWith("Attention"));
    }

    void followsMembersUnderADraft() {
        Pair team;
        EditorDesktop desktop(team.service.home, route);
        desktop.drawEdge("coder", "tester");
        desktop.drawEdge("coder", "Outside");
        team.service.call(rpc::agentEdit, {.agent = "coder", .name = "ada"});
        desktop.awaitText("selection", "ada → Outside");
        team.service.call(rpc::agentDelete, {"tester"});
        desktop.click("resolve");
        desktop.click("sheetAction");
        desktop.saveDraft();
        QCOMPARE(desktop.draftEdges(), (Lines{"You → ada: allow", "ada → Outside: allow", "ada → You: allow"}));
    }

    void turnsEnforcementOn() {
        Pair team;
        team.service.call(rpc::configSet, {"BAZILION_TEAM_POLICY_ENFORCEMENT", "off"});
        EditorDesktop desktop(team.service.home, route);
        desktop.awaitText("enforcement", "Enforcement is off");
        desktop.select("routeSource", toQString(team.agent.id));
        desktop.select("routeTarget", "outside_team");
        desktop.awaitText("routeResult", "Until then it passes");
        desktop.click("enforcementAction");
        desktop.awaitGone("enforcement");
        QVERIFY(eventually([&] { return !desktop.text("routeResult").contains("Until then"); }));
        QVERIFY(team.policy().enforced);
    }

    void exportsAndImportsThePolicy() {
        Pair team;
        team.setEdge(EdgeSetting::ApprovalRequired);
        const auto file = team.service.scratch / "policy.json";
        EditorDesktop desktop(team.service.home, route);
        desktop.chooseInMenu("policyMenu", "Export");
        desktop.chooseFile(file);
        desktop.awaitText("editorNotice", "Saved as");

        putFile(team.service.scratch / "bad.json",
                toQString(fileBytes(file)).replace("approval_required", "sometimes").toStdString());
        desktop.chooseInMenu("policyMenu", "Import");
        desktop.chooseFile(team.service.scratch / "bad.json");
        desktop.awaitText("editorNotice", "posture");

        team.setEdge(EdgeSetting::None);
        desktop.chooseInMenu("policyMenu", "Import");
        desktop.chooseFile(file);
        desktop.awaitText("differences", "Added: Approval required");
        desktop.awaitText("sheetNotice", "another revision");
        QCOMPARE(team.verdict("agent:coder", "agent:tester"), Verdict::Deny);
        desktop.click("sheetAction");
        desktop.awaitGone("sheet");
        QCOMPARE(team.verdict("agent:coder", "agent:tester"), Verdict::ApprovalRequired);
    }
};

BAZILION_TEST(PolicyEditorTest);

} // namespace bazilion::testing

#include "policy_editor_test.moc"
