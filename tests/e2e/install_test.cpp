#include "tests/e2e/harness/workstation.h"
#include "tests/support/peers.h"

#include <QStandardPaths>

using namespace bazilion;
using namespace bazilion::testing;

class InstallTest : public QObject {
    Q_OBJECT

    static std::filesystem::path buildFolder() { return builtProgram("bazilion").parent_path().parent_path(); }

    static Finished runTool(const Workstation& station, const std::filesystem::path& program, Words arguments) {
        return Process({program, std::move(arguments), station.environment, station.project}).finish();
    }

private slots:
    void theReferenceIsUpToDate() {
        const Workstation station;
        for (const std::string kind : {"commands", "methods"}) {
            QVERIFY2(station.run({"__manual", kind}).out == fileBytes(sourcePath("docs/reference/" + kind + ".md")),
                     "Run installer/bootstrap reference");
        }
    }

    void anInstallationWorksUnderAnyPrefixAndRestartsAfterAnUpgrade() {
        NEEDS(!QStandardPaths::findExecutable("desktop-file-validate").isEmpty(), "desktop-file-utils");
        Workstation station;
        const auto prefix = station.scratch / "my programs";
        const auto install = [&] {
            return runTool(station, "cmake", {"--install", buildFolder(), "--prefix", prefix}).verdict();
        };
        QCOMPARE(install(), "exit 0: ");
        const auto entry = runTool(station, "desktop-file-validate", {prefix / "share/applications/bazilion.desktop"});
        QCOMPARE(entry.verdict() + entry.out, "exit 0: ");
        QCOMPARE(runTool(station, "appstreamcli",
                         {"validate", "--no-net", prefix / "share/metainfo/local.bazilion.Bazilion.metainfo.xml"})
                     .out.contains("E: "),
                 false);
        auto session = station.environment;
        session.insert("XDG_RUNTIME_DIR", QString::fromStdString(station.scratch.path()));
        QCOMPARE(Process({"systemd-analyze",
                          {"--user", "--man=no", "verify", prefix / "lib/systemd/user/bazilion.service"},
                          session,
                          station.project})
                     .finish()
                     .verdict(),
                 "exit 0: ");

        station.environment.insert("BAZILION_MAX_RUNNING_TURNS", "7");
        const auto before = runTool(station, prefix / "bin/bazilion", {"service", "start", "--json"}).json();
        station.environment.remove("BAZILION_MAX_RUNNING_TURNS");
        station.setUp();
        if (hasChromium()) {
            CHECK_CONTAINS(station.run({"browser", "test"}).out, "The browser works");
        }

        const auto program = fmt::format("/proc/{}/exe", integerAt(before, "pid"));
        std::filesystem::remove(prefix / "bin/baziliond");
        QCOMPARE(install(), "exit 0: ");
        station.model.then(Script().text("half").hold("rest").text(" and half").finish());
        Process chat(station.launch({"agent", "chat", "coder", "--message", "hi"}));
        chat.await("half");
        Process restart(station.launch({"service", "restart"}));
        QVERIFY(std::filesystem::read_symlink(program).string().ends_with("(deleted)"));
        station.model.release("rest");
        QCOMPARE(chat.finish().out, "half and half\n");
        QCOMPARE(restart.finish().code, 0);
        QVERIFY(eventually([&] {
            const auto now = station.run({"service", "status", "--json"});
            return now.code == 0 && now.json()["startedAt"] != before["startedAt"];
        }));
        QCOMPARE(std::filesystem::read_symlink(program).string(), (prefix / "bin/baziliond").string());
        QCOMPARE(station.json({"config", "get", "BAZILION_MAX_RUNNING_TURNS"})["value"], "7");

        const auto running = station.json({"service", "status"});
        station.model.then(Script().text("more").hold("end").finish()).then(Script::answer("still here"));
        Process last(station.launch({"agent", "chat", "coder", "--message", "again"}));
        last.await("more");
        Process waiting(station.launch({"service", "restart"}));
        QCOMPARE(station.json({"service", "status"}), running);
        std::filesystem::remove(prefix / "bin/baziliond");
        CHECK_CONTAINS(station.run({"service", "restart"}).verdict(), "Install Bazilion again");
        station.model.release("end");
        CHECK_CONTAINS(waiting.finish().verdict(), "Install Bazilion again");
        QCOMPARE(station.chat("there?").out, "still here\n");
        QCOMPARE(station.json({"service", "status"}), running);
    }
};

BAZILION_TEST(InstallTest);
#include "install_test.moc"
