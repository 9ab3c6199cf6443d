#include "service/providers/wire/tool_schema.h"
#include "tests/service/engine_rig.h"

#include <QTest>

#include <rapidcheck.h>

using namespace std::chrono_literals;

using namespace bazilion;
using namespace bazilion::testing;

class WireApisTest : public QObject {
    Q_OBJECT

    /// From a JSON list of events.
    static Script streamOf(std::string_view events) {
        Script script;
        for (const Json& event : Json::parse(events)) {
            script.event(event);
        }
        return script;
    }

    static Script answerIn(WireApi api) {
        const std::array streams{
            R"([{"choices": [{"delta": {"content": "ok"}, "finish_reason": "stop"}]}])",
            R"([{"type": "response.completed", "response": {"output": [
                {"type": "message", "id": "msg_1", "content": [{"type": "output_text", "text": "ok"}]}]}}])",
            R"([{"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": "ok"}},
                {"type": "message_delta", "delta": {"stop_reason": "end_turn"}}])",
            R"([{"candidates": [{"content": {"parts": [{"text": "ok"}]}, "finishReason": "STOP"}]}])"};
        return streamOf(streams.at(static_cast<std::size_t>(api)));
    }

    static std::vector<std::int64_t> countsOf(const Usage& usage) {
        return {usage.input, usage.output, usage.cacheRead, usage.cacheWrite};
    }

    static const Message& firstReply(const EngineRig& rig) {
        return *std::ranges::find_if(rig.recorder.recorded, [](const Entry& entry) {
                    return entry.message && entry.message->role == Role::Assistant;
                })->message;
    }

    static void addEachApi() {
        QTest::addColumn<int>("api");
        for (const auto api : {WireApi::OpenaiChat, WireApi::OpenaiResponses, WireApi::Anthropic, WireApi::Google}) {
            QTest::newRow(std::string(nameOf(api)).c_str()) << static_cast<int>(api);
        }
    }

private slots:
    void s8_anthropicGetsItsThinkingBackAndNoOtherModelDoes() {
        EngineRig rig{.api = WireApi::Anthropic, .reasoning = Reasoning::Medium};
        rig.server
            .then(streamOf(R"([
            {"type": "message_start", "message": {"usage": {"input_tokens": 5, "output_tokens": 1,
                "cache_read_input_tokens": 70, "cache_creation_input_tokens": 20}}},
            {"type": "content_block_start", "index": 0, "content_block": {"type": "thinking", "thinking": ""}},
            {"type": "content_block_delta", "index": 0, "delta": {"type": "thinking_delta", "thinking": " Tür \n"}},
            {"type": "content_block_delta", "index": 0, "delta": {"type": "signature_delta", "signature": "SIG-a+/="}},
            {"type": "content_block_start", "index": 1, "content_block": {"type": "text", "text": ""}},
            {"type": "ping"},
            {"type": "content_block_delta", "index": 1, "delta": {"type": "text_delta", "text": "Looking."}},
            {"type": "content_block_start", "index": 2, "content_block": {"type": "redacted_thinking", "data": "SIG-b"}},
            {"type": "content_block_start", "index": 3, "content_block": {"type": "thinking", "thinking": ""}},
            {"type": "content_block_delta", "index": 3, "delta": {"type": "signature_delta", "signature": "SIG-c"}},
            {"type": "content_block_start", "index": 4,
                "content_block": {"type": "tool_use", "id": "toolu_1", "name": "ls", "input": {}}},
            {"type": "content_block_delta", "index": 4, "delta": {"type": "input_json_delta", "partial_json": "{\u0022pa"}},
            {"type": "content_block_delta", "index": 4, "delta": {"type": "input_json_delta", "partial_json": "th\u0022:1}"}},
            {"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": {"output_tokens": 9}},
            {"type": "message_stop"}])")
                      .byteByByte())
            .otherwise([](const std::string&) { return answerIn(WireApi::Anthropic); });
        must(rig.run());
        const auto blocks = Json::parse(R"([
            {"type": "thinking", "thinking": " Tür \n", "signature": "SIG-a+/="},
            {"type": "text", "text": "Looking."},
            {"type": "redacted_thinking", "data": "SIG-b"},
            {"type": "thinking", "thinking": "", "signature": "SIG-c"},
            {"type": "tool_use", "id": "toolu_1", "name": "ls", "input": {"path": 1}}])");
        QCOMPARE(toText(rig.server.request(1)["messages"][1]["content"]), toText(blocks));
        QCOMPARE(rig.server.request(1)["messages"][2]["content"][0]["tool_use_id"], "toolu_1");
        QCOMPARE(rig.server.request(0)["thinking"]["budget_tokens"], 8192);
        QCOMPARE(rig.server.request(0)["cache_control"]["type"], "ephemeral");
        QCOMPARE(countsOf(firstReply(rig).usage), (std::vector<std::int64_t>{5, 9, 70, 20}));

        rig.reload();
        must(rig.run("again"));
        QCOMPARE(toText(rig.server.request(-1)["messages"][1]["content"]), toText(blocks));

        rig.model.id = "other";
        must(rig.run("and you?"));
        CHECK_CONTAINS(rig.server.requestBytes(-1), "Looking.");
        CHECK_LACKS(rig.server.requestBytes(-1), "SIG-");
        CHECK_LACKS(rig.server.requestBytes(-1), "Tür");
    }

    void s9_geminisParallelCallsGoBackInOneTurnWithTheirOneSignature() {
        EngineRig rig{.api = WireApi::Google};
        rig.server
            .then(streamOf(R"([
            {"candidates": [{"content": {"parts": [{"text": "hm", "thought": true}]}}]},
            {"candidates": [{"content": {"parts": [
                {"functionCall": {"name": "ls", "args": {}}, "thoughtSignature": "SIG"}]}}]},
            {"candidates": [{"content": {"parts": [{"functionCall": {"name": "find"}}]}, "finishReason": "STOP"}],
             "usageMetadata": {"promptTokenCount": 50, "cachedContentTokenCount": 30, "candidatesTokenCount": 4,
                               "thoughtsTokenCount": 6}}])"))
            .otherwise([](const std::string&) { return answerIn(WireApi::Google); });
        must(rig.run());
        rig.reload();
        must(rig.run("again"));
        QCOMPARE(rig.recorder.ran, Lines({"ls", "find"}));
        QCOMPARE(countsOf(firstReply(rig).usage), (std::vector<std::int64_t>{20, 10, 30, 0}));
        for (const int index : {1, 2}) {
            auto contents = rig.server.request(index)["contents"];
            QCOMPARE(contents[1]["role"], "model");
            QCOMPARE(contents[1]["parts"].size(), 2U);
            QCOMPARE(contents[1]["parts"][0]["thoughtSignature"], "SIG");
            QVERIFY(!contents[1]["parts"][1].contains("thoughtSignature"));
            QCOMPARE(contents[2]["parts"][1]["functionResponse"]["name"], "find");
        }
    }

    void s10_aSchemaReachesGeminiWithoutReferencesAndWithItsTitleProperty() {
        EngineRig rig{.api = WireApi::Google};
        const Json properties{
            {"title", {{"$ref", "#/$defs/line"}}}, {"$id", {{"type", "string"}}}, {"parent", {{"$ref", "#"}}}};
        const Json schema{
            {"$schema", "draft-2020-12"},    {"type", "object"},
            {"additionalProperties", false}, {"properties", properties},
            {"required", {"title"}},         {"$defs", {{"line", {{"type", "string"}, {"maxLength", 80}}}}}};
        rig.tools = {{"file", "Files a bug.", schema}};
        rig.server.then(answerIn(WireApi::Google));
        must(rig.run());
        auto declaration = rig.server.request(0)["tools"][0]["functionDeclarations"][0];
        QVERIFY(!declaration.contains("parameters"));
        QCOMPARE(toText(declaration["parametersJsonSchema"]), toText(Json::parse(R"({
            "type": "object", "additionalProperties": false,
            "properties": {"title": {"type": "string", "maxLength": 80}, "$id": {"type": "string"}, "parent": {}},
            "required": ["title"]})")));
    }

    void referencesInAnyTangleEndInAPlainSchema() {
        QVERIFY(rc::check([] {
            const auto reference = [] { return Json{{"$ref", fmt::format("#/$defs/d{}", *rc::gen::inRange(0, 9))}}; };
            Json schema{{"properties", {{"root", reference()}}}};
            for (int index = 0; index < 8; ++index) {
                schema["$defs"][fmt::format("d{}", index)]["properties"] = {{"a", reference()}, {"b", reference()}};
            }
            const auto plain = portableSchema(schema);
            RC_ASSERT(!toText(plain).contains('$'));
            RC_ASSERT(plain["properties"].contains("root"));
        }));
    }

    void reasoningThatOnlyTheTotalCountsIsOutput() {
        EngineRig rig;
        const Json usage{{"prompt_tokens", 12}, {"completion_tokens", 1}, {"total_tokens", 399}};
        rig.server.then(Script().text("ok").event({{"choices", Json::array()}, {"usage", usage}}).counting(0).finish());
        must(rig.run());
        QCOMPARE(countsOf(firstReply(rig).usage), (std::vector<std::int64_t>{12, 387, 0, 0}));
    }

    void s11_callsOfTheResponsesApiGetLegalIdsElsewhere() {
        EngineRig rig{.api = WireApi::OpenaiResponses, .reasoning = Reasoning::High};
        rig.server.then(streamOf(R"([
            {"type": "response.output_item.added", "output_index": 0, "item": {"type": "reasoning", "id": "rs_1"}},
            {"type": "response.reasoning_summary_text.delta", "output_index": 0, "delta": "hm"},
            {"type": "response.output_item.done", "output_index": 0,
                "item": {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "SIG"}},
            {"type": "response.output_item.done", "output_index": 1,
                "item": {"type": "function_call", "id": "fc_A", "call_id": "call_1", "name": "ls", "arguments": "{}"}},
            {"type": "response.output_item.done", "output_index": 2,
                "item": {"type": "function_call", "id": "fc_B", "call_id": "call_1", "name": "find", "arguments": "{}"}},
            {"type": "response.completed", "response": {"usage": {"input_tokens": 50, "output_tokens": 7,
                "input_tokens_details": {"cached_tokens": 30}}}}])"));
        rig.server.then(answerIn(WireApi::OpenaiResponses)).then(answerIn(WireApi::Anthropic));
        must(rig.run());
        QCOMPARE(firstReply(rig).all<ToolCall>().at(1)->id, "call_1|fc_B");
        QCOMPARE(countsOf(firstReply(rig).usage), (std::vector<std::int64_t>{20, 7, 30, 0}));
        auto followUp = rig.server.request(1);
        QCOMPARE(followUp["store"], false);
        QCOMPARE(followUp["input"][1]["encrypted_content"], "SIG");
        QCOMPARE(followUp["input"][2]["id"], "fc_A");

        rig.api = WireApi::Anthropic;
        must(rig.run("again"));
        auto messages = rig.server.request(-1)["messages"];
        for (const int index : {0, 1}) {
            QCOMPARE(messages[1]["content"][index]["id"], fmt::format("call0000{}", index + 1));
            QCOMPARE(messages[2]["content"][index]["tool_use_id"], messages[1]["content"][index]["id"]);
        }
        CHECK_LACKS(toText(messages), "SIG");
    }

    void anImageArrivesInTheShapeOfEachApi_data() { addEachApi(); }
    void anImageArrivesInTheShapeOfEachApi() {
        QFETCH(const int, api);
        const std::array shapes{R"("image_url":{"url":"data:image/png;base64,QUJD"})",
                                R"("image_url":"data:image/png;base64,QUJD")", R"("media_type":"image/png")",
                                R"("mimeType":"image/png")"};
        EngineRig rig{.api = static_cast<WireApi>(api)};
        rig.recorder.recorded = {messageEntry("i", {}, {.parts = {ImagePart{"image/png", "QUJD"}}})};
        rig.server.otherwise([&](const std::string&) { return answerIn(rig.api); });
        must(rig.run());
        CHECK_CONTAINS(rig.server.requestBytes(0), shapes.at(static_cast<std::size_t>(api)));

        rig.recorder.recorded = {
            userEntry("look"), messageEntry("c", {}, {.role = Role::Assistant, .parts = {ToolCall{"call1", "read"}}}),
            messageEntry("r", {},
                         {.role = Role::ToolResult, .parts = {ImagePart{"image/png", "QUJD"}}, .callId = "call1"})};
        must(rig.run());
        CHECK_CONTAINS(rig.server.requestBytes(1), shapes.at(static_cast<std::size_t>(api)));

        rig.model.seesImages = false;
        must(rig.run());
        CHECK_LACKS(rig.server.requestBytes(2), "QUJD");
        CHECK_CONTAINS(rig.server.requestBytes(2), "cannot see images");
    }

    void aRequestBeginsWithTheBytesOfTheOneBefore_data() { addEachApi(); }
    void aRequestBeginsWithTheBytesOfTheOneBefore() {
        QFETCH(const int, api);
        EngineRig rig{.api = static_cast<WireApi>(api), .tools = {{"ls", "Lists.", Json::object()}}};
        rig.server.otherwise([&](const std::string&) { return answerIn(rig.api); });
        for (int turn = 0; turn < 3; ++turn) {
            must(rig.run());
            rig.reload();
        }
        for (const int index : {0, 1}) {
            const auto earlier = rig.server.requestBytes(index);
            const auto open = earlier.size() - std::string_view("]}").size();
            QCOMPARE(rig.server.requestBytes(index + 1).substr(0, open), earlier.substr(0, open));
        }
    }

    void aStreamThatEndsEarlyOrWithAnErrorIsRetried_data() { addEachApi(); }
    void aStreamThatEndsEarlyOrWithAnErrorIsRetried() {
        QFETCH(const int, api);
        EngineRig rig{.api = static_cast<WireApi>(api)};
        rig.server.then(streamOf(R"([{"type": "ping"}])"))
            .then(streamOf(R"([{"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}])"))
            .then(answerIn(rig.api));
        must(rig.run());
        QCOMPARE(rig.server.requestCount(), 3U);
        QCOMPARE(rig.lastMessage().text(), "ok");
    }

    void googlesWaitIsReadFromItsBodyAndItsWrongKeyIsNotRetried() {
        EngineRig rig{.api = WireApi::Google};
        rig.server
            .then(Script::refusal(429, R"({"error": {"message": "Slow down", "details": [{"retryDelay": "37s"}]}})"))
            .then(Script::refusal(400, R"({"error": {"message": "API key not valid. Please pass a valid API key."}})"));
        CHECK_CONTAINS(errorOf(rig.run()), "bazilion provider add p --key-stdin");
        QCOMPARE(rig.clock.waits, std::vector<Milliseconds>({37s}));
    }

    void eachReasoningLevelIsSaidInEachApisWords() {
        using enum Reasoning;
        const std::vector levels{Off, Minimal, Low, Medium, High, Xhigh};
        const std::vector<std::tuple<WireApi, const char*, const char*>> apis{
            {WireApi::OpenaiChat, "/reasoning_effort", R"(["none","minimal","low","medium","high","xhigh"])"},
            {WireApi::OpenaiResponses, "/reasoning/effort", R"(["none","minimal","low","medium","high","xhigh"])"},
            {WireApi::Anthropic, "/thinking/type", R"(["disabled","enabled","enabled","enabled","enabled","enabled"])"},
            {WireApi::Google, "/generationConfig/thinkingConfig/thinkingBudget", "[0,1024,2048,8192,16384,24576]"}};
        for (const auto& [api, pointer, expected] : apis) {
            EngineRig rig{.api = api};
            rig.model.reasoningLevels = levels;
            rig.server.otherwise([&](const std::string&) { return answerIn(rig.api); });
            auto said = Json::array();
            for (const auto level : levels) {
                rig.reasoning = level;
                must(rig.run());
                said.push_back(rig.server.request(-1).value(Json::json_pointer(pointer), Json()));
            }
            QCOMPARE(toText(said), expected);
            QCOMPARE(rig.server.requestBytes(-1).contains("reasoning.encrypted_content"),
                     api == WireApi::OpenaiResponses);
        }
    }

    void aReasoningLevelBecomesTheNearestThatTheModelTakes() {
        EngineRig rig{.api = WireApi::Anthropic, .reasoning = Reasoning::Xhigh};
        rig.model.reasoningLevels = {Reasoning::Low, Reasoning::High};
        rig.model.reasonsByLevel = true;
        rig.server.otherwise([&](const std::string&) { return answerIn(rig.api); });
        must(rig.run());
        QCOMPARE(rig.server.request(-1)["output_config"]["effort"], "high");
        rig.api = WireApi::Google;
        rig.reasoning = Reasoning::Off;
        must(rig.run());
        QCOMPARE(rig.server.request(-1)["generationConfig"]["thinkingConfig"]["thinkingLevel"], "LOW");
        rig.api = WireApi::OpenaiResponses;
        rig.model.reasoningLevels->clear();
        must(rig.run());
        QVERIFY(!rig.server.request(-1).contains("reasoning"));
    }
};

BAZILION_TEST(WireApisTest);
#include "wire_apis_test.moc"
