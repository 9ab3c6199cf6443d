#pragma once

#include "app/desktop/graph/model.h"

namespace bazilion::graph {

template <class Value>
using Then = std::function<void(const Result<Value>&)>;

/// Where the revisions of one graph are kept. No answer comes after the store is gone.
class Store : public QObject {
    Q_OBJECT

public:
    virtual NodeKind memberKind() const = 0;
    /// Tells this graph's unsaved draft from all others.
    virtual std::string draftKey() const = 0;

    /// By default the present revision.
    virtual void read(std::optional<std::int64_t> revision, Then<Snapshot> then) = 0;
    virtual void readHistory(Then<Items<Revision>> then) = 0;
    /// What that revision changed.
    virtual void readChanges(std::int64_t revision, Then<Items<Difference>> then) = 0;
    /// One call, which is a conflict unless the draft's revision is still the present one.
    virtual void save(const Model& model, Then<Snapshot> then) = 0;
    virtual void restore(std::int64_t revision, std::int64_t expectedRevision, Then<Snapshot> then) = 0;
    virtual void storePlaces(const Places& places, Then<Empty> then) = 0;
    /// The authorizer's decision under the draft.
    virtual void evaluate(const Model& model, const Ends& route, Then<Decision> then) = 0;
    /// False while real messages pass whatever `evaluate` says.
    virtual bool isEnforced() const { return true; }
    /// The ends that a route may have besides the graph's own nodes, with their names.
    virtual std::vector<std::pair<Node, QString>> strangers() const { return {}; }

signals:
    /// What is stored may have changed.
    void outdated();
};

} // namespace bazilion::graph
