#pragma once

#include "app/desktop/session/session.h"
#include "core/protocol/decisions.h"

#include <QWidget>

namespace bazilion {

/// The edges that the authorizer consulted for one crossing, with a link to their policy.
class RouteEdges : public QWidget {
    Q_OBJECT

public:
    /// There is at least one edge.
    RouteEdges(Session& session, const std::vector<ConsultedEdge>& edges);

private:
    static QLayout* makeLine(const Directory& directory, const ConsultedEdge& edge);
};

} // namespace bazilion
