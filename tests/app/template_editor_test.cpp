#include "tests/app/editor_driver.h"

namespace bazilion::testing {

class TemplateEditorTest : public QObject {
    Q_OBJECT

    using Lines = std::vector<std::string>;

    struct Workshop : ChatFixture {
        Workshop() {
            service.call(rpc::profileCreate, {.id = "writer", .model = "fake:m", .name = "Ghostwriter"});
            service.call(rpc::profileCreate, {.id = "critic", .model = "fake:m", .name = "Harsh critic"});
        }

        void saveDuo() {
            service.call(rpc::templateSave,
                         {"duo",
                          0,
                          {.name = "Duo",
                           .roster = {{"a", "writer"}, {"b", "critic"}},
                           .edges = {Edge::between(Node::slot("a"), Node::slot("b"), Posture::ApprovalRequired)}}});
        }

        TeamTemplate stored(const std::string& id) { return service.call(rpc::templateGet, {id}); }

        Lines rosterOf(const std::string& id) {
            Lines names;
            for (const auto& slot : stored(id).design.roster) {
                names.push_back(slot.name());
            }
            return names;
        }
    };

private slots:
    void remembersPositionsWithoutARevision() {
        Workshop shop;
        shop.saveDuo();
        EditorDesktop desktop(shop.service.home, "/templates/teams/duo");
        const auto before = toJson(shop.stored("duo").positions);
        desktop.drag(desktop.pointOf("writer"), desktop.pointOf("writer") + QPoint(-40, 30));
        QVERIFY(eventually([&] { return toJson(shop.stored("duo").positions) != before; }));
        QCOMPARE(shop.stored("duo").revision, 1);
        EditorDesktop second(shop.service.home, "/templates/teams/duo");
        QVERIFY(second.model().places() == desktop.model().places());
    }

    void theKeyboardStepsOverTheEdgesOfARemovedSlot() {
        Workshop shop;
        const graph::Ends kept{Node::slot("b"), Node::user()};
        shop.service.call(rpc::templateSave, {"duo",
                                              0,
                                              {.name = "Duo",
                                               .roster = {{"a", "writer"}, {"b", "critic"}},
                                               .edges = {Edge::between(Node::user(), Node::slot("a"), Posture::Allow),
                                                         Edge::between(kept.first, kept.second, Posture::Allow)}}});
        EditorDesktop desktop(shop.service.home, "/templates/teams/duo");
        desktop.clickAt(desktop.pointOf("writer"));
        desktop.key(Qt::Key_Delete);
        desktop.key(Qt::Key_E);
        QVERIFY(desktop.model().selection().edges.contains(kept));
    }

    void buildsATemplateFromNothingAndSpawnsIt() {
        Workshop shop;
        const auto project = shop.service.scratch / "novel";
        std::filesystem::create_directory(project);
        EditorDesktop desktop(shop.service.home, "/templates/teams");
        desktop.click("designListAdd");
        desktop.drag(desktop.pointOfRow("profiles", "Ghostwriter"), desktop.middleOf("dropZone"));
        desktop.drag(desktop.pointOfRow("profiles", "Harsh critic"), desktop.pointOf("writer") + QPoint(60, 75));
        desktop.click("arrange");
        desktop.drawEdge("writer", "critic", Qt::ShiftModifier);
        desktop.click("reverseEdge");

        desktop.clickAt(desktop.pointOf("critic"));
        desktop.fill("slotName", "editor");
        desktop.select("slotReasoning", "high");
        desktop.click("tab1");
        desktop.fill("userMd", "Write for children.");
        desktop.click("tab0");
        desktop.click("review");
        desktop.click("sheetAction");
        desktop.awaitText("sheetNotice", "a name");
        desktop.fill("templateName", "Book club");
        desktop.key(Qt::Key_Return);
        desktop.awaitText("templateRevision", "Revision 1");
        QCOMPARE(shop.rosterOf("book-club"), (Lines{"writer", "editor"}));
        QCOMPARE(shop.stored("book-club").design.userMd.value(), "Write for children.");

        desktop.click("spawn");
        desktop.fill("teamName", "First Novel");
        desktop.fill("folder", project.string());
        desktop.awaitText("spawnPreview", "first-novel");
        desktop.awaitText("spawnPreview", "editor (approval)");
        desktop.click("spawnNow");
        desktop.awaitPageText("What should writer work on?", "#placeholder");
        const auto team = shop.service.call(rpc::teamGet, {"first-novel"});
        QCOMPARE(team.name, "First Novel");
        QCOMPARE(team.root, project.string());
        QCOMPARE(shop.service.call(rpc::agentGet, {"first-novel/editor"}).reasoning, Reasoning::High);
        QCOMPARE(shop.service.call(rpc::policyEvaluate, {"first-novel", "agent:writer", "agent:editor"}).decision,
                 Verdict::ApprovalRequired);
    }

    void ordersTheRosterByMouseAndKeyboard() {
        Workshop shop;
        shop.saveDuo();
        EditorDesktop desktop(shop.service.home, "/templates/teams/duo");
        desktop.window().resize(1270, 800);
        desktop.drag(desktop.pointOfRow("roster", "critic"), desktop.pointOfRow("roster", "writer", 0.1));
        desktop.awaitText("roster", "1, critic");
        desktop.fill("profileFilter", "ghost");
        desktop.key(Qt::Key_Return);
        desktop.awaitText("roster", "3, writer-2");
        desktop.find("roster")->setFocus();
        desktop.key(Qt::Key_Up, Qt::AltModifier);
        desktop.awaitText("roster", "2, writer-2");
        desktop.key(Qt::Key_Down);
        desktop.key(Qt::Key_Delete);
        QCOMPARE(desktop.draftEdges(), Lines{});
        desktop.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desktop.draftEdges(), Lines{"writer → critic: approval_required"});
        desktop.saveDraft();
        QCOMPARE(shop.rosterOf("duo"), (Lines{"critic", "writer-2", "writer"}));

        desktop.click("history");
        desktop.awaitText("comparison", "writer-2");
        desktop.clickAt(desktop.pointOfRow("revisions", "1, Created"));
        desktop.click("restore");
        desktop.click("sheetAction");
        desktop.awaitText("templateRevision", "Revision 3");
        QCOMPARE(shop.rosterOf("duo"), (Lines{"writer", "critic"}));
    }

    void keepsARefusedDraftAndAppliesItOverANewerRevision() {
        Workshop shop;
        shop.saveDuo();
        EditorDesktop desktop(shop.service.home, "/templates/teams/duo");
        desktop.clickAt(desktop.pointOf("writer"));
        desktop.fill("slotModel", "no colon");
        desktop.click("review");
        desktop.click("sheetAction");
        desktop.awaitText("sheetNotice", "no colon");
        desktop.click("sheetCancel");
        desktop.click("slotModelReset");
        desktop.fill("slotName", "ada");

        auto theirs = shop.stored("duo").design;
        theirs.roster.back().agentName = "grace";
        shop.service.call(rpc::templateSave, {"duo", 1, theirs});
        desktop.click("resolve");
        desktop.awaitText("theirDifferences", "grace");
        desktop.click("sheetAction");
        desktop.saveDraft();
        QCOMPARE(shop.rosterOf("duo"), (Lines{"ada", "grace"}));
        QVERIFY(!shop.stored("duo").design.roster.front().modelOverride);
    }

    void addsABuiltInTemplateToATeam() {
        Workshop shop;
        EditorDesktop desktop(shop.service.home, "/templates/teams/software-team/spawn");
        desktop.fill("teamName", "demo");
        desktop.require(
            [&] { return !desktop.find("spawnNow")->isEnabled() && desktop.text("spawnPreview").contains("demo"); },
            "a Team with members is not refused");
        desktop.click("existingTeam");
        desktop.fill("model", "fake:other");
        desktop.awaitText("spawnPreview", "coder-2\nfake:other");
        desktop.click("spawnNow");
        desktop.awaitPageText("What should lead work on?", "#placeholder");
        QCOMPARE(shop.service.call(rpc::agentGet, {"demo/coder-2"}).model, "fake:other");
        desktop.open("/templates/teams/software-team");
        desktop.click("tab2");
        desktop.awaitText("spawnedTeams", "coder-2");
    }

    void clonesExportsDeletesAndImports() {
        Workshop shop;
        shop.saveDuo();
        const auto file = shop.service.scratch / "twins.json";
        EditorDesktop desktop(shop.service.home, "/templates/teams/duo");
        desktop.awaitText("roster", "writer");
        desktop.chooseInMenu("templateMenu", "Clone");
        desktop.fill("cloneName", "Twins");
        desktop.key(Qt::Key_Return);
        desktop.require([&] { return desktop.window().windowTitle().startsWith("Twins"); }, "the copy is not opened");
        desktop.chooseInMenu("export", "With its Agent templates");
        desktop.chooseFile(file);
        desktop.awaitText("editorNotice", "Saved as");
        CHECK_CONTAINS(fileBytes(file), "Harsh critic");

        desktop.chooseInMenu("templateMenu", "Delete");
        desktop.click("editorNoticeAction");
        desktop.awaitText("designList", "Duo");
        CHECK_LACKS(desktop.text("designList"), "Twins");
        desktop.click("importTemplate");
        desktop.chooseFile(file);
        desktop.awaitText("differences", "writer → critic\nAdded: Approval required");
        CHECK_CONTAINS(errorOf(shop.service.client.await(rpc::templateGet, {"twins"})), "not_found");
        desktop.click("sheetAction");
        QCOMPARE(desktop.draftEdges(), Lines{"writer → critic: approval_required"});
    }

    void savesATeamAsATemplate() {
        Workshop shop;
        EditorDesktop desktop(shop.service.home, "/teams/demo/policy");
        desktop.chooseInMenu("policyMenu", "Save this Team");
        desktop.fill("name", "Solo");
        desktop.click("save");
        desktop.awaitText("roster", "1, coder");
        QCOMPARE(shop.rosterOf("solo"), Lines{"coder"});
        desktop.click("showDetails");
        desktop.awaitText("routeResult", "Allowed\nYou → coder");
    }
};

BAZILION_TEST(TemplateEditorTest);

} // namespace bazilion::testing

#include "template_editor_test.moc"
