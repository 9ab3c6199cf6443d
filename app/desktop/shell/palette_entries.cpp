#include "app/desktop/shell/palette_entries.h"

#include "app/desktop/agents/agent_row.h"
#include "app/desktop/session/template_names.h"
#include "app/desktop/settings/general_page.h"
#include "app/desktop/tray/wording.h"
#include "core/protocol/chat.h"
#include "core/protocol/conversations.h"

namespace bazilion {
namespace {

/// Opens the Team's members with that action begun on this one.
QString memberRoute(const Agent& agent, const QString& action) {
    return teamRoute(agent.teamId) + "/members/" + action + ':' + toQString(agent.id);
}

class PaletteCatalogue {
    Q_DECLARE_TR_FUNCTIONS(PaletteCatalogue)

public:
    explicit PaletteCatalogue(Session& session) : m_session(session), m_directory(session.directory) {}

    std::vector<PaletteEntry> collect(const QString& route) {
        const auto isAt = [&](const QString& place) { return (route + '/').startsWith(place + '/'); };
        auto agents = m_directory.agents();
        auto teams = m_directory.teams();
        addPlaces();
        addPages();
        std::ranges::stable_partition(agents, [&](const Agent& agent) { return isAt(agentRoute(agent.id)); });
        std::ranges::stable_partition(teams, [&](const Team& team) {
            return isAt(teamRoute(team.id)) ||
                   (!agents.empty() && isAt(agentRoute(agents.front().id)) && agents.front().teamId == team.id);
        });
        for (const auto& team : teams) {
            addTeam(team);
        }
        for (const auto& agent : agents) {
            addAgent(agent);
        }
        addTemplates();
        addSettings();
        m_entries.push_back({{"quit", "x", tr("Quit"), tr("The service keeps running")},
                             [session = &m_session](Notice&, const auto& done) {
                                 done();
                                 emit session->quitRequested();
                             }});
        return std::move(m_entries);
    }

private:
    void page(const Row& row, const QString& synonyms = {}) { m_entries.push_back({row, {}, synonyms}); }

    /// `route` opens after it has succeeded.
    template <class Params, class Reply>
    void action(const Row& row, const Method<Params, Reply>& method, const std::type_identity_t<Params>& params,
                const QString& route = {}) {
        const auto run = [session = &m_session, &method, params, route](Notice& notice, const auto& done) {
            notice.request(session->connection, method, params, tr("Waiting for the service…"), [=](const Reply&) {
                done();
                if (!route.isEmpty()) {
                    session->open(route);
                }
            });
        };
        m_entries.push_back({row, run});
    }

    void addPlaces() {
        const auto count = m_directory.attention().size();
        page({"/attention", "inbox", tr("Attention"), {}, count > 0 ? QString::number(count) : QString(), "warning"},
             tr("approvals decisions"));
        for (const auto& agent : m_directory.agents()) {
            auto row = agentRow(agent, m_session.connection.isConnected());
            row.note = toQString(agent.teamId);
            page(row, tr("chat"));
        }
        for (const auto& agent : m_directory.archivedAgents()) {
            const auto name = toQString(agent.teamId + '/' + agent.name);
            page({agentRoute(agent.id), "archive", toQString(agent.name), toQString(agent.teamId), tr("Archived")});
            action({"unarchive" + agentRoute(agent.id), "archive", tr("Unarchive"), name}, rpc::agentUnarchive,
                   {agent.id});
            page({memberRoute(agent, "delete"), "trash-2", tr("Delete…"), name});
        }
        for (const auto& team : m_directory.teams()) {
            page({teamRoute(team.id) + "/", "users", toQString(team.name), tr("Team")}, toQString(team.id));
        }
        for (const auto& item : m_directory.attention()) {
            page({AttentionWording::routeOf(item), AttentionWording::entryOf(item, m_directory).icon, itemTitle(item),
                  tr("Attention")});
        }
    }

    void addPages() {
        page({"/new/agent", "plus", tr("New Agent")}, tr("spawn"));
        page({"/new/team", "plus", tr("New Team")});
        page({"/templates/teams", "workflow", tr("Team Templates")});
        page({"/templates/agents", "layout-template", tr("Agent templates")}, tr("profiles"));
        page({"/templates/skills", "puzzle", tr("Skills"), tr("Library")}, tr("import"));
        const auto& pauses = m_directory.pauses();
        if (!pauses.all) {
            action({"pause", "pause", tr("Pause all Teams")}, rpc::pauseSet, {});
        }
        if (pauses.all || !pauses.teams.empty()) {
            action({"resume", "play", tr("Resume all Teams")}, rpc::pauseLift, {});
        }
    }

    void addTeam(const Team& team) {
        const auto route = teamRoute(team.id);
        const auto name = toQString(team.name);
        const auto slug = toQString(team.id);
        page({route + "/activity", "activity", tr("Activity"), name}, slug);
        page({route + "/policy", "route", tr("Policy"), name}, slug);
        page({route + "/members", "users", tr("Members"), name}, slug);
        page({route + "/context", "user", tr("Context"), name}, slug + " USER.md");
        page({route + "/memory", "book-open", tr("Memory"), name}, slug + ' ' + tr("notes"));
        page({route + "/results", "package", tr("Results"), name}, slug + ' ' + tr("delivered files downloads"));
        page({route + "/usage", "chart-column", tr("Usage"), name}, slug + ' ' + tr("cost tokens budget"));
        page({route + "/sandbox", "shield", tr("Sandbox"), name}, slug);
        page({"/new/template/" + slug, "save", tr("Save as a Team Template"), name}, slug);
        if (!m_directory.isPaused(team.id)) {
            action({"pause" + route, "pause", tr("Pause"), name}, rpc::pauseSet, {team.id});
        } else if (!m_directory.pauses().all) {
            action({"resume" + route, "play", tr("Resume"), name}, rpc::pauseLift, {team.id});
        }
        if (m_directory.isPaused(team.id)) {
            page({route + "/members/discard", "trash-2", tr("Discard what waits…"), name}, slug);
        }
        page({route + "/members/remove", "trash-2", tr("Delete Team…"), name}, slug);
    }

    void addAgent(const Agent& agent) {
        const auto route = agentRoute(agent.id);
        const auto name = toQString(agent.teamId + '/' + agent.name);
        if (agent.status == AgentStatus::Running || agent.status == AgentStatus::Waiting) {
            action({"stop" + route, "circle-stop", tr("Stop"), name}, rpc::agentCancel, {agent.id});
        } else if (agent.canContinue) {
            action({"continue" + route, "play", tr("Continue"), name}, rpc::chatContinue, {agent.id}, route);
        }
        action({"new" + route, "plus", tr("New conversation"), name}, rpc::conversationNew, {agent.id}, route);
        action({"compact" + route, "fold-vertical", tr("Compact the conversation"), name}, rpc::agentCompact,
               {agent.id}, route);
        page({route + "/conversations", "history", tr("Conversations"), name}, tr("search rename export import"));
        page({route + "/inbox", "mail", tr("Inbox"), name}, tr("mail"));
        page({route + "/triggers", "calendar-clock", tr("Triggers"), name}, tr("schedule cron"));
        page({route + "/triggers/+", "plus", tr("New trigger"), name}, tr("schedule cron"));
        page({route + "/learning", "lightbulb", tr("Learning"), name}, tr("lessons review"));
        page({route + "/changes", "file-diff", tr("Changes"), name}, tr("undo diff checkpoints"));
        page({route + "/home", "file-text", tr("Home files"), name}, tr("notes identity"));
        page({route + "/skills", "puzzle", tr("Skills"), name});
        page({route + "/inspect", "eye", tr("Inspect"), name}, tr("transcript"));
        page({route + "/tools", "wrench", tr("Tools"), name});
        page({route + "/settings", "settings", tr("Settings"), name});
        action({"archive" + route, "archive", tr("Archive"), name}, rpc::agentArchive, {agent.id});
        page({memberRoute(agent, "move"), "move-right", tr("Move to another Team…"), name});
        page({memberRoute(agent, "delete"), "trash-2", tr("Delete…"), name});
    }

    void addTemplates() {
        page({designRoute("+"), "plus", tr("New Team Template")});
        page({"/templates/agents/+", "plus", tr("New Agent template")});
        for (const auto& each : m_directory.teamTemplates()) {
            page({designRoute(each.id), "workflow", shownName(each), tr("Team Template")}, toQString(each.id));
            page({designRoute(each.id) + "/spawn", "rocket", tr("Spawn"), shownName(each)});
        }
        for (const auto* profiles : {&m_directory.profiles(), &m_directory.builtInProfiles()}) {
            for (const auto& each : *profiles) {
                page({"/templates/agents/" + toQString(each.id), "layout-template", toQString(each.id),
                      tr("Agent template")},
                     shownName(each));
            }
        }
    }

    void addSettings() {
        page({"/config", "settings", tr("General"), tr("Settings")}, tr("notifications login"));
        page({"/config/providers", "server", tr("Providers"), tr("Settings")}, tr("models"));
        page({"/config/models", "hard-drive", tr("Local models"), tr("Settings")}, tr("download gguf"));
        page({"/config/usage", "chart-column", tr("Usage"), tr("Settings")}, tr("cost tokens budget"));
        page({"/config/telegram", "message-square", tr("Telegram"), tr("Settings")});
        page({"/config/sandbox", "shield", tr("Sandbox"), tr("Settings")});
        page({"/config/browser", "globe", tr("Browser Automation"), tr("Settings")}, tr("web search chromium"));
        page({"/config/mcp", "server", tr("MCP servers"), tr("Settings")}, tr("tools"));
        page({"/config/remote", "globe", tr("Remote access"), tr("Settings")}, tr("phone http token"));
        page({"/config/backup", "archive", tr("Backup"), tr("Settings")}, tr("restore checkpoints"));
        page({"/config/providers/+", "plus", tr("Add a provider")});
        page({"/config/mcp/+", "plus", tr("Add an MCP server")});
        for (const auto& each : m_directory.providers()) {
            page({"/config/providers/" + toQString(each.name), "server", toQString(each.name), tr("Provider")});
        }
        for (const auto& [appearance, name] : GeneralPage::appearances()) {
            m_entries.push_back({{toQString(nameOf(appearance)), "palette", name, tr("Theme")},
                                 [session = &m_session, chosen = appearance](Notice&, const auto& done) {
                                     done();
                                     chooseAppearance(session->preferences, chosen);
                                 }});
        }
    }

    Session& m_session;
    const Directory& m_directory;
    std::vector<PaletteEntry> m_entries;
};

} // namespace

std::vector<PaletteEntry> paletteEntries(Session& session, const QString& route) {
    return PaletteCatalogue(session).collect(route);
}

std::vector<Row> matchingRows(const std::vector<PaletteEntry>& entries, const QString& query) {
    const auto words = query.split(' ', Qt::SkipEmptyParts);
    std::vector<Row> rows;
    for (const auto& entry : entries) {
        const auto text = entry.row.title + ' ' + entry.row.note + ' ' + entry.synonyms;
        if (std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); })) {
            rows.push_back(entry.row);
        }
    }
    std::ranges::stable_sort(rows, {}, [typed = words.join(' '), first = words.value(0)](const Row& row) {
        return std::pair(row.title.compare(typed, Qt::CaseInsensitive) != 0,
                         !row.title.startsWith(first, Qt::CaseInsensitive));
    });
    return rows;
}

} // namespace bazilion
