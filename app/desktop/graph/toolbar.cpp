#include "app/desktop/graph/toolbar.h"

#include "app/desktop/graph/canvas.h"
#include "app/desktop/session/strings.h"
#include "app/desktop/theme/theme.h"

namespace bazilion::graph {

Toolbar::Toolbar(Model& model)
    : m_model(model), m_row(makeRow({}, {12, 0, 12, 0}, 2)),
      m_views(makeSegments({{"showGraph", tr("Graph"), "workflow"}, {"showMatrix", tr("Matrix"), "grid-3x3"}})) {
    setLook(this, "header");
    setFixedHeight(Theme::pixels("headerHeight"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(m_row);
    m_row->setSizeConstraint(QLayout::SetNoConstraint);
    m_row->addWidget(m_views);
    m_row->addSpacing(6);
    auto* graph = findChild<QPushButton*>("showGraph");
    auto* matrix = findChild<QPushButton*>("showMatrix");
    graph->setToolTip(graph->text());
    matrix->setToolTip(matrix->text());
    m_undo = addTool("undo", "undo-2", tr("Undo"), tr("Ctrl+Z"));
    m_redo = addTool("redo", "redo-2", tr("Redo"), tr("Ctrl+Shift+Z"));
    m_arrange = addTool("arrange", "wand-sparkles", tr("Arrange"));
    auto* fit = addTool("fit", "maximize", tr("Fit"), "F");
    m_row->addStretch(1);
    auto* zoomOut = addTool("zoomOut", "minus", tr("Zoom out"), "−");
    m_zoom = addTool("zoomLevel", {}, tr("Actual size"), "0");
    m_zoom->setFixedWidth(50);
    auto* zoomIn = addTool("zoomIn", "plus", tr("Zoom in"), "+");
    m_history = addTool("history", "history", tr("History"));
    m_history->setCheckable(true);
    m_canvasTools = {m_arrange, fit, zoomOut, m_zoom, zoomIn};
    m_worded = {{graph, 500}, {matrix, 500}, {m_arrange, 660}, {fit, 660}, {m_history, 570}};

    connect(m_views, &SegmentBar::chosen, this, [this](int index) { emit viewChosen(static_cast<View>(index)); });
    connect(m_history, &QPushButton::clicked, this,
            [this](bool on) { emit viewChosen(on ? View::Past : m_draftView); });
    connect(m_undo, &QPushButton::clicked, &model.undoStack(), &QUndoStack::undo);
    connect(m_redo, &QPushButton::clicked, &model.undoStack(), &QUndoStack::redo);
    connect(m_arrange, &QPushButton::clicked, this, [this] {
        m_model.arrange();
        m_canvas->fit();
    });
    connect(fit, &QPushButton::clicked, this, [this] { m_canvas->fit(); });
    connect(zoomOut, &QPushButton::clicked, this, [this] { m_canvas->zoomBy(0.8); });
    connect(zoomIn, &QPushButton::clicked, this, [this] { m_canvas->zoomBy(1.25); });
    connect(m_zoom, &QPushButton::clicked, this, [this] { m_canvas->zoomBy(1 / m_canvas->zoom()); });
    connect(&model.undoStack(), &QUndoStack::indexChanged, this, &Toolbar::refresh);
    connect(&model, &Model::changed, this, &Toolbar::refresh);
}

QPushButton* Toolbar::addTool(const QString& name, const QString& icon, const QString& text, const QString& keys) {
    auto* button = makeButton(name, {}, "tool", icon);
    button->setAccessibleName(text);
    button->setToolTip(plainToolTip(keys.isEmpty() ? text : tr("%1 (%2)").arg(text, keys)));
    m_row->addWidget(button);
    return button;
}

void Toolbar::showView(View view, Canvas& canvas) {
    if (m_canvas != nullptr) {
        m_canvas->disconnect(this);
    }
    m_canvas = &canvas;
    connect(m_canvas, &Canvas::viewChanged, this, &Toolbar::refresh);
    m_view = view;
    m_draftView = view == View::Past ? m_draftView : view;
    m_views->setCurrent(static_cast<int>(view));
    m_history->setChecked(view == View::Past);
    for (auto* tool : std::as_const(m_canvasTools)) {
        tool->setVisible(view != View::Matrix);
    }
    refresh();
}

void Toolbar::refresh() {
    const bool editing = m_view != View::Past;
    m_undo->setEnabled(editing && m_model.undoStack().canUndo());
    m_redo->setEnabled(editing && m_model.undoStack().canRedo());
    m_arrange->setEnabled(editing);
    m_history->setEnabled(m_model.base().revision > 0);
    m_zoom->setText(tr("%1%").arg(qRound(m_canvas->zoom() * 100)));
}

void Toolbar::resizeEvent(QResizeEvent* /*event*/) {
    for (const auto& [button, least] : m_worded) {
        button->setText(width() >= least ? button->accessibleName() : QString());
    }
}

} // namespace bazilion::graph
