#include "core/protocol/questions.h"
#include "tests/service/fixtures/service_testing.h"
#include "tests/support/loopback_server.h"
#include "tests/support/peers.h"

#include <QTest>
#include <QUrlQuery>

using namespace bazilion;
using namespace bazilion::testing;

/// A Streamable HTTP server with sessions and OAuth, which a test can make forget either.
class ForgetfulServer {
public:
    ForgetfulServer() {
        http.Post("/mcp",
                  [this](const httplib::Request& request, httplib::Response& response) { answer(request, response); });
        http.Post("/register", [](const httplib::Request&, httplib::Response& response) {
            response.set_content(toText({{"client_id", "us"}}), "application/json");
        });
        http.Post("/token", [this](const httplib::Request& request, httplib::Response& response) {
            ++tokenRequests;
            holdsTokens.wait(true);
            const bool isGood = request.get_param_value("code") == "a code" ||
                                request.get_param_value("refresh_token") == fmt::format("refresh-{}", issued.load());
            response.status = isGood ? 200 : 400;
            accepted = isGood ? ++issued : accepted.load();
            response.set_content(toText({{"access_token", fmt::format("access-{}", issued.load())},
                                         {"refresh_token", fmt::format("refresh-{}", issued.load())}}),
                                 "application/json");
        });
        http.begin();
    }

    ~ForgetfulServer() { releaseTokens(); }

    std::string url() const { return http.url() + "/mcp"; }
    void releaseTokens() {
        holdsTokens = false;
        holdsTokens.notify_all();
    }

    std::atomic<int> handshakes = 0;
    std::atomic<int> session = 0;
    std::atomic<int> calls = 0;
    std::atomic<int> issued = 0;
    std::atomic<int> accepted = -1; ///< The number of the token that it takes; -1 if it needs none.
    std::atomic<bool> refusesCalls = false;
    std::atomic<int> tokenRequests = 0;
    std::atomic<bool> holdsTokens = false;
    std::atomic<bool> sawKey = false;
    LoopbackServer http;

private:
    void answer(const httplib::Request& request, httplib::Response& response) {
        const auto message = Json::parse(request.body);
        const auto& method = stringAt(message, "method");
        sawKey = request.get_param_value("api_key") == "address-0123";
        Json result{{"protocolVersion", "2025-06-18"}, {"tools", {{{"name", "count"}}}}};
        if (accepted >= 0 &&
            request.get_header_value("Authorization") != fmt::format("Bearer access-{}", accepted.load())) {
            response.status = 401;
            return;
        }
        if (method == "initialize") {
            response.set_header("Mcp-Session-Id", std::to_string(session = ++handshakes));
        } else if (request.get_header_value("Mcp-Session-Id") != std::to_string(session) ||
                   (refusesCalls && method == "tools/call")) {
            response.status = request.has_header("Mcp-Session-Id") ? 404 : 400;
            return;
        }
        if (method == "tools/call") {
            result["structuredContent"] = {{"calls", ++calls}};
        }
        response.set_content(toText({{"jsonrpc", "2.0"}, {"id", memberOf(message, "id")}, {"result", result}}),
                             "application/json");
    }
};

class McpTransportsTest : public QObject {
    Q_OBJECT

    /// Calls a tool with a person present, who gives these answers to its questions.
    static std::string answering(ChatFixture& chat, const std::string& tool, std::vector<AnswerParams> answers,
                                 Lines* prompts = nullptr) {
        chat.service.call(rpc::subscribe, {{chat.agent.id}, Presence::Chats});
        chat.model.then(Script::calling(tool, Json::object())).then(Script::answer("done"));
        const auto input = chat.send("go");
        for (auto& answer : answers) {
            std::ignore = eventually([&] { return !chat.service.call(rpc::questionList).items.empty(); });
            const auto question = chat.service.call(rpc::questionList).items.at(0);
            if (prompts != nullptr) {
                prompts->push_back(question.prompt);
            }
            answer.id = question.id;
            chat.service.call(rpc::questionAnswer, answer);
        }
        chat.awaitEnd(input);
        return conversationIn(chat.model.request(-1)).back();
    }

private slots:
    void initTestCase() { NEEDS(hasNodePeers(), "Node"); }

    void theReferenceServerWorks_data() {
        QTest::addColumn<QString>("mode");
        for (const auto* mode : {"stdio", "streamableHttp", "sse"}) {
            QTest::newRow(mode) << QString(mode);
        }
    }

    void theReferenceServerWorks() {
        QFETCH(QString, mode);
        const std::vector arguments{peerFile("node_modules/@modelcontextprotocol/server-everything/dist/index.js"),
                                    mode.toStdString()};
        std::optional<NodeServer> remote;
        ChatFixture chat;
        if (mode == "stdio") {
            chat.service.call(rpc::mcpAdd, {.name = "all", .command = peerNode(), .args = arguments});
        } else {
            const auto url = remote.emplace(arguments).url + (mode == "sse" ? "/sse" : "/mcp");
            chat.service.call(
                rpc::mcpAdd,
                {.name = "all", .url = url, .transport = mode == "sse" ? McpTransport::Sse : McpTransport::Http});
            chat.service.call(rpc::mcpAdd, {.name = "guessed", .url = url});
            QCOMPARE(chat.service.call(rpc::mcpCall, {"guessed", "echo", {{"message", "hi"}}}).text, "Echo: hi");
        }
        QCOMPARE(chat.service.call(rpc::mcpTest, {"all"}).protocolVersion, "2025-11-25");
        const auto use = [&](const std::string& tool, const Json& given = Json::object()) {
            return chat.runTool("mcp__all__" + tool, given);
        };
        CHECK_CONTAINS(use("get-sum", {{"a", 2}, {"b", 3}}).text, "is 5");
        QCOMPARE(use("get-sum", {{"a", "two"}}).state, BlockState::Failed);
        QCOMPARE(use("get-tiny-image").imageCount, 1);
        CHECK_CONTAINS(use("get-structured-content", {{"location", "Chicago"}}).text, "\"temperature\"");
        CHECK_CONTAINS(use("get-resource-links", {{"count", 1}}).text, "](demo://resource/");
        CHECK_CONTAINS(use("get-resource-reference", {{"resourceType", "Blob"}}).text, "This is a base64 blob");
        const auto zipped =
            use("gzip-file-as-resource", {{"data", "data:text/plain,hi"}, {"outputType", "resource"}}).text;
        const auto path = zipped.find("kept at ") + 8;
        QVERIFY(fileBytes(zipped.substr(path, zipped.size() - path - 1)).starts_with("\x1F\x8B"));
        use("trigger-long-running-operation", {{"duration", 1}, {"steps", 2}});
        chat.awaitBlock([](const ChatBlock& block) { return block.text == "1 of 2\n"; });
        CHECK_CONTAINS(use("trigger-elicitation-request").text, "\"action\": \"cancel\"");
        CHECK_CONTAINS(answering(chat, "mcp__all__trigger-elicitation-request", {{.choice = 1}}),
                       "\"action\": \"decline\"");
    }

    void aServerOfTheStatelessRevisionWorks_data() {
        QTest::addColumn<bool>("isRemote");
        QTest::newRow("stdio") << false;
        QTest::newRow("http") << true;
    }

    void aServerOfTheStatelessRevisionWorks() {
        QFETCH(bool, isRemote);
        const auto script = peerFile("mcp/stateless-server.js");
        std::optional<NodeServer> remote;
        ChatFixture chat;
        chat.service.call(
            rpc::mcpAdd,
            isRemote
                ? AddMcpServerParams{.name = "new", .url = remote.emplace(std::vector<std::string>{script, "http"}).url}
                : AddMcpServerParams{.name = "new", .command = peerNode(), .args = {script}});
        QCOMPARE(chat.service.call(rpc::mcpTest, {"new"}).protocolVersion, "2026-07-28");
        for (const std::string place : {"Oslo", "世界\r\nX: y", ""}) {
            QCOMPARE(chat.runTool("mcp__new__greet", {{"place", place}}).text, "Hello, " + place);
        }
        Lines prompts;
        QCOMPARE(answering(chat, "mcp__new__order", {{.text = "12"}, {.text = "2"}, {.choice = 0}}, &prompts),
                 "tool: 2 cups, milk true");
        QCOMPARE(prompts.at(0),
                 "The MCP server \"new\" asks: Your order?\n\ncups\nType a whole number from 1 up to 9.");
        QCOMPARE(prompts.at(1), "That answer does not fit. " + prompts.at(0));
        QCOMPARE(answering(chat, "mcp__new__order", {{.skip = true}}), "tool: No order");
    }

    void m4AForgottenSessionGetsANewHandshakeAndOneRetry() {
        ForgetfulServer server;
        ChatFixture chat;
        chat.service.call(rpc::mcpAdd, {.name = "s", .url = server.url()});
        QCOMPARE(chat.runTool("mcp__s__count", Json::object()).text, "{\"calls\":1}");
        server.session = 0;
        QCOMPARE(chat.runTool("mcp__s__count", Json::object()).text, "{\"calls\":2}");
        QCOMPARE(server.handshakes.load(), 2);
        server.refusesCalls = true;
        CHECK_CONTAINS(chat.runTool("mcp__s__count", Json::object()).text, "status 404");
        QCOMPARE(server.handshakes.load(), 3);
    }

    void aBearerTokenIsSent() {
        ForgetfulServer server;
        server.accepted = 77;
        ChatFixture chat;
        chat.service.call(rpc::mcpAdd, {.name = "s", .url = server.url(), .token = "wrong"});
        CHECK_CONTAINS(chat.service.refusal(rpc::mcpTest, {"s"}), "or another token");
        chat.service.call(rpc::mcpAdd, {.name = "s", .url = server.url(), .token = "access-77\n", .replace = true});
        QCOMPARE(chat.service.call(rpc::mcpTest, {"s"}).state, McpState::Running);
    }

    void aKeyInTheAddressReachesTheServerAndIsStoredSealed() {
        const ForgetfulServer server;
        ChatFixture chat;
        QCOMPARE(chat.service.call(rpc::mcpAdd, {.name = "s", .url = server.url() + "?api_key=address-0123"}).url,
                 server.url() + "?api_key=[redacted]");
        QCOMPARE(chat.runTool("mcp__s__count", Json::object()).text, "{\"calls\":1}");
        QVERIFY(server.sawKey);
        CHECK_LACKS(everythingUnder(chat.service.home), "address-0123");
    }

    void aSignInSurvivesARestartAndIsRenewed() {
        ForgetfulServer server;
        server.accepted = 0;
        ChatFixture chat;
        chat.service.call(rpc::mcpAdd, {.name = "s", .url = server.url()});
        const QUrlQuery page(QUrl(QString::fromStdString(chat.service.call(rpc::mcpLogin, {"s"}).url)));
        QCOMPARE(chat.service.call(rpc::mcpShow, {"s"}).state, McpState::NeedsLogin);
        int strangersStatus = 0;
        std::jthread browser([&] {
            httplib::Client back("127.0.0.1", QUrl(page.queryItemValue("redirect_uri", QUrl::FullyDecoded)).port());
            back.set_read_timeout(60);
            strangersStatus = back.Get("/callback?code=planted&state=guess")->status;
            back.Get("/callback?code=a%20code&state=" + page.queryItemValue("state").toStdString());
        });
        QVERIFY(chat.service.call(rpc::mcpAwaitLogin, {"s"}).signedIn);
        browser.join();
        QCOMPARE(strangersStatus, 400);

        restartWith(chat.service, {});
        server.accepted = 0;
        QCOMPARE(chat.runTool("mcp__s__count", Json::object()).text, "{\"calls\":1}");
        QCOMPARE(server.issued.load(), 2);
        CHECK_LACKS(everythingUnder(chat.service.home), "refresh-2");

        server.accepted = 0;
        server.holdsTokens = true;
        chat.model.then(Script::calling("mcp__s__count", Json::object()));
        const auto cancelled = chat.send("count");
        QVERIFY(eventually([&] { return server.tokenRequests == 3; }));
        chat.service.call(rpc::agentCancel, {"coder"});
        QCOMPARE(chat.awaitEnd(cancelled).outcome, TurnOutcome::Cancelled);
        QVERIFY(chat.service.call(rpc::mcpShow, {"s"}).state != McpState::NeedsLogin);
        // The renewal outlives that turn, so the refresh token that it spends is not lost.
        server.releaseTokens();
        QCOMPARE(chat.runTool("mcp__s__count", Json::object()).text, "{\"calls\":2}");
        QCOMPARE(server.tokenRequests.load(), 3);

        server.issued = 8;
        server.accepted = 9;
        CHECK_CONTAINS(chat.runTool("mcp__s__count", Json::object()).text, "bazilion mcp login s");

        server.issued = 3;
        server.holdsTokens = true;
        chat.model.then(Script::calling("mcp__s__count", Json::object())).then(Script::answer("ok"));
        const auto overtaken = chat.send("count");
        QVERIFY(eventually([&] { return server.tokenRequests == 5; }));
        chat.service.call(rpc::mcpLogout, {"s"});
        server.releaseTokens();
        chat.awaitEnd(overtaken);
        QCOMPARE(server.issued.load(), 4);
        QVERIFY(!chat.service.call(rpc::mcpShow, {"s"}).signedIn);
    }

    void aRemoteServerThatTalksNonsenseIsOneError() {
        LoopbackServer site;
        site.Post("/page", [](const httplib::Request&, httplib::Response& response) {
            response.set_content("<h1>Hi</h1>", "text/html");
        });
        site.Post("/endless", [](const httplib::Request&, httplib::Response& response) {
            response.set_chunked_content_provider(
                "application/x-json", [piece = std::string(1 << 16, ' ')](std::size_t, httplib::DataSink& sink) {
                    return sink.write(piece.data(), piece.size());
                });
        });
        site.begin();
        ChatFixture chat;
        for (const auto& [path, error] :
             {std::pair{"/page", "not an MCP message"}, {"/endless", "over 16 MiB"}, {"/absent", "status 404"}}) {
            chat.service.call(rpc::mcpAdd, {.name = "s", .url = site.url() + path, .replace = true});
            CHECK_CONTAINS(chat.service.refusal(rpc::mcpTest, {"s"}), error);
        }
    }
};

BAZILION_TEST(McpTransportsTest);
#include "mcp_transports_test.moc"
