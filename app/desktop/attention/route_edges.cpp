#include "app/desktop/attention/route_edges.h"

#include "app/desktop/attention/attention_wording.h"
#include "app/desktop/widgets/status_badge.h"

namespace bazilion {

RouteEdges::RouteEdges(Session& session, const std::vector<ConsultedEdge>& edges) {
    setObjectName("routeEdges");
    const auto holding = std::ranges::find(edges, std::optional(Posture::ApprovalRequired), &ConsultedEdge::posture);
    const auto& teamId = (holding != edges.end() ? *holding : edges.front()).teamId;
    auto* link = makeButton("showInPolicy", tr("Show in policy"), "link");
    connect(link, &QPushButton::clicked, this, [&session, teamId] { session.open(teamRoute(teamId) + "/policy"); });
    auto* title = makeLabel(tr("Edges on this route"), "heading");
    title->setWordWrap(false);
    auto* lines = makeColumn({});
    for (const auto& edge : edges) {
        lines->addWidget(widgetOf(makeLine(session.directory, edge), lines->count() == 0 ? "" : "drawer"));
    }
    setLayout(makeColumn({widgetOf(makeRow({title, nullptr, link})), widgetOf(lines, "card")}, {}, 8));
}

QLayout* RouteEdges::makeLine(const Directory& directory, const ConsultedEdge& edge) {
    const auto end = [&](const Party& party) {
        return makeElided(AttentionWording::nameOf(party, edge.teamId), "strong", 56);
    };
    const bool holds = edge.posture == Posture::ApprovalRequired;
    auto* origin = makeElided(
        tr("%1, revision %2").arg(directory.teamName(edge.teamId), QString::number(edge.revision)), "caption");
    auto* posture = holds ? new StatusBadge(StatusBadge::Tint::Warning, tr("Approval required"), "hand")
                          : new StatusBadge(StatusBadge::Tint::Plain, edge.posture ? tr("Allow") : tr("No edge"));
    return makeRow({end(edge.source), new IconLabel("move-right", holds ? "warning" : "textMuted"), end(edge.target),
                    origin, nullptr, posture},
                   {16, 10, 12, 10}, 10);
}

} // namespace bazilion
