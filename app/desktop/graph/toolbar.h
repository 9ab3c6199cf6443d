#pragma once

#include "app/desktop/graph/parts.h"

namespace bazilion::graph {

class Canvas;

enum class View { Graph, Matrix, Past };

/// Over the graph. Its buttons lose their words where it is narrow.
class Toolbar : public QFrame {
    Q_OBJECT

public:
    explicit Toolbar(Model& model);

    /// `canvas` is the one that the zoom buttons work on.
    void showView(View view, Canvas& canvas);

signals:
    void viewChosen(bazilion::graph::View view);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QPushButton* addTool(const QString& name, const QString& icon, const QString& text, const QString& keys = {});
    void refresh();

    Model& m_model;
    Canvas* m_canvas = nullptr;
    View m_view = View::Graph;
    View m_draftView = View::Graph;
    QHBoxLayout* m_row;
    SegmentBar* m_views;
    QPushButton* m_undo;
    QPushButton* m_redo;
    QPushButton* m_arrange;
    QPushButton* m_zoom;
    QPushButton* m_history;
    QList<QWidget*> m_canvasTools;
    /// Each with the toolbar's width from which it has words.
    std::vector<std::pair<QPushButton*, int>> m_worded;
};

} // namespace bazilion::graph
