#include "tests/app/editor_driver.h"

#include "app/desktop/graph/matrix.h"

#include <QWindow>

#include <qtestkeyboard.h>
#include <qtestmouse.h>

namespace bazilion::testing {

EditorDesktop::EditorDesktop(const std::filesystem::path& home, const QString& route) : Desktop(home, route) {}

graph::Model& EditorDesktop::model() {
    require([this] { return find<graph::Editor>("editor")->model().isLoaded(); }, "the graph does not load");
    // Layouts settle, so that points are where they will stay.
    QCoreApplication::processEvents();
    return find<graph::Editor>("editor")->model();
}

graph::Canvas& EditorDesktop::canvas() {
    return *find<graph::Canvas>("canvas");
}

Node EditorDesktop::node(const QString& name) {
    std::optional<Node> found;
    require(
        [&] {
            const auto& shown = model();
            for (const auto& each : shown.nodes()) {
                found = shown.nameOf(each) == name ? each : found;
            }
            return found.has_value();
        },
        "no node " + name.toStdString());
    return *found;
}

std::vector<std::string> EditorDesktop::draftEdges() {
    const auto& shown = model();
    std::vector<std::string> lines;
    for (const auto& [ends, posture] : shown.edges()) {
        lines.push_back(fmt::format("{}: {}", shown.labelOf(ends).toStdString(), nameOf(posture)));
    }
    std::ranges::sort(lines);
    return lines;
}

QPoint EditorDesktop::fromScene(const QPointF& point) {
    return canvas().mapTo(&window(), canvas().toView(point).toPoint());
}

QPoint EditorDesktop::pointOf(const QString& nodeName) {
    const auto named = node(nodeName);
    return fromScene(model().places().at(named));
}

QPoint EditorDesktop::pointOf(const QString& source, const QString& target) {
    const policy::Ends ends{node(source), node(target)};
    require([&] { return canvas().scene().find(ends) != nullptr; }, "no such edge is drawn");
    const auto* edge = canvas().scene().find(ends);
    return fromScene(edge->badge ? edge->badge->box.center() : graph::pointAlong(edge->line, 0.5));
}

QPoint EditorDesktop::pointOfCell(const QString& source, const QString& target) {
    const policy::Ends ends{node(source), node(target)};
    auto* matrix = find<graph::Matrix>("matrix");
    matrix->scrollTo(matrix->cellOf(ends));
    return matrix->viewport()->mapTo(&window(), matrix->visualRect(matrix->cellOf(ends)).center());
}

QPoint EditorDesktop::pointOfRow(const QString& list, const QString& part, double down) {
    awaitText(list, part.toStdString());
    QCoreApplication::processEvents();
    auto* rows = find<QListWidget>(list);
    auto* item = rows->findItems(part, Qt::MatchContains | Qt::MatchCaseSensitive).front();
    rows->scrollToItem(item);
    const auto box = rows->visualItemRect(item);
    return rows->viewport()->mapTo(&window(), QPoint(box.center().x(), box.top() + qRound(box.height() * down)));
}

QPoint EditorDesktop::middleOf(const QString& widget) {
    const auto* found = find(widget);
    QCoreApplication::processEvents();
    return found->mapTo(&window(), found->rect().center());
}

void EditorDesktop::clickAt(const QPoint& point, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(window().windowHandle(), Qt::LeftButton, modifiers, point);
}

void EditorDesktop::drag(const QPoint& from, const QPoint& to, Qt::KeyboardModifiers modifiers) {
    constexpr int steps = 6;
    auto* handle = window().windowHandle();
    QTest::mousePress(handle, Qt::LeftButton, modifiers, from);
    for (int step = 1; step <= steps; ++step) {
        QTest::mouseMove(handle, from + (to - from) * step / steps);
    }
    QTest::mouseRelease(handle, Qt::LeftButton, modifiers, to);
}

void EditorDesktop::drawEdge(const QString& source, const QString& target, Qt::KeyboardModifiers modifiers) {
    const auto from = node(source);
    const auto to = pointOf(target);
    drag(fromScene(graph::handlesOf(canvas().scene().find(from)->box)[1]), to, modifiers);
}

void EditorDesktop::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window().windowHandle(), key, modifiers);
}

void EditorDesktop::saveDraft() {
    click("review");
    click("sheetAction");
    awaitGone("sheet");
}

} // namespace bazilion::testing
