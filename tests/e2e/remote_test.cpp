#include "tests/e2e/harness/workstation.h"
#include "tests/support/remote_client.h"
#include "tests/support/reviewing.h"

#include <QStandardPaths>

namespace bazilion::testing {

class RemoteTest : public QObject {
    Q_OBJECT

    static std::string switchOn(const Workstation& station) {
        station.json({"config", "set", "BAZILION_HTTP_PORT", std::to_string(freePort())});
        return stringAt(station.json({"remote", "status"}), "url");
    }

    static Finished curl(const Workstation& station, const std::string& token, Words arguments) {
        arguments.insert(arguments.begin(), {"-sS", "--noproxy", "*", "-H", "Authorization: Bearer " + token});
        return Process({"curl", arguments, station.environment, station.project}).finish();
    }

    static Finished runNode(const Workstation& station, const Words& arguments) {
        return Process({peerProgram("node"), arguments, station.environment, station.project}).finish();
    }

private slots:
    void aTokenIsMadeUsedAndRevoked() {
        Workstation station;
        station.setUp();
        CHECK_CONTAINS(station.run({"remote", "status"}).out, "HTTP is off");
        CHECK_CONTAINS(station.run({"token", "create", "--label", " "}).verdict(), "exit 2");
        CHECK_CONTAINS(station.run({"token", "create", "--label", "x", "--days", "0"}).verdict(), "exit 2");
        const auto chat = switchOn(station) + "/api/agents/coder/chat";
        const auto made = station.json({"token", "create", "--label", "CI", "--days", "7"});
        const auto& token = stringAt(made, "token");

        station.model.then(Script::answer("Hello."));
        const auto events = curl(station, token, {chat, "-d", toText({{"message", "hi"}})}).jsonLines();
        QCOMPARE(events.back().at("data").at("outcome"), "completed");
        CHECK_CONTAINS(station.run({"token", "list"}).out, "active");
        CHECK_LACKS(toText(station.json({"token", "list"})), token);

        station.json({"token", "create", "--label", "ci"});
        CHECK_CONTAINS(station.run({"token", "revoke", "CI"}).verdict(), "exit 3");
        station.json({"token", "revoke", stringAt(made, "id")});
        QCOMPARE(curl(station, token, {chat}).json().at("code"), "denied");
    }

    void theDocumentPassesAValidator() {
        NEEDS(exists(peerProgram("validate-api")), "the OpenAPI validator");
        const Workstation station;
        const auto url = switchOn(station) + "/api/openapi.json";
        curl(station, stringAt(station.json({"token", "create", "--label", "x"}), "token"), {url, "-o", "api.json"});
        QCOMPARE(runNode(station, {peerProgram("validate-api"), "api.json"}).json(), Json({{"valid", true}}));
    }

    void thePhonePageWorksInChromium() {
        const auto chromium = QStandardPaths::findExecutable("chromium");
        NEEDS(!chromium.isEmpty() && exists(peerProgram("playwright-core")), "Chromium and Playwright");
        Workstation station;
        station.setUp();
        station.json({"agent", "spawn", "--profile", "default", "--team", "demo", "--name", "reviewer"});
        station.json({"team", "policy", "set", "demo", "--source", "agent:coder", "--target", "agent:reviewer",
                      "--posture", "approval_required"});
        putFile(station.project / "report.md", "# Findings\n\nAll <u>good</u>.\n");
        proposeInReviews(station.model, {{"shared", "Keep <i>reports</i> short."}});
        station.json({"agent", "spawn", "--profile", "default", "--team", "demo", "--name", "scribe"});
        station.run({"agent", "chat", "scribe", "--message", "That was too long."});
        station.json({"lesson", "review", "scribe"});
        const auto earlier = static_cast<int>(station.model.requestCount());
        station.model.otherwise(nullptr);
        const std::string markup = "<img src=x onerror=document.title=1><script>document.title=1</script>";
        const auto choices = Json::array({{{"label", "Tea"}, {"description", "Green"}}, {{"label", "Coffee"}}});
        station.model
            .then(Script::answer("This is **bold**. " + markup + " [link](javascript:document.title=1)\n\n" +
                                 "```python\nprint(1)\n```"))
            .then(Script::calling("ask_user", {{"prompt", "Which drink?"}, {"choices", choices}}))
            .then(Script::calling("bash", {{"command", "echo; git reset --hard"}}))
            .then(Script::calling("send_message", {{"to", "reviewer"}, {"text", "Please review " + markup}}))
            .then(Script::calling("deliver_file", {{"path", "report.md"}}))
            .then(Script::answer("All done."))
            .then(Script().text("Thinking aloud").hold("never").finish());
        switchOn(station);
        const auto link = stringAt(station.json({"remote", "invite"}), "link");
        const auto token = stringAt(station.json({"token", "create", "--label", "typed"}), "token");

        const auto finished =
            runNode(station, {sourcePath("tests/peers/phone-page.js"), chromium.toStdString(), link, token,
                              builtProgram("bazilion"), qgetenv("BAZILION_TEST_PICTURES").toStdString()});
        QVERIFY2(finished.code == 0, finished.err.c_str());
        CHECK_CONTAINS(station.model.requestBytes(earlier + 1), "notes.txt");
        CHECK_CONTAINS(toText(station.model.request(earlier + 2).at("messages").back()), "Coffee");
        QCOMPARE(station.json({"approval", "list"}).at("items").at(0).at("status"), "delivered");
        CHECK_CONTAINS(toText(station.json({"inbox", "list", "reviewer"})), "Please review");
        QCOMPARE(station.json({"memory", "search", "demo", "reports"}).at("items").size(), 1U);
    }
};

BAZILION_TEST(RemoteTest);

} // namespace bazilion::testing

#include "remote_test.moc"
