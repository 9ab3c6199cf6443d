#include "app/desktop/designs/design_store.h"

#include "core/policy/authorizer.h"

namespace bazilion::graph {

std::string freeDesignId(const Directory& directory, const QString& name) {
    const auto stem = slugFrom(name.left(40).toStdString(), "team");
    auto id = stem;
    for (int number = 2; directory.teamTemplate(id) != nullptr; ++number) {
        id = fmt::format("{}-{}", stem, number);
    }
    return id;
}

DesignStore::DesignStore(Session& session, const std::string& id)
    : m_session(session), m_id(id), m_draftKey("template-" + id) {
    session.connection.on(event::changed, this, [this](const Change& change) {
        if (change.resource == Resource::Templates && change.id.value_or(m_id) == m_id) {
            emit outdated();
        }
    });
}

std::function<void(Result<TeamTemplate>)> DesignStore::asSnapshot(Then<Snapshot> then) {
    return [this, then = std::move(then)](const Result<TeamTemplate>& stored) {
        if (!stored) {
            then(std::unexpected(stored.error()));
            return;
        }
        m_id = stored->id;
        then(Snapshot{stored->revision, stored->design, toPlaces(stored->positions)});
    };
}

void DesignStore::read(std::optional<std::int64_t> revision, Then<Snapshot> then) {
    if (m_id.empty()) {
        then(Snapshot{});
    } else {
        m_session.connection.call(rpc::templateGet, {m_id, revision}, this, asSnapshot(std::move(then)));
    }
}

void DesignStore::readHistory(Then<Items<Revision>> then) {
    m_session.connection.call(rpc::templateHistory, {m_id}, this, std::move(then));
}

void DesignStore::readChanges(std::int64_t revision, Then<Items<Difference>> then) {
    m_session.connection.call(rpc::templateDiff, {m_id, revision - 1, revision}, this, std::move(then));
}

void DesignStore::save(const Model& model, Then<Snapshot> then) {
    const auto name = toQString(model.design().name);
    if (!unlessBlank(name)) {
        then(fail(ErrorCode::InvalidInput, "{}", tr("Give the Team Template a name.").toStdString()));
        return;
    }
    auto places = model.places();
    std::erase_if(places, [&](const auto& place) { return place.first.id && model.slotOf(place.first) == nullptr; });
    m_session.connection.call(rpc::templateSave,
                              {m_id.empty() ? freeDesignId(m_session.directory, name) : m_id, model.base().revision,
                               model.design(), toPositions(places)},
                              this, asSnapshot(std::move(then)));
}

void DesignStore::restore(std::int64_t revision, std::int64_t expectedRevision, Then<Snapshot> then) {
    m_session.connection.call(rpc::templateRestore, {m_id, revision, expectedRevision}, this,
                              asSnapshot(std::move(then)));
}

void DesignStore::storePlaces(const Places& places, Then<Empty> then) {
    if (m_id.empty()) {
        then(Empty{});
    } else {
        m_session.connection.call(rpc::layoutSet, {.teamTemplate = m_id, .positions = toPositions(places)}, this,
                                  std::move(then));
    }
}

void DesignStore::evaluate(const Model& model, const Ends& route, Then<Decision> then) {
    const auto contactOf = [&](const Node& node) {
        if (node.isMember()) {
            return policy::Contact{{node, model.nameOf(node).toStdString(), m_id}};
        }
        return node.kind == NodeKind::User ? policy::Contact::user() : policy::Contact::outside();
    };
    then(policy::authorize(contactOf(route.first), contactOf(route.second), true,
                           [&](const std::string& /*team*/, const Node& source, const Node& target) {
                               return policy::EdgeFact{model.base().revision, model.postureOf({source, target})};
                           }));
}

} // namespace bazilion::graph
