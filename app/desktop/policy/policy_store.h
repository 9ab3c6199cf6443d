#pragma once

#include "app/desktop/graph/store.h"
#include "app/desktop/session/session.h"

namespace bazilion::graph {

class PolicyStore : public Store {
    Q_OBJECT

public:
    PolicyStore(Session& session, std::string teamId);

    NodeKind memberKind() const override { return NodeKind::Agent; }
    std::string draftKey() const override { return "policy-" + m_teamId; }
    void read(std::optional<std::int64_t> revision, Then<Snapshot> then) override;
    void readHistory(Then<Items<Revision>> then) override;
    void readChanges(std::int64_t revision, Then<Items<Difference>> then) override;
    void save(const Model& model, Then<Snapshot> then) override;
    void restore(std::int64_t revision, std::int64_t expectedRevision, Then<Snapshot> then) override;
    void storePlaces(const Places& places, Then<Empty> then) override;
    void evaluate(const Model& model, const Ends& route, Then<Decision> then) override;
    bool isEnforced() const override;
    std::vector<std::pair<Node, QString>> strangers() const override;

private:
    std::function<void(Result<Policy>)> asSnapshot(Then<Snapshot> then);

    Session& m_session;
    std::string m_teamId;
};

} // namespace bazilion::graph
