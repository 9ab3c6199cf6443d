#pragma once

#include "app/desktop/graph/scene.h"

#include <QTableView>

namespace bazilion::graph {

class MatrixCells;

/// The draft as a table with a row for each sender and a column for each recipient. Its selection is the model's.
class Matrix : public QTableView {
    Q_OBJECT

public:
    explicit Matrix(Model& graph);

    void setOverlay(const Overlay& overlay);
    QModelIndex cellOf(const Ends& ends) const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void sizeColumns();
    void showSelection();
    void takeSelection();
    /// No edge, allow, approval required, and no edge again.
    void cycle();

    Model& m_graph;
    MatrixCells* m_cells;
    bool m_following = false;
};

} // namespace bazilion::graph
