#include "core/protocol/attention.h"
#include "core/protocol/conversations.h"
#include "core/protocol/lessons.h"
#include "core/protocol/usage.h"
#include "service/api/service.h"
#include "service/domain/usage/usage.h"
#include "tests/service/fixtures/manual_clock.h"
#include "tests/service/fixtures/team_testing.h"

using namespace bazilion;
using namespace bazilion::testing;

/// Each scripted reply counts 100 tokens of input and 10 of output.
class BudgetsTest : public QObject {
    Q_OBJECT

    static void loopForEver(ScriptedModel& model) {
        model.otherwise([](const std::string&) { return Script::calling("ls", {}); });
    }

    static void setPrices(RunningService& service, double input, double output) {
        service.call(rpc::modelEdit, {{.inputPrice = input, .outputPrice = output}, "fake:m"});
    }

    static std::string awaitParked(RunningService& service, const std::string& agent = "coder") {
        std::optional<std::string> reason;
        const bool isParked = eventually([&] {
            const auto queue = service.call(rpc::queueList, {agent}).items;
            reason =
                !queue.empty() && queue.front().state == InputState::Parked ? queue.front().parkedReason : std::nullopt;
            return reason.has_value();
        });
        return isParked ? *reason : "nothing was parked";
    }

    static int refusalsOf(const RunningService& service) {
        const auto log = QByteArray::fromStdString(fileBytes(service.home / "logs/service.log"));
        return static_cast<int>(log.count("limit_exceeded"));
    }

private slots:
    void theChatWarnsOnceOfAMissingPriceThatWouldLeaveNoLimit() {
        ChatFixture chat;
        chat.model.otherwise([](const std::string&) { return Script::answer("ok"); });
        const auto warningsAfterATurn = [&] {
            chat.chat("hi");
            return std::ranges::count_if(chat.blocks(),
                                         [](const ChatBlock& block) { return block.text.contains("no price"); });
        };
        chat.service.call(rpc::budgetSet, {{.team = "demo"}, 5000, 10});
        QCOMPARE(warningsAfterATurn(), 0);
        chat.service.call(rpc::budgetSet, {{.team = "demo"}, {}, 10, true});
        QCOMPARE(warningsAfterATurn(), 1);
        QCOMPARE(warningsAfterATurn(), 1);
    }

    void aBudgetStopsARunawayLoopAtAPriceOfZeroAndAcrossARestart() {
        ChatFixture chat;
        auto& service = chat.service;
        loopForEver(chat.model);
        setPrices(service, 0, 0);
        service.call(rpc::budgetSet, {{.team = "demo"}, 500, 10});
        chat.send("go");
        CHECK_CONTAINS(awaitParked(service), "550 of 500 tokens");
        QCOMPARE(chat.model.requestCount(), 5U);
        QCOMPARE(service.call(rpc::attentionList).items.size(), 1U);

        service.kill();
        service.start();
        QCOMPARE(chat.chat("go on").code, ErrorCode::LimitExceeded);
        QCOMPARE(chat.model.requestCount(), 5U);
        QVERIFY(service.call(rpc::budgetList).items.at(0).reached);
    }

    void raisingABudgetInMoneyCarriesTheWorkOn() {
        ChatFixture chat;
        auto& service = chat.service;
        setPrices(service, 1000, 10'000);
        service.call(rpc::budgetSet, {{.agent = "coder"}, {}, 0.4});
        chat.model.then(Script::calling("ls", {})).then(Script::calling("ls", {})).then(Script::answer("done"));
        chat.send("go");
        CHECK_CONTAINS(awaitParked(service), "$0.40 of $0.40");

        service.call(rpc::budgetSet, {{.agent = "coder"}, {}, 1});
        chat.awaitBlock([](const ChatBlock& block) { return block.text == "done"; });
        QCOMPARE(std::ranges::count(conversationIn(chat.model.request(-1)), "user: go"), 1);
        QCOMPARE(conversationIn(chat.model.request(-1)).size(), 5U);
        QVERIFY(eventually([&] { return service.call(rpc::attentionList).items.empty(); }));
    }

    void aSpentBudgetIsInAttentionBeforeItParksAnything() {
        TeamFixture team;
        team.service.call(rpc::budgetSet, {{.team = "t"}, 100});
        QCOMPARE(team.attentionKinds(), Lines());
        team.say("a", "go");
        team.settle();
        const auto item = team.service.call(rpc::attentionList).items.at(0);
        QVERIFY(item.kind == AttentionKind::Budget && item.budgetReached && item.sourceId == "t");
        CHECK_CONTAINS(item.text, "110 of 100 tokens");

        const auto parked = team.say("b", "go");
        awaitParked(team.service, "b");
        QCOMPARE(team.attentionKinds(), Lines({"parked"}));
        team.service.call(rpc::queueRemove, {parked.id});
        team.service.call(rpc::attentionAck, {item.id});
        QCOMPARE(team.attentionKinds(), Lines());

        team.service.call(rpc::budgetSet, {{.team = "t"}, 50});
        QCOMPARE(team.attentionKinds(), Lines({"budget"}));
        team.service.call(rpc::budgetSet, {{.team = "t"}, 500});
        QCOMPARE(team.attentionKinds(), Lines());
        team.service.call(rpc::budgetSet, {{.agent = "a"}, 50});
        QCOMPARE(team.attentionKinds(), Lines({"budget"}));
        team.service.call(rpc::budgetRemove, {.agent = "a"});
        QCOMPARE(team.attentionKinds(), Lines());
    }

    void aTurnThatEndsLaterBringsNoAcknowledgedNoticeBack() {
        TeamFixture team;
        team.service.call(rpc::budgetSet, {{.team = "t"}, 1'000'000});
        team.then("b", Script().hold("late").text("ok").finish());
        team.say("a", "go");
        team.settle();
        team.say("b", "go");
        QVERIFY(eventually([&] { return team.requestsOf("b").size() == 1; }));
        team.service.call(rpc::budgetSet, {{.team = "t"}, 100});
        QCOMPARE(team.attentionKinds(), Lines({"budget"}));
        team.service.call(rpc::attentionAck, {.all = true});
        team.model.release("late");
        team.settle();
        QCOMPARE(team.attentionKinds(), Lines());
    }

    void parkedWorkThatWasAcknowledgedHidesNoSpentBudget() {
        TeamFixture team;
        team.service.call(rpc::budgetSet, {{.team = "t"}, 100});
        team.mail("a", "b", "This wake finds no sandbox.");
        awaitParked(team.service, "b");
        team.service.call(rpc::attentionAck, {.all = true});
        team.say("a", "go");
        team.settle();
        QCOMPARE(team.attentionKinds(), Lines({"budget"}));
        team.say("a", "more");
        awaitParked(team.service, "a");
        team.service.call(rpc::attentionAck, {.all = true});
        QCOMPARE(team.attentionKinds(), Lines());
    }

    void aSpentBudgetLeavesAttentionWithItsDay() {
        ChatFixture chat;
        chat.service.call(rpc::budgetSet, {{.team = "demo"}, 100});
        chat.model.then(Script::answer("good night"));
        chat.chat("spend it");
        QCOMPARE(chat.service.call(rpc::attentionList).items.size(), 1U);
        chat.service.stop();
        must(must(Sql::open(chat.service.home / "state.db"))->run("UPDATE notices SET time = time - 2 * 86400000"));
        chat.service.start();
        QVERIFY(chat.service.call(rpc::attentionList).items.empty());
    }

    void aPriceGivenDuringATurnCountsInIt() {
        ChatFixture chat;
        chat.service.call(rpc::budgetSet, {{.team = "demo"}, {}, 0.4});
        chat.model.then(Script().hold("price").call("ls", {}).finish());
        loopForEver(chat.model);
        chat.send("go");
        QVERIFY(eventually([&] { return chat.model.requestCount() == 1; }));
        setPrices(chat.service, 1000, 10'000);
        chat.model.release("price");
        CHECK_CONTAINS(awaitParked(chat.service), "$0.40 of $0.40");
        QCOMPARE(chat.model.requestCount(), 2U);
    }

    void aListThatFailedIsAskedForByTheNextTurn() {
        ChatFixture chat;
        ScriptedModel other;
        other.requireKey("not-yet");
        chat.service.call(rpc::providerAdd, {.name = "other", .url = other.url(), .key = "sk-right-key"});
        chat.service.call(rpc::agentEdit, {.agent = "coder", .model = "other:m"});
        QCOMPARE(chat.chat("one").outcome, TurnOutcome::Failed);
        other.requireKey("sk-right-key");
        other.then(Script::answer("ok"));
        chat.chat("two");
        QCOMPARE(chat.service.call(rpc::conversationContext, {"coder"}).contextWindow, 2097152);
    }

    void aSummaryIsCheckedToo() {
        ChatFixture chat;
        chat.model.then(Script::answer("one"));
        chat.chat("hi");
        chat.service.call(rpc::budgetSet, {{.agent = "coder"}, 110});
        const auto end = chat.awaitEnd(chat.service.call(rpc::agentCompact, {"coder"}));
        CHECK_CONTAINS(end.error.value_or(""), "budget");
        QVERIFY(end.inputKept);
        QCOMPARE(chat.model.requestCount(), 1U);
    }

    void aReviewIsParkedUntilTheBudgetIsRaised() {
        ChatFixture chat;
        chat.model.then(Script::answer("one")).then(Script::answer("nothing"));
        chat.chat("hi");
        chat.service.call(rpc::budgetSet, {{.agent = "coder"}, 1});
        QVERIFY(chat.awaitEnd(chat.service.call(rpc::lessonReview, {"coder"})).inputKept);
        const auto items = chat.service.call(rpc::attentionList).items;
        QCOMPARE(items.size(), 1);
        QVERIFY(items[0].kind == AttentionKind::Parked && items[0].budgetReached);
        const auto lastError = [&] { return chat.service.call(rpc::learningGet, {"coder"}).lastReview.value().error; };
        CHECK_CONTAINS(lastError().value_or(""), "budget");

        chat.service.call(rpc::budgetSet, {{.agent = "coder"}, 1'000'000});
        QVERIFY(eventually([&] { return !lastError(); }));
        QVERIFY(chat.service.call(rpc::attentionList).items.empty());
    }

    void aTeammatesCallInFlightCounts() {
        TeamFixture team;
        team.service.call(rpc::budgetSet, {{.team = "t"}, 100});
        team.then("a", Script().text("thinking").hold("a").finish());
        team.say("a", "go");
        QVERIFY(eventually([&] { return team.requestsOf("a").size() == 1; }));
        team.say("b", "go");
        QVERIFY(eventually([&] { return team.chat("b") == Lines{"user: go"}; }));
        team.model.release("a");
        CHECK_CONTAINS(awaitParked(team.service, "b"), "110 of 100 tokens");
        QVERIFY(team.requestsOf("b").empty());
    }

    void aCallThatACrashCutOffIsCharged() {
        ChatFixture chat;
        chat.service.call(rpc::budgetSet, {{.team = "demo"}, 1'000'000});
        chat.model.then(Script().text("half").hold("never"));
        chat.send("go");
        chat.awaitBlock([](const ChatBlock& block) { return block.text == "half"; });
        chat.service.kill();
        chat.service.start();
        QVERIFY(chat.service.call(rpc::usageGet).total.estimatedTokens > 500);
    }

    void parkedWorkGoesOnAtLocalMidnight() {
        ChatFixture chat;
        chat.service.call(rpc::budgetSet, {{.team = "demo"}, 110});
        chat.model.then(Script::answer("good night")).then(Script::answer("good morning"));
        chat.chat("spend it");
        chat.send("go");
        CHECK_CONTAINS(awaitParked(chat.service), "goes on at midnight");
        chat.service.stop();

        ManualClock clock(Clock().now());
        const auto service = must(Service::start(chat.service.home, clock, [] {}));
        const auto midnight = usage::nextMidnight(clock.now());
        QCOMPARE(QDateTime::fromMSecsSinceEpoch(midnight.time_since_epoch().count()).time(), QTime(0, 0));
        QVERIFY(eventually([&] { return clock.alarm() == midnight; }));
        // A start tries parked work again, and that must come before midnight.
        QVERIFY(eventually([&] { return refusalsOf(chat.service) == 2; }));
        QCOMPARE(chat.model.requestCount(), 1U);
        clock.set(midnight);
        QVERIFY(eventually([&] { return chat.model.requestCount() == 2; }));
    }

    void aTurnBegunOutsideTheSandboxWaitsForThePersonOnTheNextDay() {
        ChatFixture chat;
        chat.service.call(rpc::budgetSet, {{.team = "demo"}, 110});
        loopForEver(chat.model);
        chat.send("go");
        CHECK_CONTAINS(awaitParked(chat.service), "needs Retry");
        chat.service.stop();
        {
            ManualClock clock(Clock().now());
            const auto service = must(Service::start(chat.service.home, clock, [] {}));
            const auto midnight = usage::nextMidnight(clock.now());
            QVERIFY(eventually([&] { return clock.alarm() == midnight; }));
            clock.set(midnight);
            QVERIFY(eventually([&] { return clock.alarm() == usage::nextMidnight(midnight); }));
        }
        chat.service.start();
        CHECK_CONTAINS(awaitParked(chat.service), "needs Retry");
        QCOMPARE(refusalsOf(chat.service), 1);
        QCOMPARE(chat.model.requestCount(), 1U);
    }

    void aBudgetInMoneyWarnsOnceOfAModelWithNoPrice() {
        ChatFixture chat;
        QCOMPARE(chat.service.call(rpc::budgetSet, {{.team = "demo"}, {}, 5}).unpricedModels, Lines{"fake:m"});
        chat.model.then(Script::answer("one")).then(Script::answer("two"));
        chat.chat("a");
        chat.chat("b");
        QCOMPARE(chat.outline(), Lines({"user: a", "notice warning", "text: one", "user: b", "text: two"}));
        QCOMPARE(chat.service.call(rpc::usageGet).total.unpricedTokens, 220);
    }

    void usageIsGroupedAndKeepsThePriceOfItsTime() {
        TeamFixture team;
        auto& service = team.service;
        setPrices(service, 1000, 10'000);
        team.say("a", "one");
        team.settle();
        setPrices(service, 2000, 20'000);
        team.say("b", "two");
        team.settle();
        const auto byAgent = service.call(rpc::usageGet, {UsageKey::Agent}).items;
        QCOMPARE(byAgent.size(), 2U);
        QCOMPARE(byAgent.at(0).agent, "b");
        QCOMPARE(byAgent.at(0).usd, 0.4);
        QCOMPARE(byAgent.at(1).usd, 0.2);
        for (const auto key : {UsageKey::Team, UsageKey::Model, UsageKey::Day}) {
            QCOMPARE(service.call(rpc::usageGet, {key}).items.at(0).tokens, 220);
        }
        QCOMPARE(service.call(rpc::usageGet, {.agent = "a"}).total.outputTokens, 10);
        QCOMPARE(service.call(rpc::conversationContext, {"b"}).usd.value_or(0), 0.4);
    }

    void badLimitsAreRefused() {
        ChatFixture chat;
        CHECK_CONTAINS(chat.service.refusal(rpc::budgetSet, {{}, 5}), "Give one of --agent and --team");
        CHECK_CONTAINS(chat.service.refusal(rpc::budgetSet, {{.team = "demo"}, -1}), "none below 0");
        CHECK_CONTAINS(chat.service.refusal(rpc::modelEdit, {{.inputPrice = 1}, "fake:m"}), "one for output");
        QVERIFY(chat.service.call(rpc::budgetList).items.empty());
    }
};

BAZILION_TEST(BudgetsTest);
#include "budgets_test.moc"
