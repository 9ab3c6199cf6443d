#include "tests/e2e/harness/terminal.h"
#include "tests/e2e/harness/workstation.h"

namespace bazilion::testing {

class SandboxCommandsTest : public QObject {
    Q_OBJECT

    static void putProgram(const std::filesystem::path& path) {
        putFile(path, "#!/bin/sh\necho from-the-toolchain\n");
        std::filesystem::permissions(path, std::filesystem::perms::owner_all);
    }

private slots:
    void doctorKeepsHealthAndReadinessApart() {
        const Workstation station;
        station.setUp();
        const auto report = station.json({"doctor"});
        QCOMPARE(report.at("ok"), true);
        QCOMPARE(report.at("protectedWorkReady"), false);
        QVERIFY(!report.at("checks").empty());
        const auto text = station.run({"doctor"}).out;
        CHECK_CONTAINS(text, "Protected work (docker): not ready");
        CHECK_CONTAINS(text, "no-engine.sock");

        QCOMPARE(station.run({"doctor", "--team", "demo", "--run", "touch ran"}).code, 1);
        QVERIFY(!std::filesystem::exists(station.project / "ran"));
        QCOMPARE(station.run({"doctor", "--team", "nobody"}).code, 2);
    }

    void doctorTriesACommandInTheTeamsImage() {
        NEEDS(hasTestEngine(), "a Docker engine (installer/bootstrap test)");
        Workstation station;
        station.useTestEngine();
        station.setUp();
        const auto report = station.json({"doctor", "--team", "demo", "--run", "ls /sys/class/net"});
        QCOMPARE(report.at("protectedWorkReady"), true);
        CHECK_CONTAINS(stringAt(report.at("run"), "output"), "lo");
        const auto failed = station.run({"doctor", "--team", "demo", "--run", "exit 7"});
        QCOMPARE(failed.code, 1);
        CHECK_CONTAINS(failed.out, "exit code 7");

        CHECK_CONTAINS(station.run({"team", "edit", "demo", "--sandbox-image", "absent:1"}).out, "absent:1");
        CHECK_CONTAINS(station.run({"doctor", "--team", "demo"}).out, "absent:1");
        QVERIFY(station.json({"team", "edit", "demo", "--sandbox-image", ""}).at("sandboxImage").is_null());
    }

    void aToolchainFolderReachesTheSandbox() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        const Workstation station;
        station.setUp();
        putProgram(station.scratch / "user/kit/bin/kit-tool");
        const Words trial{"doctor", "--sandbox", "bubblewrap", "--team", "demo", "--run", "kit-tool"};
        QCOMPARE(station.run(trial).code, 1);
        station.json({"team", "toolchain", "add", "demo", "~/kit", "--path", "bin"});
        CHECK_CONTAINS(station.run(trial).out, "from-the-toolchain");
        QCOMPARE(station.json({"team", "toolchain", "add", "demo", "../user/kit/"}).at("toolchains").size(), 1U);
        QCOMPARE(station.run(trial).code, 0);
        QCOMPARE(station.run({"team", "toolchain", "add", "demo", "~"}).code, 2);
        QCOMPARE(station.json({"team", "toolchain", "rm", "demo", "~/kit"}).at("toolchains"), Json::array());
        QCOMPARE(station.run({"team", "toolchain", "rm", "demo", "~/kit"}).code, 2);
    }

    void setupProposesToolchainsForBubblewrap() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        Workstation station;
        station.model.then(Script::passingTheTest());
        putProgram(station.scratch / "user/.nvm/versions/node/v22.0.0/bin/node");
        CHECK_CONTAINS(station.run({"team", "toolchain", "find"}).out, ".nvm");
        Terminal setup(station.launch({"setup", "--model", "m", "--folder", ".", "--agent", "coder"}));
        setup.answer("Address or name: ", station.model.url()).answer("already): ", "");
        setup.answer("Daily budget", "");
        setup.answer("[docker]: ", "bubblewrap").await(".nvm").answer("[Y/n]: ", "").await("The sandbox is ready.");
        setup.answer("at login?", "n");
        CHECK_CONTAINS(station.run({"doctor", "--team", "demo", "--run", "node"}).out, "from-the-toolchain");
    }

    void agentToolsShowsEachRoute() {
        const Workstation station;
        station.setUp();
        const auto routes = station.json({"agent", "tools", "coder"}).at("items");
        QCOMPARE(routes.at(0).at("kind"), "local");
        QCOMPARE(routes.at(1).at("kind"), "protected");
        const auto text = station.run({"agent", "tools", "coder"}).out;
        CHECK_CONTAINS(text, "chat: a local turn, with commands on this computer");
        CHECK_CONTAINS(text, "unattended: a protected turn, with commands in the docker sandbox");
    }

    void aTurnThatFailsItsPreflightKeepsItsMessage() {
        const Workstation station;
        station.setUp();
        station.json({"config", "set", "BAZILION_PUBLIC_ORIGIN", "https://agents.invalid"});
        const auto chat = station.chat("hi");
        QCOMPARE(chat.code, 1);
        CHECK_CONTAINS(chat.err, "no-engine.sock");
        CHECK_CONTAINS(station.run({"queue", "list", "coder"}).out, "parked");
        QCOMPARE(station.model.requestCount(), 0U);
    }
};

BAZILION_TEST(SandboxCommandsTest);

} // namespace bazilion::testing

#include "sandbox_test.moc"
