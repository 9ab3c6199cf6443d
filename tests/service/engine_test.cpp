#include "service/engine/agent_loop.h"
#include "service/engine/history.h"
#include "service/engine/transcript.h"
#include "service/net/sse_parser.h"
#include "service/platform/sockets.h"
#include "service/providers/endpoint.h"
#include "service/providers/wire/dialect.h"
#include "service/turns/chat_blocks.h"
#include "service/turns/command_desk.h"
#include "tests/service/engine_rig.h"

#include <rapidcheck.h>

using namespace std::chrono_literals;

using namespace bazilion;
using namespace bazilion::testing;

class EngineTest : public QObject {
    Q_OBJECT

    static Lines idsIn(const std::filesystem::path& file) {
        Lines ids;
        for (const auto& entry : must(Transcript(file).load())) {
            ids.push_back(entry.id);
        }
        return ids;
    }

    /// Any order of messages, calls and results, as crashes and other programs could leave them.
    static std::vector<Entry> anyEntries() {
        std::vector<Entry> entries;
        for (const int kind : *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 7))) {
            const std::array<Message, 7> messages{
                {{.parts = {TextPart{"u"}}},
                 {.role = Role::Assistant, .parts = {TextPart{"a"}}},
                 {.role = Role::Assistant, .parts = {TextPart{"a"}, ToolCall{"x", "ls"}, ToolCall{"y", "ls"}}},
                 {.role = Role::Assistant, .parts = {ToolCall{"x", "ls"}}, .stopReason = StopReason::Aborted},
                 {.role = Role::Assistant},
                 {.role = Role::ToolResult, .callId = "x"},
                 {.role = Role::ToolResult, .callId = "y"}}};
            entries.push_back(
                messageEntry(std::to_string(entries.size()), {}, messages.at(static_cast<std::size_t>(kind))));
        }
        return entries;
    }

private slots:
    void s13_retryAfterIsObeyedInSecondsAndAsADate() {
        EngineRig rig;
        rig.server.then(Script::refusal(529, "").header("Retry-After", "7"))
            .then(Script::refusal(429, "").header("Retry-After", "Sun, 28 Mar 2027 01:00:37 GMT"))
            .then(Script::answer("ok"));
        must(rig.run());
        QCOMPARE(rig.clock.waits, std::vector<Milliseconds>({7s, 30s}));
        QCOMPARE(toIsoTime(rig.recorder.shownWaits.at(1)), "2027-03-28T01:00:37.000Z");
    }

    void s13_aLongRetryAfterEndsTheTurnAndNamesTheTime() {
        EngineRig rig;
        rig.server.then(Script::refusal(429, "").header("Retry-After", "18000"));
        CHECK_CONTAINS(errorOf(rig.run()), "wait until 2027-03-28T06:00:00");
        QCOMPARE(rig.server.requestCount(), 1U);
    }

    void retriesBackOffAndEnd() {
        EngineRig rig;
        rig.server.otherwise([](const std::string&) { return Script::refusal(503, "down"); });
        CHECK_CONTAINS(errorOf(rig.run()), "the last of 6 attempts");
        QCOMPARE(rig.server.requestCount(), 6U);
        QVERIFY(std::ranges::is_sorted(rig.clock.waits) && rig.clock.waits.back() >= 8s);
    }

    void aReplyThatTheServerGaveUpOnIsRetried() {
        EngineRig rig;
        rig.server.then(Script().text("half").finish("error")).then(Script::answer("whole"));
        must(rig.run());
        QCOMPARE(rig.server.requestCount(), 2U);
    }

    void aServerThatGoesAwayDuringATurnIsWaitedFor() {
        HttpClient http;
        const Clock clock;
        auto server = std::make_unique<ScriptedModel>();
        server->then(Script::answer("ok"));
        const auto model = openModel({.url = server->url()}, {"m"}, http, clock);
        const auto fresh = openModel({.url = server->url()}, {"m"}, http, clock);
        Message reply;
        QVERIFY(model->stream({}, reply, [] {}, {}));
        server.reset();
        QVERIFY(model->stream({}, reply, [] {}, {}).error().transient);
        QVERIFY(!fresh->stream({}, reply, [] {}, {}).error().transient);
    }

    void noToolStartsWhenItsCallCannotBeRecorded() {
        EngineRig rig;
        rig.recorder.diskFull = true;
        rig.server.then(Script::calling("bash", bashCall("true")));
        CHECK_CONTAINS(errorOf(rig.run()), "the disk is full");
        QCOMPARE(rig.recorder.ran, Lines());
    }

    void aSilentServerCountsAsABrokenConnection() {
        EngineRig rig;
        rig.server.then(Script().text("a").hold("never"));
        const auto response = rig.http.send(
            {.method = "POST", .url = rig.server.url() + "/chat/completions", .body = "{}", .silenceLimit = 50ms}, {});
        QCOMPARE(response.error().kind, HttpFailure::Kind::Broken);
    }

    void aResetDuringTheHandshakeMayPassAndARefusedConnectionDoesNot() {
        HttpClient http;
        auto listener = must(LoopbackListener::open());
        const HttpRequest request{.url = fmt::format("https://127.0.0.1:{}/", listener.port)};
        std::jthread server([&](std::stop_token stop) {
            // Closing a socket that has unread bytes resets it.
            const auto client = listener.accept(Deadline::max(), stop);
            receiveSome(client.get(), 1, Deadline::max(), stop);
        });
        const auto reset = http.send(request, {}).error();
        QVERIFY2(reset.mayPass, reset.cause.c_str());
        server.join();
        listener.socket.reset();
        QVERIFY(!http.send(request, {}).error().mayPass);
    }

    void aModelThatIsRoutedToSeveralHostsHasTheSmallestWindowAndTheDearestPrice() {
        const auto models = dialectOf(WireApi::OpenaiChat).models(must(parseJson(R"({"data": [{"id": "m", "providers": [
            {"context_length": 131072, "pricing": {"input": 0.4, "output": 1}},
            {"context_length": 32768, "pricing": {"input": 0.2, "output": 3}}, {"status": "live"}]}]})")));
        const auto model = models.value().at(0);
        QCOMPARE(model.contextWindow, 32768);
        QCOMPARE(model.price.value().input, 0.4);
        QCOMPARE(model.price.value().output, 3.0);
    }

    void aCommandRequestExpiresAndIsCleanedUp() {
        JumpingClock clock;
        CommandDesk desk(clock);
        std::size_t listed = 0;
        QVERIFY(!desk.ask({.id = "a", .expiresAt = clock.now() + commandPatience}, [&] { listed = desk.list().size(); },
                          {}));
        QCOMPARE(listed, 1U);
        QCOMPARE(clock.waits, std::vector<Milliseconds>({5min}));
        CHECK_CONTAINS(errorOf(desk.decide({"a", CommandDecision::Once})), "conflict");
    }

    void eventsDoNotDependOnLineEndsOrOnHowTheStreamIsCut() {
        QVERIFY(rc::check([] {
            const auto words =
                *rc::gen::container<Lines>(rc::gen::element<std::string>("", "a", " b", "{\"c\":1}", "data: d"));
            const auto end = *rc::gen::element<std::string>("\n", "\r\n", "\r");
            std::string stream = "\xEF\xBB\xBF";
            Lines expected;
            for (const auto& word : words) {
                stream += fmt::format("data: {1}{0}: comment{0}id: 1{0}data:z{0}{0}", end, word);
                expected.push_back(word + "\nz");
            }
            Lines received;
            SseParser parser([&](const SseEvent& event) { received.push_back(event.data); });
            for (std::size_t fed = 0, size = 0; fed < stream.size(); fed += size) {
                size = *rc::gen::inRange<std::size_t>(1, 12);
                must(parser.feed(std::string_view(stream).substr(fed, size)));
            }
            RC_ASSERT(received == expected);
        }));
    }

    void aTranscriptTornAtAnyByteKeepsEveryWholeRecordAndTakesTheNext() {
        const Scratch scratch;
        const auto file = scratch / "t.jsonl";
        const Lines ids{"one", "数据😀"};
        must(Transcript(file).append(std::array{userEntry(ids[0]), userEntry(ids[1])}, "/"));
        const auto whole = fileBytes(file);
        for (std::size_t size = 0; size <= whole.size(); ++size) {
            putFile(file, whole.substr(0, size));
            Transcript transcript(file);
            must(transcript.load());
            must(transcript.append(std::array{userEntry("new")}, "/"));
            // A line that lacks only its line end is whole. The first line is the header.
            const auto wholeLines = std::ranges::count(whole.substr(0, size + 1), '\n');
            Lines expected(ids.begin(), ids.begin() + std::max<std::ptrdiff_t>(wholeLines - 1, 0));
            expected.emplace_back("new");
            QCOMPARE(idsIn(file), expected);
            QCOMPARE(std::ranges::count(fileBytes(file), '\n'), std::ssize(expected) + 1);
        }
    }

    void damagedLinesBranchesAndWindowsLineEndsAreRead() {
        const Scratch scratch;
        putFile(scratch / "t.jsonl",
                "\xEF\xBB\xBF{\"type\":\"session\",\"id\":\"s\"}\r\n{\"type\":\"label\",\"id\":\"a\"}\r\n"
                "{\"id\":\"abandoned\",\"parentId\":\"a\"}\n{\"id\":\"b\",\"parentId\":\"a\"}\n{\"id\":\"lo\n\n"
                "{\"id\":\"c\",\"parentId\":\"lost\"}\n");
        QCOMPARE(idsIn(scratch / "t.jsonl"), Lines({"a", "b", "c"}));
    }

    void repairedHistoryPairsEveryCallWithOneResult() {
        QVERIFY(rc::check([] {
            std::deque<std::string> open;
            std::optional<Role> last;
            for (const auto& message : historyOf(anyEntries())) {
                RC_ASSERT((message->role == Role::ToolResult) == !open.empty());
                RC_ASSERT(message->role != Role::User || last != Role::User);
                RC_ASSERT(message->role != Role::Assistant || !message->parts.empty());
                if (!open.empty()) {
                    RC_ASSERT(message->callId == open.front());
                    open.pop_front();
                }
                for (const auto* call : message->all<ToolCall>()) {
                    open.push_back(call->id);
                }
                last = message->role;
            }
            RC_ASSERT(open.empty());
        }));
    }

    void pagesAddUpToTheWholeChat() {
        QVERIFY(rc::check([] {
            const auto entries = anyEntries();
            const auto limit = *rc::gen::inRange<std::size_t>(1, 8);
            std::vector<ChatBlock> paged;
            for (BlockPage page{.hasOlder = true}; page.hasOlder;) {
                page = must(
                    pageOf(entries, paged.empty() ? std::nullopt : std::optional(paged.front().id), limit, View::Chat));
                RC_ASSERT(page.blocks.size() <= limit);
                paged.insert(paged.begin(), page.blocks.begin(), page.blocks.end());
            }
            RC_ASSERT(toText(toJson(paged)) == toText(toJson(blocksOf(entries))));
        }));
    }

    void addressesAreUnderstoodInEachSpelling() {
        for (const auto* url :
             {"http://h:1", " HTTP://H:1/ ", "http://h:1/v1", "http://h:1/v1/", "http://h:1/v1/chat/completions"}) {
            QCOMPARE(must(normalisedUrl(url, WireApi::OpenaiChat)), "http://h:1/v1");
        }
        QCOMPARE(must(normalisedUrl("https://h/v1beta/openai/", WireApi::OpenaiChat)), "https://h/v1beta/openai");
        QCOMPARE(must(normalisedUrl("https://h/v1/messages", WireApi::Anthropic)), "https://h");
        QCOMPARE(must(normalisedUrl("https://h/v1beta/", WireApi::Google)), "https://h");
        QCOMPARE(must(normalisedUrl("https://me.openai.azure.com", WireApi::OpenaiResponses)),
                 "https://me.openai.azure.com/openai/v1");
        for (const auto* url : {"h:1", "file:///etc/passwd", "http://", "http://me:secret@h/"}) {
            CHECK_CONTAINS(errorOf(normalisedUrl(url, WireApi::OpenaiChat)), "invalid_input");
        }
    }
};

BAZILION_TEST(EngineTest);
#include "engine_test.moc"
