#pragma once

#include "app/desktop/graph/parts.h"
#include "app/desktop/graph/store.h"

namespace bazilion::graph {

/// Check a route: how the authorizer decides between two ends under the draft, and by which edges.
class RoutePanel : public Section {
    Q_OBJECT

public:
    RoutePanel(Model& model, Store& store);

    /// Offers the ends that there are now, and decides again.
    void refresh();

signals:
    /// The draft's edges on a route that the person has just picked.
    void traced(const std::set<bazilion::policy::Ends>& edges);

private:
    void check(bool picked);
    void showDecision(const Result<Decision>& decision);

    Model& m_model;
    Store& m_store;
    Select* m_source;
    Select* m_target;
    QVBoxLayout* m_result;
    /// By the value of their entries.
    std::map<QString, Node> m_ends;
    int m_lastCheck = 0;
};

} // namespace bazilion::graph
