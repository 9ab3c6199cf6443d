#include "core/protocol/usage.h"
#include "tests/app/driver.h"

#include <QSqlQuery>

namespace bazilion::testing {

class StatesTest : public QObject {
    Q_OBJECT

private slots:
    void withoutTheServiceNoScreenClaimsToKnow() {
        ChatFixture chat;
        Desktop desktop(chat.service.home, "/teams/demo/members");
        desktop.awaitText("memberList", "Idle");
        chat.service.stop();
        desktop.find("banner");
        QVERIFY(eventually([&] { return !desktop.text("memberList").contains("Idle"); }));
        desktop.open("/attention");
        desktop.awaitText("attentionEmpty", "Not connected");
        desktop.open("/agents/coder/inbox");
        desktop.awaitText("inboxEmpty", "could not be read");

        chat.service.start();
        desktop.awaitGone("banner");
        QVERIFY(eventually([&] { return !desktop.text("inboxEmpty").contains("could not be read"); }));
        desktop.open("/attention");
        CHECK_LACKS(desktop.text("attentionEmpty"), "Not connected");
    }

    void aListThatCannotBeReadSaysSoUntilItCan() {
        ChatFixture chat;
        Desktop desktop(chat.service.home, "/config");
        desktop.find("teamList");
        auto database = QSqlDatabase::addDatabase("QSQLITE");
        database.setDatabaseName(toQString((chat.service.home / "state.db").string()));
        QVERIFY(database.open());
        QSqlQuery sql(database);
        QVERIFY(sql.exec("ALTER TABLE lessons RENAME TO away"));
        chat.service.call(rpc::budgetSet, {{.team = "demo"}, 100});
        desktop.awaitText("banner", "may be out of date");
        QVERIFY(sql.exec("ALTER TABLE away RENAME TO lessons"));
        desktop.click("bannerAction");
        desktop.awaitGone("banner");
    }

    void aSpentBudgetLeadsToWhereItIsRaised() {
        ChatFixture chat;
        chat.service.call(rpc::budgetSet, {{.team = "demo"}, 100});
        chat.model.then(Script::answer("ok"));
        chat.chat("hi");
        Desktop desktop(chat.service.home, "/attention");
        desktop.click("raiseBudget");
        desktop.awaitText("budgetList", "Reached");
    }
};

BAZILION_TEST(StatesTest);

} // namespace bazilion::testing

#include "states_test.moc"
