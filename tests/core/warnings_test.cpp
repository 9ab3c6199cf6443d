#include "core/policy/warnings.h"
#include "tests/support/testing.h"

namespace bazilion::testing {

class WarningsTest : public QObject {
    Q_OBJECT

    using Lines = std::vector<std::string>;

    const Node m_user = Node::user();
    const Node m_outside = Node::outside();
    const Node m_lead = Node::agent("lead");
    const Node m_coder = Node::agent("coder");

    static policy::EdgeMap allowing(std::initializer_list<policy::Ends> routes) {
        policy::EdgeMap edges;
        for (const auto& route : routes) {
            edges[route] = Posture::Allow;
        }
        return edges;
    }

    static Lines warned(const policy::EdgeMap& edges, const std::vector<Node>& members) {
        constexpr std::array kinds{"unreachable", "mute", "in", "out"};
        Lines lines;
        for (const auto& warning : policy::warningsOf(edges, members)) {
            lines.push_back(fmt::format("{}: {} {}", kinds.at(static_cast<std::size_t>(warning.kind)),
                                        policy::labelOf(warning.remedy, {}), nameOf(warning.posture)));
        }
        return lines;
    }

private slots:
    void aMemberCannotPassForAFixedEndInALabel() {
        const auto member = Node::agent("1");
        QCOMPARE(policy::labelOf({member, Node::user()}, {{member, "User"}}), "agent:User → user");
    }

    void acceptsAChainWithItsReplies() {
        auto edges = allowing({{m_user, m_lead}, {m_lead, m_user}, {m_coder, m_lead}});
        edges[{m_lead, m_coder}] = Posture::ApprovalRequired;
        QCOMPARE(warned(edges, {m_lead, m_coder}), Lines{});
    }

    void findsAgentsThatOnlyReachEachOther() {
        QCOMPARE(warned(allowing({{m_lead, m_coder}, {m_coder, m_lead}, {m_lead, m_user}}), {m_lead, m_coder}),
                 (Lines{"unreachable: user → lead allow", "unreachable: user → coder allow"}));
    }

    void findsEachMissingReply() {
        QCOMPARE(warned(allowing({{m_user, m_lead}, {m_lead, m_coder}}), {m_lead, m_coder}),
                 (Lines{"mute: lead → user allow", "mute: coder → lead allow"}));
    }

    void wantsApprovalAtTheBoundary() {
        auto edges = allowing({{m_outside, m_lead}, {m_lead, m_outside}});
        const auto warnings = policy::warningsOf(edges, std::array{m_lead});
        QCOMPARE(warnings.size(), 2U);
        QCOMPARE(warnings.front().kind, policy::WarningKind::OpenFromOutside);
        QCOMPARE(warnings.back().kind, policy::WarningKind::OpenToOutside);
        for (const auto& warning : warnings) {
            edges[warning.remedy] = warning.posture;
        }
        QCOMPARE(warned(edges, {m_lead}), Lines{});
    }

    void opensNoHoleToMendAReply() {
        const auto warnings =
            policy::warningsOf({{{m_outside, m_lead}, Posture::ApprovalRequired}}, std::array{m_lead});
        QCOMPARE(warnings.size(), 1U);
        QCOMPARE(warnings.front().posture, Posture::ApprovalRequired);
    }

    void routesNothingThroughAnArchivedAgent() {
        QCOMPARE(warned(allowing({{m_user, m_lead}, {m_lead, m_coder}, {m_lead, m_outside}}), {m_coder}),
                 Lines{"unreachable: user → coder allow"});
    }
};

BAZILION_TEST(WarningsTest);

} // namespace bazilion::testing

#include "warnings_test.moc"
