#include "core/protocol/conversations.h"
#include "core/protocol/usage.h"
#include "service/engine/compaction.h"
#include "service/engine/tokens.h"
#include "tests/service/engine_rig.h"

#include <QTest>

#include <rapidcheck.h>

using namespace bazilion;
using namespace bazilion::testing;

class CompactionTest : public QObject {
    Q_OBJECT

    static std::string tokens(std::size_t count) { return std::string(count * bytesPerToken, 'x'); }

    static bool asksForSummary(const std::string& body) { return body.contains("Write the summary now"); }

    static std::ptrdiff_t countOf(const EngineRig& rig, std::string_view fact) {
        return std::ranges::count(rig.recorder.recorded, fact, &Entry::factType);
    }

    /// Whether the results after each reply are those of its calls, and real ones.
    static bool pairsItsCalls(const std::vector<MessagePtr>& history) {
        std::deque<std::string> open;
        for (const auto& message : history) {
            if ((message->role == Role::ToolResult) == open.empty() || message->isError) {
                return false;
            }
            if (!open.empty()) {
                open.pop_front();
            }
            std::ranges::transform(message->all<ToolCall>(), std::back_inserter(open), &ToolCall::id);
        }
        return open.empty();
    }

private slots:
    void t7_parallelCallsKeepTheirResultsThroughTwoCompactionsAndAReload() {
        EngineRig rig{.model = {"m", 100'000}};
        rig.recorder.output = tokens(600);
        const auto threeCalls = [] { return Script().call("ls", {}).call("find", {}).call("grep", {}).finish(); };
        for (const auto* summary : {"FIRST", "SECOND"}) {
            rig.server.then(threeCalls()).then(threeCalls()).then(threeCalls()).then(Script::answer("done"));
            must(rig.run());
            rig.server.then(Script::answer(summary));
            must(rig.compact());
            QVERIFY(!rig.server.request(-1).contains("tools"));
        }
        CHECK_CONTAINS(rig.server.requestBytes(-1), "FIRST");
        rig.reload();
        QCOMPARE(std::ranges::count_if(rig.recorder.recorded, [](const Entry& entry) { return !!entry.message; }), 28);
        const auto history = historyOf(rig.recorder.recorded);
        CHECK_CONTAINS(history.front()->text(), "SECOND");
        // Half of what was live stays: after the summary, two replies with their three results each, and the answer.
        QCOMPARE(history.size(), 10U);
        QVERIFY(pairsItsCalls(history));
    }

    void noCutPartsACallFromItsResultOrLosesTheTask() {
        QVERIFY(rc::check([] {
            std::vector<Entry> entries;
            const auto add = [&](Message message) {
                entries.push_back(messageEntry(newUuid(), {}, std::move(message)));
            };
            add({.parts = {TextPart{"THE TASK"}}});
            for (const int calls : *rc::gen::container<std::vector<int>>(12, rc::gen::inRange(1, 4))) {
                Message reply{.role = Role::Assistant};
                std::generate_n(std::back_inserter(reply.parts), calls, [] { return ToolCall{newUuid(), "ls"}; });
                add(reply);
                for (const auto* call : reply.all<ToolCall>()) {
                    const auto size = *rc::gen::inRange<std::size_t>(1, 1500);
                    add({.role = Role::ToolResult, .parts = {TextPart{tokens(size)}}, .callId = call->id});
                }
                const auto window = *rc::gen::inRange<std::int64_t>(2048, 20'000);
                if (const Compaction compaction(entries, window, 500); *rc::gen::arbitrary<bool>()) {
                    RC_ASSERT(compaction.request().estimatedTokens < window);
                    entries.push_back(compaction.entry("summary", 0, {}));
                }
                const auto history = historyOf(entries);
                RC_ASSERT(pairsItsCalls(history));
                RC_ASSERT(history.front()->text().contains("THE TASK"));
            }
        }));
    }

    void t8_fortyRoundsFitAWindowOf8000AndTheTaskSurvives() {
        EngineRig rig{.model = {"m", 8000}};
        rig.recorder.output = tokens(700);
        int rounds = 0;
        rig.server.otherwise([&](const std::string& body) {
            if (asksForSummary(body)) {
                return Script::answer("A summary that forgets the task.");
            }
            return ++rounds <= 40 ? Script::calling("ls", {}) : Script::answer("done");
        });
        must(rig.run("Rename every blorp."));
        QCOMPARE(rig.recorder.ran.size(), 40U);
        QVERIFY(countOf(rig, fact::compaction) >= 3);
        for (int index = 0; std::cmp_less(index, rig.server.requestCount()); ++index) {
            QVERIFY(estimateTokens(rig.server.requestBytes(index)) < 8000);
            CHECK_CONTAINS(rig.server.requestBytes(index), "Rename every blorp.");
        }
    }

    void t9_aResultLargerThanTheWindowIsCutForTheSummariser() {
        EngineRig rig{.model = {"m", 8000}};
        rig.recorder.output = "START" + tokens(50'000) + "END";
        rig.server.then(Script::calling("read", {})).then(Script::answer("It was long.")).then(Script::answer("done"));
        must(rig.run());
        QVERIFY(asksForSummary(rig.server.requestBytes(1)));
        CHECK_CONTAINS(rig.server.requestBytes(1), "START");
        CHECK_CONTAINS(rig.server.requestBytes(1), "END");
        QVERIFY(estimateTokens(rig.server.requestBytes(1)) < 8000);
        QVERIFY(estimateTokens(rig.server.requestBytes(2)) < 8000);
    }

    void t9_aFailedSummaryLeavesTheHistory() {
        EngineRig rig{.model = {"m", 8000}};
        rig.recorder.output = tokens(7000);
        rig.server.then(Script::calling("read", {})).otherwise([](const std::string& body) {
            return asksForSummary(body) ? Script::refusal(500, "down") : Script::answer("done");
        });
        must(rig.run());
        QCOMPARE(countOf(rig, fact::compaction), 0);
        QVERIFY(holdsWarning(rig.recorder.recorded, "compaction"));
        CHECK_CONTAINS(rig.server.requestBytes(-1), rig.recorder.output);
        CHECK_CONTAINS(errorOf(rig.compact()), "answered 500");
        QCOMPARE(historyOf(rig.recorder.recorded).size(), 4U);
    }

    void aFailedSummaryIsTriedAgainOnAnOverflowAndAfterTenSteps() {
        EngineRig rig{.model = {"m", 8000}};
        rig.recorder.output = tokens(7000);
        rig.server.then(Script::calling("read", {})).then(Script::answer(""));
        rig.server.then(Script::refusal(400, R"({"error": {"message": "prompt is too long"}})"));
        rig.server.then(Script::answer("sum")).then(Script::answer("done"));
        must(rig.run());
        QCOMPARE(countOf(rig, fact::compaction), 1);

        rig.server.then(Script::calling("read", {})).then(Script::answer(""));
        for (int step = 0; step < 10; ++step) {
            rig.server.then(Script::calling("read", {}));
        }
        rig.server.then(Script::answer("sum")).then(Script::answer("done"));
        must(rig.run());
        QCOMPARE(countOf(rig, fact::compaction), 2);
    }

    void aSummaryThatWasCutOffNeverReplacesTheHistory() {
        EngineRig rig{.model = {"m", 8000}};
        rig.server.then(Script::answer(tokens(5000)));
        must(rig.run());
        rig.server.otherwise([](const std::string&) { return Script().text("The us").finish("length"); });
        CHECK_CONTAINS(errorOf(rig.compact()), "cut off");
        QCOMPARE(countOf(rig, fact::compaction), 0);
        QVERIFY(rig.server.requestBytes(-1).size() < rig.server.requestBytes(1).size());
    }

    void resultsThatTheModelHasNotSeenStayIfTheyFit() {
        EngineRig rig{.model = {"m", 8000}};
        rig.recorder.output = tokens(2800);
        rig.server.then(Script::calling("read", {})).then(Script::answer("sum")).then(Script::answer("done"));
        must(rig.run(tokens(4000)));
        QCOMPARE(countOf(rig, fact::compaction), 1);
        QCOMPARE(rig.server.request(-1)["messages"].back()["content"], rig.recorder.output);
    }

    void s12_anOverflowIsCompactedAndRetriedOnce_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::newRow("llama.cpp") << QByteArray(R"({"error": {"code": 400, "type": "exceed_context_size_error",
            "message": "request (9000 tokens) exceeds the available context size (8192 tokens), try increasing it"}})");
        QTest::newRow("vLLM") << QByteArray(R"({"object": "error",
            "message": "This model\u0027s maximum context length is 8192 tokens. However, you requested 9000 tokens."})");
        QTest::newRow("LM Studio") << QByteArray(
            R"({"error": "The number of tokens to keep from the initial prompt is greater than the context length."})");
        QTest::newRow("Anthropic") << QByteArray(R"({"type": "error",
            "error": {"type": "invalid_request_error", "message": "prompt is too long: 9000 tokens > 8192 maximum"}})");
        QTest::newRow("Gemini") << QByteArray(R"([{"error": {"code": 400, "status": "INVALID_ARGUMENT",
            "message": "The input token count (9000) exceeds the maximum number of tokens allowed (8192)."}}])");
    }
    void s12_anOverflowIsCompactedAndRetriedOnce() {
        QFETCH(const QByteArray, body);
        const auto overflow = Script::refusal(400, body.toStdString());
        EngineRig rig;
        rig.recorder.output = tokens(9000);
        rig.server.then(Script::calling("read", {}))
            .then(overflow)
            .then(Script::answer("sum"))
            .then(Script::answer("ok"));
        must(rig.run());
        QCOMPARE(countOf(rig, fact::compaction), 1);

        rig.server.then(Script::calling("read", {})).then(overflow).then(Script::answer("sum")).then(overflow);
        CHECK_CONTAINS(errorOf(rig.run()), "The conversation does not fit the model");
        QCOMPARE(rig.server.requestCount(), 8U);
    }

    void s14_aPromptThatTheServerCutIsWarnedOfAndCountedByUs_data() {
        QTest::addColumn<int>("counted");
        QTest::newRow("4096") << 4096;
        QTest::newRow("no usage") << 0;
    }
    void s14_aPromptThatTheServerCutIsWarnedOfAndCountedByUs() {
        QFETCH(const int, counted);
        ChatFixture chat;
        chat.model.then(Script().text("ok").counting(counted).finish());
        chat.chat(tokens(10'000));
        const auto blocks = chat.blocks();
        QCOMPARE(blocks.at(1).notice, NoticeKind::Warning);
        CHECK_CONTAINS(blocks.at(1).text, "have cut");
        QVERIFY(chat.service.call(rpc::usageGet).total.estimatedTokens > 10'000);
        QVERIFY(chat.service.call(rpc::conversationContext, {"coder"}).contextTokens > 10'000);

        chat.service.call(rpc::modelEdit, {{12'000}, "fake:m"});
        chat.model.then(Script::answer("sum")).then(Script::answer("ok"));
        chat.chat("more");
        QVERIFY(asksForSummary(chat.model.requestBytes(1)));
    }

    void s14_aCutTellsAWindowThatWasNotKnown() {
        EngineRig rig;
        rig.recorder.output = tokens(6000);
        rig.server.then(Script::calling("read", {})).then(Script().call("read", {}).counting(4096).finish());
        rig.server.then(Script::answer("sum")).then(Script::answer("done"));
        must(rig.run());
        QCOMPARE(countOf(rig, fact::compaction), 1);
        CHECK_CONTAINS(rig.server.requestBytes(-1), "too long to keep");
    }

    void reasoningThatAServerDropsIsNoCut() {
        EngineRig rig;
        rig.server.then(Script().reasoning(tokens(30'000)).text("one").finish());
        rig.server.then(Script().text("two").counting(3000).finish());
        must(rig.run(tokens(3000)));
        must(rig.run());
        QVERIFY(!holdsWarning(rig.recorder.recorded, "cut-prompt"));
    }

    void mailDoesNotTakeThePlaceOfTheUsersTask() {
        const auto reply = [](std::string text) {
            return messageEntry(newUuid(), {}, {.role = Role::Assistant, .parts = {TextPart{std::move(text)}}});
        };
        std::vector entries{userEntry("THE TASK"), reply(tokens(3000)), factEntry("f", {}, fact::mail, {}),
                            userEntry("THE MAIL")};
        const auto summary = [&] { return stringAt(Compaction(entries, 8000, 0).entry("sum", 0, {}).fact, "summary"); };
        QCOMPARE(summary(), "sum\n\n[The user's latest message]\nTHE TASK");
        entries.push_back(reply(tokens(4000)));
        CHECK_CONTAINS(summary(),
                       "THE TASK\n\n[The latest mail, which is not the user's]\nTHE MAIL\n\n[You have answered");
    }

    void aReplyThatBrokeOffIsBilledForWhatArrived() {
        const Message reply{
            .role = Role::Assistant, .parts = {TextPart{tokens(500)}}, .usage = {.input = 9, .output = 1}};
        QVERIFY(billableUsage({}, reply, false).output >= 500);
        QCOMPARE(billableUsage({}, reply, true).output, 1);
    }

    void compactionOnDemandShrinksTheMeterAndKeepsTheChat() {
        ChatFixture chat;
        const auto compact = [&] { return chat.awaitEnd(chat.service.call(rpc::agentCompact, {"coder"})); };
        const auto meter = [&] { return chat.service.call(rpc::conversationContext, {"coder"}); };
        CHECK_CONTAINS(compact().error.value_or(""), "nothing to compact");
        chat.model.then(Script::answer("one")).then(Script::answer("two")).then(Script::answer("GIST"));
        chat.chat(tokens(1500));
        chat.chat("short");
        const auto before = meter().contextTokens;
        QCOMPARE(compact().outcome, TurnOutcome::Completed);
        QVERIFY(meter().contextTokens < before - 1000);
        QCOMPARE(meter().contextWindow, 2097152);
        QCOMPARE(chat.service.call(rpc::usageGet).total.calls, 3);

        chat.service.stop();
        chat.service.start();
        QCOMPARE(chat.outline(),
                 Lines({"user: " + tokens(1500), "text: one", "user: short", "text: two", "notice compaction"}));
        QVERIFY(!chat.blocks().back().isSummary);
        const auto audit = chat.service.call(rpc::agentInspect, {"coder"}).blocks;
        const auto summary = std::ranges::find(audit, std::optional(true), &ChatBlock::isSummary);
        QVERIFY(summary != audit.end() && summary->text.contains("GIST"));
        chat.model.then(Script::answer("three"));
        chat.chat("go on");
        CHECK_CONTAINS(chat.model.requestBytes(-1), "GIST");
        CHECK_LACKS(chat.model.requestBytes(-1), tokens(1500));
    }

    void theFirstRequestIsSmallAndTheNextTurnsBeginsWithIt() {
        ChatFixture chat;
        chat.model.then(Script::answer("one")).then(Script::answer("two"));
        chat.chat("hi");
        chat.service.stop();
        chat.service.start();
        chat.chat("again");
        const auto first = chat.model.requestBytes(0);
        qInfo("The first request has %zu bytes.", first.size());
        QVERIFY(first.size() <= 11'000);
        QCOMPARE(chat.model.requestBytes(1).substr(0, first.size() - 2), first.substr(0, first.size() - 2));
    }
};

BAZILION_TEST(CompactionTest);
#include "compaction_test.moc"
