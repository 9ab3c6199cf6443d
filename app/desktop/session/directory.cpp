#include "app/desktop/session/directory.h"

#include "app/desktop/session/strings.h"

namespace bazilion {
namespace {

template <class Item>
const Item* itemWith(const std::vector<Item>& items, std::string Item::* member, std::string_view value) {
    const auto found = std::ranges::find(items, value, member);
    return found == items.end() ? nullptr : &*found;
}

} // namespace

Directory::Directory(Connection& connection) : m_connection(connection) {
    connect(&connection, &Connection::synchronise, this, [this] {
        reload();
        checkSandbox();
    });
    connection.on(event::changed, this, [this](const Change& change) {
        load(change.resource);
        if (change.resource == Resource::Settings) {
            checkSandbox();
        }
    });
    connection.on(event::agentUpdated, this, [this](const Agent& updated) { update(updated); });
}

template <class Params, class Item>
void Directory::load(const Method<Params, Items<Item>>& method, std::vector<Item>& items, void (Directory::*signal)()) {
    m_connection.call(method, {}, this, [this, &items, signal](const Result<Items<Item>>& reply) {
        if (reply) {
            items = reply->items;
            emit(this->*signal)();
        } else if (m_connection.isOpen()) {
            m_problem = toQString(reply.error().message);
        }
        emit changed();
    });
}

void Directory::load(Resource resource) {
    switch (resource) {
    case Resource::Settings: load(rpc::configList, m_settings, &Directory::settingsChanged); break;
    case Resource::Providers: load(rpc::providerList, m_providers, &Directory::providersChanged); break;
    case Resource::Profiles: load(rpc::profileList, m_profiles, &Directory::profilesChanged); break;
    case Resource::Teams:
        load(rpc::agentList, m_agents, &Directory::agentsChanged);
        load(rpc::teamList, m_teams, &Directory::teamsChanged);
        break;
    case Resource::Conversations: break;
    }
}

void Directory::reload(std::function<void()> done) {
    m_problem.clear();
    load(rpc::providerPresets, m_presets, &Directory::providersChanged);
    for (const auto resource : {Resource::Settings, Resource::Providers, Resource::Profiles, Resource::Teams}) {
        load(resource);
    }
    // Replies come in order, so this one follows the lists.
    m_connection.call(rpc::serviceStatus, {}, this, [this, done = std::move(done)](const Result<ServiceInfo>& reply) {
        m_loaded = m_loaded || (reply && m_problem.isEmpty());
        if (done) {
            done();
        }
        emit changed();
    });
}

void Directory::checkSandbox() {
    m_readiness.reset();
    emit readinessChanged();
    m_connection.call(rpc::doctor, {}, this, [this, check = ++m_lastCheck](Result<DoctorReport> report) {
        if (check == m_lastCheck) {
            m_readiness = std::move(report);
            emit readinessChanged();
        }
    });
}

void Directory::update(const Agent& updated) {
    if (const auto known = std::ranges::find(m_agents, updated.id, &Agent::id); known != m_agents.end()) {
        *known = updated;
        emit agentsChanged();
        emit changed();
    } else {
        load(Resource::Teams);
    }
}

const Team* Directory::team(std::string_view id) const {
    return itemWith(m_teams, &Team::id, id);
}

const Agent* Directory::agent(std::string_view id) const {
    return itemWith(m_agents, &Agent::id, id);
}

const Profile* Directory::profile(std::string_view id) const {
    return itemWith(m_profiles, &Profile::id, id);
}

const Provider* Directory::provider(std::string_view name) const {
    return itemWith(m_providers, &Provider::name, name);
}

const Setting* Directory::setting(std::string_view key) const {
    return itemWith(m_settings, &Setting::key, key);
}

QStringList Directory::models() const {
    QStringList names;
    for (const auto& each : m_providers) {
        for (const auto& model : each.models) {
            if (each.enabled) {
                names << toQString(each.name + ':' + model.id);
            }
        }
    }
    for (const auto& each : m_agents) {
        names << toQString(each.model);
    }
    for (const auto& each : m_profiles) {
        names << toQString(each.model);
    }
    names.removeDuplicates();
    return names;
}

} // namespace bazilion
