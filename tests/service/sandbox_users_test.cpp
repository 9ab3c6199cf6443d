#include "tests/service/fixtures/sandbox_testing.h"

#include <sys/stat.h>

namespace fs = std::filesystem;

using namespace bazilion;
using namespace bazilion::testing;

class SandboxUsersTest : public QObject {
    Q_OBJECT

    /// Runs tests of the sandbox suite as an account that is not root, from copies that it can reach.
    static void runUnprivileged(const QString& dockerHost, const QStringList& tests) {
        const auto user = qEnvironmentVariable("BAZILION_TEST_ROOTLESS_UID");
        const Scratch scratch;
        fs::permissions(scratch.path(), fs::perms(0777));
        for (const auto* program : {"baziliond", "service_tests"}) {
            fs::copy_file(builtProgram(program), scratch / program);
        }
        fs::copy_file(sourcePath("tests/peers/node_modules/.bin/node"), scratch / "node");
        struct stat socket{};
        QCOMPARE(::stat(dockerHost.mid(7).toUtf8(), &socket), 0);

        QProcess process;
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("HOME", scratch.path().c_str());
        environment.insert("PATH", "/usr/local/bin:/usr/bin:/bin");
        environment.insert("BAZILION_TEST_DOCKER_HOST", dockerHost);
        environment.insert("BAZILION_TEST_NODE", (scratch / "node").c_str());
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(scratch.path().c_str());
        process.setProcessChannelMode(QProcess::ForwardedChannels);
        process.start("setpriv",
                      QStringList{"--reuid", user, "--regid", user, "--groups", QString::number(socket.st_gid),
                                  (scratch / "service_tests").c_str(), "sandbox"} +
                          tests);
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.exitCode(), 0);
    }

private slots:
    void initTestCase() {
        NEEDS(::geteuid() == 0 && hasDocker() && !qEnvironmentVariableIsEmpty("BAZILION_TEST_ROOTLESS_UID"),
              "root, to act as another account, and that account's rootless Docker");
    }

    void theWholeSuitePassesWithRootlessDockerAndUnprivilegedBubblewrap() {
        runUnprivileged(qEnvironmentVariable("BAZILION_TEST_ROOTLESS_DOCKER_HOST"), {});
    }

    void rootsEngineMakesFilesThatAnOrdinaryUserOwns() {
        runUnprivileged(qEnvironmentVariable("BAZILION_TEST_DOCKER_HOST"),
                        {"eachCommandStartsAfreshAndItsFilesAreTheUsers"});
    }
};

BAZILION_TEST(SandboxUsersTest);
#include "sandbox_users_test.moc"
