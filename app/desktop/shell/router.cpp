#include "app/desktop/shell/router.h"

#include "app/desktop/activity/activity_page.h"
#include "app/desktop/agents/agent_forms.h"
#include "app/desktop/agents/conversations_page.h"
#include "app/desktop/agents/inbox_page.h"
#include "app/desktop/agents/tools_page.h"
#include "app/desktop/attention/attention_page.h"
#include "app/desktop/changes/changes_page.h"
#include "app/desktop/chat/chat_page.h"
#include "app/desktop/chat/inspect_page.h"
#include "app/desktop/context/context_page.h"
#include "app/desktop/context/home_files_page.h"
#include "app/desktop/context/memory_page.h"
#include "app/desktop/designs/design_page.h"
#include "app/desktop/designs/design_pages.h"
#include "app/desktop/designs/spawn_page.h"
#include "app/desktop/integrations/add_mcp_page.h"
#include "app/desktop/integrations/browser_page.h"
#include "app/desktop/integrations/mcp_page.h"
#include "app/desktop/learning/learning_page.h"
#include "app/desktop/policy/policy_page.h"
#include "app/desktop/results/results_page.h"
#include "app/desktop/settings/backup_page.h"
#include "app/desktop/settings/general_page.h"
#include "app/desktop/settings/local_models_view.h"
#include "app/desktop/settings/provider_pages.h"
#include "app/desktop/settings/remote_page.h"
#include "app/desktop/settings/sandbox_page.h"
#include "app/desktop/settings/telegram_page.h"
#include "app/desktop/skills/agent_skills_page.h"
#include "app/desktop/skills/skills_page.h"
#include "app/desktop/teams/team_pages.h"
#include "app/desktop/teams/team_sandbox_page.h"
#include "app/desktop/templates/template_pages.h"
#include "app/desktop/triggers/trigger_form_page.h"
#include "app/desktop/triggers/triggers_page.h"
#include "app/desktop/usage/usage_pages.h"

namespace bazilion {
namespace {

/// `*` stands for any one word.
bool routeMatches(const QStringList& words, const QString& pattern) {
    return std::ranges::equal(
        words, pattern.split('/', Qt::SkipEmptyParts),
        [](const QString& word, const QString& wanted) { return wanted == u"*" || word == wanted; });
}

using PageMakers = std::initializer_list<std::pair<const char*, std::function<Page*()>>>;

Page* makeMatchingPage(const QStringList& words, PageMakers pages) {
    const auto* found = std::ranges::find_if(pages, [&](const auto& page) { return routeMatches(words, page.first); });
    return found != pages.end() ? found->second() : nullptr;
}

} // namespace

Router::Router(Session& session) : m_session(session), m_missing(new EmptyState("missingPage")) {
    addWidget(m_missing);
}

template <class Shared>
Shared* Router::presentShared(Shared*& page) {
    if (page == nullptr) {
        addWidget(page = new Shared(m_session));
    }
    setCurrentWidget(page);
    return page;
}

QString Router::open(const QString& route) {
    auto words = route.split('/', Qt::SkipEmptyParts);
    const auto& directory = m_session.directory;
    if (words.isEmpty() && !directory.agents().empty()) {
        words = QStringList{"agents", toQString(directory.agents().front().id)};
    } else if (words.isEmpty() && !directory.teams().empty()) {
        words = QStringList{"teams", toQString(directory.teams().front().id)};
    }
    if (words.value(0).toLower() == u"agents") {
        return openAgent(words.mid(1));
    }
    if (const auto first = words.value(0).toLower(); first == u"attention" || first == u"approvals") {
        words.front() = first;
        return presentShared(m_attention)->open('/' + words.join('/'));
    }
    words = words.join('/').toLower().split('/', Qt::SkipEmptyParts);
    if (routeMatches(words, "/teams/*/activity")) {
        words.removeLast();
    }
    const bool namesItem = routeMatches(words, "/teams/*/results/*") || routeMatches(words, "/teams/*/members/*") ||
                           routeMatches(words, "/templates/skills/*") ||
                           (routeMatches(words, "/config/mcp/*") && words.back() != u"+");
    const auto item = namesItem ? words.takeLast() : QString();
    auto spelling = '/' + words.join('/');
    if (exists(words)) {
        present(spelling, [&] { return makePage(words); }, item);
    } else {
        presentMissing(spelling);
    }
    return spelling;
}

QString Router::title() const {
    const auto* page = qobject_cast<Page*>(currentWidget());
    return page != nullptr ? page->title() : QString();
}

QString Router::openAgent(const QStringList& words) {
    const auto inTeam = findAgents(words.value(0), words.value(1));
    const auto agents = inTeam.empty() ? findAgents({}, words.value(0)) : inTeam;
    auto rest = words.mid(inTeam.empty() ? 1 : 2);
    const bool namesItem = routeMatches(rest, "changes/*") || (routeMatches(rest, "triggers/*") && rest.back() != u"+");
    const auto item = namesItem ? rest.takeLast() : QString();
    const auto tab = rest.join('/');
    if (agents.size() != 1) {
        auto asked = "/agents/" + words.join('/');
        agents.empty() ? presentMissing(asked) : presentNamesakes(agents);
        return asked;
    }
    const auto id = agents.front().id;
    auto route = tab.isEmpty() ? agentRoute(id) : agentRoute(id) + '/' + tab;
    if (tab.isEmpty() || routeMatches(rest, "conversations/*")) {
        presentShared(m_chat)->setAgent(id, rest.value(1).toStdString());
    } else if (rest.value(0) == u"inspect" && rest.size() <= 3) {
        presentShared(m_inspect)->setAgent(id, rest.value(1).toStdString(), rest.value(2).toStdString());
    } else {
        present(route, [&] { return makeAgentPage(id, rest); }, item);
    }
    return route;
}

Page* Router::makeAgentPage(const std::string& agentId, const QStringList& words) const {
    return makeMatchingPage(
        words, {
                   {"conversations", [&] { return new ConversationsPage(m_session, agentId); }},
                   {"inbox", [&] { return new InboxPage(m_session, agentId); }},
                   {"triggers", [&] { return new TriggersPage(m_session, agentId); }},
                   {"triggers/+", [&] { return new TriggerFormPage(m_session, agentId, {}); }},
                   {"triggers/*/edit", [&] { return new TriggerFormPage(m_session, agentId, words[1].toStdString()); }},
                   {"learning", [&] { return new LearningPage(m_session, agentId); }},
                   {"changes", [&] { return new ChangesPage(m_session, agentId); }},
                   {"home", [&] { return new HomeFilesPage(m_session, agentId); }},
                   {"skills", [&] { return new AgentSkillsPage(m_session, agentId); }},
                   {"tools", [&] { return new ToolsPage(m_session, agentId); }},
                   {"settings", [&] { return new AgentSettingsPage(m_session, agentId); }},
               });
}

std::vector<Agent> Router::findAgents(const QString& team, const QString& name) const {
    const auto same = [](const QString& typed, std::string_view known) {
        return typed.compare(toQString(known), Qt::CaseInsensitive) == 0;
    };
    const auto isMeant = [&](const Agent& agent) {
        return (team.isEmpty() || same(team, agent.teamId)) && (same(name, agent.id) || same(name, agent.name));
    };
    std::vector<Agent> found;
    std::ranges::copy_if(m_session.directory.agents(), std::back_inserter(found), isMeant);
    if (found.empty()) {
        std::ranges::copy_if(m_session.directory.archivedAgents(), std::back_inserter(found), isMeant);
    }
    return found;
}

bool Router::exists(const QStringList& words) const {
    const auto& directory = m_session.directory;
    const auto last = words.value(2).toStdString();
    if (words.value(0) == u"teams") {
        return directory.team(words.value(1).toStdString()) != nullptr;
    }
    if (routeMatches(words, "/new/template/*")) {
        return directory.team(last) != nullptr;
    }
    if (routeMatches(words, "/templates/teams/*/spawn")) {
        return directory.teamTemplate(last) != nullptr;
    }
    if (routeMatches(words, "/templates/teams/*")) {
        return last == "+" || directory.teamTemplate(last) != nullptr;
    }
    if (routeMatches(words, "/templates/agents/*")) {
        return last == "+" || directory.profile(last) != nullptr;
    }
    return !routeMatches(words, "/config/providers/*") || last == "+" || directory.provider(last) != nullptr;
}

Page* Router::makePage(const QStringList& words) const {
    const auto second = words.value(1).toStdString();
    // A plus names the page that makes a new one.
    const auto third = words.value(2) == u"+" ? std::string() : words.value(2).toStdString();
    const PageMakers pages{
        {"/teams/*", [&] { return new ActivityPage(m_session, second); }},
        {"/teams/*/policy", [&] { return new graph::PolicyPage(m_session, second); }},
        {"/teams/*/members", [&] { return new TeamPage(m_session, second); }},
        {"/teams/*/sandbox", [&] { return new TeamSandboxPage(m_session, second); }},
        {"/teams/*/context", [&] { return new ContextPage(m_session, second); }},
        {"/teams/*/memory", [&] { return new MemoryPage(m_session, second); }},
        {"/teams/*/results", [&] { return new ResultsPage(m_session, second); }},
        {"/teams/*/usage", [&] { return new TeamUsagePage(m_session, second); }},
        {"/new/team", [&] { return new NewTeamPage(m_session); }},
        {"/new/agent", [&] { return new NewAgentPage(m_session, {}); }},
        {"/new/agent/*", [&] { return new NewAgentPage(m_session, third); }},
        {"/new/template/*", [&] { return new graph::DesignFromTeamPage(m_session, third); }},
        {"/templates/teams", [&] { return new graph::DesignListPage(m_session); }},
        {"/templates/teams/*", [&] { return new graph::DesignPage(m_session, third); }},
        {"/templates/teams/*/spawn", [&] { return new graph::SpawnPage(m_session, third); }},
        {"/templates/agents", [&] { return new TemplatesPage(m_session); }},
        {"/templates/agents/*", [&] { return new TemplatePage(m_session, third); }},
        {"/templates/skills", [&] { return new SkillsPage(m_session); }},
        {"/config", [&] { return new GeneralPage(m_session); }},
        {"/config/providers", [&] { return new ProvidersPage(m_session); }},
        {"/config/providers/*", [&] { return new ProviderPage(m_session, third); }},
        {"/config/models", [&] { return new LocalModelsPage(m_session); }},
        {"/config/usage", [&] { return new UsagePage(m_session); }},
        {"/config/browser", [&] { return new BrowserPage(m_session); }},
        {"/config/mcp", [&] { return new McpPage(m_session); }},
        {"/config/mcp/+", [&] { return new AddMcpPage(m_session); }},
        {"/config/remote", [&] { return new RemotePage(m_session); }},
        {"/config/backup", [&] { return new BackupPage(m_session); }},
        {"/config/telegram", [&] { return new TelegramPage(m_session); }},
        {"/config/sandbox", [&] { return new SandboxPage(m_session); }},
    };
    return makeMatchingPage(words, pages);
}

void Router::present(const QString& route, const std::function<Page*()>& make, const QString& item) {
    auto& page = m_pages[route];
    if (!page) {
        page = make();
        if (!page) {
            presentMissing(route);
            return;
        }
        addWidget(page);
    }
    setCurrentWidget(page);
    if (!item.isEmpty()) {
        page->showItem(item);
    }
}

void Router::presentNamesakes(const std::vector<Agent>& agents) {
    QStringList routes;
    for (const auto& agent : agents) {
        routes << toQString("/agents/" + agent.teamId + '/' + agent.name);
    }
    m_missing->say("users", tr("Several Agents have this name"),
                   tr("Choose one in the sidebar, or name its Team: %1").arg('\n' + routes.mid(0, 10).join('\n')));
    setCurrentWidget(m_missing);
}

void Router::presentMissing(const QString& route) {
    m_missing->say("search", tr("There is no such page"),
                   tr("Nothing is at %1. It may have been renamed or removed. Choose a page in the sidebar, or press "
                      "Ctrl+K to search.")
                       .arg(route.left(200)));
    setCurrentWidget(m_missing);
}

} // namespace bazilion
