#include "core/text/strings.h"
#include "tests/e2e/harness/workstation.h"
#include "tests/support/testing.h"

#include <QStandardPaths>

namespace bazilion::testing {

class LoginTest : public QObject {
    Q_OBJECT

    /// A computer whose `systemctl` writes down its arguments and then runs `script`.
    struct Desk : Workstation {
        explicit Desk(std::string_view script, const std::filesystem::path& homeName = "home") : Workstation(homeName) {
            putProgram("bin/systemctl", fmt::format("echo \"$*\" >>\"$HOME/asked\"\n{}", script));
            environment.insert("PATH", QString::fromStdString(scratch / "bin:") + environment.value("PATH"));
        }

        void putProgram(const std::string& name, std::string_view script) const {
            putFile(scratch / name, fmt::format("#!/bin/sh\n{}\n", script));
            std::filesystem::permissions(scratch / name, std::filesystem::perms::owner_all);
        }

        std::filesystem::path unit = scratch / "user/.config/systemd/user/bazilion.service";
        std::filesystem::path autostart = scratch / "user/.config/autostart";
    };

    static std::filesystem::path installed(const QString& program) {
        return QStandardPaths::findExecutable(program).toStdString();
    }

private slots:
    void withSystemdAUnitIsEnabledThatSystemdAccepts() {
        NEEDS(!installed("systemd-analyze").empty(), "systemd-analyze (installer/bootstrap test)");
        Desk desk("exit 0", "my \"100%\" $home");
        QCOMPARE(desk.json({"service", "enable"}).at("method"), "systemd");
        CHECK_CONTAINS(fileBytes(desk.scratch / "user/asked"), "--user enable bazilion.service\n");
        CHECK_CONTAINS(fileBytes(desk.unit), "/my \\\"100%%\\\" $home\"");
        CHECK_CONTAINS(fileBytes(desk.autostart / "bazilion-tray.desktop"), "bazilion-desktop\" --tray\n");
        QVERIFY(!std::filesystem::exists(desk.autostart / "bazilion-service.desktop"));
        desk.environment.insert("XDG_RUNTIME_DIR", QString::fromStdString(desk.project));
        const auto verified =
            Process({installed("systemd-analyze"), {"--user", "verify", desk.unit}, desk.environment}).finish();
        QCOMPARE(verified.code, 0);
        CHECK_LACKS(verified.err, "bazilion.service");

        QCOMPARE(desk.json({"service", "disable"}).at("enabled"), false);
        CHECK_CONTAINS(fileBytes(desk.scratch / "user/asked"), "--user disable bazilion.service\n");
        QVERIFY(!std::filesystem::exists(desk.unit));
        QVERIFY(std::filesystem::is_empty(desk.autostart));
    }

    void aUnitThatSystemdRefusesIsNotLeftBehind() {
        const Desk desk("[ $2 != enable ] || { echo Access denied; exit 1; }");
        CHECK_CONTAINS(desk.run({"service", "enable"}).err, "Access denied");
        QCOMPARE(desk.json({"rpc", "login.get"}).at("files"), Json::array());
    }

    void withoutSystemdAnAutostartEntryStartsAServiceThatFindsThePersonsTools() {
        NEEDS(!installed("gio").empty(), "gio (installer/bootstrap test)");
        Desk desk("exit 1", "my \"100%\" $home");
        desk.setUp();
        desk.putProgram("bin/recorded", "echo from the terminal");
        desk.putProgram("user/later/added", "echo from the profile");
        putFile(desk.scratch / "user/.profile",
                "echo Welcome\nPATH=$HOME/later:/usr/bin:/bin\nexport NO_PROXY=.example\n");
        QCOMPARE(desk.json({"service", "enable"}).at("method"), "autostart");
        desk.json({"service", "stop"});

        auto atLogin = desk.environment;
        atLogin.remove("BAZILION_HOME");
        atLogin.insert("PATH", "/usr/bin:/bin");
        atLogin.insert("SHELL", "/bin/bash");
        Process session({installed("gio"), {"launch", desk.autostart / "bazilion-service.desktop"}, atLogin});
        QVERIFY(eventually([&] { return desk.run({"service", "status"}).code == 0; }));
        desk.model.then(Script::calling("bash", {{"command", "recorded; added; echo $NO_PROXY"}}))
            .then(Script::answer("ok"));
        QCOMPARE(desk.chat("go").code, 0);
        CHECK_CONTAINS(desk.model.requestBytes(-1), R"(from the terminal\nfrom the profile\n.example)");
    }

    void twoHomesKeepTheirOwnEntries() {
        const Desk first("exit 1");
        Desk second("exit 1");
        second.environment.insert("HOME", first.environment.value("HOME"));
        const auto files = first.json({"service", "enable"}).at("files");
        QVERIFY(second.json({"service", "enable"}).at("files") != files);
        second.json({"service", "disable"});
        QCOMPARE(first.json({"rpc", "login.get"}).at("files"), files);
    }

    void aSettingThatOnlyTheEnvironmentHoldsIsPointedOut() {
        Desk desk("exit 1");
        desk.environment.insert("BAZILION_BASH_SANDBOX", "bubblewrap");
        CHECK_CONTAINS(desk.run({"service", "enable"}).verdict(), "exit 0: warning: BAZILION_BASH_SANDBOX");
    }
};

BAZILION_TEST(LoginTest);

} // namespace bazilion::testing

#include "login_test.moc"
