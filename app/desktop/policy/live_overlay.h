#pragma once

#include "app/desktop/graph/editor.h"
#include "core/protocol/approvals.h"

namespace bazilion::graph {

class HeldCard;

/// Shows on a policy what its Team is doing: the Agents' states, mail on its way, and what is held or was blocked.
/// It works from events alone.
class LiveOverlay : public QObject {
    Q_OBJECT

public:
    LiveOverlay(Session& session, Editor& editor, std::string teamId);

private:
    void readHeld();
    void readBlocked();
    void follow(const Attempt& attempt);
    void followAgents();
    void draw();
    void showCard();
    /// The edge of this Team's graph that a crossing uses. An Agent of another Team is the outside.
    std::optional<Ends> edgeOf(const Party& source, const Party& target) const;

    Session& m_session;
    Editor& m_editor;
    std::string m_teamId;
    /// Oldest first.
    std::map<Ends, std::vector<Approval>> m_held;
    std::map<Ends, int> m_blocked;
    HeldCard* m_card;
    /// In the inspector, for the matrix, where the card is out of sight.
    QWidget* m_decideSection;
    std::string m_selectedApproval;
};

} // namespace bazilion::graph
