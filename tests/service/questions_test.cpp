#include "service/domain/inputs/inputs.h"
#include "service/platform/main_queue.h"
#include "service/turns/asker.h"
#include "tests/service/fixtures/manual_clock.h"
#include "tests/service/fixtures/team_testing.h"

#include <future>

using namespace bazilion;
using namespace bazilion::testing;

class QuestionsTest : public QObject {
    Q_OBJECT

    static Script asking() {
        return Script::calling("ask_user", {{"prompt", "Which?"},
                                            {"choices", Json::array({{{"label", "Tea"}}, {{"label", "Coffee"}}})},
                                            {"recommendedIndex", 0}});
    }

    static void begin(TeamFixture& team) {
        team.service.call(rpc::subscribe, {team.service.subscription.chats, Presence::Chats});
        team.then("a", asking());
        team.say("a", "hi");
    }

    static Question ask(TeamFixture& team) {
        begin(team);
        std::ignore = eventually([&] { return !team.service.call(rpc::questionList).items.empty(); });
        return team.service.call(rpc::questionList).items.at(0);
    }

    static Json outcome(TeamFixture& team) {
        team.settle();
        return must(
            parseJson(conversationIn(team.requestsOf("a").back()).back().substr(std::string_view("tool: ").size())));
    }

    static Json noAnswer(const char* reason) { return {{"status", "no_answer"}, {"reason", reason}}; }

private slots:

    void aQuestionNeedsTwoToFourChoicesAndRecommendsOneOfThem() {
        TeamFixture team;
        team.service.call(rpc::subscribe, {team.service.subscription.chats, Presence::Chats});
        for (const auto& [count, recommended, refusal] :
             {std::tuple{1U, 0, "2 to 4 choices"}, {5U, 0, "2 to 4 choices"}, {4U, 4, "from 0 to 3"}}) {
            const std::vector choices(count, Json{{"label", "Tea"}});
            team.then("a",
                      Script::calling("ask_user",
                                      {{"prompt", "Which?"}, {"choices", choices}, {"recommendedIndex", recommended}}));
            team.say("a", "hi");
            team.settle();
            CHECK_CONTAINS(conversationIn(team.requestsOf("a").back()).back(), refusal);
        }
    }

    void theFirstAnswerWins() {
        TeamFixture team;
        const auto id = ask(team).id;
        QVERIFY(eventually([&] { return team.chat("a").back() == "tool ask_user waiting"; }));
        QCOMPARE(team.agent("a").status, AgentStatus::Waiting);
        QCOMPARE(team.attentionKinds(), Lines({"question"}));
        CHECK_CONTAINS(team.service.refusal(rpc::questionAnswer, {id, 2}), "only 2 choices");
        CHECK_CONTAINS(team.service.refusal(rpc::questionAnswer, {id, 0, "both"}), "exactly one");
        team.service.call(rpc::questionAnswer, {id, 1});
        CHECK_CONTAINS(team.service.refusal(rpc::questionAnswer, {id, 0}), "conflict");
        QCOMPARE(outcome(team), Json({{"status", "answered"}, {"index", 1}, {"label", "Coffee"}}));
        restartWith(team.service, {});
        QCOMPARE(team.service.call(rpc::chatHistory, {"a"}).blocks.at(1).question.value().choice, 1);
        QCOMPARE(team.attentionKinds(), Lines());
    }

    void ownWordsAndSkip() {
        TeamFixture team;
        team.service.call(rpc::questionAnswer, {.id = ask(team).id, .text = "Water"});
        QCOMPARE(outcome(team), Json({{"status", "answered"}, {"text", "Water"}}));
        team.service.call(rpc::questionAnswer, {.id = ask(team).id, .skip = true});
        QCOMPARE(outcome(team), noAnswer("skipped"));
    }

    void aCancelAndARestartEachGiveNoAnswer() {
        for (const std::string_view how : {"cancel", "stop", "kill"}) {
            TeamFixture team;
            const auto id = ask(team).id;
            if (how == "cancel") {
                team.service.call(rpc::agentCancel, {"a"});
            } else if (how == "stop") {
                restartWith(team.service, {});
            } else {
                team.service.kill();
                team.service.start();
            }
            team.say("a", "well?");
            team.settle();
            QCOMPARE(conversationIn(team.requestsOf("a").at(1)).at(2),
                     "tool: " + toText(noAnswer(how == "cancel" ? "cancelled" : "interrupted")));
            CHECK_CONTAINS(team.service.refusal(rpc::questionAnswer, {id, 0}), "conflict");
        }
    }

    void itExpiresAfterFiveMinutes() {
        TeamFixture team;
        team.service.stop();
        const auto start = systemNow();
        ManualClock clock(start);
        const Home home{team.service.home};
        EventBus events;
        MainQueue main;
        const auto database = must(Database::open(home, clock, events));
        Services services(home, clock, events, *database, main);
        must(database->write([](Transaction& tx) { return inputs::submitMessage(tx, {"a", "hi"}, {}, {}); }));
        const auto turn = must(database->write(turn_records::claim)).at(0);
        const auto log = services.chats.open(turn.input.agentId, turn.input.conversationId);
        must(log->beginTurn({}));
        must(log->record(
            {messageEntry("reply", start, {.role = Role::Assistant, .parts = {ToolCall{"1", "ask_user"}}})}));
        const std::atomic cancelled = false;
        auto asked = std::async(
            [&] { return Asker(services, turn, *log, cancelled).ask({.prompt = "?", .choices = {{"x"}, {"y"}}}, {}); });
        const bool waitsThatLong = eventually([&] { return clock.alarm() == start + std::chrono::minutes(5); });
        clock.set(start + std::chrono::days(1));
        QCOMPARE(must(asked.get()).state, QuestionState::Expired);
        QVERIFY(waitsThatLong);
    }

    void itIsOfferedOnlyWhereAPersonIsLive() {
        TeamFixture team;
        team.then("a", asking());
        team.say("a", "hi");
        team.settle();
        CHECK_CONTAINS(team.heard("a", 1), "There is no tool \"ask_user\"");
    }

    void aQuestionAndItsAnswerEachCrossThePolicy() {
        TeamFixture team;
        team.setEdge("a", "user", EdgeSetting::None);
        begin(team);
        QCOMPARE(outcome(team), noAnswer("denied"));

        team.setEdge("a", "user", EdgeSetting::ApprovalRequired);
        begin(team);
        QVERIFY(eventually([&] { return !team.pending().empty(); }));
        CHECK_LACKS(team.eventText(), "Coffee");
        QCOMPARE(team.service.call(rpc::questionList).items.size(), 0);
        team.service.call(rpc::approvalApprove, {team.pending().at(0).id});
        QVERIFY(eventually([&] { return team.chat("a").back() == "tool ask_user waiting"; }));
        const auto id = team.service.call(rpc::questionList).items.at(0).id;

        team.setEdge("user", "a", EdgeSetting::None);
        CHECK_CONTAINS(team.service.refusal(rpc::questionAnswer, {id, 0}), "denied");
        team.setEdge("user", "a", EdgeSetting::ApprovalRequired);
        const auto held = team.service.call(rpc::questionAnswer, {.id = id, .text = "Water"});
        QCOMPARE(held.state, QuestionState::AnswerHeld);
        team.service.call(rpc::approvalApprove, {held.approvalId.value()});
        QCOMPARE(outcome(team), Json({{"status", "answered"}, {"text", "Water"}}));
    }

    void aHeldQuestionsApprovalEndsWithItsTurn() {
        TeamFixture team;
        team.setEdge("a", "user", EdgeSetting::ApprovalRequired);
        begin(team);
        QVERIFY(eventually([&] { return !team.pending().empty(); }));
        QVERIFY(team.pending().at(0).expiresAt - team.pending().at(0).createdAt == questionPatience);
        team.service.kill();
        team.service.start();
        QCOMPARE(team.pending().size(), 0);
    }
};

BAZILION_TEST(QuestionsTest);
#include "questions_test.moc"
