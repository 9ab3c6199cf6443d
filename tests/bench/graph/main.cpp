// Times the graph editor's canvas with 100 nodes and 500 edges. A frame is one mouse move with all that follows from
// it: the undo command, routing, painting, and the flush to the window system.

#include "app/desktop/graph/canvas.h"
#include "app/desktop/shell/application.h"
#include "core/base/ids.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QWindow>

#include <random>

namespace bazilion::graph {
namespace {

constexpr int framesPerDrag = 30;
constexpr double frameTargetMs = 16;

/// With five edges for each node.
Snapshot teamOf(std::size_t nodeCount) {
    Snapshot team{.revision = 1};
    std::vector<Node> nodes{Node::user(), Node::outside()};
    while (nodes.size() < nodeCount) {
        team.design.roster.push_back({.id = newUuid(), .agentName = fmt::format("agent-{}", nodes.size())});
        nodes.push_back(Node::agent(team.design.roster.back().id));
    }
    std::mt19937 random(1);
    EdgeMap edges;
    while (edges.size() < 5 * nodeCount) {
        const auto& source = nodes[random() % nodes.size()];
        const auto& target = nodes[random() % nodes.size()];
        if (source != target && (source.isMember() || target.isMember())) {
            edges[{source, target}] = random() % 5 == 0 ? Posture::ApprovalRequired : Posture::Allow;
        }
    }
    team.design.edges = policy::toEdges(edges);
    return team;
}

class PaintCounter : public QObject {
public:
    int paints = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

double timed(const std::function<void()>& step) {
    QElapsedTimer clock;
    clock.start();
    step();
    QCoreApplication::processEvents();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

double timeMouse(Canvas& canvas, QEvent::Type type, const QPointF& point) {
    return timed([&] {
        QMouseEvent event(type, point, canvas.mapToGlobal(point),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, Qt::NoModifier);
        QCoreApplication::sendEvent(&canvas, &event);
    });
}

/// Returns the median.
double report(const std::string& name, std::vector<double> times, std::optional<double> target = {}) {
    std::ranges::sort(times);
    const double median = times[times.size() / 2];
    fmt::print("{:<36}{:>8}{:>10.1f}{:>10.1f}{:>10.1f}{}\n", name, times.size(), median, times[times.size() * 95 / 100],
               times.back(), target ? fmt::format("  < {} {}", *target, median < *target ? "met" : "missed") : "");
    return median;
}

/// Drags ten nodes in turn, each around a circle across its neighbours. Returns the median frame, or nothing when a
/// drag moved nothing or was not painted.
std::optional<double> timeDrags(Model& model, Canvas& canvas, const std::string& view) {
    PaintCounter counter;
    canvas.installEventFilter(&counter);
    std::vector<double> pickUps;
    std::vector<double> frames;
    std::vector<double> drops;
    bool moved = true;
    for (std::size_t tenth = 0; tenth < 10; ++tenth) {
        const auto node = model.members()[((2 * tenth) + 1) * model.members().size() / 20];
        const auto place = model.places().at(node);
        canvas.reveal(boxOf(node, place));
        const auto start = canvas.toView(place);
        timeMouse(canvas, QEvent::MouseButtonPress, start);
        auto point = start + QPointF(8, 0);
        pickUps.push_back(timeMouse(canvas, QEvent::MouseMove, point));
        for (int frame = 1; frame <= framesPerDrag; ++frame) {
            const double angle = 5.0 * frame / framesPerDrag;
            point = start + QPointF(std::sin(angle), 1 - std::cos(angle)) * 100;
            frames.push_back(timeMouse(canvas, QEvent::MouseMove, point));
        }
        drops.push_back(timeMouse(canvas, QEvent::MouseButtonRelease, point));
        moved = moved && model.places().at(node) != place;
        timed([&] { model.undoStack().undo(); });
    }
    const double frame = report("Drag frame, " + view, frames, frameTargetMs);
    report("Picking up, " + view, pickUps);
    report("Dropping, " + view, drops);
    return moved && counter.paints >= std::ssize(frames) ? std::optional(frame) : std::nullopt;
}

int runGraphBench() {
    Model model(NodeKind::Agent);
    Canvas canvas(model, "canvas", true);
    canvas.resize(1100, 760);
    canvas.show();
    for (const QDeadlineTimer limit(30000); !canvas.windowHandle()->isExposed() && !limit.hasExpired();) {
        QCoreApplication::processEvents(QEventLoop::AllEvents, 50);
    }
    fmt::print("{:<36}{:>8}{:>10}{:>10}{:>10}  Target\n", "Graph of 100 nodes, 500 edges (ms)", "Count", "Median",
               "95 %", "Most");
    report("Arranging and first paint", {timed([&] { model.reset(teamOf(100)); })});
    const auto inView = timeDrags(model, canvas, "all in view");
    canvas.zoomBy(1 / canvas.zoom());
    const auto large = timeDrags(model, canvas, "at 100 %");
    timed([&] { model.reset(teamOf(10)); });
    canvas.zoomBy(1 / canvas.zoom());
    const auto usual = timeDrags(model, canvas, "10 nodes at 100 %");
    if (!inView || !large || !usual) {
        fmt::print(stderr, "A drag moved nothing or was not painted, so these times mean nothing.\n");
        return 1;
    }
    const double ratio = *large / *usual;
    fmt::print("A frame among 100 nodes costs {:.2f}× one among 10: ≤ 2× {}\n", ratio, ratio <= 2 ? "met" : "missed");
    return 0;
}

} // namespace
} // namespace bazilion::graph

int main(int argc, char** argv) {
    // The theme would ask the user's session bus for its colour scheme.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    const bazilion::Application application(argc, argv);
    return bazilion::graph::runGraphBench();
}
