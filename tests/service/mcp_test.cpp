#include "service/domain/backup/restore.h"
#include "service/domain/mcp/mcp_import.h"
#include "service/mcp/tool_names.h"
#include "service/tools/secret_variables.h"
#include "tests/service/fixtures/sandbox_testing.h"
#include "tests/support/loopback_server.h"
#include "tests/support/peers.h"

#include <rapidcheck.h>

using namespace bazilion;
using namespace bazilion::testing;

class McpTest : public QObject {
    Q_OBJECT

    static bool offers(const Json& request, const std::string& tool) {
        return std::ranges::count(toolNamesIn(request), tool) == 1;
    }

    static std::string use(ChatFixture& chat, const std::string& tool, const Json& arguments = Json::object()) {
        return chat.runTool("mcp__odd__" + tool, arguments).text;
    }

    static bool hasChildren(const ChatFixture& chat) {
        return !childrenOfHome(chat.service.home, chat.service.pid()).empty();
    }

    /// In place of the argument PLAIN.
    static void storePlainKey(const RunningService& service) {
        must(must(Sql::open(service.home / "state.db"))
                 ->run("UPDATE mcp_servers SET config = replace(config, 'PLAIN', '--token=plain-0123')"));
    }

private slots:
    void initTestCase() { NEEDS(hasNodePeers(), "Node"); }

    void m1NoiseDoesNotBreakCallsAndItsEndIsKept() {
        ChatFixture chat;
        chat.service.call(rpc::mcpAdd, oddServer("odd", "noisy"));
        QCOMPARE(use(chat, "hello"), "hello ran");
        QVERIFY(
            eventually([&] { return chat.service.call(rpc::mcpShow, {"ODD"}).log->contains("the end of the noise"); }));
        QVERIFY(chat.service.call(rpc::mcpShow, {"odd"}).log->size() <= 16384);
        QCOMPARE(use(chat, "hello", {{"cut", true}}), "😀\uFFFD");
    }

    void m2m3LongNamesFromTwoPagesAreAllOffered() {
        ChatFixture chat;
        chat.service.call(rpc::mcpAdd, oddServer("warehouse.inventory-production"));
        const auto tools = chat.service.call(rpc::mcpTest, {"warehouse.inventory-production"}).tools.value();
        QCOMPARE(tools.size(), 11U);
        QCOMPARE(tools[1].offeredAs, "mcp__warehouse_invent__export_quarterly_re-_regions_csv_50fbff0d");
        QCOMPARE(chat.runTool(tools[1].offeredAs, Json::object()).text,
                 "export_quarterly_report_for_all_regions_csv ran");
        QCOMPARE(chat.runTool(tools[2].offeredAs, Json::object()).text,
                 "export_quarterly_report_for_all_regions_pdf ran");
    }

    void aResultThatIsCutIsSavedWholeAndRedacted() {
        ChatFixture chat;
        auto server = oddServer("odd");
        server.env = {{"GIVEN_TOKEN", "token-0123456789"}, {"MODE", std::string(60'000, 'x')}};
        chat.service.call(rpc::mcpAdd, server);
        const auto text = chat.runTool("mcp__odd__environment", Json::object()).text;
        QVERIFY(text.starts_with("[All of this result is in /"));
        const auto saved = fileBytes(text.substr(text.find('/'), text.find(']') - text.find('/')));
        QVERIFY(saved.ends_with("x [redacted]"));
    }

    void aSecretThatIsStoredDuringTheTurnIsRedactedToo() {
        ChatFixture chat;
        auto server = oddServer("odd");
        server.env = {{"MODE", "late-0123456789"}};
        chat.service.call(rpc::mcpAdd, server);
        chat.model.then(Script().hold("stored").call("mcp__odd__environment", {}).finish()).then(Script::answer("ok"));
        const auto input = chat.send("go");
        QVERIFY(eventually([&] { return chat.model.requestCount() == 1; }));
        chat.service.call(rpc::configSet, {"BRAVE_API_KEY", "late-0123456789"});
        chat.model.release("stored");
        chat.awaitEnd(input);
        CHECK_CONTAINS(toText(chat.model.request(1)), "undefined [redacted] undefined");
    }

    void namesAreLegalAndDistinct() {
        QVERIFY(rc::check([] {
            const auto word = rc::gen::container<std::string>(rc::gen::element('a', '_', '_', '.', '\xC3'));
            const auto whole = *word;
            const auto cutAt = [&](std::size_t at) {
                return mcp::offeredName(whole.substr(0, at), whole.substr(std::min(at + 2, whole.size())));
            };
            const auto one = *rc::gen::inRange<std::size_t>(0, whole.size() + 1);
            const auto other = *rc::gen::inRange<std::size_t>(0, whole.size() + 1);
            RC_ASSERT(cutAt(one).size() <= 64U);
            RC_ASSERT(cutAt(one).find_first_not_of("abcdefmp0123456789_-") == std::string::npos);
            RC_ASSERT((cutAt(one) == cutAt(other)) == (one == other));
        }));
    }

    void m5AToolThatACallAddsIsInTheNextRequest() {
        ChatFixture chat;
        chat.service.call(rpc::mcpAdd, oddServer("odd"));
        chat.model.then(Script::calling("mcp__odd__grow", Json::object()))
            .then(Script::calling("mcp__odd__grown", Json::object()));
        chat.model.then(Script::answer("done"));
        chat.chat("grow");
        QVERIFY(!offers(chat.model.request(0), "mcp__odd__grown") && offers(chat.model.request(1), "mcp__odd__grown"));
        QCOMPARE(conversationIn(chat.model.request(2)).back(), "tool: grown ran");
    }

    void eachFaultIsOneToolErrorAndTheNextCallWorks() {
        ChatFixture chat;
        chat.service.call(rpc::mcpAdd, oddServer("odd", "brittle"));
        for (const auto& [tool, error] : {std::pair{"crash", "exited with code 3, after saying: out of cheese"},
                                          {"flood", "flooded its output without an answer"},
                                          {"nonsense", "not a tool's result: 42"}}) {
            const auto block = chat.runTool(fmt::format("mcp__odd__{}", tool), Json::object());
            QCOMPARE(block.state, BlockState::Failed);
            CHECK_CONTAINS(block.text, error);
            QCOMPARE(use(chat, "hello"), "hello ran");
        }
    }

    void progressShowsAndCancelIsPassedOn() {
        ChatFixture chat;
        chat.service.call(rpc::mcpAdd, oddServer("odd"));
        chat.model.then(Script::calling("mcp__odd__hang", Json::object()));
        const auto input = chat.send("hang");
        chat.awaitBlock([](const ChatBlock& block) { return block.text == "1 of 9: thinking\n"; });
        chat.service.call(rpc::agentCancel, {"coder"});
        QCOMPARE(chat.awaitEnd(input).outcome, TurnOutcome::Cancelled);
        CHECK_CONTAINS(use(chat, "heard"), "tools/call notifications/cancelled");
    }

    void aBrokenServerCostsTheTurnANotice() {
        ChatFixture chat;
        auto deaf = oddServer("deaf", "deaf");
        deaf.timeoutSeconds = 1;
        chat.service.call(rpc::mcpAdd, deaf);
        chat.service.call(rpc::mcpAdd, {.name = "missing", .command = "no-such-program"});
        chat.service.call(rpc::mcpAdd, oddServer("odd"));
        QCOMPARE(use(chat, "hello"), "hello ran");
        QCOMPARE(use(chat, "hello"), "hello ran");
        QCOMPARE(std::ranges::count(chat.outline(), "notice warning"), 2);
        CHECK_CONTAINS(chat.blocks().at(1).text, "\"deaf\" failed: it did not answer within 1 s");
        CHECK_CONTAINS(chat.blocks().at(2).text, "there is no program \"no-such-program\"");
        QCOMPARE(chat.service.call(rpc::mcpShow, {"missing"}).state, McpState::Failed);
    }

    void aServerGetsOnlyTheSecretsThatItWasGiven() {
        ChatFixture chat;
        restartWith(chat.service, {{"OTHER_API_KEY", "not-for-servers"}, {"WANTED_MODE", "production"}});
        auto server = oddServer("odd");
        server.env = {
            {"GIVEN_TOKEN", "token-0123456789"}, {"MODE", "${WANTED_MODE}-${ABSENT:-eu}"}, {"AUTHOR", "production-eu"}};
        chat.service.call(rpc::mcpAdd, server);
        QCOMPARE(use(chat, "environment"), "16 undefined production-eu [redacted]");
        QVERIFY(eventually([&] { return chat.service.call(rpc::mcpShow, {"odd"}).log == "My key is [redacted]\n"; }));
        CHECK_LACKS(everythingUnder(chat.service.home), "token-0123456789");
    }

    void aKeyWithinAnArgumentOrAVariableIsSealedToo() {
        ChatFixture chat;
        auto server = oddServer("odd");
        server.args.insert(server.args.end(), {"--api-key", "argument-0123", "--db=pg://me:password-0123@db/shop"});
        server.env = {{"MODE", "${ABSENT:-fast,token=variable-0123} ${WANTED:-pg://me:default-0123@db}"}};
        const auto shown = chat.service.call(rpc::mcpAdd, server).args;
        QCOMPARE(Lines(shown.end() - 2, shown.end()), Lines({"[redacted]", "--db=pg://me:[redacted]@db/shop"}));
        restartWith(chat.service, {{"WANTED", "mine"}});
        // Only the real values are redacted.
        QCOMPARE(use(chat, "environment"), "undefined undefined fast,token=[redacted] mine undefined");
        QCOMPARE(use(chat, "heard", {{"arguments", true}}), "--api-key [redacted] --db=pg://me:[redacted]@db/shop");
        CHECK_LACKS(everythingUnder(chat.service.home), "-0123");
    }

    void keysThatAnEarlierVersionStoredPlainAreSealedAtTheNextStart() {
        ChatFixture chat;
        auto server = oddServer("odd");
        server.args.insert(server.args.end(), {"--api-key", "sealed-0123", "PLAIN"});
        chat.service.call(rpc::mcpAdd, server);
        chat.service.stop();
        storePlainKey(chat.service);
        CHECK_CONTAINS(everythingUnder(chat.service.home), "plain-0123");
        chat.service.start();
        QVERIFY(
            eventually([&] { return chat.service.call(rpc::mcpShow, {"odd"}).args.back() == "--token=[redacted]"; }));
        CHECK_LACKS(everythingUnder(chat.service.home), "-0123");

        restartWith(chat.service, {});
        const auto heard = chat.service.call(rpc::mcpCall, {"odd", "heard", {{"arguments", true}}});
        QCOMPARE(heard.text, "--api-key [redacted] --token=[redacted]");
        QCOMPARE(must(must(Sql::open(chat.service.home / "state.db"))->value<int>("SELECT count(*) FROM secrets")), 2);
    }

    void aBackupWithoutSecretsHasNoKeyThatWasStillPlain() {
        ChatFixture chat;
        chat.service.call(rpc::mcpAdd, {.name = "db", .command = "true", .args = {"PLAIN"}});
        storePlainKey(chat.service);
        const auto made =
            chat.service.call(rpc::backupCreate, {.output = chat.service.scratch.path(), .plaintext = true});
        must(backup::restore(chat.service.scratch / "restored", {made.path}, Clock()));
        const auto restored = everythingUnder(chat.service.scratch / "restored");
        CHECK_CONTAINS(restored, "--token=");
        CHECK_LACKS(restored, "plain-0123");
    }

    void aBackupIsRefusedWhileAPlainKeyCannotBeSealed() {
        ChatFixture chat;
        chat.service.call(rpc::mcpAdd, {.name = "db", .command = "true", .args = {"--api-key=sealed-0123", "PLAIN"}});
        chat.service.stop();
        storePlainKey(chat.service);
        QVERIFY(std::filesystem::remove(chat.service.home / "master.key"));
        chat.service.start();
        CHECK_CONTAINS(
            chat.service.refusal(rpc::backupCreate, {.output = chat.service.scratch.path(), .plaintext = true}),
            "The MCP server \"db\" has a key in plain text");
    }

    void keysAreFoundWithinTextAndNothingElseIs() {
        const auto found = [](std::string_view text, std::string_view option = {}) {
            Lines values;
            for (const auto& [start, length] : secretsWithin(text, option)) {
                values.emplace_back(text.substr(start, length));
            }
            return values;
        };
        QCOMPARE(found("https://ü:pass-1234@h/mcp?mode=quick-1234&apiKey=key-12345#x"),
                 Lines({"pass-1234", "key-12345"}));
        QCOMPARE(found("Authorization: Bearer abc.def.ghi", "--header"), Lines({"abc.def.ghi"}));
        QCOMPARE(found(R"({"GH_TOKEN": "ghp_0123456789abcdefghijkl"})"), Lines({"ghp_0123456789abcdefghijkl"}));
        QCOMPARE(found("https://h/sk-0123456789abcdefghijkl/mcp"), Lines({"sk-0123456789abcdefghijkl"}));
        for (const auto* text :
             {"--token=${TOKEN}", "--key=/etc/ssl/own.pem", "--token-file=secrets.json", "--max-tokens=100000000",
              "@scope/task-manager-for-large-projects", "pg://me:postgres@db"}) {
            QCOMPARE(found(text), Lines());
        }
        for (const auto* text : {"--sort-key=created_at", "--api-key-env=OPENAI_API_KEY", "--secret-name=my-app-config",
                                 "--auth=azure-cli"}) {
            QCOMPARE(found(text), Lines());
        }
        QCOMPARE(found("--password=p@ss#word$123"), Lines({"p@ss#word$123"}));
        QCOMPARE(found("DB_PASSWORD=Xy7#kLm9pQ2w", "-e"), Lines({"Xy7#kLm9pQ2w"}));
        QCOMPARE(found("pg://me:p@ssw0rd123@db"), Lines({"p@ssw0rd123"}));
        QCOMPARE(found("client_secret.json", "--client-secret"), Lines());
        QCOMPARE(found("--key=0123456789abcdef"), Lines({"0123456789abcdef"}));
        QCOMPARE(found("--read-only", "--token"), Lines());
        QVERIFY(rc::check([] {
            std::string text;
            for (const auto& part : *rc::gen::container<Lines>(
                     rc::gen::elementOf(Lines{"key=", "://", "a:", "@", "&", "0123456789", "sk-", "é", " ", "\""}))) {
                text += part;
            }
            std::size_t end = 0;
            for (const auto& [start, length] : secretsWithin(text, {})) {
                RC_ASSERT(start >= end);
                end = start + length;
            }
            RC_ASSERT(end <= text.size());
        }));
    }

    void aServerOrAToolIsSwitchedOffForOneAgent() {
        ChatFixture chat;
        chat.service.call(rpc::mcpAdd, oddServer("odd"));
        chat.service.call(rpc::mcpTest, {"odd"});
        CHECK_CONTAINS(chat.service.refusal(rpc::mcpDisable, {"odd", "coder", "helo"}), "no tool \"helo\"");
        chat.service.call(rpc::mcpDisable, {"odd", "coder", "hello"});
        CHECK_CONTAINS(use(chat, "hello"), "There is no tool");
        QVERIFY(offers(chat.model.request(-1), "mcp__odd__grow"));
        chat.service.call(rpc::mcpDisable, {"odd", "coder"});
        CHECK_CONTAINS(use(chat, "grow"), "There is no tool");
        chat.agent = chat.service.call(rpc::agentSpawn, {chat.agent.profileId, "demo", "other"});
        chat.service.call(rpc::subscribe, {{chat.agent.id}});
        QCOMPARE(use(chat, "hello"), "hello ran");
        chat.service.call(rpc::mcpDisable, {"odd"});
        CHECK_CONTAINS(use(chat, "hello"), "There is no tool");
        QVERIFY(eventually([&] { return !hasChildren(chat); }));
    }

    void afterAHundredTurnsAndTheIdleTimeNoChildIsLeft() {
        ChatFixture chat;
        chat.service.call(rpc::mcpAdd, oddServer("odd", "stubborn"));
        QVERIFY(!hasChildren(chat));
        const auto pid = use(chat, "orphan", {{"command", uniqueSleep()}, {"detached", true}});
        for (int turn = 0; turn < 100; ++turn) {
            QCOMPARE(use(chat, "hello"), "hello ran");
        }
        chat.service.call(rpc::configSet, {"BAZILION_IDLE_SECONDS", "1"});
        QCOMPARE(use(chat, "orphan", {{"command", uniqueSleep()}}), pid);
        QVERIFY(eventually([&] { return !hasChildren(chat); }));

        restartWith(chat.service, {{"BAZILION_IDLE_SECONDS", "600"}});
        chat.model.then(Script::answer("No tool needed"));
        chat.chat("hi");
        QVERIFY(offers(chat.model.request(-1), "mcp__odd__hello") && !hasChildren(chat));
        use(chat, "orphan", {{"command", uniqueSleep()}});
        chat.service.kill();
        QVERIFY(eventually([&] { return !hasChildren(chat); }));
    }

    void aProtectedTurnGetsNoneOfThemEvenByName() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        std::atomic<int> requests = 0;
        LoopbackServer site;
        site.set_logger([&](const httplib::Request&, const httplib::Response&) { ++requests; });
        site.begin();
        ProtectedChat chat("bubblewrap");
        chat.service.call(rpc::mcpAdd, oddServer("odd"));
        for (const auto& [key, value] : {std::pair<std::string, std::string>{"BROWSER_ENABLED", "on"},
                                         {"BROWSER_ALLOW_PRIVATE_NETWORK", "on"},
                                         {"SEARXNG_URL", site.url()},
                                         {"FIRECRAWL_API_URL", site.url()}}) {
            chat.service.call(rpc::configSet, {key, value});
        }
        for (const auto* tool : {"mcp__odd__hello", "browser_navigate", "web_search"}) {
            CHECK_CONTAINS(chat.runTool(tool, {{"url", site.url()}, {"query", "q"}}).text, "There is no tool");
        }
        CHECK_CONTAINS(chat.runTool("web_fetch", {{"url", site.url()}}).text, "is a loopback address");
        QCOMPARE(toolNamesIn(chat.model.request(-1)), sandboxedTools());
        QCOMPARE(requests.load(), 0);
        QVERIFY(!chat.service.call(rpc::mcpShow, {"odd"}).tools);
    }

    void importsABlockAsPeoplePasteIt() {
        const auto summary = [](std::string_view text) {
            const auto servers = mcp_servers::parseBlock(text);
            std::string words = servers ? "" : errorOf(servers);
            for (const auto& server : servers.value_or(std::vector<AddMcpServerParams>())) {
                words += fmt::format("{} {} {} {};", server.name, nameOf(*server.transport),
                                     server.url.value_or(server.command.value_or("")),
                                     server.token.value_or(server.enabled ? "on" : "off"));
            }
            return words;
        };
        QCOMPARE(summary("\xEF\xBB\xBF{\"MCPServers\": {\r\n// mine\r\n\"a\": {\"command\": \"npx\", \"args\": "
                         "[\"-y\", 1,], /* x */ \"disabled\": true},}}"),
                 "a stdio npx off;");
        QCOMPARE(summary("\"servers\": {\"b\": {\"type\": \"streamable-http\", \"url\": \"https://b.test//mcp\", "
                         "\"headers\": {\"authorization\": \"Bearer k\"}}}"),
                 "b http https://b.test//mcp k;");
        QCOMPARE(summary("{\"c\": {\"type\": \"SSE\", \"serverUrl\": \"http://c.test\"}}"), "c sse http://c.test on;");
        CHECK_CONTAINS(summary("{\"a\": {\"command\": \"x\"}, \"b\": {\"type\": \"ws\", \"url\": \"http://b.test\"}}"),
                       "because of the server \"b\". Its type");
        CHECK_CONTAINS(summary("{\"a\": {\"url\": \"http://a.test\", \"headers\": {\"X\": \"1\\r\\nY: 2\"}}}"),
                       "a value of one line");
        CHECK_CONTAINS(summary("{\n\"a\": ?}"), "line 2");
        QVERIFY(rc::check([] {
            const auto text = *rc::gen::container<std::string>(rc::gen::elementOf(std::string("{}[]\",:/*\\\na")));
            RC_ASSERT(!mcp_servers::parseBlock(text).has_value());
        }));

        ChatFixture chat;
        chat.service.call(rpc::mcpAdd, oddServer("b"));
        const std::string block = "{\"a\": {\"command\": \"x\"}, \"B\": {\"command\": \"y\"}}";
        CHECK_CONTAINS(chat.service.refusal(rpc::mcpImport, {block}), "conflict");
        QCOMPARE(chat.service.call(rpc::mcpList).items.size(), 1U);
        QCOMPARE(chat.service.call(rpc::mcpImport, {block, true}).items.size(), 2U);
        QCOMPARE(chat.service.call(rpc::mcpShow, {"b"}).command, "y");
    }
};

BAZILION_TEST(McpTest);
#include "mcp_test.moc"
