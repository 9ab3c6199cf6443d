#pragma once

#include "app/desktop/graph/parts.h"

namespace bazilion::graph {

/// The top of the inspector: what is selected, and what can be done with it.
class SelectionPanel : public QFrame {
    Q_OBJECT

public:
    explicit SelectionPanel(Model& model);

    /// For what else there is to say about one selected node.
    void addToNode(QWidget* widget);

private:
    void refresh();
    void showEdges();
    void showNodes();
    QString meaningOf(const Ends& ends) const;
    void connectSelected();

    Model& m_model;
    ElidedLabel* m_title;
    QLabel* m_edit;
    QPushButton* m_remove;
    SegmentBar* m_posture;
    QLabel* m_meaning;
    QPushButton* m_reverse;
    QPushButton* m_connectAll;
    Select* m_connectTo;
    QWidget* m_node;
};

} // namespace bazilion::graph
