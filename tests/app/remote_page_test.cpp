#include "app/desktop/widgets/qr_code.h"
#include "tests/app/driver.h"
#include "tests/support/remote_client.h"

#include <QApplication>
#include <QClipboard>

namespace bazilion::testing {

class RemotePageTest : public QObject {
    Q_OBJECT

private slots:
    void aPortIsSetAndAPhoneSignsIn() {
        ChatFixture chat;
        RemoteClient http(chat.service);
        chat.service.call(rpc::configRemove, {"BAZILION_HTTP_PORT"});
        Desktop desktop(chat.service.home, "/config/remote");
        const auto enter = [&](const char* setting, const std::string& value) {
            desktop.fill(setting, value);
            desktop.press(setting, Qt::Key_Return);
        };
        desktop.awaitText("remoteStatus", "Off.");
        QVERIFY(!desktop.find("invitePhone")->isEnabled());
        enter("BAZILION_HTTP_PORT", std::to_string(QUrl(toQString(chat.model.url())).port()));
        desktop.awaitText("remoteStatus", "Cannot listen");
        http.port = freePort();
        enter("BAZILION_HTTP_PORT", std::to_string(http.port));
        desktop.awaitText("remoteStatus", http.url());
        enter("BAZILION_PUBLIC_ORIGIN", "https://agents.example");
        desktop.awaitText("remoteStatus", "All chat is protected");

        desktop.click("invitePhone");
        const auto link = desktop.find<QrCode>("signInCode")->text();
        QCOMPARE(link.section('=', 0, 0), "https://agents.example/#code");
        if (const auto folder = qEnvironmentVariable("BAZILION_TEST_PICTURES"); !folder.isEmpty()) {
            desktop.awaitText("tokenList", "Phone");
            desktop.window().grab().save(folder + "/remote-page.png");
        }
        QCOMPARE(http.post("/api/login", {{"token", link.section('=', 1).toStdString()}}).verdict(), "200");
        desktop.awaitText("phoneNotice", "signed in");
        desktop.awaitGone("signInCode");
        desktop.awaitText("tokenList", "Last used today");
    }

    void aTokenIsShownOnceAndRevoked() {
        ChatFixture chat;
        RemoteClient http(chat.service);
        chat.service.call(rpc::tokenRevoke, {http.token.id});
        Desktop desktop(chat.service.home, "/config/remote");
        desktop.click("createToken");
        desktop.awaitText("tokenNotice", "needs a label");
        desktop.fill("tokenLabel", "<b>CI</b>");
        desktop.click("createToken");
        desktop.awaitText("tokenList", "<b>CI</b>");
        desktop.click("tokenNoticeAction");
        http.token.token = QApplication::clipboard()->text().toStdString();
        QCOMPARE(http.get("/api/teams").verdict(), "200");
        desktop.awaitText("tokenList", "Last used");
        desktop.click("revokeToken");
        desktop.click("tokenNoticeAction");
        desktop.awaitText("tokenList", "No tokens");
        QCOMPARE(http.get("/api/teams").verdict(), "401 denied");
    }
};

BAZILION_TEST(RemotePageTest);

} // namespace bazilion::testing

#include "remote_page_test.moc"
