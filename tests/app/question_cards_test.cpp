#include "tests/app/driver.h"

#include <qtestkeyboard.h>

namespace bazilion::testing {

class QuestionCardsTest : public QObject {
    Q_OBJECT

    static void ask(ChatFixture& chat, Desktop& desktop) {
        chat.model
            .then(Script::calling("ask_user", Json::parse(R"({"prompt": "Which <b>database</b>?", "recommendedIndex": 1,
        "choices": [{"label": "SQLite", "description": "One file"}, {"label": "Postgres"}]})")))
            .then(Script::answer("Noted"));
        desktop.awaitGone("stop");
        desktop.send("Set it up");
    }

    /// The last message of a request to the model, once that has come.
    static std::string toldModel(const ChatFixture& chat, int request) {
        const bool came = eventually([&] { return std::cmp_greater(chat.model.requestCount(), request); });
        return came ? toText(chat.model.request(request)["messages"].back()) : "";
    }

private slots:
    void answersInTheChat() {
        ChatFixture chat;
        Desktop desktop(chat.service.home);
        ask(chat, desktop);
        desktop.awaitPageText("Which <b>database</b>?", ".question-head");
        QCOMPARE(desktop.pageText(".choice"), "SQLiteOne file|PostgresRecommended");
        desktop.pointAndClick(".choice:nth-child(2)");
        desktop.awaitPageText("AnsweredPostgres", ".outcome");
        CHECK_CONTAINS(toldModel(chat, 1), "Postgres");

        ask(chat, desktop);
        desktop.pointAndClick(".question input");
        desktop.awaitScript("document.activeElement.tagName === 'INPUT'");
        QTest::keyClicks(desktop.find("transcript")->focusProxy(), "Neither");
        QTest::keyClick(desktop.find("transcript")->focusProxy(), Qt::Key_Return);
        desktop.awaitPageText("AnsweredNeither", ".outcome");
        CHECK_CONTAINS(toldModel(chat, 3), "Neither");

        ask(chat, desktop);
        desktop.pointAndClick(".question .skip");
        desktop.awaitPageText("Skipped", ".outcome");
        toldModel(chat, 5);
        ask(chat, desktop);
        desktop.awaitScript("document.querySelector('.question[data-state=open]')");
        desktop.click("stop");
        desktop.awaitPageText("Stopped with no answer", ".outcome");
    }

    void answersInAttention() {
        ChatFixture chat;
        Desktop desktop(chat.service.home);
        ask(chat, desktop);
        desktop.open("/attention");
        desktop.awaitText("attentionDetail", "Postgres (recommended)");
        QVERIFY(!desktop.find("answer")->isEnabled());
        desktop.click("choice0");
        desktop.click("answer");
        CHECK_CONTAINS(toldModel(chat, 1), "SQLite");
        desktop.awaitText("attentionEmpty", "Nothing needs you");

        desktop.open("/agents/coder");
        ask(chat, desktop);
        desktop.open("/attention");
        desktop.click("otherChoice");
        desktop.fill("otherAnswer", "Plain files");
        desktop.press("otherAnswer", Qt::Key_Return);
        CHECK_CONTAINS(toldModel(chat, 3), "Plain files");
    }

    void aHeldAnswerLeadsToItsApproval() {
        TwoAgents team;
        Desktop desktop(team.service.home);
        ask(team, desktop);
        desktop.awaitPageText("Which", ".question");
        team.setEdge("user", "coder", EdgeSetting::ApprovalRequired);
        desktop.clickInPage(".choice");
        desktop.awaitPageText("Your answer is held", ".outcome");
        desktop.clickInPage(".outcome .follow");
        desktop.awaitText("attentionDetail", "Your answer to coder");
        QCOMPARE(team.model.requestCount(), 1U);
        desktop.click("approve");
        CHECK_CONTAINS(toldModel(team, 1), "SQLite");
    }
};

BAZILION_TEST(QuestionCardsTest);

} // namespace bazilion::testing

#include "question_cards_test.moc"
