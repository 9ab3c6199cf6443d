#include "app/desktop/policy/policy_store.h"

namespace bazilion::graph {
namespace {

std::string endpointOf(const Node& node) {
    return node.id ? "agent:" + *node.id : node.kind == NodeKind::User ? "user" : "outside";
}

} // namespace

PolicyStore::PolicyStore(Session& session, std::string teamId) : m_session(session), m_teamId(std::move(teamId)) {
    session.connection.on(event::changed, this, [this](const Change& change) {
        // Archiving an Agent changes the Teams.
        if ((change.resource == Resource::Policy && change.id.value_or(m_teamId) == m_teamId) ||
            change.resource == Resource::Teams) {
            emit outdated();
        }
    });
}

std::function<void(Result<Policy>)> PolicyStore::asSnapshot(Then<Snapshot> then) {
    return [this, then = std::move(then)](const Result<Policy>& policy) {
        if (!policy) {
            then(std::unexpected(policy.error()));
            return;
        }
        Snapshot snapshot{policy->revision, {.edges = policy->edges}, toPlaces(policy->positions)};
        for (const auto& member : policy->members) {
            const auto name = member.former ? tr("%1 (left)").arg(toQString(member.name)).toStdString() : member.name;
            snapshot.design.roster.push_back({.id = member.id, .agentName = name});
            if (member.archived) {
                snapshot.archived.insert(Node::agent(member.id));
            }
        }
        then(snapshot);
    };
}

void PolicyStore::read(std::optional<std::int64_t> revision, Then<Snapshot> then) {
    m_session.connection.call(rpc::policyGet, {m_teamId, revision}, this, asSnapshot(std::move(then)));
}

void PolicyStore::readHistory(Then<Items<Revision>> then) {
    m_session.connection.call(rpc::policyHistory, {m_teamId}, this, std::move(then));
}

void PolicyStore::readChanges(std::int64_t revision, Then<Items<Difference>> then) {
    m_session.connection.call(rpc::policyDiff, {m_teamId, revision - 1, revision}, this, std::move(then));
}

void PolicyStore::save(const Model& model, Then<Snapshot> then) {
    m_session.connection.call(rpc::policySave, {m_teamId, model.base().revision, model.design().edges}, this,
                              asSnapshot(std::move(then)));
}

void PolicyStore::restore(std::int64_t revision, std::int64_t expectedRevision, Then<Snapshot> then) {
    m_session.connection.call(rpc::policyRestore, {m_teamId, revision, expectedRevision}, this,
                              asSnapshot(std::move(then)));
}

void PolicyStore::storePlaces(const Places& places, Then<Empty> then) {
    m_session.connection.call(rpc::layoutSet, {.team = m_teamId, .positions = toPositions(places)}, this,
                              std::move(then));
}

void PolicyStore::evaluate(const Model& model, const Ends& route, Then<Decision> then) {
    m_session.connection.call(rpc::policyEvaluate,
                              {m_teamId, endpointOf(route.first), endpointOf(route.second), model.design().edges}, this,
                              std::move(then));
}

bool PolicyStore::isEnforced() const {
    return m_session.directory.isPolicyEnforced().value_or(true);
}

std::vector<std::pair<Node, QString>> PolicyStore::strangers() const {
    std::vector<std::pair<Node, QString>> others;
    for (const auto& agent : m_session.directory.agents()) {
        if (agent.teamId != m_teamId) {
            others.emplace_back(Node::agent(agent.id), toQString(agent.teamId + '/' + agent.name));
        }
    }
    return others;
}

} // namespace bazilion::graph
