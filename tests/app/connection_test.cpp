#include "app/desktop/session/single_instance.h"
#include "core/client/launcher.h"
#include "core/protocol/config.h"
#include "tests/app/driver.h"

namespace bazilion::testing {

class ConnectionTest : public QObject {
    Q_OBJECT

    /// Ends a service that the window has started.
    static void stopServiceOf(const std::filesystem::path& home) {
        Client client;
        if (client.open(home) && client.await(rpc::hello, {.protocolVersion = protocolVersion})) {
            waitForExit(must(client.await(rpc::serviceStop)).pid, std::chrono::seconds(60));
        }
    }

    /// A loaded window on a service that has its chat sandbox from the environment.
    struct SandboxFromEnvironment {
        explicit SandboxFromEnvironment(const QString& sandbox) {
            restartWith(chat.service, {{"BAZILION_BASH_SANDBOX", sandbox}});
            desktop.emplace(chat.service.home).find("composer");
        }
        ~SandboxFromEnvironment() {
            desktop.reset();
            stopServiceOf(chat.service.home);
        }

        /// Waits for a service that the window starts.
        std::string nextSandbox() const {
            Client client;
            if (!eventually([&] { return client.open(chat.service.home).has_value(); })) {
                return "no service";
            }
            must(client.await(rpc::hello, {.protocolVersion = protocolVersion}));
            return must(client.await(rpc::configGet, {"BAZILION_BASH_SANDBOX"})).value.value_or("");
        }

        ChatFixture chat;
        std::optional<Desktop> desktop;
    };

private slots:
    void startsTheServiceWhenNoneRuns() {
        const Scratch scratch;
        const auto cleanUp = qScopeGuard([&] { stopServiceOf(scratch / "home"); });
        Desktop desktop(scratch / "home");
        desktop.awaitText("setupHeading", "Pick a model");
    }

    void saysWhyTheServiceCannotStart() {
        const Scratch scratch;
        putFile(scratch / "file", "");
        Desktop desktop(scratch / "file/home");
        desktop.awaitText("waiting", (scratch / "file").string());
        desktop.find("waitingAction");
    }

    void showsARefusalWithItsRemedy() {
        const ChatFixture chat;
        qputenv("BAZILION_BASH_SANDBOX", "docker");
        const auto cleanUp = qScopeGuard([] { qunsetenv("BAZILION_BASH_SANDBOX"); });
        Desktop desktop(chat.service.home);
        desktop.awaitText("waiting", "BAZILION_BASH_SANDBOX");
        qunsetenv("BAZILION_BASH_SANDBOX");
        desktop.find("composer");
    }

    void waitsForAServiceThatWasStoppedAndKeepsTheText() {
        ChatFixture chat;
        chat.model.then(Script::answer("Here again"));
        Desktop desktop(chat.service.home);
        desktop.fill("composer", "Still there?");
        chat.service.stop();
        desktop.awaitText("banner", "The service has stopped");
        desktop.awaitText("serviceStatus", "Not connected");
        desktop.press("composer", Qt::Key_Return);
        QCOMPARE(desktop.text("composer"), "Still there?");

        chat.service.start();
        desktop.awaitGone("banner");
        desktop.press("composer", Qt::Key_Return);
        desktop.awaitPageText("Here again");
    }

    void restartsACrashedServiceAndDeliversTheUnansweredMessageOnce() {
        ChatFixture chat;
        chat.model.then(Script::answer("Got it"));
        const auto cleanUp = qScopeGuard([&] { stopServiceOf(chat.service.home); });
        Desktop desktop(chat.service.home);
        desktop.awaitPageText("What should", "#placeholder");
        ::kill(static_cast<pid_t>(chat.service.pid()), SIGSTOP);
        desktop.send("Do not lose this");
        chat.service.kill();
        desktop.awaitPageText("Got it");
        QCOMPARE(desktop.pageText(".bubble"), "Do not lose this");
        QCOMPARE(chat.model.requestCount(), 1U);
    }

    void theServiceThatReplacesACrashedOneKeepsItsSandbox() {
        SandboxFromEnvironment app("docker");
        app.chat.service.kill();
        QCOMPARE(app.nextSandbox(), "docker");
    }

    void aSecondTryAfterAFailedReplacementKeepsTheSandboxToo() {
        SandboxFromEnvironment app("docker");
        qputenv("BAZILION_MAX_RUNNING_TURNS", "many");
        const auto cleanUp = qScopeGuard([] { qunsetenv("BAZILION_MAX_RUNNING_TURNS"); });
        app.chat.service.kill();
        app.desktop->awaitText("banner", "BAZILION_MAX_RUNNING_TURNS cannot be");
        qunsetenv("BAZILION_MAX_RUNNING_TURNS");
        app.desktop->click("bannerAction");
        QCOMPARE(app.nextSandbox(), "docker");
    }

    void aServiceThatWasStoppedOnPurposeStartsWithoutItsOldEnvironment() {
        SandboxFromEnvironment app("docker");
        app.chat.service.stop();
        app.desktop->awaitText("banner", "The service has stopped");
        app.desktop->click("bannerAction");
        QCOMPARE(app.nextSandbox(), "off");
    }

    void aServiceThatRefusesTheWindowEndsTheEnvironmentOfTheOneBefore() {
        SandboxFromEnvironment app("off");
        auto& service = app.chat.service;
        service.call(rpc::configSet, {"BAZILION_BASH_SANDBOX", "docker"});
        service.environment.remove("BAZILION_BASH_SANDBOX");
        qputenv("BAZILION_BASH_APPROVAL", "off");
        const auto cleanUp = qScopeGuard([] { qunsetenv("BAZILION_BASH_APPROVAL"); });
        restartWith(service, {});
        app.desktop->awaitText("banner", "BAZILION_BASH_APPROVAL");
        service.stop();
        app.desktop->click("bannerAction");
        QCOMPARE(app.nextSandbox(), "docker");
    }

    void offersToContinueAnInterruptedTurn() {
        ChatFixture chat;
        chat.model.then(Script().text("Half").hold("never").finish()).then(Script::answer("The rest"));
        Desktop desktop(chat.service.home);
        desktop.send("go");
        desktop.awaitPageText("Half");
        chat.service.stop();
        desktop.awaitText("banner", "The service has stopped");
        chat.service.start();
        desktop.awaitGone("banner");
        desktop.awaitPageText("The turn was interrupted");
        desktop.clickInPage("button.resume");
        desktop.awaitPageText("The rest");
    }

    void keepsDraftsPerAgentAndHomeOverARestart() {
        ChatFixture chat;
        chat.service.call(rpc::agentSpawn, {.profile = "default", .team = "demo", .name = "reviewer"});
        {
            Desktop desktop(chat.service.home, "/agents/coder");
            desktop.fill("composer", "@Half a thought,\nover two lines");
            desktop.choose("teamList", "reviewer");
            QCOMPARE(desktop.text("composer"), "");
            desktop.fill("composer", "For the reviewer");
        }
        Desktop desktop(chat.service.home);
        desktop.awaitText("composer", "For the reviewer");
        desktop.choose("teamList", "coder");
        QCOMPARE(desktop.text("composer"), "@Half a thought,\nover two lines");
        QCOMPARE(Preferences(chat.service.scratch / "another").draft(chat.agent.id), QString());
    }

    void raisesTheFirstInstanceAtTheRoute() {
        const ChatFixture chat;
        SingleInstance first(chat.service.home);
        QVERIFY(first.claim({}));
        Desktop desktop(chat.service.home);
        connect(&first, &SingleInstance::summoned, &desktop.window(),
                [&](const QString& route) { desktop.open(route); });
        QProcess second;
        auto environment = chat.service.environment;
        environment.insert("XDG_RUNTIME_DIR", qEnvironmentVariable("XDG_RUNTIME_DIR"));
        second.setProcessEnvironment(environment);
        second.start(toQString(builtProgram("bazilion-desktop").string()), {"/config/providers"});
        desktop.awaitText("providerList", "fake");
        QVERIFY(eventually([&] { return second.state() == QProcess::NotRunning; }));
        QCOMPARE(second.exitCode(), 0);

        environment.insert("BAZILION_BASH_SANDBOX", "docker");
        second.setProcessEnvironment(environment);
        second.start(toQString(builtProgram("bazilion-desktop").string()), {"/agents/coder"});
        QVERIFY(eventually([&] { return second.state() == QProcess::NotRunning; }));
        QCOMPARE(second.exitCode(), 3);
        CHECK_CONTAINS(second.readAllStandardError().toStdString(), "Your environment sets BAZILION_BASH_SANDBOX");
        desktop.find("providerList");
    }
};

BAZILION_TEST(ConnectionTest);

} // namespace bazilion::testing

#include "connection_test.moc"
