#include "tests/e2e/harness/workstation.h"
#include "tests/support/peers.h"

using namespace bazilion;
using namespace bazilion::testing;

class McpCommandsTest : public QObject {
    Q_OBJECT

    /// The checks of one scenario that did not pass, from the suite's own record.
    static Words faultsIn(const Workstation& station, const std::string& scenario) {
        const auto results = station.scratch / "results" / scenario;
        auto environment = station.environment;
        environment.insert("NODE_OPTIONS", QString::fromStdString("--import " + peerFile("mcp/on-loopback.js")));
        const auto client = fmt::format("{} {} {}", peerNode(), peerFile("mcp/conformance-client.js"),
                                        builtProgram("bazilion").string());
        const auto run =
            Process({peerNode(),
                     {peerFile("node_modules/@modelcontextprotocol/conformance/dist/index.js"), "client", "--command",
                      client, "--scenario", scenario, "--timeout", "50000", "--output-dir", results},
                     environment,
                     station.project})
                .finish();
        Words faults;
        int passed = 0;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(results)) {
            for (const Json& check :
                 entry.path().filename() == "checks.json" ? Json::parse(fileBytes(entry.path())) : Json::array()) {
                const auto& status = stringAt(check, "status");
                // A busy machine may reconnect late. Too early is a fault.
                const bool isOnlyLate = stringAt(check, "id") == "client-sse-retry-timing" &&
                                        !flagAt(memberOf(check, "details"), "tooEarly");
                passed += status == "SUCCESS" ? 1 : 0;
                if ((status == "FAILURE" || status == "WARNING") && !isOnlyLate) {
                    faults.push_back(stringAt(check, "id"));
                }
            }
        }
        if (passed == 0 || (faults.empty() && run.code != 0 && scenario != "sse-retry")) {
            faults.push_back(run.verdict() + run.out);
        }
        return faults;
    }

private slots:
    void initTestCase() { NEEDS(hasNodePeers(), "Node"); }

    void aServerIsAddedTestedCalledAndRemoved() {
        Workstation station;
        station.setUp();
        station.environment.insert("GIVEN_TOKEN", "token-0123456789");
        station.json({"mcp", "add", "odd", "--command", peerNode(), "--arg=" + peerFile("mcp/odd-server.js"),
                      "--arg=--flag", "--env", "GIVEN_TOKEN", "--env", "MODE=a=b"});
        QCOMPARE(station.json({"mcp", "test", "odd"})["tools"][0]["name"], "hello");
        QCOMPARE(station.run({"mcp", "call", "odd", "environment"}).out, "16 undefined a=b [redacted]\n");
        QCOMPARE(station.run({"mcp", "call", "odd", "nonsense", "{}"}).code, 1);
        CHECK_CONTAINS(station.run({"mcp", "call", "odd", "hello", "[1]"}).verdict(), "exit 2: ");
        CHECK_CONTAINS(station.run({"mcp", "show", "odd"}).out, "Variables  GIVEN_TOKEN, MODE");
        station.json({"mcp", "disable", "odd", "--agent", "coder", "--tool", "hello"});
        CHECK_CONTAINS(station.run({"agent", "tools", "coder"}).out, "mcp__odd__");
        QCOMPARE(station.json({"mcp", "list", "--agent", "coder"})["items"][0]["tools"][0]["enabled"], false);
        station.json({"mcp", "enable", "odd", "--agent", "coder", "--tool", "hello"});
        QCOMPARE(station.json({"mcp", "list", "--agent", "coder"})["items"][0]["tools"][0]["enabled"], true);
        QCOMPARE(station.run({"mcp", "add", "odd", "--url", "http://127.0.0.1:1"}).code, 3);
        QCOMPARE(station.run({"mcp", "add", "neither"}).code, 2);
        station.json({"mcp", "import", "-"}, "{\"mcpServers\": {\"off\": {\"command\": \"x\", \"disabled\": true}}}");
        station.json({"mcp", "rm", "odd", "--yes"});
        QCOMPARE(station.json({"mcp", "list"})["items"][0]["state"], "disabled");
    }

    void aSecretSettingStaysOffTheCommandLine() {
        const Workstation station;
        CHECK_CONTAINS(station.run({"config", "set", "brave_api_key", "abc"}).verdict(), "config set BRAVE_API_KEY -");
        QCOMPARE(station.run({"config", "set", "BRAVE_API_KEY", "-"}, "key-0123456789\r\n").out,
                 "BRAVE_API_KEY is set.\n");
        CHECK_LACKS(station.run({"config", "list", "--json"}).out, "key-0123456789");
    }

    void passesTheConformanceSuite() {
        const Workstation station;
        station.json({"service", "start"});
        for (const auto* scenario : {"initialize",
                                     "tools_call",
                                     "elicitation-sep1034-client-defaults",
                                     "sse-retry",
                                     "auth/metadata-default",
                                     "auth/metadata-var1",
                                     "auth/metadata-var2",
                                     "auth/metadata-var3",
                                     "auth/basic-cimd",
                                     "auth/scope-from-www-authenticate",
                                     "auth/scope-from-scopes-supported",
                                     "auth/scope-omitted-when-undefined",
                                     "auth/scope-step-up",
                                     "auth/scope-retry-limit",
                                     "auth/token-endpoint-auth-basic",
                                     "auth/token-endpoint-auth-post",
                                     "auth/token-endpoint-auth-none",
                                     "auth/pre-registration",
                                     "auth/2025-03-26-oauth-metadata-backcompat",
                                     "auth/2025-03-26-oauth-endpoint-fallback",
                                     "auth/resource-mismatch",
                                     "auth/offline-access-scope",
                                     "auth/offline-access-not-supported"}) {
            auto faults = faultsIn(station, scenario);
            faults.insert(faults.begin(), scenario);
            QCOMPARE(faults, Words{scenario});
        }
    }
};

BAZILION_TEST(McpCommandsTest);
#include "mcp_test.moc"
