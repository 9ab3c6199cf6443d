#include "app/desktop/session/service_upgrade.h"
#include "tests/app/driver.h"

namespace bazilion::testing {

class UpgradeTest : public QObject {
    Q_OBJECT

private slots:
    void anOlderServiceRestartsOnceItsTurnHasEnded() {
        ChatFixture chat;
        const auto started = chat.service.call(rpc::serviceStatus).startedAt;
        chat.model.then(Script().text("half").hold("rest").finish());
        const auto input = chat.send("hi");
        chat.awaitBlock([](const ChatBlock& block) { return block.text == "half"; });
        Connection connection(chat.service.home);
        restartOlderService(connection, "999.0");
        connection.startService();
        QVERIFY(eventually([&] { return connection.isConnected(); }));
        QCOMPARE(must(connection.await(rpc::serviceStatus, {})).startedAt, started);
        chat.model.release("rest");
        QCOMPARE(chat.awaitEnd(input).outcome, TurnOutcome::Completed);
        QVERIFY(eventually([&] { return connection.isConnected() && connection.service().startedAt != started; }));
        QCOMPARE(connection.service().pid, chat.service.pid());
    }

    void theLanguageIsChosenInSettings() {
        const ChatFixture chat;
        {
            Desktop desktop(chat.service.home, "/config");
            desktop.select("language", "zh_CN");
            desktop.awaitText("languageNotice", "open it again");
        }
        QCOMPARE(Preferences(chat.service.home).value("language").toString(), "zh_CN");
    }
};

BAZILION_TEST(UpgradeTest);

} // namespace bazilion::testing

#include "upgrade_test.moc"
