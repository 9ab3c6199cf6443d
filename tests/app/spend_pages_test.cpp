#include "app/desktop/session/figures.h"
#include "core/protocol/conversations.h"
#include "core/protocol/providers.h"
#include "core/protocol/usage.h"
#include "tests/app/driver.h"
#include "tests/support/testing.h"

#include <QLocale>

namespace bazilion::testing {

class SpendPagesTest : public QObject {
    Q_OBJECT

private slots:
    void aPriceEnteredInSettingsShowsInTheChatAndInUsage() {
        ChatFixture chat;
        Desktop desktop(chat.service.home, "/config/providers/fake");
        desktop.awaitText("factsModel", "m");
        desktop.fill("contextWindow", "100000");
        desktop.fill("inputPrice", "cheap");
        desktop.click("saveFacts");
        desktop.awaitText("factsNotice", "Input");
        desktop.fill("inputPrice", "10");
        desktop.fill("outputPrice", "0");
        desktop.click("saveFacts");
        desktop.awaitText("factsNotice", "Saved.");

        desktop.open("/agents/coder");
        chat.model.then(Script().text("Hello.").counting(50'000).finish());
        desktop.send("Hi");
        desktop.awaitText("contextMeter", "50% · $0.50");
        desktop.chooseInMenu("contextMeter", "Usage and budgets");
        desktop.awaitText("usageToday", "$0.50");
        desktop.awaitText("usageList", "coder");
        CHECK_CONTAINS(desktop.find("usageChart")->accessibleDescription().toStdString(), ": 50");
    }

    void aPointAfterZeroIsDecimalInGermanToo() {
        const QLocale before;
        QLocale::setDefault(QLocale(QLocale::German));
        const auto pasted = Figures::readAmount("0.075", "Input");
        const auto typed = Figures::readAmount("0,075", "Input");
        const auto grouped = Figures::readAmount("5.000", "Input");
        QLocale::setDefault(before);
        QCOMPARE(pasted.value().value(), 0.075);
        QCOMPARE(typed.value().value(), 0.075);
        QCOMPARE(grouped.value().value(), 5000.0);
    }

    void aBudgetIsSetReachedAndRemoved() {
        ChatFixture chat;
        Desktop desktop(chat.service.home, "/config/usage");
        desktop.select("budgetOwner", '/' + toQString(chat.agent.id));
        desktop.fill("budgetTokens", "5,000");
        desktop.fill("budgetUsd", "1");
        desktop.click("saveBudget");
        desktop.awaitText("budgetWarning", "no price: fake:m");
        QCOMPARE(chat.service.call(rpc::budgetList).items.at(0).tokens, 5000);

        chat.model.then(Script().text("Hello.").counting(6000).finish()).then(Script::answer("Free again."));
        chat.chat("One");
        desktop.awaitText("budgetList", "Reached");
        chat.send("Two");
        desktop.awaitText("teamList", "coder, Unread, Parked");
        desktop.fill("budgetTokens", "");
        desktop.fill("budgetUsd", "");
        desktop.click("saveBudget");
        chat.awaitBlock([](const ChatBlock& block) { return block.text == "Free again."; });
        QVERIFY(chat.service.call(rpc::budgetList).items.empty());
    }

    void theMeterCompactsAndTheChatKeepsEverything() {
        ChatFixture chat;
        chat.model.then(Script::answer("First answer."))
            .then(Script::answer("Second answer."))
            .then(Script::answer("The gist."));
        chat.chat("One");
        chat.chat("Two");
        Desktop desktop(chat.service.home, "/agents/coder");
        desktop.awaitPageText("Second answer.");
        QVERIFY(eventually([&] { return !desktop.find("contextMeter")->toolTip().contains("about 0 "); }));
        desktop.chooseInMenu("contextMeter", "Compact now");
        desktop.awaitPageText("summar");
        CHECK_CONTAINS(desktop.pageText(), "First answer.");
    }
};

BAZILION_TEST(SpendPagesTest);

} // namespace bazilion::testing

#include "spend_pages_test.moc"
