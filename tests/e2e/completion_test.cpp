#include "tests/e2e/harness/office.h"
#include "tests/e2e/harness/terminal.h"

#include <QStandardPaths>

namespace bazilion::testing {

class CompletionTest : public QObject {
    Q_OBJECT

    static bool installed(const char* shell) { return !QStandardPaths::findExecutable(shell).isEmpty(); }

    static Launch shellIn(const Workstation& station, const char* shell, Words arguments) {
        station.setUp();
        station.json({"agent", "edit", "coder", "--name", "co der"});
        std::filesystem::create_directory(station.project / "website");
        Launch launch{shell, std::move(arguments), station.environment, station.project};
        launch.environment.insert("PATH",
                                  QString::fromStdString(builtProgram("")) + ':' + qEnvironmentVariable("PATH"));
        launch.environment.insert("PS1", "ready$ ");
        return launch;
    }

    /// Each line runs only if Tab has completed its words.
    static void pressTab(const Launch& shell, std::string_view load) {
        Terminal terminal(shell);
        terminal.answer("ready$ ", load);
        terminal.answer("ready$ ", "bazilion ag\ted\tc\t--reas\txh\t--j\t").await(R"("reasoning":"xhigh")");
        terminal.answer("ready$ ", "bazilion team add web --json --li\twe\t").await(R"("linked":true)");
        terminal.answer("ready$ ", "bazilion team pol\tev\td\t--so\tu\t--ta\tagent:c\t--j\t").await(R"("allowed")");
        QCOMPARE(terminal.answer("ready$ ", "exit").finish(), 0);
    }

private slots:
    void neverStartsTheService() {
        const Workstation station;
        QCOMPARE(station.run({"__complete", "agent", "show", ""}).out, "");
        CHECK_CONTAINS(station.run({"__complete", "config", "get", "BAZILION_PU"}).out, "BAZILION_PUBLIC_ORIGIN\t");
        QVERIFY(!std::filesystem::exists(station.home));
    }

    void offersWhatTheServiceHas() {
        const Office office;
        const auto offered = [&](Words words) {
            words.insert(words.begin(), "__complete");
            return office.run(words).out;
        };
        QCOMPARE(offered({"team-template", "spawn", "so"}), "software-team\n");
        QCOMPARE(offered({"team-template", "import", ""}), ":files\n");
        QCOMPARE(offered({"profile", "show", "software-l"}), "software-lead\n");
        CHECK_CONTAINS(offered({"agent", "delete", "ada", "--"}), "--yes");

        office.setEdge("agent:coder", "agent:ada", "approval_required");
        const auto held = office.json({"send", "coder", "ada", "hi"});
        QCOMPARE(offered({"approval", "approve", ""}), stringAt(held, "approvalId") + '\n');
        office.json({"agent", "archive", "ada"});
        QCOMPARE(offered({"agent", "chat", "a"}), "");
        QCOMPARE(offered({"agent", "unarchive", "a"}), "ada\n");
    }

    void bash() {
        const Workstation station;
        pressTab(shellIn(station, "bash", {"--norc"}), "source <(bazilion completions bash)");
    }

    void zsh() {
        NEEDS(installed("zsh"), "zsh");
        const Workstation station;
        pressTab(shellIn(station, "zsh", {"-f"}), "autoload compinit; compinit -u; source <(bazilion completions zsh)");
    }

    void fish() {
        NEEDS(installed("fish"), "fish");
        const Workstation station;
        const std::string script = "bazilion completions fish | source; for line in $argv; complete -C $line; end";
        const auto offered = Process(shellIn(station, "fish",
                                             {"--no-config", "-c", script, "bazilion ag", "bazilion agent show ",
                                              "bazilion agent edit a --reasoning x", "bazilion team add a --link w"}))
                                 .finish();
        QCOMPARE(offered.verdict(), "exit 0: ");
        CHECK_CONTAINS(offered.out, "agent\tMakes Agents and chats with them\nco der\nxhigh\nwebsite/");
    }
};

BAZILION_TEST(CompletionTest);

} // namespace bazilion::testing

#include "completion_test.moc"
