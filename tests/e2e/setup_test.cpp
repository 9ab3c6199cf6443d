#include "tests/e2e/harness/terminal.h"
#include "tests/e2e/harness/workstation.h"

namespace bazilion::testing {

class SetupTest : public QObject {
    Q_OBJECT

private slots:
    void theDialogueAsksAgainAfterAMistakeAndEndsInAChat() {
        Workstation station;
        station.model.requireKey("sk-right-key");
        station.model.then(Script::answer("I call no tools.")).then(Script::passingTheTest());
        station.model.then(Script::answer("Hello there."));
        Terminal setup(station.launch({"setup"}));
        setup.answer("Address or name: ", station.model.url()).answer("already): ", "sk-wrong-key").await("error: ");
        setup.answer("Address or name: ", station.model.url()).answer("already): ", "sk-right-key");
        setup.answer("Model [m]: ", "7").await("error: ").answer("Model [m]: ", "1");
        setup.answer("Project folder", "nowhere").await("There is no folder").answer("Project folder", "");
        setup.answer("[one Agent]: ", "").answer("name [coder]: ", "Ada");
        setup.answer("Daily budget", "lots").await("error: ").answer("Daily budget", "2.50");
        setup.answer("[docker]: ", "off").await("error: ").answer("[docker]: ", "");
        setup.await("did not call the tool").answer("Use it anyway?", "");
        setup.answer("Address or name: ", "local").answer("already): ", "").answer("Model [m]: ", "");
        setup.await("called a tool correctly").await("not ready");
        setup.answer("at login?", "n");
        setup.await("Ctrl-D leaves").answer("> ", "hi").await("Hello there.").answer("> ", "/quit");
        QCOMPARE(setup.finish(), 0);
        CHECK_LACKS(setup.screen(), "-key");
        const auto agent = station.json({"agent", "show", "Ada"});
        QCOMPARE(agent.at("model"), "local:m");
        QCOMPARE(agent.at("teamId"), "demo");
        QCOMPARE(station.json({"budget", "list"}).at("items").at(0).at("usd"), 2.5);
        QCOMPARE(station.run({"config", "get", "BAZILION_BASH_APPROVAL"}).out, "dangerous\n");

        Terminal again(station.launch({"setup"}));
        QCOMPARE(again.answer("[demo/Ada]: ", "").await("Hello there.").answer("> ", "/quit").finish(), 0);
    }

    void theDialogueProposesAServerThatItFoundAndSpawnsATeam() {
        Workstation station;
        station.environment.insert("BAZILION_LOCAL_SERVERS", QString::fromStdString(station.model.url()));
        Terminal setup(station.launch({"setup"}));
        setup.await("found: ").answer("Address or name", "").answer("Model [m]: ", "").answer("Project folder", "");
        setup.answer("[one Agent]: ", "software-team").answer("Daily budget", "none").answer("[docker]: ", "");
        setup.await("error: ").answer("Use it anyway?", "y");
        QCOMPARE(setup.answer("at login?", "n").answer(chatPrompt, "/quit").finish(), 0);
        QCOMPARE(station.json({"agent", "show", "reviewer"}).at("model"), "local:m");
        QCOMPARE(station.json({"budget", "list"}).at("items"), Json::array());
    }

    void leavingTheDialogueStoresNothing() {
        const Workstation station;
        Terminal setup(station.launch({"setup"}));
        setup.answer("Address or name: ", station.model.url()).answer("already): ", "").answer("Model [m]: ", "");
        QCOMPARE(setup.await("Project folder").type("\x03").finish(), 1);
        QVERIFY(setup.echoes());
        QCOMPARE(station.json({"provider", "list"}).at("items"), Json::array());
    }

    void flagsNeedNoTerminal() {
        Workstation station;
        station.model.requireKey("sk-right-key");
        CHECK_CONTAINS(station.run({"setup", "--url", station.model.url(), "--folder", "nowhere"}).verdict(),
                       "exit 2: error: There is no folder");
        const auto first = station.json({"setup", "--url", station.model.url(), "--key-stdin", "--model", "m",
                                         "--folder", ".", "--sandbox", "bubblewrap"},
                                        "sk-right-key\n");
        QCOMPARE(first.at("model"), "local:m");
        QCOMPARE(station.run({"config", "get", "BAZILION_PROTECTED_SANDBOX"}).out, "bubblewrap\n");

        const auto second = station.json({"setup", "--provider", "local", "--team", "notes", "--agent", "scribe"});
        QCOMPARE(second.at("teamId"), "notes");
        QCOMPARE(second.at("name"), "scribe");
        const ScriptedModel other;
        QCOMPARE(station.json({"setup", "--url", other.url(), "--team", "other"}).at("model"), "local-2:m");
    }
};

BAZILION_TEST(SetupTest);

} // namespace bazilion::testing

#include "setup_test.moc"
