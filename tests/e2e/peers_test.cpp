#include "core/text/strings.h"
#include "tests/e2e/harness/workstation.h"

namespace bazilion::testing {

class PeersTest : public QObject {
    Q_OBJECT

    /// On a free port, with the fixtures in the scratch folder's fixtures.json.
    static Launch launchAimock(const Workstation& station) {
        return {peerProgram("node"),
                {peerProgram("llmock"), "--host", "127.0.0.1", "--port", "0", "--chunk-size", "3", "--fixtures",
                 station.scratch / "fixtures.json"},
                station.environment};
    }

private slots:
    void piOpensAndResumesOurTranscript() {
        NEEDS(std::filesystem::exists(peerProgram("pi")), "Pi (installer/bootstrap test)");
        Workstation station;
        station.setUp();
        putFile(station.project / "notes.txt", "The door code is 4711.\n");
        station.model
            .then(
                Script().reasoning("The notes will say.").call("read", {{"path", "notes.txt"}}).call("ls", {}).finish())
            .then(Script::answer("It is 4711."))
            .then(Script::answer("Hello from Pi."))
            .then(Script::answer("Welcome back."));
        QCOMPARE(station.chat("What is the door code?").code, 0);
        const auto transcript = station.transcript();

        const auto page = station.scratch / "chat.html";
        CHECK_CONTAINS(Process(launchPi(station, {"--export", transcript, page})).finish().verdict(), "exit 0: ");
        // The page holds the session as Base64.
        const auto html = fileBytes(page);
        const auto start = html.find('>', html.find("id=\"session-data\"")) + 1;
        const auto session = QByteArray::fromBase64(html.substr(start, html.find('<', start) - start).c_str());
        CHECK_CONTAINS(session.toStdString(), "The notes will say.");

        const auto resumed = Process(launchPi(station, {"--session", transcript, "-p", "hi"})).finish();
        QCOMPARE(resumed.verdict(), "exit 0: ");
        QCOMPARE(trimmed(resumed.out), "Hello from Pi.");
        const auto messages = station.model.request(-1).at("messages");
        Words roles;
        for (const auto& message : messages) {
            roles.push_back(stringAt(message, "role"));
        }
        QCOMPARE(roles, (Words{"system", "user", "assistant", "tool", "tool", "assistant", "user"}));
        CHECK_CONTAINS(toText(messages[1]), "What is the door code?");
        CHECK_CONTAINS(toText(messages[2]), "The notes will say.");
        QCOMPARE(messages[3].at("tool_call_id"), messages[2].at("tool_calls").at(0).at("id"));
        CHECK_CONTAINS(toText(messages[3]), "The door code is 4711.");

        QCOMPARE(station.chat("Me again").out, "Welcome back.\n");
        CHECK_CONTAINS(toText(station.model.request(-1)), "Hello from Pi.");
    }

    void piGoesOnFromOurSummary() {
        NEEDS(std::filesystem::exists(peerProgram("pi")), "Pi (installer/bootstrap test)");
        Workstation station;
        station.setUp();
        station.model.then(Script::answer("Long ago. " + std::string(100'000, 'x')))
            .then(Script::answer("Lately."))
            .then(Script::answer("We spoke of doors."))
            .then(Script::answer("Hello from Pi."));
        station.chat("One");
        station.chat("Two");
        CHECK_CONTAINS(station.run({"agent", "compact", "coder"}).out, "Compacted. ");

        QCOMPARE(Process(launchPi(station, {"--session", station.transcript(), "-p", "hi"})).finish().verdict(),
                 "exit 0: ");
        CHECK_CONTAINS(station.model.requestBytes(-1), "We spoke of doors.");
        CHECK_LACKS(station.model.requestBytes(-1), "Long ago.");
    }

    void aTranscriptThatPiWroteIsImportedAndGoesOn() {
        NEEDS(std::filesystem::exists(peerProgram("pi")), "Pi (installer/bootstrap test)");
        Workstation station;
        station.setUp();
        putFile(station.project / "notes.txt", "The door code is 4711.\n");
        station.model.then(Script().reasoning("Look it up.").call("read", {{"path", "notes.txt"}}).finish())
            .then(Script::answer("It is 4711."))
            .then(Script::answer("Still 4711."));
        const auto file = station.project / "pi.jsonl";
        QCOMPARE(Process(launchPi(station, {"--session", file, "-p", "The door code?"})).finish().verdict(),
                 "exit 0: ");

        QCOMPARE(station.json({"conversation", "import", "coder", "pi.jsonl"}).at("title"), "The door code?");
        CHECK_CONTAINS(station.run({"conversation", "show", "coder"}).out, "It is 4711.");
        QCOMPARE(station.chat("Sure?").out, "Still 4711.\n");
        const auto messages = station.model.request(-1).at("messages");
        QCOMPARE(messages.size(), 6U);
        QCOMPARE(messages[3].at("tool_call_id"), messages[2].at("tool_calls").at(0).at("id"));
        CHECK_CONTAINS(toText(messages[3]), "The door code is 4711.");
    }

    void oneConversationPassesThroughAllFourApis() {
        NEEDS(std::filesystem::exists(peerProgram("llmock")), "aimock (installer/bootstrap test)");
        const Workstation station;
        station.setUp();
        const Words apis{"anthropic", "google", "openai-responses", "openai-chat"};
        Json fixtures = Json::array();
        for (const auto& api : apis) {
            putFile(station.project / api, "Inside " + api);
            Json reading{{"name", "read"}, {"arguments", {{"path", api}}}};
            Json listing{{"name", "ls"}, {"arguments", {{"path", "."}}}};
            fixtures.push_back(
                {{"match", {{"toolResultContains", "Inside " + api}}}, {"response", {{"content", "Read by " + api}}}});
            fixtures.push_back({{"match", {{"userMessage", "Open " + api}}},
                                {"response", {{"reasoning", "Look first."}, {"toolCalls", {listing, reading}}}}});
        }
        putFile(station.scratch / "fixtures.json", toText({{"fixtures", fixtures}}));
        Process server(launchAimock(station));
        const auto address = server.await("listening on ");

        for (const auto& api : apis) {
            station.json({"provider", "add", "mock-" + api, "--api", api, "--url", address});
            station.json({"agent", "edit", "coder", "--model", "mock-" + api + ":m", "--reasoning", "low"});
            const auto chat = station.chat("Open " + api);
            CHECK_CONTAINS(chat.verdict(), "exit 0: • ls");
            CHECK_CONTAINS(chat.err, "• read " + api + "  (done");
            QCOMPARE(chat.out, "Read by " + api + '\n');
        }
        QCOMPARE(station.json({"conversation", "list", "coder"}).at("items").size(), 1U);
        const auto usage = station.json({"usage", "--by", "model"});
        QCOMPARE(usage.at("items").size(), 4U);
        QCOMPARE(usage.at("total").at("calls"), 8);
    }

    void aimockStreamsReasoningAndAToolCall() {
        NEEDS(std::filesystem::exists(peerProgram("llmock")), "aimock (installer/bootstrap test)");
        const Workstation station;
        putFile(station.project / "notes.txt", "The door code is 4711.\n");
        putFile(station.scratch / "fixtures.json", R"({"fixtures": [
            {"match": {"toolResultContains": "4711"},
             "response": {"reasoning": "The notes say so.", "content": "Die Tür: 4711."}},
            {"match": {"userMessage": "door code"},
             "response": {"toolCalls": [{"name": "read", "arguments": {"path": "notes.txt"}}]}}]})");
        Process server(launchAimock(station));
        station.json({"setup", "--url", server.await("listening on "), "--model", "o3", "--folder", "."});
        const auto chat = station.chat("What is the door code?");
        CHECK_CONTAINS(chat.verdict(), "exit 0: • read notes.txt  (done");
        QCOMPARE(chat.out, "Die Tür: 4711.\n");
        CHECK_CONTAINS(toText(station.json({"conversation", "show", "coder"})), "The notes say so.");
    }
};

BAZILION_TEST(PeersTest);

} // namespace bazilion::testing

#include "peers_test.moc"
