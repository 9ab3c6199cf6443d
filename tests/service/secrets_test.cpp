#include "tests/service/fixtures/service_testing.h"

#include <QStandardPaths>

using namespace bazilion;
using namespace bazilion::testing;

class SecretsTest : public QObject {
    Q_OBJECT

    static constexpr auto key = "sk-test-0123456789abcdef";

    /// A session bus of the test's own, on which GNOME's keyring can be started and stopped.
    struct PrivateKeyring {
        explicit PrivateKeyring(const Scratch& scratch) : environment(QProcessEnvironment::systemEnvironment()) {
            const auto folder = scratch / "keyring";
            putFile(folder / "bus.conf",
                    fmt::format("<busconfig><listen>unix:path={}/bus</listen><policy context='default'><allow own='*'/>"
                                "<allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>",
                                folder.string()));
            bus.start("dbus-daemon", {"--print-address", "--config-file", QString::fromStdString(folder / "bus.conf")});
            bus.waitForReadyRead(60000);
            address = bus.readLine().trimmed();
            environment.insert("DBUS_SESSION_BUS_ADDRESS", address);
            for (const auto* name : {"HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
                environment.insert(name, QString::fromStdString(folder));
            }
        }
        ~PrivateKeyring() {
            stop();
            bus.kill();
            bus.waitForFinished();
        }

        bool start() {
            daemon.setProcessEnvironment(environment);
            daemon.start("gnome-keyring-daemon", {"--foreground", "--unlock", "--components=secrets"});
            daemon.write("passphrase");
            daemon.closeWriteChannel();
            return eventually([&] {
                return QProcess::execute("sh",
                                         {"-c", R"(dbus-send --bus="$0" --print-reply --dest=org.freedesktop.secrets \
                    /org/freedesktop/secrets/collection/login org.freedesktop.DBus.Properties.Get \
                    string:org.freedesktop.Secret.Collection string:Locked 2>&1 | grep -q 'boolean false')",
                                          address}) == 0;
            });
        }

        /// Starts it, and restarts the service on a GNOME desktop that has it.
        bool startFor(RunningService& service) {
            const bool started = start();
            restartWith(service, {{"DBUS_SESSION_BUS_ADDRESS", address}, {"XDG_CURRENT_DESKTOP", "GNOME"}});
            return started;
        }

        void stop() {
            daemon.terminate();
            daemon.waitForFinished();
        }

        QProcessEnvironment environment;
        QString address;
        QProcess bus;
        QProcess daemon;
    };

    static std::string masterKeyCheck(RunningService& service) {
        const auto checks = service.call(rpc::doctor).checks;
        return std::ranges::find(checks, "master-key", &Check::id)->summary;
    }

private slots:
    void aKeyIsSentButNeverStoredShownOrLoggedInTheClear() {
        ChatFixture chat;
        chat.model.requireKey(key);
        CHECK_CONTAINS(chat.chat("hi").error.value_or(""), "It needs a key");
        chat.service.call(rpc::providerAdd, {.name = "fake", .key = "sk-wrong-0123456789"});
        CHECK_CONTAINS(chat.chat("hi").error.value_or(""), "Bearer [redacted]\". Check its key");
        const auto provider =
            chat.service.call(rpc::providerAdd, {.name = "fake", .key = fmt::format("\xEF\xBB\xBF{}\r\n", key)});
        QCOMPARE(provider.keySource, KeySource::Stored);
        restartWith(chat.service, {});
        chat.model.then(Script::answer("ok"));
        QCOMPARE(chat.chat("hi").outcome, TurnOutcome::Completed);
        QCOMPARE(chat.service.call(rpc::providerProbe, {.url = chat.model.url()}).items.size(), 1U);
        CHECK_LACKS(everythingUnder(chat.service.home) + toText(chat.service.events), "-0123456789");
        QCOMPARE(std::filesystem::status(chat.service.home / "master.key").permissions(), std::filesystem::perms(0600));
        CHECK_CONTAINS(masterKeyCheck(chat.service), "in the file");
        CHECK_CONTAINS(errorOf(chat.service.client.await(rpc::providerAdd, {.name = "fake", .key = "a\r\nHost: x"})),
                       "one word");
    }

    void toolsInheritNoSecretAndTheirOutputIsRedacted() {
        ChatFixture chat;
        restartWith(chat.service, {{"OPENAI_API_KEY", "from-the-environment"},
                                   {"GH_TOKEN", "another-token"},
                                   {"EDITOR", "ed"},
                                   {"TOKEN_WORK", "a-third-token"},
                                   {"DB_PASSWORD", "postgres"},
                                   {"DB_URL", "postgres://me:hunter2hunter2@db/x"}});
        chat.service.call(rpc::providerAdd, {.name = "other", .url = chat.model.url(), .key = key});
        QCOMPARE(chat.runTool("bash", bashCall("echo $EDITOR ${OPENAI_API_KEY-unset} ${GH_TOKEN-unset}")).text,
                 "ed unset unset\n");

        QCOMPARE(chat.runTool("bash", bashCall("echo $TOKEN_WORK $DB_PASSWORD $DB_URL")).text,
                 "postgres://me:[redacted]@db/x\n");

        putFile(chat.project / "notes", fmt::format("{} from-the-environment\nend\n", key));
        QCOMPARE(chat.runTool("read", {{"path", "notes"}}).text, "[redacted] [redacted]\nend\n");
        QCOMPARE(chat.runTool("grep", {{"pattern", "sk-"}}).text, "notes:1:[redacted] [redacted]\n");
        chat.runTool("bash", bashCall("for i in $(seq 20); do head -c 9 notes; tail -c +10 notes; done; seq 3000"));
        CHECK_CONTAINS(chat.runTool("write", {{"path", "notes"}, {"content", "[redacted]"}}).text,
                       "stands for a secret");
        chat.runTool("write", {{"path", "notes"}, {"content", "gone"}});
        const auto everywhere =
            everythingUnder(chat.service.home) + toText(chat.service.events) + toText(chat.model.request(-1));
        CHECK_LACKS(everywhere, "0123456789abcdef");
        CHECK_LACKS(everywhere, "from-the-environment");
    }

    void aStoredKeyDoesNotFollowItsProviderToAnotherServer() {
        ChatFixture chat;
        chat.service.call(rpc::providerAdd, {.name = "fake", .key = key});
        const AddProviderParams moved{.name = "fake", .url = "https://elsewhere.example"};
        CHECK_CONTAINS(errorOf(chat.service.client.await(rpc::providerAdd, moved)), "was given for another server");
        QCOMPARE(chat.service.call(rpc::providerList).items.at(0).url, chat.model.url());
    }

    void aPresetsVariableGoesToThePresetsAddressAlone() {
        ChatFixture chat;
        restartWith(chat.service, {{"OPENAI_API_KEY", key}});
        QCOMPARE(chat.service.call(rpc::providerAdd, {"openai"}).keySource, KeySource::Environment);
        QCOMPARE(chat.service.call(rpc::providerAdd, {.name = "openai", .url = chat.model.url()}).keySource,
                 KeySource::None);
    }

    void theKeyringHoldsTheMasterKeyAndItsAbsenceNeverMakesANewOne() {
        NEEDS(!QStandardPaths::findExecutable("gnome-keyring-daemon").isEmpty(), "gnome-keyring");
        ChatFixture chat;
        PrivateKeyring keyring(chat.service.scratch);
        QVERIFY(keyring.startFor(chat.service));
        chat.service.call(rpc::providerAdd, {.name = "fake", .key = key});
        CHECK_CONTAINS(masterKeyCheck(chat.service), "in the keyring");

        keyring.stop();
        restartWith(chat.service, {});
        const auto end = chat.chat("hi");
        QVERIFY(end.inputKept);
        CHECK_CONTAINS(end.error.value_or(""), "Unlock the keyring");
        CHECK_CONTAINS(errorOf(chat.service.client.await(rpc::providerAdd, {.name = "ollama", .key = key})),
                       "Unlock the keyring");
        QVERIFY(!std::filesystem::exists(chat.service.home / "master.key"));

        QVERIFY(keyring.start());
        chat.model.requireKey(key);
        chat.model.then(Script::answer("open"));
        chat.service.call(rpc::queueRetry, {end.inputId});
        QVERIFY(eventually([&] { return chat.outline() == Lines({"user: hi", "text: open"}); }));
    }

    void aSilentKeyringMakesNoNewKeyEvenWithNoSecretStored() {
        NEEDS(!QStandardPaths::findExecutable("gnome-keyring-daemon").isEmpty(), "gnome-keyring");
        ChatFixture chat;
        PrivateKeyring keyring(chat.service.scratch);
        QVERIFY(keyring.startFor(chat.service));
        chat.service.call(rpc::providerAdd, {.name = "ollama", .key = key});
        chat.service.call(rpc::providerRemove, {"ollama"});

        keyring.stop();
        restartWith(chat.service, {});
        CHECK_CONTAINS(errorOf(chat.service.client.await(rpc::providerAdd, {.name = "ollama", .key = key})),
                       "Unlock the keyring");
        QVERIFY(!std::filesystem::exists(chat.service.home / "master.key"));

        restartWith(chat.service, {{"DBUS_SESSION_BUS_ADDRESS", ""}});
        chat.service.call(rpc::providerAdd, {.name = "ollama", .key = key});
        CHECK_CONTAINS(masterKeyCheck(chat.service), "in the file");
    }

    void aBusWithNoKeyringFallsBackToTheFile() {
        NEEDS(!QStandardPaths::findExecutable("dbus-daemon").isEmpty(), "dbus");
        ChatFixture chat;
        const PrivateKeyring keyring(chat.service.scratch);
        restartWith(chat.service, {{"DBUS_SESSION_BUS_ADDRESS", keyring.address}});
        chat.service.call(rpc::providerAdd, {.name = "fake", .key = key});
        CHECK_CONTAINS(masterKeyCheck(chat.service), "in the file");
    }
};

BAZILION_TEST(SecretsTest);
#include "secrets_test.moc"
