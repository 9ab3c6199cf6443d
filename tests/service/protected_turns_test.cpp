#include "core/base/ids.h"
#include "tests/service/fixtures/sandbox_testing.h"

#include <QLocalServer>
#include <QLocalSocket>
#include <QTcpServer>

namespace fs = std::filesystem;

using namespace bazilion;
using namespace bazilion::testing;

class ProtectedTurnsTest : public QObject {
    Q_OBJECT

    static QString testImage() { return qEnvironmentVariable("BAZILION_TEST_IMAGE"); }

    /// A new image: the tests' one with this Dockerfile instruction.
    struct DerivedImage {
        explicit DerivedImage(const QString& change) {
            const auto container =
                QString::fromStdString(runDocker({"create", "--network", "none", testImage(), "true"}));
            runDocker({"commit", "--change", change, container, name});
            runDocker({"rm", container});
        }
        ~DerivedImage() {
            QProcess::execute("docker",
                              {"--host", qEnvironmentVariable("BAZILION_TEST_DOCKER_HOST"), "rmi", "-f", name});
        }

        QString name = QString::fromStdString("bazilion-test-derived:" + newUuid());
    };

    /// The turn stops before any model call, says why, keeps its input, and runs nothing; `doctor` says the same.
    static void checkFailsClosed(ProtectedChat& chat, std::string_view cause) {
        chat.model.otherwise([](const std::string&) { return Script::calling("bash", bashCall("touch ran")); });
        const auto end = chat.chat("go");
        CHECK_CONTAINS(end.error.value_or(""), cause);
        QVERIFY(end.inputKept);
        QVERIFY(
            eventually([&] { return chat.service.call(rpc::queueGet, {end.inputId}).state == InputState::Parked; }));
        QCOMPARE(chat.service.call(rpc::queueGet, {end.inputId}).text, "go");
        QCOMPARE(chat.model.requestCount(), 0U);
        QVERIFY(!fs::exists(chat.project / "ran"));
        const auto report = chat.service.call(rpc::doctor, {"demo"});
        QVERIFY(report.ok && !report.protectedWorkReady && report.checks.back().remedy);
        CHECK_CONTAINS(report.checks.back().summary, cause);
    }

private slots:
    void aMissingEngineFailsClosedAndTheKeptInputRunsOnceItIsMended() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        ProtectedChat chat("docker");
        restartWith(chat.service,
                    {{"DOCKER_HOST", QString::fromStdString("unix://" + (chat.project / "none.sock").string())}});
        checkFailsClosed(chat, "No Docker engine answers");
        chat.model.then(Script::answer("ran"));
        chat.service.call(rpc::configSet, {"BAZILION_PROTECTED_SANDBOX", "bubblewrap"});
        QVERIFY(eventually([&] { return chat.outline() == Lines({"user: go", "text: ran"}); }));
    }

    void theRemedyForAChatsSandboxNamesItsOwnSetting() {
        ChatFixture chat;
        chat.service.call(rpc::configSet, {"BAZILION_PROTECTED_SANDBOX", "bubblewrap"});
        chat.service.call(rpc::configSet, {"BAZILION_BASH_SANDBOX", "docker"});
        const auto* remedy = "config set BAZILION_BASH_SANDBOX bubblewrap";
        CHECK_CONTAINS(chat.chat("go").error.value_or(""), remedy);
        const auto checks = chat.service.call(rpc::doctor).checks;
        const auto check = std::ranges::find(checks, "chat-sandbox", &Check::id);
        QVERIFY(check != checks.end() && check->status == CheckStatus::Warning);
        CHECK_CONTAINS(check->remedy.value_or(""), remedy);
    }

    /// The change lands before the turn's claim, in its commit, or after it, as the threads happen to run.
    void aSettingThatIsMendedAsTheTurnStartsNeverLeavesItsInputParked() {
        ChatFixture chat;
        restartWith(chat.service,
                    {{"DOCKER_HOST", QString::fromStdString("unix://" + (chat.project / "none.sock").string())}});
        chat.model.otherwise([](const std::string&) { return Script::answer("ran"); });
        for (std::size_t round = 1; round <= 100; ++round) {
            chat.service.call(rpc::configSet, {"BAZILION_BASH_SANDBOX", "docker"});
            chat.send("go");
            chat.service.call(rpc::configSet, {"BAZILION_BASH_SANDBOX", "off"});
            QVERIFY(eventually([&] {
                const auto ends = chat.service.seen(event::turnEnded);
                return std::cmp_equal(std::ranges::count(ends, TurnOutcome::Completed, &TurnEnd::outcome), round);
            }));
        }
    }

    void aMissingBubblewrapFailsClosed() {
        ProtectedChat chat("bubblewrap");
        restartWith(chat.service, {{"PATH", chat.project.c_str()}});
        checkFailsClosed(chat, "Bubblewrap is not installed");
    }

    void aSystemThatForbidsUserNamespacesGetsItsRemedy() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        ProtectedChat chat("bubblewrap");
        // The real bwrap, started where no further user namespace may be made.
        const auto wrapper = chat.service.scratch / "bin/bwrap";
        putFile(
            wrapper,
            "#!/bin/sh\nexec /usr/bin/bwrap --unshare-user --disable-userns --dev-bind / / /usr/bin/bwrap \"$@\"\n");
        fs::permissions(wrapper, fs::perms(0700));
        restartWith(chat.service, {{"PATH", wrapper.parent_path().c_str()}});
        checkFailsClosed(chat, "namespace");
        CHECK_CONTAINS(chat.service.call(rpc::doctor).checks.back().remedy.value_or(""), "forbids user namespaces");
    }

    void aMissingImageFailsClosed() {
        NEEDS(hasDocker(), "Docker");
        ProtectedChat chat("docker");
        chat.service.call(rpc::teamEdit, {.team = "demo", .sandboxImage = "no-such/image:1"});
        checkFailsClosed(chat, "does not have the image no-such/image:1");
    }

    void anImageWithVolumesFailsClosed() {
        NEEDS(hasDocker(), "Docker");
        const DerivedImage image("VOLUME /data");
        ProtectedChat chat("docker");
        chat.service.call(rpc::configSet, {"BAZILION_BASH_SANDBOX_IMAGE", image.name.toStdString()});
        checkFailsClosed(chat, "declares volumes");
    }

    void aRemoteEndpointIsRefusedByNameAndNeverDialled() {
        QTcpServer listener;
        QVERIFY(listener.listen(QHostAddress::LocalHost));
        for (const auto* scheme : {"tcp", "ssh"}) {
            const auto endpoint = fmt::format("{}://127.0.0.1:{}", scheme, listener.serverPort());
            ProtectedChat chat("docker");
            restartWith(chat.service, {{"DOCKER_HOST", endpoint.c_str()}});
            checkFailsClosed(chat, endpoint + " is not a local Unix socket");
        }
        QVERIFY(!listener.hasPendingConnections() && !listener.waitForNewConnection(0));
    }

    void aCancelDoesNotWaitForAnEngineThatHangs() {
        ProtectedChat chat("docker");
        const QString socket = (chat.service.scratch / "engine.sock").c_str();
        restartWith(chat.service, {{"DOCKER_HOST", "unix://" + socket}});
        // It answers every question, and never a request to create or remove a container.
        QLocalServer engine;
        int unanswered = 0;
        connect(&engine, &QLocalServer::newConnection, &engine, [&] {
            auto* client = engine.nextPendingConnection();
            connect(client, &QLocalSocket::readyRead, client, [&unanswered, client] {
                if (client->readAll().startsWith("GET")) {
                    client->write("HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\n{}");
                } else {
                    ++unanswered;
                }
            });
        });
        QVERIFY(engine.listen(socket));
        const auto input = chat.send("go");
        QVERIFY(eventually([&] { return unanswered == 1; }));
        chat.service.call(rpc::agentCancel, {"coder"});
        QCOMPARE(chat.awaitEnd(input).outcome, TurnOutcome::Cancelled);
        QCOMPARE(unanswered, 1);
        QCOMPARE(chat.outline(), Lines({"user: go", "notice cancelled"}));
    }

    void theEndpointOfADockerContextIsFound() {
        NEEDS(hasDocker(), "Docker");
        ProtectedChat chat("docker");
        const QString config = (chat.service.scratch / "docker").c_str();
        runDocker({"--config", config, "context", "create", "local", "--docker",
                   "host=" + qEnvironmentVariable("BAZILION_TEST_DOCKER_HOST")});
        runDocker({"--config", config, "context", "create", "far", "--docker", "host=tcp://127.0.0.1:1"});
        putFile(chat.service.scratch / "docker/config.json", "\xEF\xBB\xBF{\"currentContext\": \"local\"}\r\n");
        restartWith(chat.service, {{"DOCKER_HOST", ""}, {"DOCKER_CONTEXT", ""}, {"DOCKER_CONFIG", config}});
        QVERIFY(chat.service.call(rpc::doctor).protectedWorkReady);
        restartWith(chat.service, {{"DOCKER_CONTEXT", "far"}});
        checkFailsClosed(chat, "tcp://127.0.0.1:1 is not a local Unix socket");
    }

    void theWaitingContainerServesOneCommandUnlessTheTeamChanged() {
        NEEDS(hasDocker(), "Docker");
        const DerivedImage image("ENV FLAVOUR=teams-own");
        ProtectedChat chat("docker");
        chat.model.then(Script().hold("think").call("bash", bashCall("echo $FLAVOUR")).finish())
            .then(Script::answer("ok"));
        const auto input = chat.send("go");
        QVERIFY(eventually([&] { return chat.model.requestCount() == 1; }));
        const auto label = QString::fromStdString("label=bazilion.home=" + chat.service.home.string());
        QVERIFY(eventually([&] { return runDocker({"ps", "-q", "--filter", label}).size() == 12; }));
        chat.service.call(rpc::teamEdit, {.team = "demo", .sandboxImage = image.name.toStdString()});
        chat.model.release("think");
        chat.awaitEnd(input);
        QCOMPARE(chat.blocks().at(1).text, "teams-own\n");
        QVERIFY(eventually([&] { return containersOf(chat.service).empty(); }));
    }

    void afterACrashOurContainersGoAndALikeNamedOneStays() {
        NEEDS(hasDocker(), "Docker");
        ProtectedChat chat("docker");
        const auto other = QString::fromStdString("bazilion-" + newUuid());
        runDocker({"create", "--network", "none", "--name", other, "--label", "bazilion.home=/another/home",
                   testImage(), "true"});
        const auto sleep = uniqueSleep();
        // It first kills the watcher that would end the container with the service.
        chat.model.then(Script::calling("bash", bashCall("kill -KILL -1; " + sleep))).then(Script::answer("on"));
        chat.send("go");
        QVERIFY(eventually([&] { return isStillRunning(sleep); }));
        chat.service.kill();
        QVERIFY(!containersOf(chat.service).empty());
        chat.service.start();
        QVERIFY(eventually([&] { return containersOf(chat.service).empty() && !isStillRunning(sleep); }));
        QCOMPARE(runDocker({"rm", other}), other.toStdString());
    }

    void aProtectedTurnCarriesOnByItselfThreeTimes() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        ProtectedChat chat("bubblewrap");
        chat.model.otherwise([](const std::string&) { return Script().hold("never"); });
        chat.send("go");
        for (std::size_t run = 1; run <= 4; ++run) {
            QVERIFY(eventually([&] { return chat.model.requestCount() == run; }));
            QCOMPARE(conversationIn(chat.model.request(-1)), Lines({"user: go"}));
            chat.service.kill();
            chat.service.start();
        }
        QVERIFY(chat.service.call(rpc::agentGet, {"coder"}).canContinue);
        chat.service.call(rpc::configRemove, {"BAZILION_PUBLIC_ORIGIN"});
        QCOMPARE(chat.service.call(rpc::chatContinue, {"coder"}).kind, TurnKind::Protected);
    }

    void aQueuedMessageIsNeverLessProtectedThanItsRouteWasOrIs() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        for (const bool protectedWhenSent : {true, false}) {
            ProtectedChat chat("bubblewrap");
            const auto setOrigin = [&](bool set) {
                const std::string key = "BAZILION_PUBLIC_ORIGIN";
                set ? chat.service.call(rpc::configSet, {key, "https://a.example"})
                    : chat.service.call(rpc::configRemove, {key});
            };
            chat.model.then(Script().hold("first").text("1").finish()).then(Script::answer("2"));
            chat.send("first");
            setOrigin(protectedWhenSent);
            const auto queued = chat.send("second");
            setOrigin(!protectedWhenSent);
            chat.model.release("first");
            chat.awaitEnd(queued);
            QCOMPARE(toolNamesIn(chat.model.request(1)), sandboxedTools());
        }
    }

    void theToolsPageShowsWhatATurnIsReallyOffered() {
        ChatFixture chat;
        const auto offered = [&](std::size_t route) {
            Lines names;
            const auto routes = chat.service.call(rpc::agentTools, {"coder"}).items;
            for (const auto& tool : routes.at(route).tools) {
                if (tool.offered) {
                    names.push_back(tool.name);
                }
            }
            return names;
        };
        chat.service.call(rpc::subscribe, {{chat.agent.id}, Presence::Chats});
        chat.model.then(Script::answer("ok"));
        chat.chat("hi");
        QCOMPARE(offered(0), toolNamesIn(chat.model.request(0)));
        QCOMPARE(offered(1), sandboxedTools());
    }

    void toolchainsAreProposedButNeverTheWholeHome() {
        ChatFixture chat;
        const auto user = chat.service.scratch / "user";
        for (const auto* folder : {".nvm/versions/node/v9.0.0/bin", ".nvm/versions/node/v22.1.0/bin", ".pyenv/shims"}) {
            fs::create_directories(user / folder);
        }
        restartWith(chat.service, {{"HOME", user.c_str()},
                                   {"NVM_DIR", ""},
                                   {"PYENV_ROOT", ""},
                                   {"RUSTUP_HOME", ""},
                                   {"GOROOT", ""},
                                   {"UV_PYTHON_INSTALL_DIR", ""}});
        const auto found = chat.service.call(rpc::findToolchains).items;
        QCOMPARE(found.size(), 2U);
        QCOMPARE(found[0].path, Lines({user / ".nvm/versions/node/v22.1.0/bin"}));
        QCOMPARE(chat.service.call(rpc::teamEdit, {.team = "demo", .toolchains = found}).toolchains.size(), 2U);
        fs::create_symlink(user, chat.service.scratch / "alias");
        for (const fs::path& folder : {user, chat.service.scratch / "alias", chat.service.home / "agents",
                                       fs::path("/"), fs::path("/run"), user / "none"}) {
            CHECK_CONTAINS(
                errorOf(chat.service.client.await(rpc::teamEdit, {.team = "demo", .toolchains = {{{folder}}}})),
                "cannot be a toolchain");
        }
    }
};

BAZILION_TEST(ProtectedTurnsTest);
#include "protected_turns_test.moc"
