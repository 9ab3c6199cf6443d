#include "tests/e2e/harness/office.h"
#include "tests/e2e/harness/terminal.h"

namespace bazilion::testing {

class MailCommandsTest : public QObject {
    Q_OBJECT

    static std::string hold(const Office& office, const std::string& text) {
        const auto receipt = office.json({"send", "coder", "ada", text});
        return receipt.at("status") == "held" ? stringAt(receipt, "approvalId")
                                              : throw std::runtime_error(toText(receipt));
    }

private slots:
    void deliveredMailIsInTheInbox() {
        const Office office;
        const auto receipt = office.json({"send", "coder", "agent:ada", "-"}, "one\r\ntwo \x1b[2J");
        QCOMPARE(receipt.at("status"), "delivered");
        const auto mail = office.items({"inbox", "list", "ada", "--unread"}).at(0);
        QCOMPARE(mail.at("id"), receipt.at("messageId"));
        QCOMPARE(mail.at("from"), "coder");
        QCOMPARE(mail.at("text"), "one\ntwo \x1b[2J");
        CHECK_CONTAINS(office.run({"inbox", "show", stringAt(mail, "id")}).out, "\none\ntwo \\x1b[2J\n");
        office.json({"send", "ada", "coder", "got it", "--reply-to", stringAt(mail, "id")});
        QCOMPARE(office.items({"inbox", "list", "coder"}).at(0).at("replyTo"), mail.at("id"));
        office.json({"send", "coder", "ada", "more"});
        QCOMPARE(office.items({"inbox", "list", "ada", "--limit", "1"}).size(), 1U);
    }

    void aJsonListHasEachTextWhole() {
        const Office office;
        const std::string text(10'000, 'x');
        office.json({"send", "coder", "ada", text});
        QCOMPARE(office.items({"inbox", "list", "ada"}).at(0).at("text"), text);
        office.setEdge("agent:coder", "agent:ada", "approval_required");
        hold(office, text);
        QCOMPARE(office.items({"approval", "list"}).at(0).at("text"), text);
        office.json({"pause"});
        office.json({"agent", "chat", "coder", "--message", text, "--no-wait"});
        QCOMPARE(office.items({"queue", "list", "coder"}).at(0).at("text"), text);
    }

    void deniedMailExitsWith4AndLeavesOnlyABlockRecord() {
        const Office office;
        office.setEdge("agent:coder", "agent:ada", "none");
        CHECK_CONTAINS(office.run({"send", "coder", "ada", "tangerine"}).verdict(),
                       "exit 4: denied: The policy of \"demo\" has no edge coder → ada");
        const auto scripted = office.run({"send", "coder", "ada", "tangerine", "--json"});
        QCOMPARE(scripted.code, 4);
        QCOMPARE(scripted.json().at("status"), "denied");
        QCOMPARE(office.items({"inbox", "list", "ada"}), Json::array());
        const auto blocks = office.items({"team", "policy", "blocks", "demo"});
        QCOMPARE(blocks.size(), 2U);
        CHECK_LACKS(toText(blocks), "tangerine");
        CHECK_CONTAINS(office.run({"team", "policy", "blocks", "demo"}).out, "no_allow_edge");
        CHECK_CONTAINS(office.run({"team", "activity", "demo"}).out, "coder → ada  denied: no_allow_edge");
        QCOMPARE(office.json({"team", "activity", "demo", "--since", "2999-01-01"}).at("attempts"), Json::array());
    }

    void mailToADeletedAgentListsWhoCanBeReached() {
        const Office office;
        office.json({"agent", "spawn", "--profile", "default", "--team", "demo", "--name", "bob"});
        office.json({"agent", "delete", "bob", "--yes"});
        const auto verdict = office.refusal({"send", "coder", "bob", "hi"});
        CHECK_CONTAINS(verdict, "exit 2: ");
        CHECK_CONTAINS(verdict, "\"bob\"");
        CHECK_CONTAINS(verdict, "ada");
    }

    void approvingShowsAllOfItAndDeliversOnce() {
        const Office office;
        office.setEdge("agent:coder", "agent:ada", "approval_required");
        const auto id = hold(office, "pay \x1b[8mEve\u200b\nsecond line");
        for (const auto& words :
             {Words{"approval", "list"}, Words{"approval", "show", id}, Words{"attention", "list"}}) {
            const auto text = office.run(words).out;
            CHECK_CONTAINS(text, id);
            CHECK_CONTAINS(text, "pay \\x1b[8mEve\\u{200b}");
        }
        QCOMPARE(office.items({"attention", "list"}).at(0).at("kind"), "approval");
        QCOMPARE(Terminal(office.launch({"approval", "approve", id})).answer("[y/N]: ", "n").finish(), 1);
        QCOMPARE(office.items({"inbox", "list", "ada"}), Json::array());

        Terminal approving(office.launch({"approval", "approve", id}));
        QCOMPARE(approving.await("| second line").answer("[y/N]: ", "y").await("is delivered").finish(), 0);
        QCOMPARE(office.run({"approval", "approve", id, "--yes"}).code, 3);
        QCOMPARE(office.items({"inbox", "list", "ada"}).size(), 1U);
    }

    void anApprovalCanEndWithoutDelivery() {
        const Office office;
        office.setEdge("agent:coder", "agent:ada", "approval_required");
        QCOMPARE(office.json({"approval", "deny", hold(office, "one")}).at("status"), "denied");
        QCOMPARE(office.json({"approval", "cancel", hold(office, "two")}).at("status"), "cancelled");
        const auto id = hold(office, "three");
        office.setEdge("agent:coder", "agent:ada", "none");
        QCOMPARE(office.run({"approval", "approve", id, "--yes"}).code, 4);
        QCOMPARE(office.items({"approval", "list", "--status", "delivery_failed"}).at(0).at("id"), id);
        QCOMPARE(office.items({"inbox", "list", "ada"}), Json::array());
        QCOMPARE(office.run({"approval", "show", "nothing"}).code, 2);
    }

    void aWakeThatIsParkedOrFailsKeepsItsMail() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        Office office;
        office.cast("ada", {Script::refusal(400, "{}"), Script::answer("NO_REPLY")});
        office.setEdge("agent:ada", "agent:coder", "none");
        office.json({"send", "coder", "ada", "tangerine"});
        QCOMPARE(office.awaitItems({"attention", "list"}, 1).at(0).at("kind"), "parked");
        CHECK_CONTAINS(office.run({"attention", "list"}).out, "no-engine.sock");
        CHECK_CONTAINS(office.run({"queue", "list", "ada"}).out, "(unread mail)");

        office.json({"config", "set", "BAZILION_PROTECTED_SANDBOX", "bubblewrap"});
        QVERIFY(eventually([&] { return office.model.requestCount() == 1; }));
        office.awaitIdle("ada");
        const auto items = office.items({"attention", "list"});
        const auto failure = std::ranges::find_if(items, [](const Json& each) { return flagAt(each, "canRetry"); });
        QVERIFY(failure != items.end());
        office.json({"attention", "retry", stringAt(*failure, "id")});
        QVERIFY(eventually([&] { return office.model.requestCount() == 2; }));
        CHECK_CONTAINS(office.requestsOf("ada").at(1), "tangerine");
    }

    void aNoticeCanBeAcknowledgedAndADecisionCannot() {
        const Office office;
        office.json({"send", "coder", "ada", "one"});
        const auto notice = stringAt(office.awaitItems({"attention", "list"}, 1).at(0), "id");
        office.setEdge("agent:coder", "agent:ada", "approval_required");
        hold(office, "two");
        office.json({"attention", "ack", notice});
        office.json({"attention", "ack", "--all"});
        const auto left = office.items({"attention", "list"});
        QCOMPARE(left.size(), 1U);
        QVERIFY(office.run({"attention", "ack", stringAt(left.at(0), "id")}).code != 0);
    }

    void anEndlessChainWaitsForThePerson() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        Office office;
        office.json({"config", "set", "BAZILION_PROTECTED_SANDBOX", "bubblewrap"});
        office.json({"config", "set", "BAZILION_AGENT_LOOP_MAX_HOPS", "2"});
        for (const auto& [name, peer] : {std::pair{"ada", "coder"}, std::pair{"coder", "ada"}}) {
            office.cast(name, {mailing(peer, "Yours."), Script::answer("Sent."), mailing(peer, "Yours."),
                               Script::answer("Sent.")});
        }
        // While one is in a turn, the other is woken only once it has ended.
        office.json({"config", "set", "BAZILION_MAX_RUNNING_TURNS", "1"});
        office.json({"send", "coder", "ada", "Yours."});
        const auto item = office.awaitItems({"attention", "list"}, 1).at(0);
        QCOMPARE(item.at("kind"), "chain");
        const auto chain = stringAt(item, "sourceId");
        CHECK_CONTAINS(office.run({"attention", "list"}).out, "bazilion chain extend " + chain);
        QCOMPARE(office.items({"inbox", "list", "ada"}).size(), 1U);

        office.json({"chain", "extend", chain});
        office.awaitItems({"inbox", "list", "coder"}, 2);
        office.awaitItems({"attention", "list"}, 1);
        office.json({"chain", "stop", chain, "--yes"});
        CHECK_LACKS(office.run({"attention", "list"}).out, "bazilion chain");
        QCOMPARE(office.items({"inbox", "list", "ada"}).size(), 2U);
    }
};

BAZILION_TEST(MailCommandsTest);

} // namespace bazilion::testing

#include "mail_test.moc"
