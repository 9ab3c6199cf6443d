#include "core/policy/authorizer.h"
#include "core/policy/edges.h"
#include "tests/support/testing.h"

#include <QTestData>

#include <rapidcheck.h>

using namespace bazilion;
using namespace bazilion::testing;

class AuthorizerTest : public QObject {
    Q_OBJECT

    /// u and o are the user and the outside; a and b are in one Team, and x is in another.
    static policy::Contact contact(char name) {
        if (name == 'u' || name == 'o') {
            return name == 'u' ? policy::Contact::user() : policy::Contact::outside();
        }
        return {{Node::agent({name}), {name}, name == 'x' ? "far" : "near"}};
    }

    static char letter(const Node& node) { return node.id ? node.id->front() : nameOf(node.kind).front(); }

private slots:
    void decides_data() {
        QTest::addColumn<QString>("route");
        QTest::addColumn<QString>("edges");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* route, const char* edges, const char* expected) {
            QTest::addRow("%s with %s", route, edges) << route << edges << expected;
        };
        row("ua", "u>a", "allow allowed");
        row("ua", "a>u", "deny no_allow_edge");
        row("au", "a?u", "approval_required approval_required");
        row("ab", "a>b", "allow allowed");
        row("ab", "b>a a>o o>b", "deny no_allow_edge");
        row("ax", "a>o o>x", "allow allowed");
        row("ax", "a?o o?x", "approval_required approval_required");
        row("ax", "a>x o>x", "deny source_outside_output_denied");
        row("ax", "a?o", "deny target_outside_input_denied");
        row("ax", "o?x", "deny source_outside_output_denied");
        row("ao", "", "deny source_outside_output_denied");
        row("oa", "", "deny target_outside_input_denied");
        row("aa", "a>a", "deny invalid_communication_path");
        row("uo", "u>o", "deny invalid_communication_path");
    }

    void decides() {
        QFETCH(QString, route);
        QFETCH(QString, edges);
        QFETCH(QString, expected);
        const auto decision = policy::authorize(
            contact(route[0].toLatin1()), contact(route[1].toLatin1()), true,
            [&](const std::string&, const Node& source, const Node& target) {
                const auto has = [&](char arrow) {
                    return edges.contains(QString::fromStdString({letter(source), arrow, letter(target)}));
                };
                return policy::EdgeFact{1, has('?')   ? Posture::ApprovalRequired
                                           : has('>') ? std::optional(Posture::Allow)
                                                      : std::nullopt};
            });
        QCOMPARE(fmt::format("{} {}", nameOf(decision.decision), nameOf(decision.reasonCode)), expected.toStdString());
    }

    void withEnforcementOffOnlyTheEndsCount() {
        const auto reason = [](const policy::Contact& source, const policy::Contact& target) {
            return policy::authorize(source, target, false, {}).reasonCode;
        };
        QCOMPARE(reason(contact('a'), contact('x')), ReasonCode::EnforcementDisabled);
        QCOMPARE(reason(contact('a'), contact('a')), ReasonCode::InvalidCommunicationPath);
        QCOMPARE(reason(contact('a'), {contact('b').party, policy::Standing::Archived}), ReasonCode::AgentArchived);
        QCOMPARE(reason({contact('b').party, policy::Standing::Missing}, contact('u')), ReasonCode::AgentNotFound);
    }

    void theChangesBetweenTwoGraphsTurnOneIntoTheOther() {
        QVERIFY(rc::check([] {
            const auto draw = [] {
                policy::EdgeMap edges;
                for (const int pick : *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 32))) {
                    edges[{contact("uoab"[pick % 4]).party.node, contact("uoab"[pick / 4 % 4]).party.node}] =
                        static_cast<Posture>(pick / 16);
                }
                return edges;
            };
            auto before = draw();
            const auto after = draw();
            for (const auto& change : policy::changesBetween(before, after)) {
                RC_ASSERT((change.before != change.after));
                before.erase(change.route);
                if (change.after) {
                    before[change.route] = *change.after;
                }
            }
            RC_ASSERT((before == policy::toMap(policy::toEdges(after))));
        }));
    }
};

BAZILION_TEST(AuthorizerTest);
#include "authorizer_test.moc"
