#include "tests/service/fixtures/sandbox_testing.h"

#include <QTest>
#include <QUrl>

#include <sys/stat.h>

namespace fs = std::filesystem;

using namespace bazilion;
using namespace bazilion::testing;

/// Every test runs once in Docker and once in Bubblewrap, and looks at the sandbox from inside.
class SandboxTest : public QObject {
    Q_OBJECT

    QString m_sandbox;

    /// The paths among these that a command can write to.
    static std::string writable(ProtectedChat& chat, std::string_view paths) {
        return chat.inside(fmt::format(R"(for p in {}; do (: >> "$p") 2>/dev/null && echo "$p"; done; true)", paths));
    }

    static void onHost(const fs::path& folder, const QString& script) {
        QCOMPARE(QProcess::execute("bash", {"-ec", "cd \"$0\"; " + script, QString::fromStdString(folder)}), 0);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("sandbox");
        QTest::newRow("docker") << "docker";
        QTest::newRow("bubblewrap") << "bubblewrap";
    }

    void init() {
        QFETCH_GLOBAL(QString, sandbox);
        m_sandbox = sandbox;
        NEEDS(sandbox == "docker" ? hasDocker() : hasBubblewrap(), "this sandbox");
    }

    void itIsOfflineUnprivilegedAndReadOnlyButForTheWorkspace() {
        ProtectedChat chat(m_sandbox);
        putFile(chat.project / ".git/config", "");
        putFile(fs::path(chat.agent.path) / "uploads/given.txt", "an input");
        QCOMPARE(chat.inside("tail -n +3 /proc/net/dev | cut -d: -f1 | tr -d ' '"), "lo\n");
        CHECK_CONTAINS(chat.inside(fmt::format(": > /dev/tcp/127.0.0.1/{}", QUrl(chat.model.url().c_str()).port())),
                       "refused");
        QCOMPARE(chat.inside("grep -E '^(CapEff|CapBnd|NoNewPrivs)' /proc/self/status | cut -f2"),
                 "0000000000000000\n0000000000000000\n1\n");
        QCOMPARE(writable(chat, "/x /usr/x /etc/x /etc/passwd /inputs/x /inputs/given.txt /skills/x memory/x "
                                ".git/config .git/x x /tmp/x"),
                 "x\n/tmp/x\n");
        QCOMPARE(chat.inside("pwd; cat /inputs/given.txt"), chat.project.string() + "\nan input");
        chat.inside("mv .git gone; mv memory lost; rm -rf .git memory");
        QVERIFY(fs::exists(chat.project / ".git/config") && fs::exists(chat.project / "memory"));
    }

    void cutOutputNamesNoFileThatIsOutOfReach() {
        ProtectedChat chat(m_sandbox);
        const auto text = chat.inside("seq 5000");
        CHECK_CONTAINS(text, "To see the rest, send the output to a file");
        CHECK_CONTAINS(text, "\n5000\n");
        CHECK_LACKS(text, chat.service.home.string());
    }

    void eachCommandStartsAfreshAndItsFilesAreTheUsers() {
        ProtectedChat chat(m_sandbox);
        const auto sleep = uniqueSleep();
        chat.model
            .then(Script::calling(
                "bash", bashCall(fmt::format("echo x > /tmp/left; mkdir d && touch d/f; {} & echo ok", sleep))))
            .then(Script::calling("bash", bashCall("find /tmp -type f -not -path \"$PWD/*\"; ls d; exit 4")))
            .then(Script::answer("ok"));
        fs::permissions(chat.project, fs::perms(0700));
        chat.chat("go");
        QCOMPARE(chat.blocks().at(1).text, "ok\n");
        QCOMPARE(chat.blocks().at(2).text, "f\n[Exit code 4.]");
        QVERIFY(eventually([&] { return !isStillRunning(sleep); }));
        for (const auto* name : {"d", "d/f"}) {
            struct stat status{};
            QCOMPARE(::stat((chat.project / name).c_str(), &status), 0);
            QCOMPARE(status.st_uid, ::geteuid());
        }
        CHECK_CONTAINS(stringAt(chat.model.request(0)["messages"][0], "content"), "fresh sandbox: no network");
    }

    void noSecretAndNoneOfTheHomeIsVisibleEvenInsideTheProject() {
        ProtectedChat chat(m_sandbox);
        chat.service.call(rpc::providerAdd, {.name = "fake", .key = "sk-stored-0123456789"});
        restartWith(chat.service, {{"SOME_TOKEN", "in-the-environment"}, {"HARMLESS", "of-the-service"}});
        const auto variables = chat.inside("cat /proc/[0-9]*/environ 2>/dev/null | tr '\\0' '\\n'");
        CHECK_CONTAINS(variables, "HOME=/tmp");
        for (const auto* hint : {"redacted", "TOKEN", "HARMLESS", "BAZILION", "DOCKER"}) {
            CHECK_LACKS(variables, hint);
        }
        const auto search = "find / -path /proc -prune -o -path /sys -prune -o -path /usr -prune -o "
                            "\\( -name state.db -o -name master.key -o -type s \\) -print 2>/dev/null; true";
        QCOMPARE(chat.inside(search), "[No output.]");

        chat.service.stop();
        fs::create_directory(chat.project / "deep");
        fs::rename(chat.service.home, chat.project / "deep/home");
        chat.service.home = chat.project / "deep/home";
        chat.service.environment.insert("BAZILION_HOME", QString::fromStdString(chat.service.home));
        chat.service.start();
        QCOMPARE(writable(chat, "deep/x deep/home/x"), "deep/x\n");
        chat.inside("mv deep moved; mv deep/home deep/moved");
        QCOMPARE(chat.inside(search), "[No output.]");
    }

    void aTeamsOwnFolderShowsNothingElseOfTheHome() {
        ProtectedChat chat(m_sandbox);
        chat.service.call(rpc::teamAdd, {"own"});
        const auto report = chat.service.call(rpc::doctor, {"own", "ls -A ../..; touch made"});
        QVERIFY(report.ok && report.protectedWorkReady);
        QCOMPARE(report.run->output, "teams\n");
        QVERIFY(fs::exists(chat.service.home / "teams/own/made"));
        QVERIFY(chat.service.call(rpc::doctor).protectedWorkReady);
    }

    void noHookCanBePlantedInAWorktreeOrWhereThereIsNoRepository() {
        ProtectedChat chat(m_sandbox);
        QCOMPARE(writable(chat, ".git/config HEAD"), "[No output.]");
        chat.inside("git init -q --bare .");
        QVERIFY(eventually([&] { return !fs::exists(chat.project / ".git") && !fs::exists(chat.project / "HEAD"); }));

        onHost(chat.service.scratch.path(),
               "git init -q main; cd main; git -c user.name=a -c user.email=a@a.example commit -q "
               "--allow-empty -m history; git worktree add -q ../tree");
        chat.service.call(rpc::teamEdit, {.team = "demo", .link = chat.service.scratch / "tree"});
        QCOMPARE(chat.inside("git log --format=%s"), "history\n");
        QCOMPARE(writable(chat, ".git ../main/.git/config ../main/.git/hooks/x ../main/.git/worktrees/tree/HEAD"),
                 "[No output.]");
    }

    void aMountPointThatIsALinkStopsTheTurn() {
        ProtectedChat chat(m_sandbox);
        fs::create_symlink(chat.service.home, chat.project / "memory");
        const auto end = chat.chat("go");
        CHECK_CONTAINS(end.error.value_or(""), "memory is a symbolic link");
        QVERIFY(end.inputKept);
        QCOMPARE(chat.model.requestCount(), 0U);
    }

    void aProjectsOwnMemoryFolderStaysWritable() {
        ProtectedChat chat(m_sandbox);
        putFile(chat.project / "memory/allocator.c", "");
        chat.service.call(rpc::teamEdit, {.team = "demo", .link = chat.project});
        QCOMPARE(writable(chat, "memory/allocator.c .team-memory/x"), "memory/allocator.c\n");
    }

    void hostToolsCannotBeCalledByName() {
        ProtectedChat chat(m_sandbox);
        CHECK_CONTAINS(chat.runTool("write", {{"path", "a"}, {"content", ""}}).text, "You have: bash, memory_write");
        QVERIFY(!fs::exists(chat.project / "a"));
        QCOMPARE(toolNamesIn(chat.model.request(0)), sandboxedTools());
        QCOMPARE(chat.service.seen(event::turnStarted).at(0).kind, TurnKind::Protected);
    }

    void aLocalTurnIsSandboxedWhereTheSettingSaysSo() {
        ProtectedChat chat(m_sandbox);
        chat.service.call(rpc::configRemove, {"BAZILION_PUBLIC_ORIGIN"});
        chat.service.call(rpc::configSet, {"BAZILION_BASH_SANDBOX", m_sandbox.toStdString()});
        QCOMPARE(chat.inside("uname -n"), "sandbox\n");
        QCOMPARE(toolNamesIn(chat.model.request(0)), sandboxedTools());
        QCOMPARE(chat.service.seen(event::turnStarted).at(0).kind, TurnKind::Local);
    }

    void aTimeoutACancelAndAKillLeaveNothingRunning() {
        ProtectedChat chat(m_sandbox);
        const auto sleep = uniqueSleep();
        const auto nothingIsLeft = [&] {
            return !isStillRunning(sleep) && (m_sandbox != "docker" || containersOf(chat.service).empty());
        };
        CHECK_CONTAINS(chat.runTool("bash", bashCall("trap '' TERM; " + sleep + " | cat", 1)).text, "timed out");
        QVERIFY(eventually(nothingIsLeft));

        chat.model.then(Script::calling("bash", bashCall(sleep)));
        const auto input = chat.send("go");
        QVERIFY(eventually([&] { return isStillRunning(sleep); }));
        chat.service.call(rpc::agentCancel, {"coder"});
        QCOMPARE(chat.awaitEnd(input).outcome, TurnOutcome::Cancelled);
        QVERIFY(eventually(nothingIsLeft));

        chat.model.then(Script::calling("bash", bashCall(sleep)));
        chat.send("go");
        QVERIFY(eventually([&] { return isStillRunning(sleep); }));
        chat.service.kill();
        QVERIFY(eventually(nothingIsLeft));
    }

    void memoryAndProcessesAreCapped() {
        ProtectedChat chat(m_sandbox);
        const auto memory = chat.runTool(
            "bash", bashCall("python3 -c 'import time; a = [b\"x\" * 2**26 for _ in range(72)]; time.sleep(60)'", 120));
        QVERIFY2(memory.tool->exitCode == 137 || memory.text.contains("MemoryError") || memory.text.contains("4 GiB"),
                 memory.text.c_str());
        const auto* sharing =
            "python3 -c 'import os, time; a = b\"x\" * 2**28; any(os.fork() == 0 for _ in range(20)); time.sleep(1)'";
        QCOMPARE(chat.runTool("bash", bashCall(sharing)).tool->exitCode, 0);
        const auto threads = chat.runTool(
            "bash", bashCall("python3 -c 'import _thread as t, time; t.stack_size(2**16); "
                             "[t.start_new_thread(time.sleep, (60,)) for _ in range(2200)]; time.sleep(60)'",
                             120));
        QVERIFY2(threads.text.contains("can't start new thread") || threads.text.contains("2048 processes"),
                 threads.text.c_str());
    }

    void aVirtualEnvironmentANodeProjectAndAToolchainWorkInside() {
        ProtectedChat chat(m_sandbox);
        putFile(
            chat.project / "test_cart.py",
            "import unittest, money\nclass T(unittest.TestCase):\n  def test(s): s.assertEqual(money.cents, 100)\n");
        onHost(chat.project, "/usr/bin/python3 -m venv --without-pip .venv; echo 'cents = 100' > $(echo "
                             ".venv/lib/*/site-packages)/money.py");
        CHECK_CONTAINS(chat.inside(". .venv/bin/activate && python -m unittest"), "Ran 1 test");
        QCOMPARE(chat.blocks().at(1).tool->exitCode, 0);

        // Outside the system folders, as nvm installs it.
        const auto node = chat.service.scratch / "nvm";
        const auto peer =
            qEnvironmentVariable("BAZILION_TEST_NODE", sourcePath("tests/peers/node_modules/.bin/node").c_str())
                .toStdString();
        NEEDS(fs::exists(peer), "the peers' Node");
        fs::create_directories(node / "bin");
        fs::copy_file(peer, node / "bin/node");
        putFile(chat.project / "node_modules/money/index.js", "exports.cents = 100;");
        putFile(chat.project / "cart.test.js",
                "require('node:test')('cents', () => require('assert').equal(require('money').cents, 100));");
        chat.service.call(rpc::teamEdit, {.team = "demo", .toolchains = {{{node, {"bin"}}}}});
        const auto tests = chat.inside("command -v node; node --test cart.test.js");
        QVERIFY2(tests.starts_with((node / "bin/node").string()) && tests.contains("pass 1"), tests.c_str());
        QCOMPARE(writable(chat, (node / "bin/x").string()), "[No output.]");
    }
};

BAZILION_TEST(SandboxTest);
#include "sandbox_test.moc"
