#include "core/text/strings.h"
#include "tests/service/fixtures/sandbox_testing.h"

#include <QStandardPaths>

#include <sys/prctl.h>

#include <csignal>

using namespace bazilion;
using namespace bazilion::testing;

class DockerFaultsTest : public QObject {
    Q_OBJECT

    /// An engine that this test may stop. It touches no network setting.
    class OwnEngine {
    public:
        OwnEngine() {
            // Docker 20 would write its key into /etc.
            const bool keepsKey = run("dockerd --version").contains(" 20.");
            putFile(m_folder / "daemon.json",
                    keepsKey ? toText({{"deprecated-key-path", m_folder / "key.json"}}) : "{}");
            start();
            run("programs=\"$(command -v bash sleep)\"; tar -ch $programs $(ldd $programs | grep -o '/[^ :]*lib[^ ]*' "
                "| "
                "sort -u) 2>/dev/null | docker import - tiny");
        }
        ~OwnEngine() { stop(); }

        void start() {
            const auto in = [&](const char* name) { return QString::fromStdString(m_folder / name); };
            m_daemon.setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGTERM); });
            m_daemon.setStandardErrorFile(in("log"));
            m_daemon.setStandardOutputFile(QProcess::nullDevice());
            m_daemon.start("dockerd",
                           {"--host", host(), "--config-file", in("daemon.json"), "--data-root", in("data"),
                            "--exec-root", in("exec"), "--pidfile", in("pid"), "--containerd-namespace",
                            QString::fromStdString(m_folder.path().filename()), "--bridge=none", "--iptables=false",
                            "--ip6tables=false", "--ip-forward=false", "--ip-masq=false"});
            if (!eventually([&] { return run("docker version >/dev/null 2>&1 && echo up") == "up"; })) {
                throw std::runtime_error("The engine did not start: " + fileBytes(m_folder / "log"));
            }
        }

        void stop() {
            m_daemon.terminate();
            m_daemon.waitForFinished(120000);
        }

        QString host() const { return QString::fromStdString("unix://" + (m_folder / "docker.sock").string()); }

        std::string run(const QString& script) const {
            QProcess shell;
            shell.start("env", {"DOCKER_HOST=" + host(), "bash", "-c", script});
            shell.waitForFinished(120000);
            return shell.readAllStandardOutput().trimmed().toStdString();
        }

    private:
        Scratch m_folder;
        QProcess m_daemon;
    };

private slots:
    void anEngineThatStopsEndsTheCommandAndMessagesWaitForItsReturn() {
        NEEDS(::geteuid() == 0 && !QStandardPaths::findExecutable("dockerd").isEmpty(), "root and dockerd");
        OwnEngine engine;
        ChatFixture chat;
        restartWith(chat.service, {{"DOCKER_HOST", engine.host()},
                                   {"BAZILION_BASH_SANDBOX", "docker"},
                                   {"BAZILION_BASH_SANDBOX_IMAGE", "tiny"}});
        const auto sleep = uniqueSleep();
        chat.model.then(Script::calling("bash", bashCall("echo ran >> runs; " + sleep)))
            .then(Script::answer("It broke."));
        const auto first = chat.send("go");
        QVERIFY2(eventually([&] { return isStillRunning(sleep); }),
                 toText(toJson(chat.service.call(rpc::queueList, {"coder"}))).c_str());
        engine.stop();
        QCOMPARE(chat.awaitEnd(first).outcome, TurnOutcome::Completed);
        CHECK_CONTAINS(conversationIn(chat.model.request(1)).back(), "outcome unknown. Check that Docker is running");
        QVERIFY(!isStillRunning(sleep));

        const auto refused = chat.chat("again");
        QVERIFY(refused.inputKept);
        CHECK_CONTAINS(refused.error.value_or(""), "No Docker engine answers");

        chat.model.then(Script::calling("bash", bashCall("echo back >> runs"))).then(Script::answer("It works."));
        engine.start();
        QVERIFY(eventually([&] { return std::ranges::count(chat.outline(), "text: It works.") == 1; }));
        QCOMPARE(fileBytes(chat.project / "runs"), "ran\nback\n");
        QVERIFY(eventually([&] { return engine.run("docker ps -aq").empty(); }));
    }
};

BAZILION_TEST(DockerFaultsTest);
#include "docker_test.moc"
