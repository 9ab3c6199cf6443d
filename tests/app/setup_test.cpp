#include "core/protocol/config.h"
#include "core/protocol/service.h"
#include "core/protocol/teams.h"
#include "core/protocol/usage.h"
#include "tests/app/driver.h"

namespace bazilion::testing {

class SetupTest : public QObject {
    Q_OBJECT

private slots:
    void explainsAWrongAddressAKeyAndAMissingFolder() {
        ScriptedModel model;
        model.requireKey("sk-right");
        RunningService service;
        service.start();
        Desktop desktop(service.home);
        desktop.click("enterAddress");
        desktop.select("preset", {});
        desktop.click("next");
        desktop.awaitText("setupNotice", "Enter the server's address");

        const auto closedAddress = ScriptedModel().url();
        desktop.fill("address", closedAddress);
        desktop.click("listModels");
        desktop.awaitText("setupNotice", QUrl(toQString(closedAddress)).authority().toStdString());

        desktop.fill("address", model.url());
        desktop.fill("key", "sk-wrong");
        desktop.fill("models", "m");
        desktop.click("next");
        desktop.awaitText("setupNotice", "Continue anyway");
        CHECK_CONTAINS(desktop.text("setupNotice"), "key");
        CHECK_CONTAINS(desktop.text("setupHeading"), "Pick a model");

        model.then(Script::passingTheTest());
        desktop.fill("key", "sk-right");
        desktop.click("next");
        desktop.awaitText("setupNotice", "Test passed");
        desktop.fill("folder", (service.scratch / "nowhere").string());
        desktop.click("next");
        desktop.awaitText("setupNotice", "There is no folder at " + (service.scratch / "nowhere").string());
        QVERIFY(service.call(rpc::teamList).items.empty());

        desktop.click("ownFolder");
        desktop.click("next");
        desktop.click("next");
        desktop.click("next");
        desktop.click("byHand");
        desktop.click("next");
        model.then(Script::answer("Hello with the right key."));
        desktop.send("Hi");
        desktop.awaitPageText("Hello with the right key.");
        QVERIFY(!service.call(rpc::teamList).items.at(0).linked);
    }

    void testsAHostedProvidersKeyOnTheSpotAndEachStepFitsAndNamesItsControls() {
        ScriptedModel model;
        model.requireKey("sk-right");
        model.then(Script::passingTheTest());
        RunningService service;
        service.start();
        Desktop desktop(service.home);
        desktop.click("hostedProvider");
        desktop.select("preset", "groq");
        desktop.fill("address", model.url());
        desktop.fill("key", "sk-right");
        desktop.fill("models", "m");
        QCOMPARE(desktop.flaws(), QStringList());
        desktop.click("next");
        desktop.awaitText("setupNotice", "Test passed");
        QCOMPARE(service.call(rpc::providerList).items.at(0).name, "groq");
        desktop.click("ownFolder");
        for (int step = 2; step <= 4; ++step) {
            QCOMPARE(desktop.flaws(), QStringList());
            desktop.click("next");
        }
        desktop.find("byHand");
        QCOMPARE(desktop.flaws(), QStringList());
    }

    void showsTheSandboxsRemedyAndStoresBubblewrap() {
        ScriptedModel model;
        model.then(Script::passingTheTest());
        RunningService service;
        service.start();
        Desktop desktop(service.home);
        desktop.pickModel(model.url());
        desktop.click("ownFolder");
        desktop.click("next");
        desktop.click("next");
        desktop.awaitText("readiness", "Docker is not ready");
        desktop.click("bubblewrap");
        desktop.awaitText("readiness", "Bubblewrap is");
        desktop.click("next");
        desktop.click("byHand");
        desktop.click("next");
        desktop.find("composer");
        QCOMPARE(service.call(rpc::configGet, {"BAZILION_PROTECTED_SANDBOX"}).value.value(), "bubblewrap");
    }

    void theDefaultsGiveATeamWithABudgetOnAServerThatWasFound() {
        ScriptedModel model;
        model.then(Script::passingTheTest());
        RunningService service;
        service.environment.insert("BAZILION_MAX_RUNNING_TURNS", "3");
        service.environment.insert("BAZILION_LOCAL_SERVERS", toQString(model.url()));
        service.start();
        Desktop desktop(service.home);
        desktop.awaitText("foundModels", "m");
        desktop.click("next");
        desktop.click("ownFolder");
        desktop.click("next");
        desktop.fill("budgetUsd", "lots");
        desktop.click("next");
        desktop.awaitText("setupNotice", "US dollars a day");
        desktop.fill("budgetUsd", "2.50");
        desktop.click("next");
        desktop.click("next");
        desktop.awaitText("setupNotice", "BAZILION_MAX_RUNNING_TURNS");
        desktop.click("next");
        desktop.awaitPageText("What should lead work on?", "#placeholder");

        desktop.awaitText("teamList", "reviewer");
        const auto budget = service.call(rpc::budgetList).items.at(0);
        QCOMPARE(budget.usd, 2.5);
        QCOMPARE(budget.tokens, proposedBudgetTokens);
        QVERIFY(service.call(rpc::loginGet).enabled);
    }

    void anAgentThatIsAloneLeadsToTheBuiltInTeams() {
        ChatFixture chat;
        Desktop desktop(chat.service.home, "/agents/coder");
        desktop.clickInPage("#placeholder .follow");
        QVERIFY(eventually([&] { return desktop.window().windowTitle().startsWith("Templates"); }));
    }

    void givesWayWhenAnotherClientSetsUp() {
        ScriptedModel model;
        RunningService service;
        service.start();
        Desktop desktop(service.home);
        desktop.awaitText("setupHeading", "Pick a model");
        service.call(rpc::providerAdd, {.name = "fake", .url = model.url()});
        service.call(rpc::setup, {.model = "fake:m", .agentName = "elsewhere"});
        desktop.awaitText("teamList", "elsewhere");
    }
};

BAZILION_TEST(SetupTest);

} // namespace bazilion::testing

#include "setup_test.moc"
