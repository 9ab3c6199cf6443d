#include "core/client/launcher.h"
#include "tests/e2e/harness/workstation.h"

#include <csignal>

namespace bazilion::testing {

class ServiceCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void statusAndStopNeverStartOne() {
        const Workstation station;
        const auto status = station.run({"service", "status", "--json"});
        QCOMPARE(status.code, 1);
        QCOMPARE(status.json().at("code"), "unavailable");
        QVERIFY(station.json({"service", "stop"}).at("pid").is_null());
        QVERIFY(!std::filesystem::exists(station.home));
    }

    void stopReturnsOnceTheProcessIsGone() {
        const Workstation station;
        const auto pid = integerAt(station.json({"service", "start"}), "pid");
        QCOMPARE(integerAt(station.json({"service", "start"}), "pid"), pid);
        CHECK_CONTAINS(station.run({"service", "status"}).out, std::to_string(pid));
        QCOMPARE(integerAt(station.json({"service", "stop"}), "pid"), pid);
        QVERIFY(waitForExit(pid, Milliseconds(0)));
        QCOMPARE(station.run({"service", "status"}).code, 1);
    }

    void clientsThatStartItAtOnceShareOne() {
        const Workstation station;
        std::deque<Process> clients;
        for (int count = 0; count < 4; ++count) {
            clients.emplace_back(station.launch({"service", "start", "--json"}));
        }
        for (auto& client : clients) {
            const auto started = client.finish().json();
            QCOMPARE(started, station.json({"service", "status"}));
        }
    }

    void serveRunsInTheForegroundAndRefusesASecond() {
        const Workstation station;
        Process first(station.launch({"serve"}));
        QVERIFY(eventually([&] { return station.run({"service", "status"}).code == 0; }));
        const auto second = station.run({"serve"});
        CHECK_CONTAINS(second.verdict(), "exit 3: ");
        CHECK_CONTAINS(second.err, "already");
        QCOMPARE(station.run({"team", "list"}).code, 0);
        first.signal(SIGTERM);
        QCOMPARE(first.finish().code, 0);
    }

    void theHomeIsInTheUsersFolderUnlessOneIsNamed() {
        Workstation station(".bazilion");
        station.environment.remove("BAZILION_HOME");
        station.environment.insert("HOME", QString::fromStdString(station.home.parent_path()));
        QCOMPARE(stringAt(station.json({"service", "start"}), "home"), station.home.string());
        QCOMPARE(std::filesystem::status(station.home).permissions(), std::filesystem::perms::owner_all);
    }

    void aLongHomeThatIsNotAsciiWorks() {
        Workstation station(fmt::format("{:x<120}/größer 数据", ""));
        station.environment.insert("LC_ALL", "C");
        station.setUp();
        station.model.then(Script::answer("Hello"));
        QCOMPARE(station.chat("hi").out, "Hello\n");
        QCOMPARE(stringAt(station.json({"service", "status"}), "home"), station.home.string());
    }

    void anEnvironmentThatDisagreesIsRefused() {
        Workstation station;
        station.json({"service", "start"});
        station.environment.insert("BAZILION_BASH_SANDBOX", "docker");
        for (const auto& words :
             {Words{"agent", "list"}, Words{"dashboard"}, Words{"service", "start"}, Words{"service", "restart"}}) {
            const auto refused = station.run(words);
            CHECK_CONTAINS(refused.verdict(), "exit 3: ");
            CHECK_CONTAINS(refused.err, "BAZILION_BASH_SANDBOX");
            CHECK_CONTAINS(refused.err, "bazilion service stop");
        }
        station.json({"service", "status"});
        station.json({"service", "stop"});
        QCOMPARE(station.json({"config", "get", "BAZILION_BASH_SANDBOX"}).at("source"), "environment");
        CHECK_CONTAINS(station.run({"config", "set", "BAZILION_BASH_SANDBOX", "off"}).err, "outranks");
    }

    void aServiceThatCannotStartSaysWhy() {
        Workstation station;
        station.environment.insert("BAZILION_BASH_SANDBOX", "dokcer");
        CHECK_CONTAINS(station.run({"agent", "list"}).verdict(), "exit 2: error: BAZILION_BASH_SANDBOX cannot be");
    }

    void dashboardStartsTheAppFromBesideItself() {
        Workstation station;
        CHECK_CONTAINS(station.run({"dashboard"}).verdict(), "exit 1: error: There is no display");

        station.environment.insert("QT_QPA_PLATFORM", "offscreen");
        auto launch = station.launch({"dashboard", "/agents/a b"});
        launch.program = station.scratch / "bazilion";
        std::filesystem::copy_file(builtProgram("bazilion"), launch.program);
        CHECK_CONTAINS(Process(launch).finish().err, "bazilion-desktop cannot be run");

        const auto app = station.scratch / "bazilion-desktop";
        putFile(app, "#!/bin/sh\nprintf '[%s]' \"$@\" >\"$0.arguments\"\n");
        std::filesystem::permissions(app, std::filesystem::perms::owner_all);
        QCOMPARE(Process(launch).finish().verdict(), "exit 0: ");
        QVERIFY(eventually([&] { return fileBytes(app.string() + ".arguments") == "[/agents/a b]"; }));
    }
};

BAZILION_TEST(ServiceCommandsTest);

} // namespace bazilion::testing

#include "service_test.moc"
