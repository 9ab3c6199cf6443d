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
    connect(this, &Directory::settingsChanged, this, [this] { m_connection.rememberBoundary(m_settings); });
    connection.on(event::agentUpdated, this, [this](const Agent& updated) { update(updated); });
}

template <class Params, class Reply>
void Directory::read(const Method<Params, Reply>& method, const std::type_identity_t<Params>& params,
                     std::type_identity_t<std::function<void(const Reply&)>> keep, void (Directory::*signal)()) {
    m_connection.call(method, params, this,
                      [this, keep = std::move(keep), signal, list = method.name](const Result<Reply>& reply) {
                          if (reply) {
                              m_problems.erase(list);
                              keep(*reply);
                              emit(this->*signal)();
                          } else if (m_connection.isOpen()) {
                              m_problems[list] = messageOf(reply.error());
                          }
                          emit changed();
                      });
}

template <class Params, class Item>
void Directory::load(const Method<Params, Items<Item>>& method, std::vector<Item>& items, void (Directory::*signal)()) {
    read(method, {}, [&items](const Items<Item>& reply) { items = reply.items; }, signal);
}

void Directory::load(Resource resource) {
    switch (resource) {
    case Resource::Settings: load(rpc::configList, m_settings, &Directory::settingsChanged); break;
    case Resource::Providers: load(rpc::providerList, m_providers, &Directory::providersChanged); break;
    case Resource::Profiles: loadProfiles(); break;
    case Resource::Teams:
        loadAgents();
        load(rpc::teamList, m_teams, &Directory::teamsChanged);
        break;
    // A Team carries the revision of its policy.
    case Resource::Policy: load(rpc::teamList, m_teams, &Directory::teamsChanged); break;
    case Resource::Templates: load(rpc::templateList, m_teamTemplates, &Directory::teamTemplatesChanged); break;
    case Resource::Attention: loadAttention(); break;
    case Resource::Pauses:
        read(rpc::pauseGet, {}, [this](const Pauses& pauses) { m_pauses = pauses; }, &Directory::pausesChanged);
        break;
    case Resource::Conversations:
    case Resource::Approvals:
    case Resource::Mail:
    case Resource::UserMd:
    case Resource::Memory:
    case Resource::Skills:
    case Resource::HomeFiles:
    case Resource::Triggers:
    case Resource::Results:
    case Resource::Questions:
    case Resource::Usage:
    case Resource::Budgets:
    case Resource::Login:
    case Resource::McpServers:
    case Resource::Telegram:
    case Resource::Tokens:
    case Resource::Checkpoints:
    case Resource::Lessons: break;
    }
}

void Directory::loadAgents() {
    const auto keep = [this](const Items<Agent>& all) {
        m_agents.clear();
        m_archivedAgents.clear();
        for (const auto& each : all.items) {
            (each.status == AgentStatus::Archived ? m_archivedAgents : m_agents).push_back(each);
        }
    };
    read(rpc::agentList, {.all = true}, keep, &Directory::agentsChanged);
}

void Directory::loadProfiles() {
    const auto keep = [this](const Items<Profile>& all) {
        m_profiles.clear();
        m_builtInProfiles.clear();
        for (const auto& each : all.items) {
            (each.builtIn ? m_builtInProfiles : m_profiles).push_back(each);
        }
    };
    read(rpc::profileList, {.builtIn = true}, keep, &Directory::profilesChanged);
}

void Directory::loadAttention() {
    const auto keep = [this](const Items<AttentionItem>& all) {
        const auto isNewlyParked = [this](const AttentionItem& item) {
            return item.kind == AttentionKind::Parked && attentionItem(item.id) == nullptr;
        };
        // No event says that the sandbox has gone, but work is parked for it.
        if (m_loaded && std::ranges::any_of(all.items, isNewlyParked)) {
            loadReadiness();
        }
        m_attention = all.items;
    };
    read(rpc::attentionList, {}, keep, &Directory::attentionChanged);
}

void Directory::reload(std::function<void()> done) {
    m_problems.clear();
    load(rpc::providerPresets, m_presets, &Directory::providersChanged);
    for (const auto resource : {Resource::Settings, Resource::Providers, Resource::Profiles, Resource::Templates,
                                Resource::Pauses, Resource::Teams, Resource::Attention}) {
        load(resource);
    }
    // Replies come in order, so this one follows the lists.
    m_connection.call(rpc::serviceStatus, {}, this, [this, done = std::move(done)](const Result<ServiceInfo>& reply) {
        m_loaded = m_loaded || (reply && m_problems.empty());
        if (done) {
            done();
        }
        emit changed();
    });
}

void Directory::checkSandbox() {
    m_readiness.reset();
    emit readinessChanged();
    loadReadiness();
}

void Directory::recheckMissingSandbox() {
    if (!m_readiness || !m_connection.isConnected()) {
        return;
    }
    if (const auto& report = *m_readiness; !report || !report->protectedWorkReady) {
        loadReadiness();
    }
}

void Directory::loadReadiness() {
    m_connection.call(rpc::doctor, {}, this, [this, check = ++m_lastCheck](Result<DoctorReport> report) {
        if (check == m_lastCheck) {
            m_readiness = std::move(report);
            emit readinessChanged();
        }
    });
}

void Directory::update(const Agent& updated) {
    const auto known = std::ranges::find(m_agents, updated.id, &Agent::id);
    if (known != m_agents.end() && updated.status != AgentStatus::Archived) {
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
    const auto* found = itemWith(m_agents, &Agent::id, id);
    return found != nullptr ? found : itemWith(m_archivedAgents, &Agent::id, id);
}

const Profile* Directory::profile(std::string_view id) const {
    const auto* found = itemWith(m_profiles, &Profile::id, id);
    return found != nullptr ? found : itemWith(m_builtInProfiles, &Profile::id, id);
}

const TeamTemplate* Directory::teamTemplate(std::string_view id) const {
    return itemWith(m_teamTemplates, &TeamTemplate::id, id);
}

const AttentionItem* Directory::attentionItem(std::string_view id) const {
    return itemWith(m_attention, &AttentionItem::id, id);
}

QString Directory::teamName(std::string_view id) const {
    const auto* found = team(id);
    return toQString(found != nullptr ? found->name : id);
}

bool Directory::isPaused(std::string_view teamId) const {
    return m_pauses.all || std::ranges::find(m_pauses.teams, teamId) != m_pauses.teams.end();
}

const Provider* Directory::provider(std::string_view name) const {
    return itemWith(m_providers, &Provider::name, name);
}

std::optional<bool> Directory::isPolicyEnforced() const {
    const auto* enforcement = setting(bazilion::setting::policyEnforcement.key);
    return enforcement != nullptr ? std::optional(enforcement->value == "on") : std::nullopt;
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
