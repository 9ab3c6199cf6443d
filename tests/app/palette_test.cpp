#include "core/protocol/attention.h"
#include "tests/app/driver.h"

#include <QSignalSpy>

namespace bazilion::testing {

class PaletteTest : public QObject {
    Q_OBJECT

    /// Returns the key of the best match, which it has chosen.
    static QString choose(Desktop& desktop, std::string_view query) {
        // The palette offers what the window knew when it opened.
        const bool found = eventually([&] {
            if (desktop.visible("paletteQuery") != nullptr) {
                desktop.press("paletteQuery", Qt::Key_Escape);
            }
            desktop.press("teamList", Qt::Key_K, Qt::ControlModifier);
            desktop.fill("paletteQuery", query);
            return desktop.visible("paletteMatches") != nullptr;
        });
        if (!found) {
            throw std::runtime_error(fmt::format("The palette has no {}", query));
        }
        auto key = desktop.find<RowList>("paletteMatches")->rows().front().key;
        desktop.press("paletteQuery", Qt::Key_Return);
        return key;
    }

private slots:
    void prefersAnExactNameAndThePlaceInView() {
        ChatFixture chat;
        const auto code = chat.service.call(rpc::agentSpawn, {.profile = "default", .team = "demo", .name = "ode"});
        Desktop desktop(chat.service.home, "/config");
        QCOMPARE(choose(desktop, "ode"), agentRoute(code.id));
        QCOMPARE(choose(desktop, "inbox"), agentRoute(code.id) + "/inbox");
        QCOMPARE(choose(desktop, "inspect coder"), agentRoute(chat.agent.id) + "/inspect");
        QCOMPARE(choose(desktop, "fake provider"), "/config/providers/fake");
        QCOMPARE(choose(desktop, "add mcp"), "/config/mcp/+");
        QCOMPARE(choose(desktop, "approvals"), "/attention");
        QCOMPARE(choose(desktop, "demo activity"), "/teams/demo/activity");
        desktop.find("noActivity");
    }

    void stopsContinuesPausesAndStartsAConversation() {
        ChatFixture chat;
        chat.model.then(Script().text("Half").hold("never").finish())
            .then(Script::refusal(400, "No"))
            .then(Script::answer("The rest"));
        Desktop desktop(chat.service.home, "/config");
        const auto input = chat.send("go");
        QVERIFY(eventually([&] { return chat.model.requestCount() == 1; }));
        choose(desktop, "stop coder");
        QVERIFY(chat.awaitEnd(input).outcome == TurnOutcome::Cancelled);
        QVERIFY(chat.chat("again").outcome == TurnOutcome::Failed);
        choose(desktop, "continue coder");
        desktop.awaitPageText("The rest");

        choose(desktop, "pause demo");
        QVERIFY(eventually([&] { return chat.service.call(rpc::pauseGet).teams.size() == 1; }));
        choose(desktop, "resume all");
        QVERIFY(eventually([&] { return chat.service.call(rpc::pauseGet).teams.empty(); }));
        choose(desktop, "new conversation");
        desktop.awaitPageText("What should coder", "#placeholder");
        QVERIFY(chat.service.call(rpc::agentGet, {"coder"}).conversationId != chat.agent.conversationId);
    }

    void movesAnAgent() {
        TwoAgents team;
        team.service.call(rpc::teamAdd, {"shop"});
        Desktop desktop(team.service.home, "/config");
        choose(desktop, "move reviewer");
        desktop.click("move");
        desktop.awaitGone("member:reviewer");
        QCOMPARE(team.service.call(rpc::agentGet, {"reviewer"}).teamId, "shop");
    }

    void deletesAnAgentAfterAsking() {
        TwoAgents team;
        Desktop desktop(team.service.home, "/config");
        choose(desktop, "delete reviewer");
        desktop.awaitText("memberNotice", "Delete reviewer");
        QCOMPARE(team.service.call(rpc::agentList).items.size(), 2U);
        desktop.click("memberNoticeAction");
        QVERIFY(eventually([&] { return team.service.call(rpc::agentList).items.size() == 1; }));
    }

    void discardsWhatWaitsAndDeletesATeamAfterAsking() {
        ChatFixture chat;
        chat.service.call(rpc::teamAdd, {"shop"});
        chat.service.call(rpc::pauseSet, {"demo"});
        chat.send("later");
        Desktop desktop(chat.service.home, "/config");
        choose(desktop, "discard demo");
        desktop.click("pauseNoticeAction");
        desktop.awaitText("pauseNotice", "Inputs discarded: 1.");

        choose(desktop, "delete team shop");
        desktop.awaitText("pageNotice", "Delete this Team");
        QCOMPARE(chat.service.call(rpc::teamList).items.size(), 2U);
        desktop.click("pageNoticeAction");
        QVERIFY(eventually([&] { return chat.service.call(rpc::teamList).items.size() == 1; }));
    }

    void quits() {
        const ChatFixture chat;
        Desktop desktop(chat.service.home, "/config");
        const QSignalSpy quitting(&dynamic_cast<MainWindow&>(desktop.window()), &MainWindow::quitRequested);
        choose(desktop, "quit");
        QCOMPARE(quitting.count(), 1);
    }

    void staysOpenWithTheReasonWhenAnActionFails() {
        ChatFixture chat;
        Desktop desktop(chat.service.home, "/config");
        desktop.find("teamList");
        chat.service.stop();
        desktop.find("banner");
        choose(desktop, "pause all");
        desktop.awaitText("paletteNotice", "service");
    }
};

BAZILION_TEST(PaletteTest);

} // namespace bazilion::testing

#include "palette_test.moc"
