#include "core/protocol/providers.h"
#include "core/protocol/reference.h"
#include "core/protocol/skills.h"
#include "core/text/strings.h"
#include "tests/service/telegram_testing.h"
#include "tests/support/remote_client.h"

#include <QUrl>

using namespace bazilion;
using namespace bazilion::testing;

class HttpApiTest : public QObject {
    Q_OBJECT

    static Lines typesOf(const std::vector<Json>& events) {
        Lines types;
        for (const auto& each : events) {
            if (!stringAt(each, "type").starts_with("chat.")) {
                types.push_back(stringAt(each, "type"));
            }
        }
        return types;
    }

    static std::string chatRequest(const RemoteClient& http, const Json& body) {
        const auto text = toText(body);
        return fmt::format("{}Content-Length: {}\r\n\r\n{}", http.head("POST", "/api/agents/a/chat"), text.size(),
                           text);
    }

private slots:

    void thePortFollowsTheSetting() {
        ChatFixture chat;
        QVERIFY(!chat.service.call(rpc::remoteStatus).url);
        CHECK_CONTAINS(chat.service.refusal(rpc::remoteInvite), "HTTP is off");
        RemoteClient http(chat.service);
        RawConnection events(http.port, http.head("GET", "/api/events") + "\r\n");
        QVERIFY(events.awaits("200 OK"));

        http.port = freePort();
        chat.service.call(rpc::configSet, {"BAZILION_HTTP_PORT", std::to_string(http.port)});
        QVERIFY(events.ends());
        QVERIFY(eventually([&] {
            return fileBytes(chat.service.home / "logs/service.log").contains(fmt::format("port {}", http.port));
        }));
        QCOMPARE(http.get("/api/teams").verdict(), "200");
        restartWith(chat.service, {});
        QCOMPARE(http.get("/api/teams").verdict(), "200");

        const auto taken = QUrl(QString::fromStdString(chat.model.url())).port();
        chat.service.call(rpc::configSet, {"BAZILION_HTTP_PORT", std::to_string(taken)});
        restartWith(chat.service, {});
        CHECK_CONTAINS(chat.service.call(rpc::remoteStatus).problem.value(), "Set BAZILION_HTTP_PORT to another");
        chat.service.call(rpc::configRemove, {"BAZILION_HTTP_PORT"});
        QCOMPARE(toJson(chat.service.call(rpc::remoteStatus)), toJson(RemoteStatus()));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, http.get("/api/health"));
    }

    void resourcesAreTheSocketsMethods() {
        TeamFixture team;
        const RemoteClient http(team.service);
        QCOMPARE(http.post("/api/profiles", {{"id", "writer"}, {"model", "fake:m"}}).verdict(), "200");
        QCOMPARE(http.post("/api/teams", {{"slug", "docs"}}).verdict(), "200");
        QCOMPARE(http.post("/api/agents", {{"profile", "writer"}, {"team", "docs"}, {"name", "Zoë B"}}).verdict(),
                 "200");
        QCOMPARE(http.get("/api/agents/docs%2FZo%C3%AB%20B").json(), toJson(team.agent("Zoë B")));
        QCOMPARE(http.get("/api/agents?team=docs&all=true").json(),
                 toJson(team.service.call(rpc::agentList, {"docs"})));
        QCOMPARE(http.get("/api/teams/t/policy?revision=1").json().at("revision"), 1);
        QCOMPARE(http.send("PUT", "/api/teams/docs/memory/a%2Fb.md", "\xEF\xBB\xBF{\"content\":\"tea\"}\r\n").verdict(),
                 "200");
        QCOMPARE(http.get("/api/teams/docs/memory/search?query=green+tea").json().at("items").at(0).at("key"),
                 "a/b.md");

        const auto stale = toText({{"expectedRevision", 1}, {"edges", Json::array()}});
        QCOMPARE(http.send("PUT", "/api/teams/t/policy", stale).verdict(), "409 conflict");
        QCOMPARE(http.get("/api/agents/nobody").verdict(), "404 not_found");
        QCOMPARE(http.get("/api/nothing").verdict(), "404 not_found");
        CHECK_CONTAINS(http.get("/api/approvals?limit=many").body, "limit");
        QCOMPARE(http.get("/api/approvals?limit=many").verdict(), "400 invalid_input");
        QCOMPARE(http.get("/api/teams?typo=1").verdict(), "400 invalid_input");
        QCOMPARE(http.send("PATCH", "/api/agents/a", toText({{"agent", "b"}})).verdict(), "400 invalid_input");
        QCOMPARE(http.send("DELETE", "/api/profiles/writer").verdict(), "200");
    }

    void settingsAreReadWithoutTheirSecretsAndNeverChanged() {
        TeamFixture team;
        const RemoteClient http(team.service);
        team.service.call(rpc::configSet, {"BRAVE_API_KEY", "tangerine-0123"});
        team.service.call(rpc::configSet, {"SEARXNG_URL", "http://me:tangerine@127.0.0.1:9/search"});
        QCOMPARE(http.get("/api/config/searxng_url").json().at("value"), "http://127.0.0.1:9/search");
        const auto all = http.get("/api/config");
        CHECK_CONTAINS(all.body, "BRAVE_API_KEY");
        CHECK_LACKS(all.body, "tangerine");
        QCOMPARE(http.send("PUT", "/api/config/BROWSER_ENABLED", R"({"value":"on"})").verdict(), "404 not_found");
        for (const auto* path : {"/api/service", "/api/provider-presets", "/api/models/fake:m", "/api/local-models",
                                 "/api/teams/t/memory-status"}) {
            QCOMPARE(path + http.get(path).verdict(), path + std::string("200"));
        }
    }

    void theServicesHealthIsReadAsOnTheSocket() {
        ChatFixture chat;
        auto& service = chat.service;
        restartWith(service, {{"BAZILION_LOCAL_SERVERS", QString::fromStdString(chat.model.url())}});
        const RemoteClient http(service);
        service.call(rpc::configSet, {"BAZILION_PUBLIC_ORIGIN", "https://agents.example"});
        QCOMPARE(http.get("/api/remote").json(), toJson(service.call(rpc::remoteStatus)));
        QCOMPARE(http.get("/api/service/methods").json(), toJson(service.call(rpc::serviceMethods)));
        QCOMPARE(http.get("/api/service/login-start").json(), toJson(service.call(rpc::loginGet)));
        QCOMPARE(http.get("/api/toolchains").json(), toJson(service.call(rpc::findToolchains)));
        QCOMPARE(http.get("/api/local-servers").json().at("items").at(0).at("url"), chat.model.url());
        QCOMPARE(http.get("/api/providers/fake/models").json(), toJson(service.call(rpc::providerModels, {"fake"})));
        const auto tokens = http.get("/api/tokens");
        QCOMPARE(tokens.json(), toJson(service.call(rpc::tokenList)));
        CHECK_LACKS(tokens.body, http.token.token);

        QCOMPARE(http.post("/api/doctor", {{"team", "demo"}}).json().at("checks").at(0).at("id"), "home");
        chat.model.then(Script::calling("report", {{"word", "ready"}}));
        QCOMPARE(http.post("/api/providers/fake/test").json().at("calledTool"), true);
    }

    void telegramIsWatchedAndPausedAndItsAddressShowsNoLogin() {
        TelegramFixture bot;
        const RemoteClient http(bot.team.service);
        QCOMPARE(http.get("/api/telegram").json(), toJson(bot.status()));
        QCOMPARE(http.post("/api/telegram/pause").json().at("state"), "paused");
        QCOMPARE(http.post("/api/telegram/resume").verdict(), "200");
        QVERIFY(bot.reaches(TelegramState::Online));
        QVERIFY(bot.status().owner);
        QCOMPARE(http.post("/api/telegram/unpair").verdict(), "200");
        QVERIFY(!bot.status().owner);

        bot.team.service.call(rpc::configSet,
                              {"TELEGRAM_API_URL", replaceAll(bot.telegram.url(), "//", "//me:tangerine@")});
        bot.team.service.call(rpc::configSet, {"TELEGRAM_BOT_TOKEN", "1:wrong-0123456789"});
        QVERIFY(bot.reaches(TelegramState::Rejected));
        CHECK_CONTAINS(stringAt(http.get("/api/telegram").json(), "problem"), bot.telegram.url() + " does not accept");
    }

    void skillsLayoutsTheIndexAndAnUndosPlanHaveRoutes() {
        TeamFixture team;
        const RemoteClient http(team.service);
        putFile(team.service.scratch / "tidy/SKILL.md", "---\nname: tidy\ndescription: Tidies up.\n---\nTidy up.\n");
        team.service.call(rpc::skillImport, {team.service.scratch / "tidy"});
        QCOMPARE(http.send("DELETE", "/api/skills/tidy").verdict(), "200");
        QVERIFY(team.service.call(rpc::skillList).items.empty());
        QCOMPARE(http.send("PUT", "/api/layouts", toText({{"team", "t"}, {"positions", Json::array()}})).verdict(),
                 "200");
        QCOMPARE(http.post("/api/teams/t/memory/reindex").verdict(), "200");
        team.then("a", Script::calling("write", {{"path", "new.txt"}, {"content", "x"}}));
        team.say("a", "go");
        team.settle();
        const auto id = stringAt(http.get("/api/agents/a/checkpoints").json().at("items").at(0), "id");
        CHECK_CONTAINS(http.get("/api/checkpoints/" + id + "/plan").body, "new.txt");
    }

    void aBudgetAndAWaitingMessageCanBeChanged() {
        TeamFixture team;
        const RemoteClient http(team.service);
        QCOMPARE(http.send("PUT", "/api/budgets", toText({{"team", "t"}, {"tokens", 0}})).verdict(), "200");
        const auto input = team.say("a", "one");
        team.settle();
        QCOMPARE(http.send("PATCH", "/api/queue/" + input.id, toText({{"text", "two"}})).verdict(), "200");
        QCOMPARE(http.send("DELETE", "/api/budgets?team=t").verdict(), "200");
        QVERIFY(eventually([&] { return team.chat("a") == Lines({"user: two", "text: a is done"}); }));
    }

    void filesTooLargeForOneRequestAreUploadedAhead() {
        TeamFixture team;
        const RemoteClient http(team.service);
        const QByteArray bytes(maxFileBytes, 'x');
        const auto upload = [&](const char* name, const QByteArray& content) {
            return http.post("/api/uploads", {{"name", name}, {"data", content.toBase64().toStdString()}});
        };
        QCOMPARE(upload("over", bytes + 'x').verdict(), "413 limit_exceeded");
        Json body{{"message", ""},
                  {"id", "6f1c1a52-3c0e-4d0b-9f59-6a3f4b1c2d3e"},
                  {"attachments", Json::array({upload("one", bytes).json(), upload("two", bytes).json()})}};
        QCOMPARE(http.post("/api/agents/a/chat", body).lines().back().at("data").at("outcome"), "completed");
        const auto folder = std::filesystem::path(team.agent("a").path) / "uploads" / stringAt(body, "id");
        QCOMPARE(file_size(folder / "one") + file_size(folder / "two"), 2 * maxFileBytes);
        QVERIFY(is_empty(team.service.home / "staging"));

        QCOMPARE(http.post("/api/agents/a/chat", body).json().at("data").at("state"), "done");
        body.erase("id");
        QCOMPARE(http.post("/api/agents/a/chat", body).verdict(), "404 not_found");
    }

    void uploadsThatNoMessageTakesAreBounded() {
        TeamFixture team;
        const RemoteClient http(team.service);
        const Json file{{"name", "x"}, {"data", "eA=="}};
        for (int count = 0; count < 64; ++count) {
            QCOMPARE(http.post("/api/uploads", file).verdict(), "200");
        }
        QCOMPARE(http.post("/api/uploads", file).verdict(), "429 limit_exceeded");
        team.service.kill();
        team.service.start();
        QVERIFY(is_empty(team.service.home / "staging"));
    }

    void chatStreamsItsOwnTurn() {
        TeamFixture team;
        const RemoteClient http(team.service);
        team.then("a", Script().text("Earlier").hold("first").text(" words").finish());
        team.then("a", Script().text("Hel").hold("second").text("lo").finish());
        team.say("a", "one");
        RawConnection reply(http.port, chatRequest(http, {{"message", "two"}}));
        QVERIFY(reply.awaits("input.updated"));
        CHECK_CONTAINS(reply.received(), "application/x-ndjson");
        team.model.release("first");
        QVERIFY(reply.awaits("Hel"));
        CHECK_LACKS(reply.received(), "turn.ended");
        team.model.release("second");
        QVERIFY(reply.ends());
        CHECK_CONTAINS(reply.received(), "completed");
        CHECK_LACKS(reply.received(), "words");
        QCOMPARE(team.chat("a").back(), "text: Hello");
    }

    void aMessageIsTakenOnce() {
        TeamFixture team;
        const RemoteClient http(team.service);
        const Json body{{"message", "hi"}, {"id", "6f1c1a52-3c0e-4d0b-9f59-6a3f4b1c2d3e"}};
        const auto events = http.post("/api/agents/a/chat", body).lines();
        QCOMPARE(typesOf(events).back(), "turn.ended");
        QCOMPARE(events.front().at("data").at("kind"), "local");
        QCOMPARE(http.post("/api/agents/a/chat", body).json().at("data").at("state"), "done");
        QCOMPARE(team.chat("a"), Lines({"user: hi", "text: a is done"}));
    }

    void aTurnOutlivesItsClientAndAStreamItsService() {
        TeamFixture team;
        const RemoteClient http(team.service);
        team.then("a", Script().text("Hel").hold("gone").text("lo").finish());
        QVERIFY(RawConnection(http.port, chatRequest(http, {{"message", "hi"}})).awaits("Hel"));
        team.model.release("gone");
        team.settle();
        QCOMPARE(team.chat("a").back(), "text: Hello");

        team.then("a", Script().text("Bye").hold("never").finish());
        RawConnection reply(http.port, chatRequest(http, {{"message", "again"}}));
        QVERIFY(reply.awaits("Bye"));
        QCOMPARE(team.service.stop(), 0);
        QVERIFY(reply.awaits("turn.ended"));
    }

    void chatIsProtectedUnderAPublicOrigin() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        ProtectedChat chat("bubblewrap");
        const RemoteClient http(chat.service);
        putFile(chat.service.scratch / "outside.txt", "of the host");
        chat.model.then(
            Script::calling("bash", bashCall("echo ran; cat " + (chat.service.scratch / "outside.txt").string())));
        chat.model.then(Script::answer("ok"));
        const auto reply = http.post("/api/agents/coder/chat", {{"message", "look"}});
        QCOMPARE(reply.lines().front().at("data").at("kind"), "protected");
        QCOMPARE(reply.lines().back().at("data").at("outcome"), "completed");
        QCOMPARE(toolNamesIn(chat.model.request(0)), sandboxedTools());
        CHECK_CONTAINS(reply.body, "No such file");
        CHECK_LACKS(reply.body, "of the host");
    }

    void withNoSandboxProtectedChatIsKept() {
        TeamFixture team;
        const RemoteClient http(team.service);
        team.service.call(rpc::configSet, {"BAZILION_PUBLIC_ORIGIN", "https://agents.example"});
        const auto events = http.post("/api/agents/a/chat", {{"message", "hi"}}, {{"Host", "agents.example"}}).lines();
        QCOMPARE(events.back().at("data").at("inputKept"), true);
        QVERIFY(team.requestsOf("a").empty());
    }

    void onlyAnAttendedChatGetsQuestions() {
        TeamFixture team;
        const RemoteClient http(team.service);
        http.post("/api/agents/a/chat", {{"message", "hi"}});
        CHECK_LACKS(toText(toolNamesIn(team.requestsOf("a").back())), "ask_user");
        team.then("a",
                  Script::calling("ask_user", {{"prompt", "Which?"},
                                               {"choices", Json::array({{{"label", "Tea"}}, {{"label", "Ale"}}})}}));
        RawConnection reply(http.port, chatRequest(http, {{"message", "ask"}, {"attended", true}}));
        QVERIFY(eventually([&] { return !team.service.call(rpc::questionList).items.empty(); }));
        const auto id = stringAt(http.get("/api/questions").json().at("items").at(0), "id");
        QCOMPARE(http.post("/api/questions/" + id + "/answer", {{"choice", 1}}).verdict(), "200");
        QVERIFY(reply.awaits("turn.ended"));
        CHECK_CONTAINS(team.heard("a", 2), "Ale");
    }

    void thePolicyDecidesEachAttempt() {
        TeamFixture team;
        const RemoteClient http(team.service);
        const Json mail{{"from", "a"}, {"text", "psst"}};
        team.setEdge("user", "a", EdgeSetting::None);
        team.setEdge("a", "b", EdgeSetting::None);
        QCOMPARE(http.post("/api/agents/a/chat", {{"message", "hi"}}).verdict(), "403 denied");
        QCOMPARE(http.post("/api/agents/b/messages", mail).verdict(), "403 denied");
        QCOMPARE(http.get("/api/teams/t/policy/blocks").json().at("items").size(), 2U);

        team.setEdge("user", "a", EdgeSetting::ApprovalRequired);
        team.setEdge("a", "b", EdgeSetting::ApprovalRequired);
        QCOMPARE(http.post("/api/agents/a/chat", {{"message", "hi"}}).verdict(), "202");
        const auto held = http.post("/api/agents/b/messages", mail);
        QCOMPARE(held.verdict(), "202");
        const auto approve = "/api/approvals/" + stringAt(held.json(), "approvalId") + "/approve";
        QCOMPARE(http.post(approve).verdict(), "200");
        QCOMPARE(http.post(approve).verdict(), "409 conflict");
        QCOMPARE(http.get("/api/agents/b/messages").json().at("items").at(0).at("text"), "psst");
        QCOMPARE(team.model.requestCount(), 0U);
    }

    void aWithheldReplyIsInNoAnswer() {
        TeamFixture team;
        const RemoteClient http(team.service);
        team.setEdge("a", "user", EdgeSetting::None);
        team.then("a", Script::answer("tangerine"));
        RawConnection rows(http.port, http.head("GET", "/api/phone/agents/a/rows") + "\r\n");
        RawConnection events(http.port, http.head("GET", "/api/events?chats=a") + "\r\n");
        QVERIFY(rows.awaits("history") && events.awaits("200 OK"));
        auto all = http.post("/api/agents/a/chat", {{"message", "hi"}}).body;
        QVERIFY(rows.awaits("withheld") && events.awaits("turn.ended"));
        all += rows.received() + events.received() + http.get("/api/agents/a/chat").body;
        all += http.get("/api/agents/a/conversations/" + team.agent("a").conversationId + "/export").body;
        CHECK_LACKS(all, "tangerine");
    }

    void filesGoBothWays() {
        TeamFixture team;
        const RemoteClient http(team.service);
        const std::string bytes("<script>\0\xFF", 10);
        putFile(team.service.home / "teams/t/ré sumé.html", bytes);
        team.then("a", Script::calling("deliver_file", {{"path", "ré sumé.html"}}));
        const auto sending = [&](const Json& file) {
            return http.post("/api/agents/a/chat", {{"message", ""}, {"attachments", Json::array({file})}});
        };
        QCOMPARE(sending({{"path", team.service.home / "state.db"}}).verdict(), "400 invalid_input");
        QCOMPARE(sending({{"name", "x"}, {"data", "not base64!"}}).verdict(), "400 invalid_input");
        const auto input = sending({{"name", "../../notes.txt"}, {"data", "aGVs\r\nbG8="}}).lines().front().at("data");
        const auto uploads = std::filesystem::path(team.agent("a").path) / "uploads";
        QCOMPARE(fileBytes(uploads / stringAt(input, "id") / "notes.txt"), "hello");

        const auto id = stringAt(http.get("/api/results?team=t").json().at("items").at(0), "id");
        const auto download = http.get("/api/results/" + id + "/content");
        QCOMPARE(download.body, bytes);
        QCOMPARE(download.headers.at("Content-Type"), "application/octet-stream");
        CHECK_CONTAINS(download.headers.at("Content-Disposition"), "attachment; filename*=UTF-8");
    }

    void theEventStreamHasTheChatsThatItNames() {
        TeamFixture team;
        const RemoteClient http(team.service);
        QCOMPARE(http.get("/api/events?chats=nobody").verdict(), "404 not_found");
        RawConnection events(http.port, http.head("GET", "/api/events?chats=b&chats=c") + "\r\n");
        QVERIFY(events.awaits("text/event-stream"));
        http.post("/api/agents/a/chat", {{"message", "hi"}});
        http.post("/api/agents/b/chat", {{"message", "hi"}});
        QVERIFY(events.awaits("b is done"));
        CHECK_CONTAINS(events.received(), "data: {\"seq\":1,\"type\":");
        CHECK_CONTAINS(events.received(), "attempt.decided");
        CHECK_LACKS(events.received(), "a is done");
    }
};

BAZILION_TEST(HttpApiTest);
#include "http_api_test.moc"
