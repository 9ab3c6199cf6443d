#pragma once

#include "app/desktop/graph/toolbar.h"

namespace bazilion::graph {

/// Under the graph: what the lines mean, and how to make one.
class Legend : public QFrame {
    Q_OBJECT

public:
    explicit Legend(Model& model);
    void showView(View view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Model& m_model;
    View m_view = View::Graph;
};

} // namespace bazilion::graph
