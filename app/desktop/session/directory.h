#pragma once

#include "app/desktop/session/connection.h"
#include "core/protocol/attention.h"
#include "core/protocol/config.h"
#include "core/protocol/doctor.h"
#include "core/protocol/templates.h"

namespace bazilion {

/// What the service lists, kept up to date from its events. Pointers into it last until the next signal.
class Directory : public QObject {
    Q_OBJECT

public:
    explicit Directory(Connection& connection);

    bool isLoaded() const { return m_loaded; }
    /// Why a list could not be read, if so.
    QString problem() const { return m_problems.empty() ? QString() : m_problems.begin()->second; }
    /// Reads every list again, and then calls `done`.
    void reload(std::function<void()> done = {});
    void checkSandbox();
    /// Checks again if the last check did not find it ready. That verdict stays meanwhile.
    void recheckMissingSandbox();

    const std::vector<Team>& teams() const { return m_teams; }
    /// Without the archived ones.
    const std::vector<Agent>& agents() const { return m_agents; }
    const std::vector<Agent>& archivedAgents() const { return m_archivedAgents; }
    /// Without the built-in ones.
    const std::vector<Profile>& profiles() const { return m_profiles; }
    const std::vector<Profile>& builtInProfiles() const { return m_builtInProfiles; }
    const std::vector<TeamTemplate>& teamTemplates() const { return m_teamTemplates; }
    /// Decisions, then notices, newest first.
    const std::vector<AttentionItem>& attention() const { return m_attention; }
    const Pauses& pauses() const { return m_pauses; }
    const std::vector<Provider>& providers() const { return m_providers; }
    const std::vector<ProviderPreset>& presets() const { return m_presets; }
    const std::vector<Setting>& settings() const { return m_settings; }
    /// Nothing while the check of `checkSandbox` runs.
    const std::optional<Result<DoctorReport>>& readiness() const { return m_readiness; }

    const Team* team(std::string_view id) const;
    /// Finds an archived one too.
    const Agent* agent(std::string_view id) const;
    /// Finds a built-in one too.
    const Profile* profile(std::string_view id) const;
    const TeamTemplate* teamTemplate(std::string_view id) const;
    const AttentionItem* attentionItem(std::string_view id) const;
    /// Its slug if there is no such Team.
    QString teamName(std::string_view id) const;
    /// On its own, or with all Teams.
    bool isPaused(std::string_view teamId) const;
    const Provider* provider(std::string_view name) const;
    const Setting* setting(std::string_view key) const;
    /// Nothing until the settings have been read.
    std::optional<bool> isPolicyEnforced() const;
    /// Each `provider:model` that an enabled provider offers, or that an Agent or a template uses.
    QStringList models() const;

signals:
    /// Follows each of the others but `readinessChanged`.
    void changed();
    void teamsChanged();
    void agentsChanged();
    void profilesChanged();
    void teamTemplatesChanged();
    void attentionChanged();
    void pausesChanged();
    void providersChanged();
    void settingsChanged();
    void readinessChanged();

private:
    template <class Params, class Reply>
    void read(const Method<Params, Reply>& method, const std::type_identity_t<Params>& params,
              std::type_identity_t<std::function<void(const Reply&)>> keep, void (Directory::*signal)());
    template <class Params, class Item>
    void load(const Method<Params, Items<Item>>& method, std::vector<Item>& items, void (Directory::*signal)());
    void load(Resource resource);
    void loadAgents();
    void loadProfiles();
    void loadAttention();
    void loadReadiness();
    void update(const Agent& updated);

    Connection& m_connection;
    bool m_loaded = false;
    std::map<std::string_view, QString> m_problems; ///< By the method that reads the list.
    std::vector<Team> m_teams;
    std::vector<Agent> m_agents;
    std::vector<Agent> m_archivedAgents;
    std::vector<Profile> m_profiles;
    std::vector<Profile> m_builtInProfiles;
    std::vector<TeamTemplate> m_teamTemplates;
    std::vector<AttentionItem> m_attention;
    Pauses m_pauses;
    std::vector<Provider> m_providers;
    std::vector<ProviderPreset> m_presets;
    std::vector<Setting> m_settings;
    std::optional<Result<DoctorReport>> m_readiness;
    int m_lastCheck = 0;
};

} // namespace bazilion
