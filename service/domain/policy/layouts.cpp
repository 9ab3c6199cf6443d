#include "service/domain/policy/layouts.h"

namespace bazilion::layouts {

std::string ofTeam(std::string_view slug) {
    return fmt::format("team/{}", slug);
}

std::string ofTemplate(std::string_view id) {
    return fmt::format("template/{}", id);
}

Result<std::vector<NodePosition>> get(Transaction& tx, const std::string& graph, const policy::MemberNames& members) {
    std::vector<NodePosition> positions;
    for (const auto& point : TRY(tx.sql.column("SELECT point FROM positions WHERE graph = ?", graph))) {
        if (auto position = fromJsonText<NodePosition>(point);
            !position.node.isMember() || members.contains(position.node)) {
            positions.push_back(std::move(position));
        }
    }
    return positions;
}

Status put(Transaction& tx, const std::string& graph, std::span<const NodePosition> positions) {
    constexpr double farthest = 1e6;
    for (const auto& position : positions) {
        if (std::abs(position.x) > farthest || std::abs(position.y) > farthest) {
            return fail(ErrorCode::InvalidInput, "A node's position must be within {:.0f} of the origin.", farthest);
        }
        TRY(tx.sql.run("INSERT OR REPLACE INTO positions (graph, kind, node_id, point) VALUES (?, ?, ?, ?)", graph,
                       position.node.kind, position.node.id.value_or(""), toJsonText(position)));
    }
    return {};
}

Status forget(Transaction& tx, const std::string& graph) {
    return tx.sql.run("DELETE FROM positions WHERE graph = ?", graph);
}

} // namespace bazilion::layouts
