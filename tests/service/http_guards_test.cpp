#include "core/protocol/mcp.h"
#include "core/protocol/reference.h"
#include "core/text/strings.h"
#include "tests/service/fixtures/team_testing.h"
#include "tests/support/remote_client.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <list>
#include <set>

using namespace bazilion;
using namespace bazilion::testing;

class HttpGuardsTest : public QObject {
    Q_OBJECT

    struct Described {
        std::string verb;
        std::string path; ///< With "a" for each parameter.
        Json operation;
    };

    static std::vector<Described> operationsOf(const RemoteClient& http) {
        const auto paths = http.get("/api/openapi.json").json().at("paths");
        std::vector<Described> all;
        for (const auto& [pattern, verbs] : paths.items()) {
            const auto path = QString::fromStdString(pattern).replace(QRegularExpression("\\{\\w+\\}"), "a");
            for (const auto& [verb, operation] : verbs.items()) {
                all.push_back({QString::fromStdString(verb).toUpper().toStdString(), path.toStdString(), operation});
            }
        }
        return all;
    }

    static HttpAnswer signIn(const RemoteClient& http, const std::string& secret) {
        return http.post("/api/login", {{"token", secret}}, {{"Authorization", ""}, {"Origin", http.url()}});
    }

    static RemoteClient::Headers withCookieOf(const HttpAnswer& login, RemoteClient::Headers more = {}) {
        const auto& cookie = login.headers.at("Set-Cookie");
        more.insert({{"Authorization", ""}, {"Cookie", "other=1; " + cookie.substr(0, cookie.find(';'))}});
        return more;
    }

    static std::string chatVerdict(const RemoteClient& http, RemoteClient::Headers headers) {
        return http.post("/api/agents/a/chat", {{"message", "hi"}}, std::move(headers)).verdict();
    }

    static bool nothingWasQueued(const TeamFixture& team) {
        return team.model.requestCount() == 0 && team.service.seen(event::inputUpdated).empty();
    }

private slots:

    void everyRouteIsClosedWithoutAToken() {
        TeamFixture team;
        const RemoteClient http(team.service);
        Lines open;
        const auto operations = operationsOf(http);
        QVERIFY(operations.size() > 100);
        for (const auto& [verb, path, operation] : operations) {
            const auto body = verb == "GET" ? "" : toText({{"message", "hi"}});
            const bool isClosed = http.send(verb, path, body, {{"Authorization", ""}}).verdict() == "401 denied";
            QCOMPARE(operation.contains("security"), !isClosed);
            if (!isClosed) {
                open.push_back(path);
            }
        }
        QCOMPARE(open, Lines({"/api/health", "/api/login"}));
        QCOMPARE(http.get("/api/nothing", {{"Authorization", ""}}).verdict(), "401 denied");
        QCOMPARE(http.get("/phone/../data/providers.json").verdict(), "404 not_found");
        QVERIFY(nothingWasQueued(team));
    }

    void everyRouteReachesItsMethod() {
        ChatFixture chat;
        const RemoteClient http(chat.service);
        for (const auto& [verb, path, operation] : operationsOf(http)) {
            const auto answer = http.send(verb, path + "?nonsense=1");
            CHECK_CONTAINS(path + answer.verdict() + answer.body, "400 invalid_input");
            CHECK_CONTAINS(path + answer.body, "nonsense");
        }
    }

    void everyMethodHasARouteButThoseThatReachTheHostOrTheBoundary() {
        ChatFixture chat;
        const RemoteClient http(chat.service);
        std::set<std::string> unrouted;
        for (const auto& method : chat.service.call(rpc::serviceMethods).items) {
            unrouted.insert(method.name);
        }
        for (const auto& each : operationsOf(http)) {
            unrouted.erase(stringAt(each.operation, "operationId"));
        }
        const auto socketOnly = split(
            "agent.inspect backup.check backup.create checkpoint.prune checkpoint.undo config.remove config.set "
            "conversation.import hello login.disable login.enable mcp.add mcp.awaitLogin mcp.call mcp.disable "
            "mcp.enable mcp.import mcp.login mcp.logout mcp.remove mcp.test memory.exclude model.edit model.pause "
            "model.pull model.remove provider.add provider.probe provider.remove provider.setModels remote.invite "
            "result.download service.restart service.stop setup.apply skill.import telegram.pair token.create "
            "token.revoke",
            ' ');
        QCOMPARE(Lines(unrouted.begin(), unrouted.end()), Lines(socketOnly.begin(), socketOnly.end()));
    }

    void theHostStaysWithTheSocket() {
        TeamFixture team;
        const RemoteClient http(team.service);
        const QRegularExpression ofTheHost(
            "\"(link|path|file|folder|output|command|run|url|addresses|toolchains|sandboxImage)\"(:\\{|,\"required)");
        for (const auto& each : operationsOf(http)) {
            const auto name = QString::fromStdString(stringAt(each.operation, "operationId"));
            const auto given =
                toText({memberOf(each.operation, "parameters"), memberOf(each.operation, "requestBody")});
            QVERIFY2(!QString::fromStdString(given).contains(ofTheHost), qPrintable(name));
        }

        const Scratch folder;
        const auto before = http.get("/api/teams").json();
        QCOMPARE(http.post("/api/teams", {{"slug", "x"}, {"link", folder.path()}}).verdict(), "403 denied");
        QCOMPARE(http.post("/api/teams?link=" + folder.path().string(), {{"slug", "x"}}).verdict(), "403 denied");
        QCOMPARE(
            http.post("/api/team-templates/software-team/spawn", {{"team", "x"}, {"link", folder.path()}}).verdict(),
            "403 denied");
        for (const Json& change : {Json{{"link", folder.path()}}, Json{{"sandboxImage", "mine"}},
                                   Json{{"toolchains", Json::array({{{"folder", folder.path()}}})}}}) {
            QCOMPARE(http.send("PATCH", "/api/teams/t", toText(change)).verdict(), "403 denied");
        }
        QCOMPARE(http.get("/api/teams").json(), before);
        QCOMPARE(http.post("/api/doctor", {{"team", "t"}, {"run", "true"}}).verdict(), "403 denied");
        QCOMPARE(http.get("/api/local-servers?addresses=" + team.model.url()).verdict(), "403 denied");
    }

    void anMcpServerIsListedWithoutItsCommand() {
        ChatFixture chat;
        const RemoteClient http(chat.service);
        chat.service.call(rpc::mcpAdd, {.name = "db", .command = "true", .args = {"--password=tangerine"}});
        const auto listed = http.get("/api/mcp-servers");
        QCOMPARE(listed.json().at("items").at(0).at("name"), "db");
        CHECK_LACKS(listed.body, "tangerine");
        const auto shown = http.get("/api/mcp-servers/DB");
        QCOMPARE(shown.json(), listed.json().at("items").at(0));
        CHECK_LACKS(shown.body, "tangerine");
        CHECK_LACKS(shown.body, "\"command\"");
        QCOMPARE(http.post("/api/mcp-servers", {{"name", "x"}, {"command", "true"}}).verdict(), "404 not_found");
    }

    void aWrongRevokedOrExpiredTokenIsRefused() {
        TeamFixture team;
        const RemoteClient http(team.service);
        QCOMPARE(chatVerdict(http, {{"Authorization", "Bearer " + http.token.token + "0"}}), "401 denied");
        QCOMPARE(http.get("/api/teams", {{"Authorization", "bEARER  " + http.token.token}}).verdict(), "200");
        QVERIFY(team.service.call(rpc::tokenList).items.at(0).lastUsedAt);
        CHECK_LACKS(everythingUnder(team.service.home), http.token.token);

        const auto login = signIn(http, http.token.token);
        RawConnection events(http.port, http.head("GET", "/api/events") + "\r\n");
        QVERIFY(events.awaits("200 OK"));
        team.service.call(rpc::tokenRevoke, {"Tests"});
        QVERIFY(events.ends());
        QCOMPARE(chatVerdict(http, {}), "401 denied");
        QCOMPARE(http.get("/api/teams", withCookieOf(login)).verdict(), "401 denied");

        const auto brief = team.service.call(rpc::tokenCreate, {"brief", {}, systemNow() + std::chrono::seconds(2)});
        QVERIFY(eventually([&] { return team.service.call(rpc::tokenList).items.at(0).state == TokenState::Expired; }));
        QCOMPARE(chatVerdict(http, {{"Authorization", "Bearer " + brief.token}}), "401 denied");
        QCOMPARE(signIn(http, brief.token).verdict(), "401 denied");
        QVERIFY(nothingWasQueued(team));
    }

    void aForeignHostOrOriginIsRefused() {
        TeamFixture team;
        const RemoteClient http(team.service);
        const auto port = std::to_string(http.port);
        const std::vector<RemoteClient::Headers> foreign{{{"Host", "other.example:" + port}},
                                                         {{"Host", "127.0.0.1:" + port + ".other.example"}},
                                                         {{"Host", "agents.example.other.example"}},
                                                         {{"Origin", "https://other.example"}},
                                                         {{"Origin", "http://agents.example"}},
                                                         {{"Origin", "http://127.0.0.1:1"}},
                                                         {{"Origin", "null"}}};
        const RemoteClient::Headers proxied{
            {"Host", "Agents.Example"}, {"Origin", "https://agents.example"}, {"X-Forwarded-For", "192.0.2.1"}};
        QCOMPARE(chatVerdict(http, proxied), "403 denied");
        QCOMPARE(chatVerdict(http, {{"X-Forwarded-For", "192.0.2.1"}}), "403 denied");
        for (int round = 0; round < 2; ++round) {
            for (const auto& headers : foreign) {
                QCOMPARE(chatVerdict(http, headers), "403 denied");
                QCOMPARE(http.get("/", headers).verdict(), "403 denied");
            }
            QCOMPARE(http.get("/api/teams", {{"Host", "localhost:" + port}}).verdict(), "200");
            team.service.call(rpc::configSet, {"BAZILION_PUBLIC_ORIGIN", "https://agents.example"});
        }
        const auto login = http.post("/api/login", {{"token", http.token.token}}, proxied);
        CHECK_CONTAINS(login.headers.at("Set-Cookie"), "; Secure");
        QVERIFY(nothingWasQueued(team));
    }

    void aCookieServesItsOwnPageAlone() {
        TeamFixture team;
        const RemoteClient http(team.service);
        const auto link = team.service.call(rpc::remoteInvite).link;
        const auto code = link.substr(link.find('=') + 1);
        QCOMPARE(chatVerdict(http, {{"Authorization", "Bearer " + code}}), "401 denied");
        const auto login = signIn(http, code);
        CHECK_CONTAINS(login.headers.at("Set-Cookie"), "HttpOnly; SameSite=Strict");
        QCOMPARE(signIn(http, code).verdict(), "401 denied");

        QCOMPARE(http.get("/api/teams", withCookieOf(login)).verdict(), "200");
        QCOMPARE(http.get("/api/teams", withCookieOf(login, {{"Sec-Fetch-Site", "same-site"}})).verdict(),
                 "403 denied");
        QCOMPARE(chatVerdict(http, withCookieOf(login)), "403 denied");
        QCOMPARE(chatVerdict(http, withCookieOf(login, {{"Origin", "http://127.0.0.1:1"}})), "403 denied");
        QVERIFY(nothingWasQueued(team));

        QCOMPARE(http.post("/api/logout", Json::object(), withCookieOf(login, {{"Origin", http.url()}})).verdict(),
                 "200");
        QCOMPARE(http.get("/api/teams", withCookieOf(login)).verdict(), "401 denied");
        QCOMPARE(team.service.call(rpc::tokenList).items.size(), 1U);
    }

    void failedLoginsAreSlowedAndLockNobodyOut() {
        ChatFixture chat;
        const RemoteClient http(chat.service);
        for (int attempt = 0; attempt < 5; ++attempt) {
            QCOMPARE(signIn(http, "wrong").verdict(), "401 denied");
        }
        QCOMPARE(signIn(http, "wrong").verdict(), "429 limit_exceeded");
        QCOMPARE(signIn(http, " " + http.token.token + "\r\n").verdict(), "200");
    }

    void anOversizedOrMalformedRequestIsRefused() {
        TeamFixture team;
        const RemoteClient http(team.service);
        const auto verdictOn = [&](const std::string& body, RemoteClient::Headers headers = {}) {
            return http.send("POST", "/api/agents/a/chat", body, std::move(headers)).verdict();
        };
        QCOMPARE(verdictOn(toText({{"message", std::string(maxMessageBytes + 1, 'x')}})), "413 limit_exceeded");
        QCOMPARE(verdictOn("{\"message\":" + std::string(100000, '[')), "413 limit_exceeded");
        QCOMPARE(verdictOn("{\"message\":"), "400 invalid_input");
        QCOMPARE(verdictOn("[]"), "400 invalid_input");
        QCOMPARE(verdictOn("{}", {{"Content-Encoding", "gzip"}}), "400 invalid_input");
        QCOMPARE(signIn(http, std::string(5000, 'x')).verdict(), "413 limit_exceeded");

        const auto repeated = [](std::string_view part, int count) {
            return QByteArray::fromRawData(part.data(), std::ssize(part)).repeated(count).toStdString();
        };
        const auto post = http.head("POST", "/api/teams");
        const std::vector<std::pair<std::string, std::string>> requests{
            {post + "Content-Length: 99999999999999999999999\r\n\r\n", " 413 "},
            {post + "Content-Length: 16777217\r\nExpect: 100-continue\r\n\r\n", " 413 "},
            {post + "Content-Length: -1\r\n\r\n", " 400 "},
            {post + "Transfer-Encoding: chunked\r\n\r\n1100000\r\n" + repeated(" ", 0x1100000), " 413 "},
            {post + repeated("X-Filler: 1\r\n", 5000), " 413 "},
            {http.head("GET", "/api/health") + "Range: bytes=" + repeated("-,", 4000) + "-\r\n\r\n", " 200 "},
            {"nonsense\r\n\r\n", " 400 "}};
        for (const auto& [bytes, status] : requests) {
            RawConnection connection(http.port, bytes);
            QVERIFY(connection.ends());
            CHECK_CONTAINS(connection.received().substr(0, 15), status);
        }
        QVERIFY(nothingWasQueued(team));
    }

    void anyPathOrQueryGetsAnAnswerInJson() {
        ChatFixture chat;
        const RemoteClient http(chat.service);
        const std::array parts{"/",   "/", "agents", "teams", "demo", "coder", "memory", "files", "%2F",    "%00",
                               "%FF", "%", "..",     "&",     "=",    "limit", "-1",     "1e999", "%0D%0A", "{id}"};
        const std::array starts{"/api/", "/api/agents/coder/files/", "/api/teams/demo/memory/", "/api/approvals?"};
        QRandomGenerator random(9);
        for (int round = 0; round < 300; ++round) {
            std::string path = starts.at(random.bounded(4));
            for (int count = random.bounded(1, 6); count > 0; --count) {
                path += parts.at(random.bounded(static_cast<int>(parts.size())));
            }
            const auto answer = http.get(path);
            QVERIFY2(answer.status < 500 && answer.json().is_object(), (path + answer.body).c_str());
        }
    }

    void silentClientsHoldNobodyUp() {
        TeamFixture team;
        const RemoteClient http(team.service);
        RawConnection events(http.port, http.head("GET", "/api/events?chats=a") + "\r\n");
        QVERIFY(events.awaits("200 OK"));
        std::list<RawConnection> strangers;
        for (int count = 0; count < 300; ++count) {
            strangers.emplace_back(http.port, "GET /api/hea");
        }
        // Each turn puts 2 MB or more into the stream that nobody reads.
        team.service.call(rpc::subscribe, {});
        team.always("a", [](const Json&) { return Script::answer(std::string(1000000, 'x')); });
        for (int turn = 0; turn < 10; ++turn) {
            QCOMPARE(http.post("/api/agents/a/conversations").verdict(), "200");
            CHECK_CONTAINS(http.post("/api/agents/a/chat", {{"message", "go"}}).body, "completed");
        }
        QVERIFY(strangers.front().ends());
        // It is told what it missed, unless it has been dropped by now.
        QVERIFY(events.awaits("resync") || events.ends());
        QCOMPARE(team.service.stop(), 0);
    }
};

BAZILION_TEST(HttpGuardsTest);
#include "http_guards_test.moc"
