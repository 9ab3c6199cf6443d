#include "app/desktop/graph/layout.h"
#include "app/desktop/graph/merge.h"
#include "app/desktop/graph/scene_painter.h"
#include "tests/support/testing.h"

#include <rapidcheck.h>

namespace bazilion::testing {

class GraphTest : public QObject {
    Q_OBJECT

    static graph::Snapshot teamOf(int size) {
        graph::Snapshot team{.revision = 1, .design = {.name = "Team"}};
        for (int index = 0; index < size; ++index) {
            team.design.roster.push_back({.id = std::to_string(index), .profileId = "coder"});
        }
        return team;
    }

    static graph::Snapshot anyTeam() {
        const int size = *rc::gen::inRange(1, 36);
        auto team = teamOf(size);
        const auto anyNode = [size] {
            const int index = *rc::gen::resize(100, rc::gen::inRange(-2, size));
            return index == -2 ? Node::user() : index == -1 ? Node::outside() : Node::slot(std::to_string(index));
        };
        policy::EdgeMap edges;
        for (int count = *rc::gen::inRange(0, size * 4 + 8); count > 0; --count) {
            const auto one = anyNode();
            const auto other = anyNode();
            if (one != other && (one.isMember() || other.isMember())) {
                edges[{one, other}] = *rc::gen::element(Posture::Allow, Posture::ApprovalRequired);
            }
            if (edges.contains({one, other}) && *rc::gen::arbitrary<bool>()) {
                edges[{other, one}] = Posture::Allow;
            }
        }
        team.design.edges = policy::toEdges(edges);
        return team;
    }

    /// By Qt's geometry, not by that of the router.
    static bool enters(const QPolygonF& line, const QRectF& box) {
        const QPolygonF sides(box);
        for (qsizetype index = 1; index < line.size() && line.boundingRect().adjusted(-1, -1, 1, 1).intersects(box);
             ++index) {
            for (int side = 0; side < 4; ++side) {
                if (QLineF(line[index - 1], line[index]).intersects(QLineF(sides[side], sides[side + 1])) ==
                    QLineF::BoundedIntersection) {
                    return true;
                }
            }
        }
        return !line.isEmpty() && box.contains(line.front());
    }

    static void assertIsReadable(const graph::Scene& scene, const graph::EdgeItem& edge) {
        RC_ASSERT(edge.line.size() >= 2);
        RC_ASSERT(graph::grown(scene.find(edge.ends.first)->box, 1).contains(edge.line.front()));
        RC_ASSERT(graph::grown(scene.find(edge.ends.second)->box, 3).contains(edge.line.back()));
        for (const auto& item : scene.nodes()) {
            const bool isEnd = item.node == edge.ends.first || item.node == edge.ends.second;
            RC_ASSERT(!enters(edge.line, graph::grown(item.box, isEnd ? -1 : 2)));
        }
        if (const auto* opposite = scene.find(policy::Ends{edge.ends.second, edge.ends.first})) {
            for (const double share : {0.1, 0.5, 0.9}) {
                RC_ASSERT(graph::distanceTo(opposite->line, graph::pointAlong(edge.line, share)) >= 8);
            }
        }
    }

private slots:
    void afterArrangeNoEdgeRunsThroughANodeOrItsOpposite() {
        QVERIFY(rc::check([] {
            graph::Model model(NodeKind::Slot);
            model.reset(anyTeam());
            graph::Scene scene;
            model.move({{Node::slot("0"), QPointF(*rc::gen::inRange(-400, 400), *rc::gen::inRange(0, 600))}});
            scene.rebuild(model, {});
            model.arrange();
            scene.rebuild(model, {});
            RC_ASSERT(scene.edges().size() == model.edges().size());
            for (const auto& edge : scene.edges()) {
                assertIsReadable(scene, edge);
            }
            for (const auto& item : scene.nodes()) {
                RC_ASSERT(scene.nodeAt(item.box.center(), 20) == &item);
            }
        }));
    }

    void nodesOfAFileThatShareAPlaceGetTheirOwn() {
        auto team = teamOf(6);
        for (const auto& slot : team.design.roster) {
            team.places[Node::slot(slot.id)] = {};
        }
        graph::Model model(NodeKind::Slot);
        model.reset(team);
        QCOMPARE(model.places().size(), 8U);
        for (const auto& [node, place] : model.places()) {
            for (const auto& [other, otherPlace] : model.places()) {
                QVERIFY(node == other || !graph::boxOf(node, place).intersects(graph::boxOf(other, otherPlace)));
            }
        }
    }

    void longNamesShowWhereTheyDiffer() {
        auto team = teamOf(3);
        team.design.roster[0].agentName = "international-checkout-coder";
        team.design.roster[1].agentName = "international-checkout-reviewer";
        team.design.roster[2].agentName = "lead-of-the-international-checkout";
        graph::Model model(NodeKind::Slot);
        model.reset(team);
        graph::Scene scene;
        scene.rebuild(model, {});
        QCOMPARE(scene.find(Node::slot("0"))->look.title, "…ckout-coder");
        QCOMPARE(scene.find(Node::slot("1"))->look.title, "…ckout-reviewer");
        QCOMPARE(scene.find(Node::slot("2"))->look.title, "lead-of-the-international-checkout");
    }

    void posturesDifferInLineAndBadgeAndEditsAreMarked() {
        const graph::Ends plain{Node::slot("0"), Node::slot("1")};
        const graph::Ends held{Node::slot("1"), Node::slot("0")};
        const graph::Ends added{Node::user(), Node::slot("0")};
        auto team = teamOf(2);
        team.design.edges = policy::toEdges({{plain, Posture::Allow}, {held, Posture::ApprovalRequired}});
        graph::Model model(NodeKind::Slot);
        model.reset(team);
        graph::Scene scene;
        const auto badgeOf = [&](const graph::Ends& ends) {
            scene.rebuild(model, {});
            return scene.find(ends)->badge.value_or(graph::Badge()).text;
        };
        const auto hasGaps = [&](const graph::Ends& ends) {
            auto edge = *scene.find(ends);
            edge.line = QPolygonF({QPointF(0, 10.5), QPointF(200, 10.5)});
            QImage image(200, 20, QImage::Format_ARGB32);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            graph::ScenePainter(painter).edge(edge, graph::Emphasis::Normal);
            return std::ranges::any_of(std::views::iota(20, 150),
                                       [&](int x) { return qAlpha(image.pixel(x, 10)) == 0; });
        };
        QCOMPARE(QStringList({badgeOf(plain), badgeOf(held)}), QStringList({"", "Approval"}));
        QVERIFY(!hasGaps(plain) && hasGaps(held));
        model.setEdges({held, added}, Posture::Allow);
        QCOMPARE(QStringList({badgeOf(held), badgeOf(added)}), QStringList({"Changed", "Added"}));
    }

    void undoBringsASlotBackWithItsEdges() {
        graph::Model model(NodeKind::Slot);
        auto team = teamOf(2);
        team.design.edges = {Edge::between(Node::slot("0"), Node::slot("1"), Posture::ApprovalRequired)};
        model.reset(team);
        model.select({.nodes = {Node::slot("0")}});
        model.removeSelected();
        QVERIFY(model.edges().empty());
        QCOMPARE(model.editOf(Node::slot("0")), graph::Edit::Removed);
        model.undoStack().undo();
        QVERIFY(!model.isDirty());
    }

    void aMergeKeepsBothSidesAndNoEdgeOfAMemberThatIsGone() {
        const auto base = teamOf(3).design;
        auto mine = base;
        mine.roster[0].agentName = "ada";
        mine.roster.push_back({.id = "new", .profileId = "writer"});
        mine.edges = {Edge::between(Node::user(), Node::slot("0"), Posture::ApprovalRequired),
                      Edge::between(Node::user(), Node::slot("2"), Posture::Allow)};
        auto theirs = base;
        theirs.name = "Renamed";
        theirs.roster[0].modelOverride = "fake:m";
        theirs.roster.pop_back();
        theirs.edges = {Edge::between(Node::user(), Node::slot("0"), Posture::Allow),
                        Edge::between(Node::slot("1"), Node::user(), Posture::Allow)};

        const auto result = graph::merged(base, mine, theirs);
        QCOMPARE(result.name, "Renamed");
        QVERIFY((result.roster == std::vector<Slot>{{"0", "coder", "ada", "fake:m"}, base.roster[1], mine.roster[3]}));
        QVERIFY((result.edges == std::vector{mine.edges[0], theirs.edges[1]}));
    }
};

BAZILION_TEST(GraphTest);

} // namespace bazilion::testing

#include "graph_test.moc"
