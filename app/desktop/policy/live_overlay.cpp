#include "app/desktop/policy/live_overlay.h"

#include "app/desktop/agents/agent_row.h"
#include "app/desktop/graph/canvas.h"
#include "app/desktop/policy/held_card.h"

namespace bazilion::graph {
namespace {

constexpr std::chrono::hours blockedShownFor{24};

bool lacksEdgeIn(const Attempt& attempt, const std::string& teamId) {
    return std::ranges::any_of(attempt.edges,
                               [&](const ConsultedEdge& edge) { return edge.teamId == teamId && !edge.posture; });
}

} // namespace

LiveOverlay::LiveOverlay(Session& session, Editor& editor, std::string teamId)
    : QObject(&editor), m_session(session), m_editor(editor), m_teamId(std::move(teamId)),
      m_card(new HeldCard(session, m_teamId, editor)), m_decideSection(new QWidget) {
    auto* decide = makeButton("decideSelected", tr("Decide on what it holds"), "", "hand");
    m_decideSection->setLayout(makeRow({decide, nullptr}, {16, 12, 16, 12}));
    editor.addSection(m_decideSection);
    m_decideSection->hide();
    connect(decide, &QPushButton::clicked, this, [this] { m_session.open(approvalRoute(m_selectedApproval)); });
    auto& connection = session.connection;
    connection.on(event::attemptDecided, this, [this](const Attempt& attempt) { follow(attempt); });
    connection.on(event::changed, this, [this](const Change& change) {
        if (change.resource == Resource::Approvals) {
            readHeld();
        }
    });
    connect(&connection, &Connection::synchronise, this, &LiveOverlay::readHeld);
    connect(&connection, &Connection::synchronise, this, &LiveOverlay::readBlocked);
    connect(&connection, &Connection::stateChanged, this, &LiveOverlay::draw);
    connect(&session.directory, &Directory::agentsChanged, this, &LiveOverlay::followAgents);
    connect(&editor.model(), &Model::selectionChanged, this, &LiveOverlay::showCard);
    readHeld();
    readBlocked();
    draw();
}

std::optional<Ends> LiveOverlay::edgeOf(const Party& source, const Party& target) const {
    if (source.teamId != m_teamId && target.teamId != m_teamId) {
        return std::nullopt;
    }
    const auto nodeOf = [this](const Party& party) {
        return party.node.isMember() && party.teamId != m_teamId ? Node::outside() : party.node;
    };
    return Ends{nodeOf(source), nodeOf(target)};
}

void LiveOverlay::readHeld() {
    m_session.connection.call(rpc::approvalList, {.status = ApprovalStatus::Pending, .team = m_teamId}, this,
                              [this](const Result<Items<Approval>>& pending) {
                                  if (!pending) {
                                      return;
                                  }
                                  m_held.clear();
                                  for (const auto& approval : pending->items | std::views::reverse) {
                                      if (const auto ends = edgeOf(approval.source, approval.target)) {
                                          m_held[*ends].push_back(approval);
                                      }
                                  }
                                  draw();
                                  showCard();
                              });
}

void LiveOverlay::readBlocked() {
    m_session.connection.call(rpc::policyBlocks, {m_teamId, 500}, this, [this](const Result<Items<Attempt>>& blocks) {
        if (!blocks) {
            return;
        }
        m_blocked.clear();
        for (const auto& attempt : blocks->items) {
            const auto ends = edgeOf(attempt.source, attempt.target);
            if (ends && lacksEdgeIn(attempt, m_teamId) && attempt.time > systemNow() - blockedShownFor) {
                ++m_blocked[*ends];
            }
        }
        draw();
    });
}

void LiveOverlay::follow(const Attempt& attempt) {
    const auto ends = edgeOf(attempt.source, attempt.target);
    if (!ends) {
        return;
    }
    if (lacksEdgeIn(attempt, m_teamId)) {
        ++m_blocked[*ends];
        draw();
    }
    if (attempt.origin != AttemptKind::MailRead) {
        m_editor.canvas().travel(*ends, attempt.decision);
    }
}

void LiveOverlay::followAgents() {
    const auto isRenamed = [this](const Slot& member) {
        const auto* agent = m_session.directory.agent(member.id);
        return agent != nullptr && agent->name != member.name();
    };
    if (std::ranges::any_of(m_editor.model().base().design.roster, isRenamed)) {
        m_editor.reload();
    }
    draw();
}

void LiveOverlay::draw() {
    Overlay overlay{.blocked = m_blocked};
    for (const auto& [ends, approvals] : m_held) {
        overlay.held[ends] = static_cast<int>(approvals.size());
    }
    for (const auto& agent : m_session.directory.agents()) {
        if (agent.teamId == m_teamId && m_session.connection.isConnected()) {
            overlay.states[Node::agent(agent.id)] = agentRow(agent, true);
        }
    }
    m_editor.setOverlay(overlay);
}

void LiveOverlay::showCard() {
    const auto& [nodes, edges] = m_editor.model().selection();
    const auto held = nodes.empty() && edges.size() == 1 ? m_held.find(*edges.begin()) : m_held.end();
    m_decideSection->setVisible(held != m_held.end() && !m_editor.canvas().isVisible());
    if (held == m_held.end()) {
        m_card->hide();
    } else {
        m_selectedApproval = held->second.front().id;
        m_card->present(held->first, held->second);
    }
}

} // namespace bazilion::graph
