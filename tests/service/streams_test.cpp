#include "core/protocol/conversations.h"
#include "tests/service/fixtures/service_testing.h"
#include "tests/support/loopback_server.h"

using namespace bazilion;
using namespace bazilion::testing;

class StreamsTest : public QObject {
    Q_OBJECT

    static Json callDelta(const Json& index, std::string_view id, std::string_view name, std::string_view arguments) {
        Json call{{"function", {{"arguments", arguments}}}};
        if (!index.is_null()) {
            call["index"] = index;
        }
        if (!id.empty()) {
            call["id"] = id;
        }
        if (!name.empty()) {
            call["function"]["name"] = name;
        }
        return {{"tool_calls", Json::array({call})}};
    }

    static Json lastReplyIn(const std::filesystem::path& transcript) {
        const auto text = fileBytes(transcript);
        return Json::parse(text.substr(text.rfind('\n', text.size() - 2)))["message"];
    }

private slots:
    void textStreamsBeforeTheReplyEnds() {
        ChatFixture chat;
        chat.model.then(Script().text("Hel").hold("rest").text("lo").finish());
        const auto input = chat.send("hi");
        const auto streaming = chat.awaitBlock([](const ChatBlock& block) { return block.text == "Hel"; });
        QCOMPARE(streaming.state, BlockState::Running);
        QCOMPARE(chat.outline(), Lines({"user: hi", "text: Hel"}));
        chat.model.release("rest");
        QCOMPARE(chat.awaitEnd(input).outcome, TurnOutcome::Completed);
        QCOMPARE(chat.service.seen(event::delta).at(0).text, "lo");
        QCOMPARE(chat.blocks().at(1).id, streaming.id);
        QCOMPARE(chat.blocks().at(0).id, input.id);
        QCOMPARE(chat.service.seen(event::turnEnded).size(), 1U);
    }

    void twoCallsWithTheSameIndexAreTwoCalls() {
        ChatFixture chat;
        chat.model
            .then(Script()
                      .delta(callDelta(0, "a", "write", R"({"path":"a","content":"1"})"))
                      .delta(callDelta(0, "b", "write", R"({"path":"b","content":"2"})"))
                      .finish("tool_calls"))
            .then(Script::answer("done"));
        chat.chat("go");
        QCOMPARE(fileBytes(chat.project / "a") + fileBytes(chat.project / "b"), "12");
        QCOMPARE(chat.model.request(1)["messages"][3]["tool_call_id"], Json("a"));
        QCOMPARE(chat.model.request(1)["messages"][4]["tool_call_id"], Json("b"));
    }

    void interleavedFragmentsFindTheirCalls() {
        ChatFixture chat;
        chat.model
            .then(Script()
                      .delta(callDelta(0, "same", "write", "{\"path\":\"a\","))
                      .delta(callDelta(1, "same", "write", "{\"path\":\"b\","))
                      .delta(callDelta(0, "", "", "\"content\":\"1\"}"))
                      .delta(callDelta(1, "same", "write", "\"content\":\"2\"}"))
                      .finish("tool_calls"))
            .then(Script::answer("done"));
        chat.chat("go");
        QCOMPARE(fileBytes(chat.project / "a") + fileBytes(chat.project / "b"), "12");
        const auto messages = chat.model.request(1)["messages"];
        QVERIFY(messages[3]["tool_call_id"] != messages[4]["tool_call_id"]);
    }

    void callsWithNoIndexAndAStopFinishStillRun() {
        ChatFixture chat;
        chat.model
            .then(Script()
                      .delta(callDelta(nullptr, "", "write", "{\"path\":\"a\","))
                      .delta(callDelta(nullptr, "", "", "\"content\":\"1\"}"))
                      .delta(callDelta(nullptr, "", "ls", "{}"))
                      .finish("stop"))
            .then(Script::answer("done"));
        chat.chat("go");
        QCOMPARE(chat.outline(),
                 Lines({"user: go", "tool write done", "tool ls done", "text: done", "notice changes"}));
    }

    void commentsAndTrailingUsageSurviveByteByByte() {
        ChatFixture chat;
        chat.model.then(Script().raw(": wait\r\n\r\n").text("héllo 数").finish().byteByByte());
        chat.chat("hi");
        QCOMPARE(chat.outline(), Lines({"user: hi", "text: héllo 数"}));
        const auto usage = lastReplyIn(chat.transcriptPath())["usage"];
        QCOMPARE(usage["input"], Json(100));
        QCOMPARE(usage["output"], Json(10));
    }

    void anErrorAfterStatus200IsRetriedAndLeavesOneAnswer() {
        for (const auto* error :
             {"data: {\"error\":{\"message\":\"overloaded\"}}\n\n", "event: error\ndata: overloaded\n\n"}) {
            ChatFixture chat;
            chat.model.then(Script().text("void").hold("error").raw(error)).then(Script::answer("whole"));
            const auto input = chat.send("hi");
            const auto partial = chat.awaitBlock([](const ChatBlock& block) { return block.text == "void"; });
            chat.model.release("error");
            QCOMPARE(chat.awaitEnd(input).outcome, TurnOutcome::Completed);
            CHECK_CONTAINS(chat.awaitBlock([](const ChatBlock& block) { return block.retryAt.has_value(); }).text,
                           "overloaded");
            QCOMPARE(chat.service.seen(event::blockRemoved).at(0).blockId, partial.id);
            QCOMPARE(chat.outline(), Lines({"user: hi", "text: whole"}));
            CHECK_LACKS(fileBytes(chat.transcriptPath()), "void");
        }
    }

    void cutOffArgumentsNeverRun() {
        const auto cut = Script().delta(callDelta(0, "a", "write", "{\"path\":\"a\",\"content\":\"hal"));
        for (const auto& script :
             {Script(cut).drop(), cut, Script(cut).finish("length"), Script(cut).finish("tool_calls")}) {
            ChatFixture chat;
            chat.model.then(script).then(Script::answer("done"));
            QCOMPARE(chat.chat("go").outcome, TurnOutcome::Completed);
            QVERIFY(!std::filesystem::exists(chat.project / "a"));
            const auto sent = conversationIn(chat.model.request(1));
            QVERIFY(sent.size() == 1 || sent.at(2).starts_with("tool: The tool did not run"));
        }
    }

    void reasoningShowsOnceAndApart() {
        for (const Json& delta : {Json{{"reasoning", "hm"}}, Json{{"reasoning_content", "hm"}},
                                  Json{{"reasoning", "hm"}, {"reasoning_content", "hm"}, {"content", nullptr}}}) {
            ChatFixture chat;
            chat.model.then(Script().delta(delta).text("yes").finish());
            chat.chat("hi");
            QCOMPARE(chat.outline(), Lines({"user: hi", "reasoning: hm", "text: yes"}));
            QVERIFY(chat.blocks().at(1).durationMs);
        }
    }

    void reasoningIsSwitchedOffInThePresetsWordsUnlessTheServerRefusesThat() {
        ChatFixture chat;
        chat.service.call(rpc::providerAdd, {.name = "vllm", .url = chat.model.url()});
        chat.model.then(Script::answer("one")).then(Script::answer("two"));
        chat.chat("hi");
        CHECK_LACKS(toText(chat.model.request(0)), "enable_thinking");

        chat.service.call(rpc::agentEdit, {.agent = "coder", .model = "vllm:m"});
        chat.chat("hi");
        QCOMPARE(chat.model.request(1)["chat_template_kwargs"]["enable_thinking"], Json(false));

        chat.model.then(Script::refusal(400, R"({"error":{"message":"Unknown field chat_template_kwargs"}})"));
        chat.model.then(Script::answer("three"));
        QCOMPARE(chat.chat("hi").outcome, TurnOutcome::Completed);
        CHECK_LACKS(toText(chat.model.request(3)), "enable_thinking");
    }

    void aServersQuirksAreLearntFromItsRefusals() {
        ChatFixture chat;
        chat.model.then(Script::calling("ls", {})).then(Script::refusal(400, "{}"));
        QCOMPARE(chat.chat("look").outcome, TurnOutcome::Failed);
        chat.model.then(Script::refusal(400, R"({"message":"Unexpected role 'user' after role 'tool'"})"))
            .then(Script::refusal(400, R"({"error":{"message":"The reasoning_content must be passed back."}})"))
            .then(Script::answer("ok"));
        QCOMPARE(chat.chat("hi").outcome, TurnOutcome::Completed);
        const Json messages = chat.model.request(4)["messages"];
        Lines roles;
        std::ranges::transform(messages, std::back_inserter(roles),
                               [](const Json& each) { return stringAt(each, "role"); });
        QCOMPARE(roles, Lines({"system", "user", "assistant", "tool", "assistant", "user"}));
        QCOMPARE(messages[2]["reasoning_content"], Json(""));
    }

    void signedDetailsOfReasoningGoBackWholeButNotToAnotherModel() {
        ChatFixture chat;
        const auto detail = [](const Json& fields) { return Json{{"reasoning_details", Json::array({fields})}}; };
        const Json sealed{{"type", "reasoning.encrypted"}, {"data", "SEALED"}, {"index", 1}};
        chat.model
            .then(Script()
                      .delta(detail({{"type", "reasoning.text"}, {"text", "look "}, {"index", 0}}))
                      .delta(detail({{"type", "reasoning.text"}, {"text", "first"}, {"signature", "S"}, {"index", 0}}))
                      .call("ls", {})
                      .delta(detail(sealed))
                      .finish())
            .then(Script::answer("done"))
            .then(Script::answer("again"));
        chat.chat("go");
        const Json text{{"type", "reasoning.text"}, {"text", "look first"}, {"signature", "S"}, {"index", 0}};
        QCOMPARE(chat.model.request(1)["messages"][2]["reasoning_details"], Json::array({text, sealed}));
        QVERIFY(
            std::ranges::none_of(chat.blocks(), [](const auto& each) { return each.kind == BlockKind::Reasoning; }));

        chat.service.call(rpc::agentEdit, {.agent = "coder", .model = "fake:other"});
        chat.chat("more");
        CHECK_LACKS(toText(chat.model.request(2)), "SEALED");
    }

    void reasoningGoesBackWithItsCallAcrossARestartButNotToAnotherModel() {
        ChatFixture chat;
        chat.service.call(rpc::agentEdit, {.agent = "coder", .reasoning = Reasoning::High});
        chat.model.then(Script().reasoning("look first").call("ls", {}).finish()).then(Script().hold("never"));
        chat.send("go");
        QVERIFY(eventually([&] { return chat.model.requestCount() == 2; }));
        chat.service.kill();
        chat.service.start();
        chat.model.then(Script::answer("done")).then(Script::answer("again"));
        chat.awaitEnd(chat.service.call(rpc::chatContinue, {"coder"}));
        QCOMPARE(chat.model.request(2)["messages"][2]["reasoning_content"], Json("look first"));
        QCOMPARE(chat.model.request(2)["reasoning_effort"], Json("high"));

        chat.service.call(rpc::agentEdit, {.agent = "coder", .model = "fake:other"});
        chat.chat("more");
        CHECK_LACKS(toText(chat.model.request(3)), "look first");
    }

    void aWaitForARetryShowsAndCanBeCancelled() {
        ChatFixture chat;
        chat.model.then(Script::refusal(529, "busy").header("Retry-After", "240"));
        const auto sent = systemNow();
        const auto input = chat.send("hi");
        const auto notice = chat.awaitBlock([](const ChatBlock& block) { return block.notice == NoticeKind::Retry; });
        QVERIFY(notice.retryAt >= sent + std::chrono::seconds(240));
        QCOMPARE(chat.outline(), Lines({"user: hi", "notice retry"}));
        chat.service.call(rpc::agentCancel, {"coder"});
        QCOMPARE(chat.awaitEnd(input).outcome, TurnOutcome::Cancelled);
        QCOMPARE(chat.model.requestCount(), 1U);
        QCOMPARE(chat.outline(), Lines({"user: hi", "notice cancelled"}));
    }

    void aServerThatDoesNotStreamIsUnderstood() {
        ChatFixture chat;
        chat.model.then(Script().raw(R"({"choices":[{"message":{"content":"whole"},"finish_reason":"length"}]})"));
        chat.chat("hi");
        QCOMPARE(chat.outline(), Lines({"user: hi", "text: whole", "notice length"}));
    }

    void aProviderIsReachedThroughTheProxyUnlessItIsOnThisComputer() {
        std::atomic<int> proxied = 0;
        LoopbackServer proxy;
        proxy.Get(".*", [&](const httplib::Request& request, httplib::Response& response) {
            ++proxied;
            response.set_content(toText({{"data", {{{"id", request.get_header_value("Host")}}}}}), "application/json");
        });
        proxy.begin();
        ChatFixture chat;
        restartWith(chat.service, {{"http_proxy", proxy.url().c_str()}, {"no_proxy", ""}, {"NO_PROXY", ""}});
        const auto firstModelAt = [&](const std::string& url) {
            return chat.service.call(rpc::providerProbe, {WireApi::OpenaiChat, url}).items.at(0).id;
        };
        QCOMPARE(firstModelAt(chat.model.url()), "m");
        QCOMPARE(proxied.load(), 0);
        QCOMPARE(firstModelAt("http://model.invalid/v1"), "model.invalid");
    }

    void theTurnsOfAConversationShareACacheKey() {
        ChatFixture chat;
        chat.service.call(rpc::providerAdd, {.name = "fake", .api = WireApi::OpenaiResponses, .url = chat.model.url()});
        chat.model.otherwise([](const std::string&) { return Script::refusal(403, "Only the request counts"); });
        const auto keyOfNextTurn = [&] {
            chat.chat("hi");
            return stringAt(chat.model.request(-1), "prompt_cache_key");
        };
        const auto first = keyOfNextTurn();
        QCOMPARE(keyOfNextTurn(), first);
        chat.service.call(rpc::conversationNew, {"coder"});
        QVERIFY(keyOfNextTurn() != first);
    }

    void refusalsSayWhatToDo() {
        const std::vector<std::pair<Script, std::string>> refusals{
            // First, while there is nothing to compact.
            {Script::refusal(400, R"({"error":{"message":"exceeds the available context size"}})"),
             "start a new conversation"},
            {Script().raw("<html>Welcome</html>"), "Check that this address speaks the openai-chat API"},
            {Script::refusal(404, R"({"error":"model m not found"})"), "Check the model's name"},
            {Script().text("a").finish("content_filter"), "content filter"},
            {Script().finish(), "reply was empty"},
            {Script::refusal(307, "").header("Location", "http://127.0.0.1:1/"), "redirects to"},
            {Script().raw("data: " + std::string(17 << 20, 'x')), "an event of over 16 MiB"}};
        ChatFixture chat;
        for (const auto& [script, remedy] : refusals) {
            chat.model.then(script);
            CHECK_CONTAINS(chat.chat("hi").error.value_or(""), remedy);
        }
        QCOMPARE(chat.model.requestCount(), refusals.size());
    }

    void aModelWithoutVisionIsToldOfTheImage() {
        ChatFixture chat;
        const std::string onePixel = "R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7";
        putFile(chat.project / "a.png", QByteArray::fromBase64(onePixel.c_str()).toStdString());
        chat.model.then(Script().call("read", {{"path", "a.png"}}).call("ls", {}).finish())
            .then(Script::refusal(500, R"({"error":{"message":"image input is not supported"}})"))
            .then(Script::answer("blind"));
        QCOMPARE(chat.chat("look").outcome, TurnOutcome::Completed);
        QCOMPARE(chat.model.request(1)["messages"][5]["content"][0]["image_url"]["url"],
                 Json("data:image/gif;base64," + onePixel));
        CHECK_LACKS(toText(chat.model.request(2)), "image_url");
        CHECK_CONTAINS(conversationIn(chat.model.request(2)).at(2), "cannot see images");
    }

    void aTurnEndsAtItsStepCap() {
        ChatFixture chat;
        chat.model.stopRecording();
        chat.model.otherwise([](const std::string&) { return Script::calling("ls", {}); });
        chat.service.call(rpc::subscribe, {});
        chat.send("loop");
        QVERIFY(eventually(
            [&] { return chat.model.requestCount() >= 500 && chat.service.call(rpc::agentGet, {"coder"}).canContinue; },
            300000));
        QCOMPARE(chat.model.requestCount(), 500U);
        CHECK_CONTAINS(chat.blocks().back().text, "limit of 500 steps");
    }
};

BAZILION_TEST(StreamsTest);
#include "streams_test.moc"
