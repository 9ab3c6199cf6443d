#include "tests/e2e/harness/office.h"
#include "tests/e2e/harness/terminal.h"

namespace bazilion::testing {

class TeamChatTest : public QObject {
    Q_OBJECT

    static std::string pendingApproval(const Office& office) {
        return stringAt(office.awaitItems({"approval", "list", "--status", "pending"}, 1).at(0), "id");
    }

private slots:
    void aHeldMessageExitsWith0AndADeniedOneWith4() {
        const Office office;
        office.setEdge("user", "agent:coder", "approval_required");
        const auto held = office.chat("tangerine");
        CHECK_CONTAINS(held.verdict(), "exit 0: The Team's policy holds the message");
        CHECK_CONTAINS(held.err, pendingApproval(office));
        QCOMPARE(held.out, "");
        const auto queue = office.run({"queue", "list", "coder"}).out;
        CHECK_CONTAINS(queue, pendingApproval(office));
        CHECK_LACKS(queue, "tangerine");
        QCOMPARE(office.json({"agent", "chat", "coder", "--message", "hi"}).at("data").at("state"), "held");
        CHECK_CONTAINS(office.run({"agent", "chat", "coder", "--message", "hi", "--no-wait"}).out, "holds the message");

        office.setEdge("user", "agent:coder", "none");
        const auto denied = office.chat("hi");
        QCOMPARE(denied.code, 4);
        CHECK_CONTAINS(denied.err, "has no edge user → coder");
        QCOMPARE(office.model.requestCount(), 0U);
    }

    void aHeldReplyShowsOnceItIsApproved() {
        Office office;
        office.setEdge("agent:coder", "user", "approval_required");
        office.model.then(Script::answer("tangerine"));
        const auto chat = office.chat("hi");
        QCOMPARE(chat.code, 0);
        QCOMPARE(chat.out, "");
        CHECK_CONTAINS(chat.err, pendingApproval(office));
        CHECK_LACKS(chat.err, "tangerine");
        CHECK_LACKS(office.run({"conversation", "show", "coder"}).out, "tangerine");
        office.json({"approval", "approve", pendingApproval(office), "--yes"});
        QCOMPARE(office.run({"conversation", "show", "coder"}).out, "> hi\ntangerine\n");
    }

    void aHeldTurnThatFailsIsNoDenial() {
        Office office;
        office.setEdge("agent:coder", "user", "approval_required");
        office.model.then(Script::refusal(400, "{}"));
        const auto chat = office.chat("hi");
        QCOMPARE(chat.code, 1);
        CHECK_CONTAINS(chat.err, "answered 400");
        CHECK_CONTAINS(chat.err, "bazilion agent continue");
        QCOMPARE(office.items({"approval", "list"}), Json::array());
    }

    void onlyInspectHasAWithheldReply() {
        Office office;
        office.setEdge("agent:coder", "user", "none");
        office.model.then(Script::calling("bash", {{"command", "echo lemon"}}))
            .then(Script::answer("tangerine\x1b[2J"))
            .then(Script::answer("tangerine"));
        const auto chat = office.chat("hi");
        CHECK_CONTAINS(chat.verdict(), "exit 4: ");
        CHECK_CONTAINS(chat.err, "withheld");
        CHECK_LACKS(chat.out + chat.err, "tangerine");
        CHECK_LACKS(chat.out + chat.err, "lemon");
        const auto events = office.run({"agent", "chat", "coder", "--message", "hi", "--json"});
        QCOMPARE(events.code, 4);
        CHECK_LACKS(events.out, "tangerine");
        const auto audit = office.run({"agent", "inspect", "coder"}).out;
        CHECK_CONTAINS(audit, "\n  lemon\n");
        CHECK_CONTAINS(audit, "tangerine\\x1b[2J");
        CHECK_CONTAINS(office.run({"agent", "inspect", "coder", "--team-work"}).verdict(),
                       "exit 2: error: coder has no team work");
    }

    void theOutcomeOfEachMailShows() {
        Office office;
        // An Agent that can reach nobody is not offered the tool.
        office.json({"agent", "spawn", "--profile", "default", "--team", "demo", "--name", "bob"});
        const auto mailWith = [&](const std::string& posture) {
            office.setEdge("agent:coder", "agent:ada", posture);
            office.model.then(mailing("ada", "tangerine")).then(Script::answer("Done."));
            return office.chat("Tell ada").err;
        };
        const auto denied = mailWith("none");
        CHECK_CONTAINS(denied, "• send_message ada  (denied)");
        CHECK_CONTAINS(denied, "no edge coder → ada");
        const auto held = mailWith("approval_required");
        CHECK_CONTAINS(held, "(held)");
        CHECK_CONTAINS(held, pendingApproval(office));
        CHECK_LACKS(denied + held, "tangerine");
        const auto delivered = mailWith("allow");
        CHECK_CONTAINS(delivered, "(delivered)\n    tangerine\n");
        CHECK_CONTAINS(delivered, "Follow them with: bazilion agent chat demo/coder");
    }

    void aPausedTeamKeepsTheMessageAndSaysSo() {
        Office office;
        office.model.then(Script::answer("Back."));
        QCOMPARE(office.json({"pause", "--team", "demo"}).at("teams"), Json::array({"demo"}));
        CHECK_CONTAINS(office.run({"team", "list"}).out, "paused");
        const auto chat = office.chat("hi");
        CHECK_CONTAINS(chat.verdict(), "exit 1: ");
        CHECK_CONTAINS(chat.err, "bazilion resume --team demo");

        Terminal watching(office.launch({"agent", "chat", "coder"}));
        watching.await("is paused").await(chatPrompt);
        QCOMPARE(office.run({"resume", "--team", "demo"}).out, "Nothing is paused.\n");
        watching.await("> hi").await("Back.");
    }

    void aPauseEndsTheWaitOfAQueuedMessage() {
        Office office;
        office.model.then(Script().text("First").hold("never"));
        Process running(office.launch({"agent", "chat", "coder", "--message", "one"}));
        running.await("First");
        Process queued(office.launch({"agent", "chat", "coder", "--message", "two"}));
        queued.await("is busy");
        office.json({"pause"});
        QCOMPARE(running.finish().code, 1);
        CHECK_CONTAINS(queued.finish().err, "Every Team is paused");
        CHECK_CONTAINS(office.run({"send", "coder", "ada", "hi"}).verdict(), "exit 0: Every Team is paused");

        QCOMPARE(office.json({"queue", "discard", "--team", "demo", "--yes"}).at("count"), 2);
        office.json({"agent", "chat", "coder", "--message", "three", "--no-wait"});
        QCOMPARE(office.json({"pause", "--discard", "--yes"}).at("discarded"), 1);
        QCOMPARE(office.json({"resume"}).at("all"), false);
        QCOMPARE(office.items({"queue", "list", "coder"}), Json::array());
        QCOMPARE(office.model.requestCount(), 1U);
    }

    void approvalsAreDecidedInTheChat() {
        Office office;
        office.setEdge("agent:coder", "user", "approval_required");
        office.model.then(Script::answer("tangerine"));
        Terminal chat(office.launch({"agent", "chat", "coder"}));
        chat.answer(chatPrompt, "hi").await("with /approvals");
        chat.answer(chatPrompt, "/approvals").await("| tangerine").answer("later: ", "");
        chat.answer(chatPrompt, "/approvals").answer("later: ", "y").await("is delivered").await("tangerine");

        office.setEdge("user", "agent:coder", "approval_required");
        chat.answer(chatPrompt, "again").await("holds the message");
        chat.answer(chatPrompt, "/approvals")
            .await("| again")
            .answer("later: ", "d")
            .await("is denied")
            .await("will not be delivered");
        office.setEdge("user", "agent:coder", "none");
        chat.answer(chatPrompt, "once more").await("has no edge");
        QCOMPARE(chat.answer(chatPrompt, "/approvals").await("Nothing").answer(chatPrompt, "/quit").finish(), 0);
        QCOMPARE(office.model.requestCount(), 1U);
    }

    void theChatTellsOfAHandOffThatCannotStart() {
        Office office;
        office.model.then(mailing("ada", "Over to you.")).then(Script::answer("Asked."));
        Terminal chat(office.launch({"agent", "chat", "coder"}));
        chat.answer(chatPrompt, "hi").await("Asked.").await("no-engine.sock").await("bazilion attention retry");
        QCOMPARE(chat.answer(chatPrompt, "/quit").finish(), 0);
    }

    void teamWorkStaysOutOfTheChat() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        Office office;
        office.json({"config", "set", "BAZILION_PROTECTED_SANDBOX", "bubblewrap"});
        office.cast("coder", {Script::answer("Thanks.")});
        office.cast("ada", {Script().text("tangerine").hold("work").finish(), Script::answer("To you.")});
        Terminal chat(office.launch({"agent", "chat", "ada"}));
        chat.await(chatPrompt);
        office.json({"send", "coder", "ada", "lemon"});
        chat.await("in its team work conversation").answer(chatPrompt, "hi").await("ada is busy");
        office.model.release("work");
        QCOMPARE(chat.await("To you.").answer(chatPrompt, "/quit").finish(), 0);
        CHECK_LACKS(chat.screen(), "tangerine");
        CHECK_LACKS(chat.screen(), "lemon");
    }
};

BAZILION_TEST(TeamChatTest);

} // namespace bazilion::testing

#include "team_chat_test.moc"
