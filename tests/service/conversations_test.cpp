#include "core/protocol/conversations.h"
#include "core/text/strings.h"
#include "tests/service/fixtures/team_testing.h"

using namespace bazilion;
using namespace bazilion::testing;

class ConversationsTest : public QObject {
    Q_OBJECT

    static Lines titlesFound(RunningService& service, const std::string& query, const std::string& agent = "coder") {
        Lines titles;
        for (const auto& hit : service.call(rpc::conversationSearch, {agent, query}).items) {
            titles.push_back(hit.title);
        }
        return titles;
    }

    static constexpr std::string_view piTranscript =
        R"({"type":"session","version":3,"id":"s","timestamp":"2026-01-01T00:00:00.000Z","cwd":"/p"})"
        "\n"
        R"({"type":"message","id":"a","parentId":null,"message":{"role":"user","content":"Where is the key?"}})"
        "\n"
        R"({"type":"message","id":"b","parentId":"a","message":{"role":"assistant","stopReason":"stop",)"
        R"("content":[{"type":"text","text":"Under the mat."}]}})"
        "\n"
        R"({"type":"session_info","id":"c","parentId":"b","name":"Keys"})"
        "\n";

private slots:
    void searchFollowsNewMessagesAndTitles() {
        ChatFixture chat;
        auto& service = chat.service;
        chat.model.then(Script::answer("Die Tür ist grün.")).then(Script::answer("Blue.")).then(Script::answer("Red."));
        chat.chat("Which door?");
        const auto second = service.call(rpc::conversationNew, {"coder"});
        chat.chat("Which sky?");
        QCOMPARE(titlesFound(service, "TÜR"), Lines{"Which door?"});
        QCOMPARE(titlesFound(service, "which").size(), 2U);
        QCOMPARE(titlesFound(service, "sunset"), Lines());
        QCOMPARE(titlesFound(service, "\" OR * NEAR"), Lines());

        chat.chat("And at sunset?");
        service.call(rpc::conversationRename, {{"coder", second.id}, "Weather"});
        QCOMPARE(titlesFound(service, "sunset"), Lines{"Weather"});
        QCOMPARE(titlesFound(service, "weather"), Lines{"Weather"});
        CHECK_CONTAINS(service.refusal(rpc::conversationRename, {{"coder", second.id}, " "}), "invalid_input");
    }

    void aWithheldReplyIsNeitherFoundNorExported() {
        TeamFixture team;
        team.setEdge("a", "user", EdgeSetting::None);
        team.then("a", Script::answer("tangerine"));
        team.say("a", "password");
        team.settle();
        QCOMPARE(titlesFound(team.service, "password", "a").size(), 1U);
        QCOMPARE(titlesFound(team.service, "tangerine", "a"), Lines());
        CHECK_LACKS(team.service.call(rpc::conversationExport, {"a"}).markdown, "tangerine");
    }

    void anExportFencesWhatToolsPrinted() {
        ChatFixture chat;
        putFile(chat.project / "a.md", "```\n# Not a heading\n```\n");
        chat.runTool("read", {{"path", "a.md"}});
        const auto markdown = chat.service.call(rpc::conversationExport, {"coder"}).markdown;
        QVERIFY(markdown.starts_with("# go\n\n## You, "));
        CHECK_CONTAINS(markdown, "**Tool read** (done)");
        CHECK_CONTAINS(markdown, "````\n```\n# Not a heading\n```\n````\n\nok\n");
    }

    void aTranscriptIsImportedHoweverItWasSaved() {
        ChatFixture chat;
        const auto file = chat.service.scratch / "pi.JSONL";
        const std::string clean(piTranscript);
        for (const auto& bytes :
             {clean, "\xEF\xBB\xBF" + replaceAll(clean, "\n", "\r\n"), clean + clean.substr(0, 13)}) {
            putFile(file, bytes);
            QCOMPARE(chat.service.call(rpc::conversationImport, {"coder", file}).title, "Keys");
            chat.model.then(Script::answer("ok"));
            chat.chat("Thanks");
            QCOMPARE(conversationIn(chat.model.request(-1)),
                     Lines({"user: Where is the key?", "assistant: Under the mat.", "user: Thanks"}));
            QCOMPARE(fileBytes(file), bytes);
        }
    }

    void whatIsNoTranscriptChangesNothing() {
        ChatFixture chat;
        const auto refusalOf = [&](const std::string& bytes) {
            putFile(chat.service.scratch / "f", bytes);
            return chat.service.refusal(rpc::conversationImport, {"coder", chat.service.scratch / "f"});
        };
        CHECK_CONTAINS(refusalOf(""), "no session header");
        CHECK_CONTAINS(refusalOf(replaceAll(piTranscript, R"("version":3)", R"("version":4)")), "Upgrade Bazilion");
        CHECK_CONTAINS(refusalOf(replaceAll(piTranscript, R"("id":"a",)", "oops")), "Line 2 of");
        CHECK_CONTAINS(refusalOf(std::string(piTranscript) + "{oops},\n"), "is not an entry");
        QCOMPARE(chat.service.call(rpc::conversationList, {"coder"}).items.size(), 1U);
    }
};

BAZILION_TEST(ConversationsTest);
#include "conversations_test.moc"
