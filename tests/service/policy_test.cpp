#include "core/text/strings.h"
#include "tests/service/fixtures/team_testing.h"

using namespace bazilion;
using namespace bazilion::testing;

class PolicyTest : public QObject {
    Q_OBJECT

private slots:
    void setUpTurnsEnforcementOnAndWithItOffNoEdgeCounts() {
        TeamFixture team;
        QVERIFY(team.setEdge("a", "b", EdgeSetting::None).enforced);
        QCOMPARE(team.evaluate("a", "b").reasonCode, ReasonCode::NoAllowEdge);
        team.service.call(rpc::configSet, {"BAZILION_TEAM_POLICY_ENFORCEMENT", "off"});
        QCOMPARE(team.mail("a", "b", "hi").reasonCode, ReasonCode::EnforcementDisabled);
        CHECK_CONTAINS(toText(toJson(team.service.call(rpc::doctor))), "enforcement is off");
        QCOMPARE(team.evaluate("a", "nobody").reasonCode, ReasonCode::AgentNotFound);
        team.service.call(rpc::agentArchive, {"b"});
        QCOMPARE(team.mail("a", "b", "hi").reasonCode, ReasonCode::AgentArchived);
    }

    void badEditsAreRefusedByNameAndChangeNothing() {
        TeamFixture team;
        const auto before = team.service.call(rpc::policyGet, {"t"});
        const auto a = Node::agent(team.agent("a").id);
        const auto save = [&](std::vector<Edge> edges, std::int64_t revision) {
            return team.service.refusal(rpc::policySave, {"t", revision, std::move(edges)});
        };
        const auto toUser = Edge::between(a, Node::user(), Posture::Allow);
        CHECK_CONTAINS(save({}, 1), "conflict: The policy of \"t\" is at revision 4, not 1");
        CHECK_CONTAINS(save({toUser, toUser}, 4), "a → user is a duplicate");
        CHECK_CONTAINS(save({Edge::between(a, a, Posture::Allow)}, 4), "a → a is a self-edge");
        CHECK_CONTAINS(save({Edge::between(Node::user(), Node::outside(), Posture::Allow)}, 4), "touches no member");
        CHECK_CONTAINS(save({Edge::between(a, Node::agent("ghost"), Posture::Allow)}, 4), "unknown agent \"ghost\"");
        CHECK_CONTAINS(team.service.refusal(rpc::policySetEdge, {"t", "a", "user"}), "Write user, outside, or agent:a");
        CHECK_CONTAINS(team.service.refusal(rpc::policySetEdge, {"t", "agent:z", "user"}), "has no Agent \"z\"");
        QCOMPARE(toJson(team.service.call(rpc::policyGet, {"t"})), toJson(before));
    }

    void everyRevisionCanBeViewedComparedAndRestored() {
        TeamFixture team;
        const auto original = team.edges();
        team.setEdge("a", "b", EdgeSetting::ApprovalRequired);
        QCOMPARE(team.setEdge("a", "b", EdgeSetting::ApprovalRequired).revision, 5);
        const auto differences = team.service.call(rpc::policyDiff, {"t", 4}).items;
        QCOMPARE(toJson(differences),
                 toJson(std::vector<Difference>{{DifferenceSubject::Edge, "a → b", "allow", "approval_required"}}));
        QCOMPARE(team.service.call(rpc::policyRestore, {"t", 4}).revision, 6);
        QCOMPARE(team.edges(), original);

        team.service.call(rpc::agentDelete, {"c"});
        const auto former = team.service.call(rpc::policyGet, {"t", 4}).members.back();
        QVERIFY(former.former && former.name == "c");
        QCOMPARE(team.service.call(rpc::policyRestore, {"t", 5}).edges.size(), 6);
        QCOMPARE(team.service.call(rpc::policyHistory, {"t"}).items.at(1).cause, RevisionCause::Deleted);
        CHECK_CONTAINS(team.service.refusal(rpc::policyGet, {"t", 99}), "has no revision 99");
    }

    void movingANodeMakesNoRevision() {
        TeamFixture team;
        team.service.call(rpc::layoutSet, {.team = "t", .positions = {{Node::user(), 1.5, -2}}});
        const auto policy = team.service.call(rpc::policyGet, {"t"});
        QCOMPARE(policy.revision, 4);
        QCOMPARE(policy.positions.at(0).x, 1.5);
    }

    void anExportComesBackWithItsPostures() {
        TeamFixture team;
        team.setEdge("a", "outside", EdgeSetting::ApprovalRequired);
        const auto exported = team.edges();
        const auto file = team.service.call(rpc::policyExport, {"t"}).text;
        team.setEdge("a", "outside", EdgeSetting::Allow);
        const auto shown = team.service.call(rpc::policyImport, {"t", file});
        QVERIFY(!shown.applied && shown.stale && shown.differences.size() == 1);
        CHECK_CONTAINS(team.service.refusal(rpc::policyImport, {"t", file, true}), "conflict");
        CHECK_CONTAINS(
            team.service.refusal(rpc::policyImport, {"t", replaceAll(file, "approval_required", "maybe"), true, 6}),
            "not \"maybe\"");
        const auto asSaved =
            "\xEF\xBB\xBF" + replaceAll(replaceAll(file, "\n", "\r\n"), "approval_required", "Approval_Required");
        QCOMPARE(team.service.call(rpc::policyImport, {"t", asSaved, true, 6}).revision, 7);
        QCOMPARE(team.edges(), exported);
    }

    void mailAcrossTeamsNeedsBothEdges() {
        TeamFixture team;
        team.service.call(rpc::teamAdd, {"far"});
        team.spawn("x", "far");
        QCOMPARE(team.mail("a", "x", "1").reasonCode, ReasonCode::SourceOutsideOutputDenied);
        team.setEdge("a", "outside", EdgeSetting::ApprovalRequired);
        QCOMPARE(team.mail("a", "x", "2").reasonCode, ReasonCode::TargetOutsideInputDenied);
        team.setEdge("outside", "x", EdgeSetting::ApprovalRequired, "far");
        QCOMPARE(team.mail("a", "far/x", "3").status, MailStatus::Held);
        QCOMPARE(team.pending().size(), 1);
        team.service.call(rpc::approvalApprove, {team.pending().at(0).id});
        QCOMPARE(team.inbox("x"), Lines({"t/a: 3"}));
        QCOMPARE(team.service.call(rpc::policyBlocks, {"far"}).items.size(), 2);
    }

    void aDeniedPayloadIsOnlyInItsSendersTranscript() {
        TeamFixture team;
        team.setEdge("a", "b", EdgeSetting::None);
        team.setEdge("user", "c", EdgeSetting::None);
        CHECK_CONTAINS(team.service.refusal(rpc::chatSend, {"c", "payload-1"}),
                       "denied: The message was denied (no_allow_edge)");
        QCOMPARE(team.mail("a", "b", "payload-2").status, MailStatus::Denied);
        team.then("a", mailing("b", "payload-3"));
        team.say("a", "go");
        team.settle();
        CHECK_CONTAINS(team.heard("a", 1), "denied (no_allow_edge)");
        team.evaluate("a", "b");

        const auto blocks = team.service.call(rpc::policyBlocks, {"t"}).items;
        QCOMPARE(blocks.size(), 3);
        QCOMPARE(blocks.at(0).edges.at(0).revision, 6);
        QCOMPARE(blocks.at(2).origin, AttemptKind::Chat);
        CHECK_LACKS(toText(toJson(team.service.call(rpc::chatHistory, {"a"}))) + team.eventText(), "payload-");
        CHECK_CONTAINS(toText(toJson(team.service.call(rpc::agentInspect, {"a"}))), "payload-3");
        std::filesystem::remove_all(std::filesystem::path(team.agent("a").path) / "sessions");
        CHECK_LACKS(everythingUnder(team.service.home), "payload-");
    }

    void aDraftIsTriedOnTheLastWeeksAttempts() {
        TeamFixture team;
        team.mail("a", "b", "1");
        team.mail("a", "b", "2");
        team.mail("a", "c", "3");
        auto draft = team.service.call(rpc::policyGet, {"t"}).edges;
        std::erase_if(draft, [b = team.agent("b").id](const Edge& edge) { return edge.targetId == b; });
        const auto replay = team.service.call(rpc::policyReplay, {"t", draft});
        QCOMPARE(replay.attempts, 3);
        QCOMPARE(replay.changes.size(), 1);
        QVERIFY(replay.changes[0].count == 2 && replay.changes[0].after == Verdict::Deny);
        QCOMPARE(team.service.call(rpc::policyEvaluate, {"t", "agent:a", "agent:b", draft}).decision, Verdict::Deny);
        const auto activity = team.service.call(rpc::teamActivity, {.team = "t", .limit = 2});
        QVERIFY(activity.hasOlder);
        QCOMPARE(activity.attempts.back().target.name, "c");
    }
};

BAZILION_TEST(PolicyTest);
#include "policy_test.moc"
