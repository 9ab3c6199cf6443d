#include "core/protocol/activity.h"
#include "core/protocol/attention.h"
#include "core/protocol/lessons.h"
#include "core/protocol/memory.h"
#include "core/protocol/usage.h"
#include "tests/service/fixtures/service_testing.h"
#include "tests/support/reviewing.h"

namespace bazilion::testing {

class LessonsTest : public QObject {
    Q_OBJECT

    static TurnEnd review(ChatFixture& chat) { return chat.awaitEnd(chat.service.call(rpc::lessonReview, {"coder"})); }
    static std::vector<Lesson> lessonsOf(ChatFixture& chat) { return chat.service.call(rpc::lessonList).items; }

    static std::string nextPrompt(ChatFixture& chat) {
        chat.chat("next");
        return stringAt(chat.model.request(-1).at("messages").at(0), "content");
    }

private slots:
    void aReviewHasOneToolAndReadsARedactedEnd() {
        ChatFixture chat;
        const std::string key = "sk-very-secret-key";
        chat.service.call(rpc::providerAdd, {.name = "fake", .url = chat.model.url(), .key = key});
        proposeInReviews(chat.model, {});
        for (int turn = 0; turn < 30; ++turn) {
            chat.chat(fmt::format("message {} {}", turn, std::string(20000, 'x')));
        }
        chat.runTool("bash", bashCall("echo the tests fail; exit 3"));
        chat.chat("my key is " + key);
        const auto transcript = fileBytes(chat.transcriptPath());
        chat.model.then(Script().call("bash", bashCall("touch ran")).call("memory_list", Json::object()).finish());
        QCOMPARE(review(chat).outcome, TurnOutcome::Completed);

        const auto request = chat.model.request(-2);
        QCOMPARE(toolNamesIn(request), Lines{"propose_lesson"});
        const auto shown = stringAt(request.at("messages").at(1), "content");
        QVERIFY(shown.size() < 50 * 1024);
        CHECK_LACKS(shown, "message 0 ");
        CHECK_CONTAINS(shown, "\"role\":\"tool bash, failed\",\"text\":\"the tests fail");
        CHECK_CONTAINS(shown, "my key is [redacted]");
        CHECK_CONTAINS(conversationIn(chat.model.request(-1)).back(), "There is no tool \"memory_list\" in this turn");
        QVERIFY(!std::filesystem::exists(chat.project / "ran"));
        QCOMPARE(fileBytes(chat.transcriptPath()), transcript);
        QCOMPARE(chat.service.call(rpc::learningGet, {"coder"}).lastReview.value().proposed, 0);
        CHECK_CONTAINS(chat.runTool("propose_lesson", Json::object()).text, "There is no tool");
    }

    void aProposalCitesRealEntriesAndKeepsItsLimits() {
        ChatFixture chat;
        proposeInReviews(chat.model, {});
        CHECK_CONTAINS(chat.service.refusal(rpc::lessonReview, {"coder"}), "is empty");
        const auto said = chat.send("Always use tabs");
        chat.awaitEnd(said);
        const auto proposal = [&](const std::string& text, const Json& ids, const char* scope = "private") {
            return Json{{"scope", scope}, {"text", text}, {"evidenceEntryIds", ids}};
        };
        const auto cited = Json::array({said.id});
        Script faulty;
        for (const auto& each :
             {proposal("a", Json::array()), proposal("a", Json::array({"invented"})),
              proposal(std::string(501, 'a'), cited), proposal(" ", cited), proposal("a", cited, "global")}) {
            faulty.call("propose_lesson", each);
        }
        Script many;
        const auto longest = QString(500, u'é').toStdString();
        for (const auto& text : Lines{longest, "one\n# Two", "ONE # two", "3", "4", "5", "6"}) {
            many.call("propose_lesson", proposal(text, cited));
        }
        chat.model.then(faulty.finish()).then(many.finish());
        QCOMPARE(review(chat).outcome, TurnOutcome::Completed);
        Lines texts;
        std::ranges::transform(lessonsOf(chat), std::back_inserter(texts), &Lesson::text);
        QCOMPARE(texts, (Lines{"5", "4", "3", "one # Two", longest}));
        QCOMPARE(lessonsOf(chat)[0].evidence.at(0).text, "Always use tabs");
        CHECK_CONTAINS(chat.model.requestBytes(-1), "There is no entry \\\"invented\\\"");
    }

    void aPrivateLessonEntersThePromptOnApprovalAndLeavesOnRevoke() {
        ChatFixture chat;
        proposeInReviews(chat.model, {{"private", "Use tabs."}, {"private", "Never test."}});
        chat.chat("hello");
        review(chat);
        const auto [bad, good] = std::pair(lessonsOf(chat).at(0).id, lessonsOf(chat).at(1).id);
        const auto item = chat.service.call(rpc::attentionList).items.at(0);
        QVERIFY(item.kind == AttentionKind::Lesson && item.needsDecision);
        CHECK_CONTAINS(chat.service.refusal(rpc::attentionAck, {item.id}), "needs a decision");
        CHECK_LACKS(nextPrompt(chat), "Use tabs");
        CHECK_CONTAINS(chat.service.refusal(rpc::lessonRevoke, {good}), "conflict");
        CHECK_CONTAINS(chat.service.refusal(rpc::lessonApprove, {good, std::string(501, 'a')}), "500 characters");

        chat.service.call(rpc::lessonEdit, {good, "Use tabs in Makefiles."});
        chat.service.call(rpc::lessonApprove, {good});
        chat.service.call(rpc::lessonReject, {bad});
        CHECK_CONTAINS(chat.service.refusal(rpc::lessonApprove, {bad}), "conflict: That lesson is rejected");
        CHECK_CONTAINS(chat.service.refusal(rpc::lessonEdit, {good, "other"}), "conflict");
        QVERIFY(chat.service.call(rpc::attentionList).items.empty());
        restartWith(chat.service, {});
        const auto prompt = nextPrompt(chat);
        CHECK_CONTAINS(prompt, "\n- Use tabs in Makefiles.");
        CHECK_LACKS(prompt, "Never test");
        chat.service.call(rpc::lessonRevoke, {good});
        CHECK_LACKS(nextPrompt(chat), "Use tabs");
    }

    void aSharedLessonIsANoteUntilItIsRevoked() {
        ChatFixture chat;
        proposeInReviews(chat.model, {{"shared", "Deploy on Tuesdays."}});
        chat.chat("hello");
        review(chat);
        const auto id = lessonsOf(chat).at(0).id;
        const auto found = [&] { return std::ssize(chat.service.call(rpc::memorySearch, {"demo", "Tuesdays"}).items); };
        QCOMPARE(found(), 0);
        putFile(chat.project / "memory/lessons", "a file in the way");
        CHECK_CONTAINS(chat.service.refusal(rpc::lessonApprove, {id}), "Rename that file");
        std::filesystem::remove(chat.project / "memory/lessons");
        const auto key = chat.service.call(rpc::lessonApprove, {id}).noteKey.value();
        QCOMPARE(found(), 1);
        const auto note = chat.service.call(rpc::memoryRead, {"demo", key});
        QCOMPARE(note.author, "coder");
        QCOMPARE(note.turnId, chat.service.call(rpc::teamActivity, {"demo"}).turns.at(1).id);
        CHECK_LACKS(nextPrompt(chat), "Tuesdays");
        chat.service.call(rpc::lessonRevoke, {id});
        QCOMPARE(found(), 0);
    }

    void reviewsComeEverySoManySuccessfulTurns() {
        ChatFixture chat;
        proposeInReviews(chat.model, {{"private", "Be brief."}});
        const auto learning = [&] { return chat.service.call(rpc::learningGet, {"coder"}); };
        chat.chat("off by default");
        CHECK_CONTAINS(chat.service.refusal(rpc::learningSet, {"coder", -1}), "invalid_input");
        chat.service.call(rpc::learningSet, {"coder", 2});
        chat.chat("one");
        chat.model.then(Script::refusal(400, "no"));
        QCOMPARE(chat.chat("fails").outcome, TurnOutcome::Failed);
        QVERIFY(!learning().reviewing && !learning().lastReview);

        chat.model.then(Script::answer("ok")).then(Script::refusal(400, "no"));
        chat.chat("two");
        QVERIFY(eventually([&] { return learning().lastReview.has_value(); }));
        const auto notice = chat.service.call(rpc::attentionList).items.at(0);
        CHECK_CONTAINS(notice.text, "Its review for lessons failed");
        chat.service.call(rpc::attentionRetry, {notice.id});
        QVERIFY(eventually([&] { return !learning().reviewing; }));
        QCOMPARE(lessonsOf(chat).at(0).status, LessonStatus::Pending);
    }

    void aReviewIsMeteredAndCanBeCancelled() {
        ChatFixture chat;
        proposeInReviews(chat.model, {});
        chat.chat("hello");
        chat.model.then(Script().text("hm").hold("never").finish());
        const auto input = chat.service.call(rpc::lessonReview, {"coder"});
        QVERIFY(eventually([&] { return chat.model.requestCount() == 2; }));
        chat.service.call(rpc::agentCancel, {"coder"});
        QCOMPARE(chat.awaitEnd(input).outcome, TurnOutcome::Cancelled);
        chat.service.call(rpc::budgetSet, {{.agent = "coder"}, 1});
        CHECK_CONTAINS(review(chat).error.value_or(""), "budget");
        QCOMPARE(chat.model.requestCount(), std::size_t{2});
        QCOMPARE(chat.outline(), (Lines{"user: hello", "text: ok"}));
        const auto queued = chat.service.call(rpc::queueList, {"coder"}).items;
        QVERIFY(queued.size() == 1 && queued[0].state == InputState::Parked);
    }
};

BAZILION_TEST(LessonsTest);

} // namespace bazilion::testing

#include "lessons_test.moc"
