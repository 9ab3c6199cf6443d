#include "app/desktop/graph/matrix.h"

#include "app/desktop/graph/parts.h"
#include "app/desktop/graph/scene_painter.h"
#include "app/desktop/graph/short_names.h"
#include "app/desktop/graph/words.h"
#include "app/desktop/session/strings.h"
#include "app/desktop/theme/theme.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace bazilion::graph {

class MatrixCells : public QAbstractTableModel {
public:
    MatrixCells(const Model& shown, QObject* parent) : QAbstractTableModel(parent), graph(shown) {}

    void refresh() {
        if (auto now = graph.nodes(); now != nodes) {
            beginResetModel();
            nodes = std::move(now);
            endResetModel();
        }
        names.clear();
        for (const auto& node : nodes) {
            names << graph.nameOf(node);
        }
    }

    Ends endsOf(const QModelIndex& cell) const { return {nodes.at(cell.row()), nodes.at(cell.column())}; }
    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(nodes.size());
    }
    int columnCount(const QModelIndex& parent) const override { return rowCount(parent); }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        const auto name = names.value(section);
        switch (role) {
        case Qt::DisplayRole: return distinctName(name, names);
        case Qt::AccessibleTextRole: return name;
        case Qt::ToolTipRole: return plainToolTip(name);
        default: return {};
        }
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        if (role != Qt::AccessibleTextRole && role != Qt::ToolTipRole) {
            return {};
        }
        const auto ends = endsOf(cell);
        QStringList parts{graph.labelOf(ends),
                          graph.mayConnect(ends) ? Words::posture(graph.postureOf(ends)) : Matrix::tr("No route"),
                          Words::edit(graph.editOf(ends))};
        parts.removeAll(QString());
        return role == Qt::ToolTipRole ? plainToolTip(parts.join(", ")) : parts.join(", ");
    }

    const Model& graph;
    std::vector<Node> nodes;
    QStringList names;
    Overlay overlay;
};

namespace {

constexpr int narrowColumn = 32;
/// From this width on, a column's name is written across.
constexpr int wideColumn = 64;

class MatrixHeader : public QHeaderView {
public:
    MatrixHeader(Qt::Orientation orientation, QTableView* table) : QHeaderView(orientation, table), m_table(table) {
        setSectionResizeMode(Fixed);
        setSectionsClickable(true);
        setMinimumSectionSize(narrowColumn);
        setDefaultSectionSize(narrowColumn);
    }

    QSize sizeHint() const override { return minimumSize(); }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const bool top = orientation() == Qt::Horizontal;
        const auto current = m_table->currentIndex();
        const bool lit = section == (top ? current.column() : current.row());
        painter->fillRect(rect, Theme::color("surface"));
        painter->setPen(Theme::color("border"));
        painter->drawLine(top ? rect.bottomLeft() : rect.topRight(), rect.bottomRight());
        painter->setPen(Theme::color(lit ? "accent" : "textSecondary"));
        painter->setFont(Theme::uiFont("captionSize", QFont::Medium));
        auto room = top ? rect.adjusted(4, 0, -4, 0) : rect.adjusted(16, 0, -8, 0);
        const bool turned = top && rect.width() < wideColumn;
        if (turned) {
            painter->translate(rect.bottomLeft());
            painter->rotate(-90);
            room = {8, 0, rect.height() - 12, rect.width()};
        }
        const auto name = model()->headerData(section, orientation()).toString();
        painter->drawText(room,
                          Qt::AlignVCenter | Qt::TextSingleLine | (top && !turned ? Qt::AlignHCenter : Qt::AlignLeft),
                          painter->fontMetrics().elidedText(name, Qt::ElideRight, room.width()));
    }

private:
    QTableView* m_table;
};

class MatrixDelegate : public QStyledItemDelegate {
public:
    explicit MatrixDelegate(MatrixCells* cells) : QStyledItemDelegate(cells), m_cells(*cells) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& cell) const override {
        const auto ends = m_cells.endsOf(cell);
        const auto& box = option.rect;
        const bool possible = m_cells.graph.mayConnect(ends);
        const bool selected = possible && option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->fillRect(box, Theme::color(selected ? "surfaceSelected" : possible ? "surface" : "surfaceMuted"));
        painter->setPen(Theme::color("border"));
        painter->drawLine(box.bottomLeft(), box.bottomRight());
        painter->drawLine(box.topRight(), box.bottomRight());
        const QRectF inside = box.adjusted(0, 0, -1, -1);
        if (auto badge = badgeOf(ends)) {
            const int wanted =
                QFontMetrics(Theme::uiFont("captionSize", QFont::Medium)).horizontalAdvance(badge->text) + 31;
            badge->text = wanted + 6 <= box.width() ? badge->text : QString();
            const int width = badge->text.isEmpty() ? 20 : wanted;
            badge->box = QRect(box.left() + (box.width() - width) / 2, box.top() + (box.height() - 21) / 2, width, 20);
            ScenePainter(*painter).badge(*badge);
        }
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(QPen(Theme::color("accent"), 2));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(grown(inside, -1), 3, 3);
        }
        painter->restore();
    }

private:
    std::optional<Badge> badgeOf(const Ends& ends) const {
        const auto posture = m_cells.graph.postureOf(ends);
        const auto edit = m_cells.graph.editOf(ends);
        const auto countIn = [&](const std::map<Ends, int>& counts) {
            return counts.contains(ends) ? counts.at(ends) : 0;
        };
        const bool missing = !posture && edit == Edit::None;
        auto badge = Scene::badgeOf({.posture = posture,
                                     .edit = edit,
                                     .held = countIn(m_cells.overlay.held),
                                     .blocked = missing ? countIn(m_cells.overlay.blocked) : 0});
        if (!badge && posture) {
            return Badge{"check", Words::posture(posture), "textSecondary", "surfaceMuted", "surfaceMuted"};
        }
        return badge;
    }

    const MatrixCells& m_cells;
};

} // namespace

Matrix::Matrix(Model& graph) : m_graph(graph), m_cells(new MatrixCells(graph, this)) {
    setObjectName("matrix");
    setAccessibleName(tr("Matrix"));
    setAccessibleDescription(tr("Rows send and columns receive. A allows, R requires approval, Delete removes, and "
                                "Space goes through the three."));
    setHorizontalHeader(new MatrixHeader(Qt::Horizontal, this));
    setVerticalHeader(new MatrixHeader(Qt::Vertical, this));
    setModel(m_cells);
    setItemDelegate(new MatrixDelegate(m_cells));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    auto* corner = makeWord(tr("From ↓   To →"));
    corner->setParent(this);
    corner->move(16, 10);
    connect(&graph, &Model::changed, this, &Matrix::refresh);
    connect(&graph, &Model::selectionChanged, this, &Matrix::showSelection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &Matrix::takeSelection);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        horizontalHeader()->viewport()->update();
        verticalHeader()->viewport()->update();
    });
    connect(this, &QTableView::doubleClicked, this, &Matrix::cycle);
}

void Matrix::setOverlay(const Overlay& overlay) {
    m_cells->overlay = overlay;
    viewport()->update();
}

QModelIndex Matrix::cellOf(const Ends& ends) const {
    const auto indexOf = [&nodes = m_cells->nodes](const Node& node) {
        return static_cast<int>(std::ranges::find(nodes, node) - nodes.begin());
    };
    return m_cells->index(indexOf(ends.first), indexOf(ends.second));
}

void Matrix::refresh() {
    m_following = true;
    m_cells->refresh();
    m_following = false;
    sizeColumns();
    viewport()->update();
    horizontalHeader()->viewport()->update();
    verticalHeader()->viewport()->update();
}

void Matrix::sizeColumns() {
    const QFontMetrics metrics(Theme::uiFont("captionSize", QFont::Medium));
    int longest = 0;
    for (const auto& name : std::as_const(m_cells->names)) {
        longest = std::max(longest, metrics.horizontalAdvance(name));
    }
    const int names = std::clamp(longest + 26, 108, std::clamp(width() / 4, 108, 200));
    const int share = (width() - names - 12) / std::max(static_cast<int>(m_cells->nodes.size()), 1);
    const int column = std::clamp(share, narrowColumn, 120);
    verticalHeader()->setFixedWidth(names);
    verticalHeader()->setDefaultSectionSize(column >= wideColumn ? 40 : narrowColumn);
    horizontalHeader()->setFixedHeight(column >= wideColumn ? 36 : std::clamp(longest + 16, 48, 110));
    horizontalHeader()->setDefaultSectionSize(column);
    updateGeometries();
}

void Matrix::showSelection() {
    if (m_following || !isVisible()) {
        return;
    }
    m_following = true;
    QItemSelection cells;
    for (const auto& ends : m_graph.selection().edges) {
        cells.select(cellOf(ends), cellOf(ends));
    }
    selectionModel()->setCurrentIndex(cells.isEmpty() ? m_cells->index(0, 1) : QModelIndex(cells.front().topLeft()),
                                      QItemSelectionModel::NoUpdate);
    selectionModel()->select(cells, QItemSelectionModel::ClearAndSelect);
    m_following = false;
}

void Matrix::takeSelection() {
    if (std::exchange(m_following, true)) {
        return;
    }
    Selection selection;
    for (const auto& cell : selectedIndexes()) {
        selection.edges.insert(m_cells->endsOf(cell));
    }
    m_graph.select(std::move(selection));
    m_following = false;
}

void Matrix::cycle() {
    if (currentIndex().isValid()) {
        const auto now = m_graph.postureOf(m_cells->endsOf(currentIndex()));
        m_graph.setEdges(m_graph.selection().edges, !now                    ? Posture::Allow
                                                    : now == Posture::Allow ? std::optional(Posture::ApprovalRequired)
                                                                            : std::nullopt);
    }
}

void Matrix::keyPressEvent(QKeyEvent* event) {
    const int key = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ? 0 : event->key();
    if (!QList<int>{Qt::Key_A, Qt::Key_R, Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Space}.contains(key)) {
        QTableView::keyPressEvent(event);
        return;
    }
    if (!selectionModel()->hasSelection()) {
        selectionModel()->select(currentIndex(), QItemSelectionModel::Select);
    }
    if (key == Qt::Key_Space) {
        cycle();
    } else {
        m_graph.setEdges(m_graph.selection().edges, key == Qt::Key_A   ? Posture::Allow
                                                    : key == Qt::Key_R ? std::optional(Posture::ApprovalRequired)
                                                                       : std::nullopt);
    }
}

void Matrix::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    sizeColumns();
}

void Matrix::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    showSelection();
}

} // namespace bazilion::graph
