#include "service/domain/approvals/approvals.h"
#include "service/domain/lifecycle/decisions.h"
#include "service/domain/notices/notices.h"
#include "service/turns/timekeeper.h"
#include "tests/service/fixtures/team_testing.h"

using namespace bazilion;
using namespace bazilion::testing;

class ApprovalsTest : public QObject {
    Q_OBJECT

    struct NextDay : Clock {
        Timestamp now() const override { return systemNow() + approvalLifetime; }
    };

    static std::string holdMail(TeamFixture& team) {
        team.setEdge("a", "b", EdgeSetting::ApprovalRequired);
        return team.mail("a", "b", "held text").approvalId.value();
    }

private slots:
    void twoSimultaneousApprovalsDeliverOnce() {
        TeamFixture team;
        const auto id = holdMail(team);
        QCOMPARE(team.inbox("b"), Lines());
        QCOMPARE(team.agent("a").heldAttempts, 1);
        Client second;
        must(second.open(team.service.home));
        must(second.await(rpc::hello, {.protocolVersion = protocolVersion}));
        Lines outcomes;
        for (auto* client : {&team.service.client, &second}) {
            client->call(rpc::approvalApprove, {id}, this,
                         [&](const Result<Approval>& result) { outcomes.push_back(errorOf(result).substr(0, 8)); });
        }
        QVERIFY(eventually([&] { return outcomes.size() == 2; }));
        std::ranges::sort(outcomes);
        QCOMPARE(outcomes, Lines({"conflict", "succeede"}));
        QCOMPARE(team.inbox("b"), Lines({"a: held text"}));
        QCOMPARE(team.service.call(rpc::approvalGet, {id}).history.size(), 2);
        CHECK_LACKS(team.eventText(), "held text");
    }

    void anApprovedMessageThatFailsRaisesANoticeAndCanCarryOn() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        TeamFixture team(TeamFixture::Wakes::Run);
        team.setEdge("user", "a", EdgeSetting::ApprovalRequired);
        team.then("a", Script::refusal(400, "out of tea"));
        team.service.call(rpc::approvalApprove, {team.say("a", "Make tea.\nWith milk.").approvalId.value()});
        team.settle();
        QCOMPARE(team.attentionKinds(), Lines({"failed_turn"}));

        team.service.call(rpc::attentionRetry, {team.service.call(rpc::attentionList).items.at(0).id});
        team.settle();
        QCOMPARE(team.chat("a").back(), "text: a is done");
        QCOMPARE(team.attentionKinds(), Lines());
        for (const auto& turn : team.service.call(rpc::teamActivity, {"t"}).turns) {
            QCOMPARE(turn.task, "Make tea.…");
        }
    }

    void thatNoticeGoesOnceTheConversationHasGoneOn() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        TeamFixture team(TeamFixture::Wakes::Run);
        team.setEdge("user", "a", EdgeSetting::ApprovalRequired);
        team.then("a", Script::refusal(400, "out of tea"));
        for (const auto& notices : {Lines({"failed_turn"}), Lines()}) {
            team.service.call(rpc::approvalApprove, {team.say("a", "Make tea.").approvalId.value()});
            team.settle();
            QCOMPARE(team.attentionKinds(), notices);
        }
    }

    void heldMailNamesNoTurnUntilItIsRead() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        TeamFixture team(TeamFixture::Wakes::Run);
        const auto id = holdMail(team);
        CHECK_LACKS(toJsonText(team.service.call(rpc::teamActivity, {"t"})), "held text");
        team.service.call(rpc::approvalApprove, {id});
        team.settle();
        QCOMPARE(team.service.call(rpc::teamActivity, {"t"}).turns.at(0).task, "held text");
    }

    void approvingRunsTheAuthorizerAgain() {
        using Spoiler = std::function<void(TeamFixture&)>;
        const std::vector<std::pair<std::string, Spoiler>> spoilers{
            {"has no edge a → b", [](TeamFixture& team) { team.setEdge("a", "b", EdgeSetting::None); }},
            {"b is archived", [](TeamFixture& team) { team.service.call(rpc::agentArchive, {"b"}); }},
            {"has moved", [](TeamFixture& team) {
                 team.service.call(rpc::teamAdd, {"far"});
                 team.service.call(rpc::agentMove, {"a", "far"});
                 team.service.call(rpc::agentMove, {"a", "t"});
             }}};
        for (const auto& [cause, spoil] : spoilers) {
            TeamFixture team;
            const auto id = holdMail(team);
            spoil(team);
            CHECK_CONTAINS(team.service.refusal(rpc::approvalApprove, {id}), cause);
            QCOMPARE(team.service.call(rpc::approvalGet, {id}).status, ApprovalStatus::DeliveryFailed);
            QCOMPARE(team.inbox("b"), Lines());
        }
    }

    void anUnrelatedChangeSpoilsNothingAndReadingNeedsNoSecondApproval() {
        TeamFixture team;
        const auto id = holdMail(team);
        team.setEdge("b", "c", EdgeSetting::None);
        team.service.call(rpc::approvalApprove, {id});
        team.then("b", Script::calling("read_inbox", Json::object()));
        team.say("b", "look");
        team.settle();
        CHECK_CONTAINS(team.heard("b", 1), "held text");
        QVERIFY(team.pending().empty());
    }

    void denyingCancellingAndDeletingDeliverNothing() {
        TeamFixture team;
        const auto denied = holdMail(team);
        QCOMPARE(team.service.call(rpc::approvalDeny, {denied}).status, ApprovalStatus::Denied);
        CHECK_CONTAINS(team.service.refusal(rpc::approvalApprove, {denied}), "its state is denied");
        QCOMPARE(team.service.call(rpc::approvalCancel, {holdMail(team)}).status, ApprovalStatus::Cancelled);
        QCOMPARE(team.inbox("b"), Lines());
        const auto orphaned = holdMail(team);
        team.service.call(rpc::agentDelete, {"b"});
        QCOMPARE(team.service.call(rpc::approvalGet, {orphaned}).history.back().note, "b was deleted.");
        QCOMPARE(team.attentionKinds(), Lines());
    }

    void anApprovedChatMessageStartsAProtectedTurn() {
        NEEDS(hasBubblewrap(), "Bubblewrap");
        TeamFixture team(TeamFixture::Wakes::Run);
        team.setEdge("user", "a", EdgeSetting::ApprovalRequired);
        const auto withdrawn = team.say("a", "never mind");
        const auto held = team.say("a", "held text");
        QCOMPARE(held.state, InputState::Held);
        CHECK_CONTAINS(team.service.refusal(rpc::queueRetry, {held.id}), "waits for approval");
        CHECK_CONTAINS(team.service.refusal(rpc::queueEdit, {held.id, "x"}), "waits for approval");
        team.service.call(rpc::queueRemove, {withdrawn.id});
        team.settle();
        QCOMPARE(team.requestsOf("a").size(), 0);
        CHECK_LACKS(team.eventText(), "held text");
        QCOMPARE(team.pending().size(), 1);
        team.service.call(rpc::approvalApprove, {*held.approvalId});
        team.settle();
        QCOMPARE(team.chat("a"), Lines({"user: held text", "text: a is done"}));
        QCOMPARE(team.service.seen(event::turnStarted).at(0).kind, TurnKind::Protected);
    }

    void editingAQueuedMessageCrossesThePolicyAgain() {
        TeamFixture team;
        team.service.call(rpc::pauseSet);
        team.setEdge("user", "a", EdgeSetting::ApprovalRequired);
        const auto input = team.say("a", "approved");
        team.service.call(rpc::approvalApprove, {*input.approvalId});
        CHECK_CONTAINS(team.service.refusal(rpc::queueEdit, {input.id, "other"}), "approval_required");
        team.setEdge("user", "a", EdgeSetting::None);
        CHECK_CONTAINS(team.service.refusal(rpc::queueEdit, {input.id, "other"}), "no_allow_edge");
        QCOMPARE(team.service.call(rpc::policyBlocks, {"t"}).items.size(), 1);
        QCOMPARE(team.service.call(rpc::queueGet, {input.id}).text, "approved");
    }

    void onlyTheSenderLearnsTheOutcome() {
        TeamFixture team;
        const auto id = holdMail(team);
        team.service.call(rpc::approvalDeny, {id});
        for (const auto* name : {"a", "c"}) {
            team.then(name, Script::calling("approval_status", {{"approval_id", id}}));
            team.say(name, "well?");
        }
        team.settle();
        QCOMPARE(team.heard("a", 1), "tool: denied.");
        CHECK_CONTAINS(team.heard("c", 1), "You have no approval");
    }

    void anApprovalExpiresAfterADay() {
        for (const bool byTheRunner : {false, true}) {
            TeamFixture team;
            const auto id = holdMail(team);
            team.service.stop();
            NextDay clock;
            EventBus events;
            ChangeSignals changes(events);
            const auto database = must(Database::open({team.service.home}, clock, events));
            Timekeeper timekeeper(*database, clock, changes);
            if (byTheRunner) {
                timekeeper.start();
            } else {
                must(database->write([&](Transaction& tx) { return decisions::approve(tx, id); }));
            }
            QVERIFY(eventually([&] {
                return must(database->read([&](Transaction& tx) { return approvals::get(tx, id); })).status ==
                       ApprovalStatus::Expired;
            }));
            QCOMPARE(must(database->read(notices::list)).at(0).kind, AttentionKind::Unanswered);
        }
    }

    void aKillInTheMiddleOfApprovingLeavesAllOfEachOrNone() {
        constexpr std::size_t held = 60;
        TeamFixture team;
        for (std::size_t count = 0; count < held; ++count) {
            holdMail(team);
        }
        // The service works through the requests back to back, so each kill lands in or between two of them.
        for (auto pending = team.pending(); !pending.empty(); pending = team.pending()) {
            const auto answered = std::make_shared<std::size_t>();
            for (const auto& approval : pending) {
                team.service.client.call(rpc::approvalApprove, {approval.id}, this,
                                         [answered](const auto& result) { *answered += result ? 1 : 0; });
            }
            while (*answered == 0 && team.service.client.pump(Milliseconds(1000))) {
            }
            team.service.kill();
            team.service.start();
            const auto delivered = team.service.call(rpc::approvalList, {ApprovalStatus::Delivered}).items.size();
            QVERIFY(delivered >= held - pending.size() + *answered);
            QCOMPARE(team.inbox("b").size(), delivered);
            QCOMPARE(team.pending().size(), held - delivered);
            QCOMPARE(team.agent("b").unreadMail, delivered);
        }
    }
};

BAZILION_TEST(ApprovalsTest);
#include "approvals_test.moc"
