#include "tests/e2e/harness/office.h"
#include "tests/e2e/harness/terminal.h"

namespace bazilion::testing {

class QuestionPromptTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view choosing = "s = skip [2]: ";

    static void planQuestions(Office& office, int times = 1) {
        const auto choices = Json::array({{{"label", "Postgres"}}, {{"label", "SQLite"}, {"description", "One file"}}});
        for (int count = 0; count < times; ++count) {
            office.model.then(Script::calling(
                "ask_user", {{"prompt", "Which database?\x1b[2J"}, {"choices", choices}, {"recommendedIndex", 1}}));
        }
        office.model.then(Script::answer("Finished."));
    }

    static Launch asking(const Office& office) {
        return office.launch({"agent", "chat", "coder", "--message", "Plan"});
    }

    /// The tool result with which that request ends.
    static std::string toldAt(const Office& office, int request) {
        return toText(office.model.request(request).at("messages").back());
    }

private slots:
    void aChoiceTheRecommendedOneOwnWordsAndSkip() {
        Office office;
        planQuestions(office, 4);
        Terminal chat(office.launch({"agent", "chat", "coder"}));
        chat.answer(chatPrompt, "Plan")
            .await(R"(Which database?\x1b[2J)")
            .await("SQLite (recommended)")
            .await("One file");
        chat.answer(choosing, "7").await("Give a number").answer(choosing, "1").await("Answered: Postgres");
        chat.answer(choosing, "").await("Answered: SQLite");
        chat.answer(choosing, "o")
            .answer("goes back): ", "")
            .answer(choosing, "O")
            .answer("goes back): ", "Plain files");
        chat.answer(choosing, "s").await("The question was skipped.").await("Finished.");
        CHECK_CONTAINS(toldAt(office, 1), "Postgres");
        CHECK_CONTAINS(toldAt(office, 2), "SQLite");
        CHECK_CONTAINS(toldAt(office, 3), "Plain files");
        CHECK_CONTAINS(toldAt(office, 4), "skipped");
        CHECK_LACKS(chat.screen(), "bazilion question answer");
        CHECK_CONTAINS(office.run({"conversation", "show", "coder"}).err, "\\x1b[2J\nAnswered: Plain files\n");
    }

    void anAnswerFromElsewhereTakesThePromptAway() {
        Office office;
        planQuestions(office, 4);
        Terminal chat(asking(office));
        const auto waitingId = [&] {
            chat.await(choosing);
            return stringAt(office.items({"question", "list"}).at(0), "id");
        };
        const auto first = waitingId();
        CHECK_CONTAINS(office.run({"question", "list"}).out, "2  SQLite (recommended)  One file\n");
        CHECK_CONTAINS(office.run({"attention", "list"}).out, "bazilion question answer " + first);
        CHECK_CONTAINS(office.run({"__complete", "question", "answer", ""}).out, first + "\tWhich database?");
        CHECK_CONTAINS(office.run({"question", "answer", first, "--choice", "3"}).verdict(), "exit 2: ");
        QCOMPARE(office.run({"question", "answer", first, "--choice", "postgres"}).out, "Answered: Postgres\n");
        chat.await("no longer waits").await("Answered: Postgres");

        const auto second = waitingId();
        QCOMPARE(office.run({"question", "answer", first, "--choice", "2"}).code, 3);
        QCOMPARE(office.run({"question", "answer", first, "--skip"}).code, 3);
        QCOMPARE(office.json({"question", "answer", second, "--text", "Neither"}).at("state"), "answered");
        QCOMPARE(office.json({"question", "answer", waitingId(), "--skip"}).at("state"), "skipped");
        QCOMPARE(Terminal(office.launch({"question", "answer", waitingId()})).answer(choosing, "2").finish(), 0);
        QCOMPARE(chat.await("Answered: SQLite").await("Finished.").finish(), 0);
        QVERIFY(chat.echoes());
        CHECK_CONTAINS(toldAt(office, 2), "Neither");
    }

    void aChatWhoseOutputIsPipedIsNotAsked() {
        Office office;
        office.model.then(Script::answer("Finished."));
        auto piped = asking(office);
        piped.arguments.insert(piped.arguments.begin(), {"-c", R"("$0" "$@" | cat)", piped.program});
        piped.program = "/bin/sh";
        QCOMPARE(Terminal(piped).await("Finished.").finish(), 0);
        CHECK_LACKS(toText(office.model.request(0)), "ask_user");
    }

    void whatWasTypedAheadIsNoAnswer() {
        Office office;
        office.model.then(Script().text("Wait").hold("typed").call("ls", {}).finish());
        planQuestions(office);
        Terminal chat(asking(office));
        chat.answer("Wait", "2").await("2\r\n");
        office.model.release("typed");
        QCOMPARE(chat.answer(choosing, "1").await("Answered: Postgres").finish(), 0);
    }

    void ctrlCCancelsTheTurn() {
        Office office;
        planQuestions(office);
        QCOMPARE(Terminal(asking(office)).await(choosing).type("\x03").finish(), 1);
        QCOMPARE(office.items({"question", "list"}), Json::array());
        QCOMPARE(office.model.requestCount(), 1U);
    }

    void aHeldQuestionIsAskedOnceItIsApproved() {
        Office office;
        planQuestions(office);
        office.setEdge("agent:coder", "user", "approval_required");
        Terminal chat(asking(office));
        chat.await("holds the question");
        const auto approval = stringAt(office.items({"approval", "list"}).at(0), "id");
        chat.await("bazilion approval approve " + approval);
        CHECK_LACKS(chat.screen(), "Which database?");
        office.json({"approval", "approve", approval, "--yes"});
        QCOMPARE(chat.await("Which database?").answer(choosing, "1").finish(), 0);
        CHECK_CONTAINS(toldAt(office, 1), "Postgres");
    }

    void aHeldAnswerSaysHowToApproveIt() {
        Office office;
        planQuestions(office);
        Terminal chat(asking(office));
        chat.await(choosing);
        office.setEdge("user", "agent:coder", "approval_required");
        chat.type("1\r").await("holds the answer");
        const auto approval = stringAt(office.items({"approval", "list"}).at(0), "id");
        chat.await("bazilion approval approve " + approval);
        office.json({"approval", "approve", approval, "--yes"});
        QCOMPARE(chat.await("Answered: Postgres").finish(), 0);
    }

    void aPipedChatIsNeverAsked() {
        Office office;
        office.model.then(Script::answer("Piped.")).then(Script::answer("Attended."));
        QCOMPARE(office.chat("Plan").code, 0);
        QCOMPARE(Terminal(asking(office)).finish(), 0);
        CHECK_LACKS(toText(office.model.request(0).at("tools")), "ask_user");
        CHECK_CONTAINS(toText(office.model.request(1).at("tools")), "ask_user");
    }
};

BAZILION_TEST(QuestionPromptTest);

} // namespace bazilion::testing

#include "question_test.moc"
