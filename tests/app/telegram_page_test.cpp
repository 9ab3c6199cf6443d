#include "app/desktop/widgets/qr_code.h"
#include "core/protocol/config.h"
#include "core/protocol/triggers.h"
#include "tests/app/driver.h"
#include "tests/support/scripted_telegram.h"

namespace bazilion::testing {

class TelegramPageTest : public QObject {
    Q_OBJECT

private slots:
    void itWalksThroughTheSetUpAndShowsHealth() {
        ScriptedTelegram telegram;
        ChatFixture chat;
        chat.service.call(rpc::configSet, {"TELEGRAM_API_URL", telegram.url()});
        Desktop desktop(chat.service.home, "/config/telegram");
        desktop.awaitText("telegramHealth", "from your phone");
        QVERIFY(!desktop.find("pair")->isEnabled());
        const auto enterToken = [&](std::string_view token) {
            desktop.fill("TELEGRAM_BOT_TOKEN", token);
            desktop.press("TELEGRAM_BOT_TOKEN", Qt::Key_Return);
        };
        enterToken("1:wrong");
        desktop.awaitText("telegramHealth", "does not accept the token");
        enterToken(ScriptedTelegram::token);
        desktop.awaitText("telegramHealth", "@TeamBot is online.");

        desktop.click("pair");
        const auto link = desktop.find<QrCode>("pairingQr")->text().toStdString();
        const auto code = desktop.find<QLabel>("pairingCode")->text().toStdString();
        QCOMPARE(link, "https://t.me/TeamBot?start=" + code);
        desktop.awaitText("pairingLink", link);
        telegram.receive({{"text", code}, {"from", {{"id", ScriptedTelegram::owner}, {"first_name", "<b>Olga"}}}});
        desktop.awaitText("telegramOwner", "Paired with <b>Olga");
        desktop.awaitGone("pairingQr");
        desktop.awaitText("telegramChats", "coder");

        desktop.click("telegramHealthAction");
        desktop.awaitText("telegramHealth", "Telegram is paused");
        telegram.refuse("getUpdates", 409, "Conflict: a webhook is active", 1000);
        desktop.click("telegramHealthAction");
        desktop.awaitText("telegramHealth", "go to a webhook");
        desktop.click("unpair");
        desktop.click("telegramNoticeAction");
        desktop.awaitText("telegramOwner", "Nobody is paired yet.");
    }

    void aTriggerAsksForItsReplyOnTelegram() {
        ChatFixture chat;
        Desktop desktop(chat.service.home, "/agents/coder/triggers");
        desktop.click("triggerEmptyAction");
        desktop.fill("triggerMessage", "Look");
        desktop.press("triggerTelegram", Qt::Key_Space);
        desktop.click("save");
        desktop.awaitGone("triggerTelegram");
        QVERIFY(chat.service.call(rpc::triggerList).items.at(0).telegram);
    }
};

BAZILION_TEST(TelegramPageTest);

} // namespace bazilion::testing

#include "telegram_page_test.moc"
