#include "app/desktop/tray/notification_settings.h"
#include "app/desktop/tray/resident.h"
#include "app/desktop/tray/wording.h"
#include "core/protocol/mail.h"
#include "tests/app/driver.h"
#include "tests/app/stage/stage.h"

#include <QApplication>
#include <QLabel>

#include <qtestmouse.h>

namespace bazilion::testing {

/// The tray's own objects, beside a real panel and with no session bus.
class TrayMenuTest : public QObject {
    Q_OBJECT

    static QAction* awaitEntry(Resident& resident, const QString& text) {
        QAction* entry = nullptr;
        awaitThat(
            [&] {
                for (auto* action : resident.tray().contextMenu()->actions()) {
                    entry = action->text().startsWith(text) ? action : entry;
                }
                return entry != nullptr;
            },
            "the menu entry " + text.toStdString());
        return entry;
    }

    static QWidget* awaitTopLevel(const std::function<bool(const QWidget&)>& matches) {
        QWidget* found = nullptr;
        awaitThat(
            [&] {
                for (auto* widget : QApplication::topLevelWidgets()) {
                    found = widget->isVisible() && matches(*widget) ? widget : found;
                }
                return found != nullptr;
            },
            "a window");
        return found;
    }

    static QWidget* awaitAttention() {
        return awaitTopLevel([](const QWidget& widget) { return widget.windowTitle().startsWith("Attention"); });
    }

    static void holdMail(ChatFixture& chat, const std::string& text) {
        chat.service.call(rpc::agentSpawn, {.profile = "default", .team = "demo", .name = "reviewer"});
        chat.service.call(rpc::policySetEdge, {"demo", "agent:coder", "agent:reviewer", EdgeSetting::ApprovalRequired});
        chat.service.call(rpc::mailSend, {"coder", "reviewer", text});
    }

    std::optional<Companion> m_panel;

private slots:
    void initTestCase() {
        NEEDS(Stage::lacks().empty(), "trayer");
        m_panel.emplace(Launch{"trayer", {"--edge", "bottom"}, QProcessEnvironment::systemEnvironment()});
        QVERIFY(eventually(&QSystemTrayIcon::isSystemTrayAvailable));
    }

    void showsWorkAndPausesAndResumesIt() {
        ChatFixture chat;
        chat.model.then(Script().text("Half").hold("never").finish());
        Resident resident(chat.service.home);
        const auto picture = [&] { return resident.tray().icon().pixmap(22).toImage(); };
        awaitEntry(resident, "No Agent is working");
        const auto idle = picture();
        const auto input = chat.send("go");
        awaitEntry(resident, "1 Agent");
        QVERIFY(picture() != idle);

        awaitEntry(resident, "Pause all Teams")->trigger();
        QVERIFY(chat.awaitEnd(input).outcome == TurnOutcome::Cancelled);
        QVERIFY(chat.service.call(rpc::pauseGet).all);
        awaitEntry(resident, "Resume all Teams")->trigger();
        awaitEntry(resident, "No Agent is working");
        QVERIFY(!chat.service.call(rpc::pauseGet).all);

        chat.service.stop();
        awaitEntry(resident, "Start the service");
        std::optional<bool> stays;
        connect(&resident, &Resident::finished, this, [&](bool staysInTray) { stays = staysInTray; });
        awaitEntry(resident, "Quit")->trigger();
        QVERIFY(stays == false);
    }

    void listsWhatNeedsAttentionAndLeadsThere() {
        ChatFixture chat;
        holdMail(chat, "Please look");
        Resident resident(chat.service.home);
        awaitEntry(resident, "Approve mail from coder?")->trigger();
        CHECK_CONTAINS(resident.tray().toolTip().toStdString(), "1 item");
        auto* window = awaitAttention();
        std::optional<bool> stays;
        connect(&resident, &Resident::finished, this, [&](bool staysInTray) { stays = staysInTray; });
        window->close();
        QVERIFY(stays == true);
    }

    void withoutADaemonTheTraySaysItInPlainText() {
        ChatFixture chat;
        holdMail(chat, "Is <b>this</b> bold?");
        const Resident resident(chat.service.home);
        auto* balloon = awaitTopLevel([](const QWidget& widget) { return widget.inherits("QBalloonTip"); });
        QVERIFY(std::ranges::any_of(balloon->findChildren<QLabel*>(), [](const QLabel* label) {
            return label->text() == u"To reviewer: Is <b>this</b> bold?" && label->textFormat() == Qt::PlainText;
        }));
        QTest::mousePress(balloon, Qt::LeftButton);
        awaitAttention();
    }

    void theGeneralPageTurnsPreviewsOff() {
        const ChatFixture chat;
        Desktop desktop(chat.service.home, "/config");
        QVERIFY(showsPreviews(Preferences(chat.service.home)));
        desktop.select("notificationPreviews", "off");
        QVERIFY(!showsPreviews(Preferences(chat.service.home)));
    }

    void aPreviewIsOneHonestLine() {
        QCOMPARE(oneLine("one\n\ttwo \u202Eowt\x1b"), "one two ‹U+202E›owt‹U+001B›");
        QCOMPARE(oneLine("abc😀def", 5), "abc…");
        QCOMPARE(oneLine("abcde", 5), "abcde");
    }
};

BAZILION_TEST(TrayMenuTest);

} // namespace bazilion::testing

#include "tray_menu_test.moc"
