#include "core/protocol/questions.h"
#include "core/protocol/triggers.h"
#include "core/protocol/usage.h"
#include "core/settings/catalogue.h"
#include "tests/service/telegram_testing.h"

using namespace bazilion;
using namespace bazilion::testing;

class TelegramDecisionsTest : public QObject {
    Q_OBJECT

    static Script askingAbout(const std::string& prompt) {
        const auto choices = Json::array({{{"label", "Red"}}, {{"label", "Blue"}, {"description", "<calm>"}}});
        return Script::calling("ask_user", {{"prompt", prompt}, {"choices", choices}, {"recommendedIndex", 1}});
    }

private slots:
    void initTestCase() { NEEDS(hasBubblewrap(), "Bubblewrap"); }

    void aQuestionTakesAButtonOrAReply() {
        TelegramFixture bot;
        auto& telegram = bot.telegram;
        bot.team.then("a", askingAbout("Door?")).then("a", askingAbout("Wall?")).then("a", askingAbout("Roof?"));
        telegram.say("paint");
        const auto door = telegram.await("Door?");
        CHECK_CONTAINS(door.text, "2. Blue (recommended): <calm>");
        telegram.press(door, "Blue");
        const auto wall = telegram.await("Wall?");
        telegram.press(door, "Red");
        telegram.await("That question takes no answer");
        telegram.receive({{"text", "Green"}, {"reply_to_message", {{"message_id", wall.messageId}}}});
        telegram.press(telegram.await("Roof?"), "Skip");
        telegram.await("a is done");
        CHECK_CONTAINS(bot.team.heard("a", 1), "Blue");
        CHECK_CONTAINS(bot.team.heard("a", 2), "Green");
        CHECK_CONTAINS(bot.team.heard("a", 3), "skipped");
        QCOMPARE(integerAt(telegram.awaitCall("editMessageReplyMarkup", 2).params, "message_id"), wall.messageId);
        QCOMPARE(telegram.calls("answerCallbackQuery").size(), 3U);
    }

    void heldMailIsReadAndApprovedOnce() {
        TelegramFixture bot;
        auto& telegram = bot.telegram;
        bot.team.setEdge("b", "c", EdgeSetting::ApprovalRequired);
        bot.team.mail("b", "c", "the <plan>\u202E");
        const auto card = telegram.await("b → c waits for approval");
        CHECK_LACKS(card.text, "plan");
        telegram.press(card, "Approve", 2002);
        telegram.press(card, "Read it");
        CHECK_CONTAINS(telegram.await("the <plan>").text, "hidden characters");
        QCOMPARE(bot.team.pending().size(), 1U);
        telegram.press(card, "Approve");
        telegram.press(card, "Approve");
        telegram.await("no longer pending");
        QCOMPARE(bot.team.inbox("c").size(), 1U);

        bot.team.mail("b", "c", "decided in the app");
        const auto second = telegram.await("b → c waits for approval");
        bot.team.service.call(rpc::approvalDeny, {bot.team.pending().at(0).id});
        QCOMPARE(integerAt(telegram.awaitCall("editMessageReplyMarkup", 2).params, "message_id"), second.messageId);
    }

    void theWordsOfAnAgentWithNoEdgeToTheUserStayOffTelegram() {
        TelegramFixture bot;
        bot.team.setEdge("b", "c", EdgeSetting::ApprovalRequired);
        bot.team.setEdge("b", "user", EdgeSetting::None);
        bot.team.mail("b", "c", "tangerine");
        bot.telegram.press(bot.telegram.await("b → c waits for approval"), "Read it");
        bot.telegram.await("Read them in the app");
        CHECK_LACKS(toText(bot.sent()), "tangerine");
    }

    void anApprovedMessageThatFailsIsToldOnce() {
        TelegramFixture bot;
        bot.team.setEdge("user", "a", EdgeSetting::ApprovalRequired);
        bot.team.then("a", Script::refusal(400, "out of tea"));
        bot.telegram.say("hi");
        bot.telegram.press(bot.telegram.await("Your message is held"), "Approve");
        bot.telegram.await("out of tea");
        // Alerts go out in order, so any second notice comes before this card.
        bot.telegram.say("again");
        bot.telegram.await("Your message is held");
        QCOMPARE(std::ranges::count_if(bot.sent(), [](const auto& text) { return text.contains("out of tea"); }), 1);
    }

    void parkedMailIsToldAlsoBehindAParkedChat() {
        TelegramFixture bot;
        bot.team.service.call(rpc::budgetSet, {{.agent = "b"}, 0});
        bot.team.say("b", "from the app");
        bot.settle();
        QCOMPARE(bot.team.attentionKinds(), Lines({"parked"}));
        QCOMPARE(bot.sent(), Lines());
        bot.team.mail("a", "b", "look");
        bot.telegram.await("b cannot start");
    }

    void aMessageAndItsReplyEachWaitForApproval() {
        TelegramFixture bot;
        auto& telegram = bot.telegram;
        bot.team.setEdge("user", "a", EdgeSetting::ApprovalRequired);
        bot.team.setEdge("a", "user", EdgeSetting::ApprovalRequired);
        telegram.say("no");
        telegram.press(telegram.await("Your message is held"), "Deny");
        telegram.say("yes");
        telegram.press(telegram.await("Your message is held"), "Approve");
        const auto card = telegram.await("A reply is held");
        CHECK_LACKS(toText(bot.sent()), "a is done");
        telegram.press(card, "Approve");
        telegram.await("a is done");
        QCOMPARE(bot.team.chat("a"), Lines({"user: yes", "text: a is done"}));
    }

    void aDangerousCommandWaitsForItsButton() {
        TelegramFixture bot;
        const auto command = Script::calling("bash", bashCall("git --git-dir=none reset --hard; echo it-$((1+1))"));
        bot.team.then("a", command).then("a", command);
        bot.telegram.say("clean up");
        bot.telegram.press(bot.telegram.await("reset --hard"), "Deny");
        bot.telegram.press(bot.telegram.await("reset --hard"), "Run once");
        bot.telegram.await("a is done");
        CHECK_CONTAINS(bot.team.heard("a", 1), "the person denied it");
        CHECK_CONTAINS(bot.team.heard("a", 2), "it-2");
    }

    void aChainAtItsLimitCanBeExtended() {
        TelegramFixture bot;
        bot.team.service.call(rpc::configSet, {std::string(setting::maxHops.key), "1"});
        bot.team.then("a", mailing("b", "one")).then("b", mailing("c", "two"));
        bot.telegram.say("go");
        bot.telegram.press(bot.telegram.await("has reached its limit"), "Extend");
        bot.telegram.await("The chain goes on.");
        QCOMPARE(bot.team.inbox("c"), Lines({"b: two"}));
    }

    void failedWorkArrivesAsANotice() {
        TelegramFixture bot;
        auto& team = bot.team;
        const auto failing = [](const Json&) { return Script::refusal(400, "no such model"); };
        team.always("a", failing);
        bot.telegram.say("hi");
        CHECK_CONTAINS(bot.telegram.await("The turn of a failed").text, "no such model");

        team.always("b", failing);
        team.setEdge("b", "user", EdgeSetting::None);
        team.service.call(rpc::triggerRun, {team.service.call(rpc::triggerAdd, {"b", {.every = 9999}, "look"}).id});
        const auto notice = bot.telegram.await("A trigger of b failed");
        CHECK_LACKS(notice.text, "no such model");
        team.always("b", [](const Json&) { return Script::answer("mended"); });
        bot.telegram.press(notice, "Try again");
        bot.settle();
        QVERIFY(team.attentionKinds().empty());
        QCOMPARE(team.service.call(rpc::triggerList).items.at(0).last->state, OccurrenceState::Completed);
    }

    void withoutASandboxTheMessageIsKeptAndThatIsSaidOnce() {
        TelegramFixture bot(TelegramFixture::Start::Paired, TeamFixture::Wakes::Parked);
        bot.telegram.say("hi");
        const auto notice = bot.telegram.await("a cannot start, and keeps your message");
        restartWith(bot.team.service, {});
        bot.settle();
        QCOMPARE(bot.sent().size(), 1U);
        QVERIFY(bot.team.requestsOf("a").empty());
        bot.telegram.press(notice, "Try again");
        bot.telegram.await("a cannot start");
        bot.team.service.call(rpc::configSet, {"BAZILION_PROTECTED_SANDBOX", "bubblewrap"});
        bot.telegram.await("a is done");
    }

    void aKeptMessageCanBeDiscarded() {
        TelegramFixture bot(TelegramFixture::Start::Paired, TeamFixture::Wakes::Parked);
        bot.telegram.say("hi");
        bot.telegram.press(bot.telegram.await("a cannot start, and keeps your message"), "Discard");
        bot.telegram.await("no longer waits");
        QVERIFY(bot.team.attentionKinds().empty());
    }
};

BAZILION_TEST(TelegramDecisionsTest);
#include "telegram_decisions_test.moc"
