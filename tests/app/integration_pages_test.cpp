#include "core/protocol/config.h"
#include "tests/app/driver.h"
#include "tests/support/peers.h"

namespace bazilion::testing {

class IntegrationPagesTest : public QObject {
    Q_OBJECT

private slots:
    void addsAServerAndShowsItsStateToolsAndLog() {
        NEEDS(hasNodePeers(), "Node");
        ChatFixture chat;
        Desktop desktop(chat.service.home, "/config/mcp");
        desktop.click("mcpEmptyAction");
        desktop.fill("mcpName", "Odd One");
        desktop.fill("mcpCommand", fmt::format("\"{}\" \"{}\" noisy", peerNode(), peerFile("mcp/odd-server.js")));
        desktop.fill("mcpVariables", "MODE");
        desktop.click("save");
        desktop.awaitText("pageNotice", "line 1");
        desktop.fill("mcpVariables", "MODE=on");
        desktop.click("save");
        desktop.awaitText("mcpState", "Running");
        desktop.awaitText("mcpTools", "hello");
        desktop.click("testMcpServer");
        desktop.awaitText("pageNotice", "Odd One answers, with 11 tools");
        desktop.awaitText("mcpLog", "the end of the noise");

        desktop.open("/agents/coder/tools");
        desktop.click("mcp:Odd One:hello");
        QVERIFY(
            eventually([&] { return !chat.service.call(rpc::mcpList, {"coder"}).items.at(0).tools->front().enabled; }));

        desktop.open("/config/mcp/+");
        desktop.click("mcpWay2");
        desktop.fill("mcpBlock", "{\"mcpServers\": {\"odd one\": {\"command\": \"no-such-program\"}}}");
        desktop.click("save");
        desktop.click("pageNoticeAction");
        desktop.awaitText("mcpProblem", "there is no program");
        desktop.chooseInMenu("mcpActions", "Switch off");
        desktop.awaitText("mcpState", "Switched off");
        desktop.chooseInMenu("mcpActions", "Remove");
        desktop.click("pageNoticeAction");
        desktop.awaitText("mcpEmpty", "No MCP servers yet");
    }

    void switchesOnAndTestsTheBrowserAndStoresAKey() {
        NEEDS(hasChromium(), "Chromium and Node");
        ChatFixture chat;
        const auto sourceOfKey = [&] { return chat.service.call(rpc::configGet, {"BRAVE_API_KEY"}).source; };
        Desktop desktop(chat.service.home, "/config/browser");
        desktop.select("BROWSER_ENABLED", "on");
        desktop.click("testBrowser");
        desktop.awaitText("browserOutcome", "works, driven by Node");
        desktop.fill("BRAVE_API_KEY", "key-0123456789");
        desktop.press("BRAVE_API_KEY", Qt::Key_Return);
        QVERIFY(eventually([&] {
            return sourceOfKey() == SettingSource::Stored && desktop.find<QLineEdit>("BRAVE_API_KEY")->text().isEmpty();
        }));
        desktop.click("BRAVE_API_KEYForget");
        QVERIFY(eventually([&] { return sourceOfKey() == SettingSource::Default; }));
    }
};

BAZILION_TEST(IntegrationPagesTest);

} // namespace bazilion::testing

#include "integration_pages_test.moc"
