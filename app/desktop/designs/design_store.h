#pragma once

#include "app/desktop/graph/store.h"
#include "app/desktop/session/session.h"

namespace bazilion::graph {

/// An id made from a name, which no Team Template has yet.
std::string freeDesignId(const Directory& directory, const QString& name);

class DesignStore : public Store {
    Q_OBJECT

public:
    /// With an empty `id` it starts from nothing, and the first save takes an id from the name.
    DesignStore(Session& session, const std::string& id);

    const std::string& id() const { return m_id; }

    NodeKind memberKind() const override { return NodeKind::Slot; }
    std::string draftKey() const override { return m_draftKey; }
    void read(std::optional<std::int64_t> revision, Then<Snapshot> then) override;
    void readHistory(Then<Items<Revision>> then) override;
    void readChanges(std::int64_t revision, Then<Items<Difference>> then) override;
    void save(const Model& model, Then<Snapshot> then) override;
    void restore(std::int64_t revision, std::int64_t expectedRevision, Then<Snapshot> then) override;
    void storePlaces(const Places& places, Then<Empty> then) override;
    void evaluate(const Model& model, const Ends& route, Then<Decision> then) override;

private:
    std::function<void(Result<TeamTemplate>)> asSnapshot(Then<Snapshot> then);

    Session& m_session;
    std::string m_id;
    std::string m_draftKey;
};

} // namespace bazilion::graph
