#include "app/desktop/theme/theme.h"
#include "core/protocol/local_models.h"
#include "tests/app/driver.h"
#include "tests/support/model_hub.h"

#include <QRegularExpression>
#include <QTextDocumentFragment>

namespace bazilion::testing {

class PagesTest : public QObject {
    Q_OBJECT

private slots:
    void makesATemplateATeamAndAnAgent() {
        ChatFixture chat;
        Desktop desktop(chat.service.home, "/templates/agents");
        desktop.click("templateListAdd");
        desktop.fill("name", "Café critic");
        desktop.fill("SOUL.md", "Be blunt.");
        desktop.click("save");
        desktop.awaitText("templateList", "Café critic, fake:m, cafe-critic");

        desktop.chooseInMenu("add", "New Team");
        desktop.fill("name", "Support desk");
        desktop.click("ownFolder");
        desktop.click("save");
        desktop.click("memberListAdd");
        desktop.select("template", "cafe-critic");
        desktop.click("save");
        desktop.awaitText("pageNotice", "name");
        desktop.fill("name", "critic");
        desktop.press("name", Qt::Key_Return);
        desktop.awaitPageText("What should critic work on?", "#placeholder");
        const auto made = chat.service.call(rpc::agentGet, {"support-desk/critic"});
        CHECK_CONTAINS(made.persona->soul.value(), "Be blunt.");
    }

    void editsABuiltInTemplateAndUndoesThat() {
        ChatFixture chat;
        const auto stored = [&] { return chat.service.call(rpc::profileGet, {"software-lead"}); };
        const auto original = stored();
        Desktop desktop(chat.service.home, "/templates/agents");
        desktop.choose("builtInList", "software-lead");
        desktop.fill("TOOLS.md", "Use make.");
        desktop.click("outsideOutput");
        for (const char* name : {"notes", "other", "review"}) {
            installSkill(chat.service, name);
        }
        desktop.awaitText("skills", "review");
        desktop.select("skillsMode", "selected");
        desktop.click("skill:review");
        desktop.click("skill:notes");
        QVERIFY(desktop.visible("remove") == nullptr);
        desktop.click("save");
        desktop.awaitText("pageNotice", "Saved");
        const auto edited = stored();
        CHECK_CONTAINS(edited.persona->tools.value(), "Use make.");
        QCOMPARE(edited.communication.outsideOutput, !original.communication.outsideOutput);
        QCOMPARE(edited.skills.selected, (std::vector<std::string>{"notes", "review"}));
        desktop.click("remove");
        desktop.click("pageNoticeAction");
        desktop.find("builtInList");
        QCOMPARE(stored().skills.mode, original.skills.mode);
    }

    void savesOnlyWhatWasEditedAndFollowsOtherClients() {
        ChatFixture chat;
        Desktop desktop(chat.service.home, "/agents/demo/CODER/settings");
        desktop.fill("AGENTS.md", "Run the tests.");
        desktop.select("reasoning", "high");
        chat.service.call(rpc::agentEdit,
                          {.agent = "coder", .name = "builder", .persona = {.soul = "From elsewhere."}});
        desktop.awaitText("SOUL.md", "From elsewhere.");
        desktop.awaitText("teamList", "builder");
        QCOMPARE(desktop.text("AGENTS.md"), "Run the tests.");
        desktop.click("save");
        desktop.awaitText("pageNotice", "Saved");
        const auto stored = chat.service.call(rpc::agentGet, {"builder"});
        QCOMPARE(stored.reasoning, Reasoning::High);
        CHECK_CONTAINS(stored.persona->agents.value(), "Run the tests.");
        CHECK_CONTAINS(stored.persona->soul.value(), "From elsewhere.");
    }

    void showsAnotherClientsMessagesAndMarksThemRead() {
        ChatFixture chat;
        Desktop desktop(chat.service.home, "/teams/demo/members");
        chat.service.call(rpc::teamEdit, {.team = "demo", .name = "<b>Shop</b> & co"});
        desktop.awaitText("teamList", "<b>Shop</b> & co");
        chat.model.then(Script::answer("One")).then(Script::answer("Two"));
        chat.chat("from the terminal");
        desktop.choose("teamList", "coder, Unread");
        desktop.awaitText("teamList", "coder, Idle");
        chat.chat("again");
        desktop.awaitPageText("from the terminal|again", ".bubble");
        for (const auto* label : desktop.window().findChildren<QLabel*>()) {
            QVERIFY(!label->text().contains("<b>") || label->textFormat() == Qt::PlainText);
        }
    }

    void addsTestsAndRemovesAProvider() {
        ChatFixture chat;
        ScriptedModel other;
        other.requireKey("sk-other");
        other.then(Script::passingTheTest());
        Desktop desktop(chat.service.home, "/config/providers");
        desktop.click("providerListAdd");
        desktop.select("preset", {});
        desktop.fill("providerName", "fake");
        desktop.fill("address", other.url());
        desktop.fill("key", "sk-other");
        desktop.click("listModels");
        desktop.find("modelList");
        desktop.click("save");
        desktop.awaitText("pageNotice", "already a provider named fake");
        desktop.fill("providerName", "other");
        desktop.click("save");
        desktop.click("test");
        desktop.awaitText("pageNotice", "Test passed");
        QCOMPARE(desktop.text("key"), "");
        desktop.click("remove");
        desktop.click("pageNoticeAction");
        desktop.awaitText("providerList", "fake");
        QCOMPARE(chat.service.call(rpc::providerList).items.size(), 1U);
    }

    void resumesADownloadAndRemovesTheModel() {
        ModelHub hub({{"Tiny-Q4_K_M.gguf", "GGUF" + std::string(300'000, 'w')}});
        hub.breakAt(100'000);
        ChatFixture chat;
        restartWith(chat.service, {{"HF_ENDPOINT", toQString(hub.url())}, {"PATH", "/nowhere"}});
        Desktop desktop(chat.service.home, "/config/models");
        desktop.awaitText("llamaProblem", "installer/bootstrap llama");
        desktop.fill("modelSource", "maker/tiny-GGUF");
        desktop.click("getModel");
        desktop.awaitText("getModel", "Resume the download");
        hub.breakAt(std::string::npos);
        desktop.click("getModel");
        desktop.awaitText("pageNotice", "gguf:tiny-q4_k_m is ready");
        desktop.click("removeModel");
        desktop.click("pageNoticeAction");
        QVERIFY(eventually([&] { return chat.service.call(rpc::modelList).items.empty(); }));
    }

    void switchesStartAtLogin() {
        ChatFixture chat;
        Desktop desktop(chat.service.home, "/config");
        desktop.select("startAtLogin", "on");
        QVERIFY(eventually([&] { return chat.service.call(rpc::loginGet).enabled; }));
        chat.service.call(rpc::loginDisable);
        desktop.awaitText("startAtLogin", "Off");
    }

    void storesASettingAndExplainsABadValue() {
        ChatFixture chat;
        const QString key = "BAZILION_MAX_RUNNING_TURNS";
        Desktop desktop(chat.service.home, "/config");
        desktop.fill(key, "many");
        desktop.press(key, Qt::Key_Return);
        desktop.awaitText(key + "Notice", "a whole number");
        desktop.fill(key, "3");
        desktop.press(key, Qt::Key_Return);
        QVERIFY(eventually([&] { return chat.service.call(rpc::configGet, {key.toStdString()}).value == "3"; }));
        desktop.open("/config/sandbox");
        chat.service.call(rpc::configSet, {"BAZILION_BASH_SANDBOX_IMAGE", "mine:1"});
        desktop.awaitText("BAZILION_BASH_SANDBOX_IMAGE", "mine:1");
    }

    void thePaletteOpensPagesAndSetsTheThemeOfWidgetsAndTranscript() {
        const ChatFixture chat;
        Desktop desktop(chat.service.home, "/no/such/page");
        desktop.awaitText("missingPage", "/no/such/page");
        for (const auto* query : {"COD demo", "dark"}) {
            desktop.press("teamList", Qt::Key_K, Qt::ControlModifier);
            desktop.fill("paletteQuery", query);
            desktop.press("paletteQuery", Qt::Key_Return);
        }
        QCOMPARE(desktop.window().focusWidget(), desktop.find("composer"));
        QCOMPARE(Theme::color("surface"), QColor(22, 23, 26));
        desktop.awaitScript("getComputedStyle(document.body).backgroundColor === 'rgb(22, 23, 26)'");
        QCOMPARE(desktop.window().grab().toImage().pixelColor(500, 2), QColor(22, 23, 26));
    }

    void everyPageFitsASmallWindowAndNamesItsControls() {
        TwoAgents team;
        team.mail("unread");
        team.setEdge("coder", "reviewer", EdgeSetting::ApprovalRequired);
        team.mail("held");
        Desktop desktop(team.service.home);
        desktop.find("transcript");
        QStringList routes{"/templates/agents/+", "/templates/teams/+", "/templates/teams/software-team/spawn",
                           "/config/providers/+"};
        desktop.press("teamList", Qt::Key_K, Qt::ControlModifier);
        for (const auto& row : desktop.find<RowList>("paletteMatches")->rows()) {
            routes << row.key;
        }
        desktop.press("paletteQuery", Qt::Key_Escape);
        routes = routes.filter(QRegularExpression("^/"));
        QVERIFY(routes.size() > 50);
        QStringList flaws;
        for (const auto& route : routes) {
            desktop.open(route);
            // Gives the page's own requests their turn.
            team.service.call(rpc::agentList);
            QCoreApplication::processEvents();
            QVERIFY2(desktop.visible("missingPage") == nullptr, qPrintable(route));
            QVERIFY2(desktop.window().windowTitle().endsWith(" – Bazilion"), qPrintable(route));
            for (const auto& flaw : desktop.flaws()) {
                flaws << route + ": " + flaw;
            }
        }
        QVERIFY2(flaws.isEmpty(), qPrintable(flaws.join('\n')));
    }

    void aNameInATooltipStaysText() {
        ChatFixture chat;
        chat.service.call(rpc::teamEdit, {.team = "demo", .name = "<b>a long bold name</b>"});
        Desktop desktop(chat.service.home, "/config");
        desktop.awaitText("teamList", "<b>a long bold name</b>");
        const auto tip = desktop.find<RowList>("teamList")->model()->index(0, 0).data(Qt::ToolTipRole).toString();
        QCOMPARE(QTextDocumentFragment::fromHtml(tip).toPlainText(), "<b>a long bold name</b>");
    }

    void aNameThatTwoAgentsShareOpensNeither() {
        ChatFixture chat;
        chat.service.call(rpc::teamAdd, {"shop"});
        chat.service.call(rpc::agentSpawn, {.profile = "default", .team = "shop", .name = "Coder"});
        Desktop desktop(chat.service.home, "/agents/coder");
        desktop.awaitText("missingPage", "/agents/demo/coder\n/agents/shop/Coder");
        desktop.open("/agents/shop/coder");
        desktop.awaitPageText("What should Coder", "#placeholder");
    }
};

BAZILION_TEST(PagesTest);

} // namespace bazilion::testing

#include "pages_test.moc"
