#include "app/desktop/integrations/mcp_page.h"

#include "app/desktop/session/browser_link.h"
#include "app/desktop/theme/icons.h"
#include "app/desktop/widgets/list_detail.h"
#include "app/desktop/widgets/plain_text_box.h"
#include "app/desktop/widgets/reloader.h"
#include "app/desktop/widgets/row_list.h"
#include "app/desktop/widgets/scrolling.h"
#include "app/desktop/widgets/status_badge.h"
#include "core/text/strings.h"

#include <QMenu>
#include <QUrl>

namespace bazilion {
namespace {

QString joinedWords(const std::vector<std::string>& words, const QString& separator) {
    QStringList all;
    std::ranges::transform(words, std::back_inserter(all), toQString);
    return all.join(separator);
}

QString placeOfServer(const McpServer& server) {
    return server.url ? toQString(*server.url)
                      : toQString(server.command.value_or("")) + ' ' + joinedWords(server.args, " ");
}

StatusBadge::Tint tintOfServer(McpState state) {
    switch (state) {
    case McpState::Running: return StatusBadge::Tint::Success;
    case McpState::Starting: return StatusBadge::Tint::Accent;
    case McpState::Failed: return StatusBadge::Tint::Danger;
    case McpState::NeedsLogin: return StatusBadge::Tint::Warning;
    case McpState::Disabled:
    case McpState::Stopped: break;
    }
    return StatusBadge::Tint::Plain;
}

} // namespace

McpPage::McpPage(Session& session)
    : SettingsTab(session, "/config/mcp"), m_panes(new ListDetail(session.connection, "mcp", tr("MCP servers"))),
      m_name(new ElidedLabel("heading")), m_state(new StatusBadge),
      m_place(new PlainTextBox("mcpPlace", tr("Its command or address"), 4)), m_facts(makeLabel({}, "caption")),
      m_problem(new Notice("mcpProblem")), m_tools(new RowList("mcpTools", tr("Its tools"))),
      m_noTools(makeLabel({}, "secondary")), m_log(new PlainTextBox("mcpLog", tr("Its log"), 14)) {
    auto* adding = makeButton("addMcpServer", tr("Add a server"), "", "plus");
    m_state->setObjectName("mcpState");
    m_panes->setDetail(makeDetail());
    addToHeader(adding);
    addBanner(notice());
    setBody(m_panes);
    setFocusProxy(m_panes);

    new Reloader(this, session.connection, Resource::McpServers, {}, [this] { load(); });
    connect(m_panes, &ListDetail::selectionChanged, this, [this] {
        m_log->showText({});
        showSelected();
    });
    connect(adding, &QPushButton::clicked, this, [this] { this->session().open("/config/mcp/+"); });
}

QWidget* McpPage::makeDetail() {
    auto* testing = makeButton("testMcpServer", tr("Test"), "", "play");
    auto* more = makeIconButton("mcpActions", "ellipsis", tr("More actions"));
    connect(testing, &QPushButton::clicked, this, &McpPage::test);
    attachMenu(more, [this](QMenu& menu) { fillMenu(menu); });
    auto* body = makeColumn({m_problem, m_place, m_facts, makeLabel(tr("Tools"), "strong"), m_noTools, m_tools,
                             makeLabel(tr("Log"), "strong"), m_log, nullptr},
                            {20, 16, 20, 16}, 10);
    auto* detail = makeColumn({ListDetail::makeBar({m_name, m_state, nullptr, testing, more})});
    detail->addWidget(new Scroller(widgetOf(body)));
    detail->addStretch();
    return widgetOf(detail);
}

void McpPage::fillMenu(QMenu& menu) {
    const auto* server = selectedServer();
    if (server == nullptr) {
        return;
    }
    const auto name = server->name;
    menu.addAction(
        themedIcon("power"), server->enabled ? tr("Switch off") : tr("Switch on"), this,
        [this, name, wasOn = server->enabled] { save(wasOn ? rpc::mcpDisable : rpc::mcpEnable, {name}, {}); });
    if (server->signedIn) {
        menu.addAction(themedIcon("key-round"), tr("Sign out"), this,
                       [this, name] { save(rpc::mcpLogout, {name}, {}); });
    } else if (server->url) {
        menu.addAction(themedIcon("key-round"), tr("Sign in…"), this, &McpPage::signIn);
    }
    menu.addAction(themedIcon("trash-2"), tr("Remove…"), this, [this, name] {
        notice()->confirm(tr("Remove %1 and its keys?").arg(toQString(name)), tr("Remove"), [this, name] {
            save(rpc::mcpRemove, {name}, [this](const Empty&) { m_panes->setFocus(); });
        });
    });
}

void McpPage::showItem(const QString& key) {
    m_panes->select(key);
}

void McpPage::load() {
    m_panes->load(rpc::mcpList, {}, tr("The servers could not be read"), [this](const Items<McpServer>& reply) {
        m_servers = reply.items;
        showServers();
    });
}

void McpPage::showServers() {
    std::vector<Summary> entries;
    entries.reserve(m_servers.size());
    for (const auto& server : m_servers) {
        const bool needsHelp = server.state == McpState::Failed || server.state == McpState::NeedsLogin;
        entries.push_back(
            {.key = keyOfMcpServer(server.name),
             .icon = needsHelp ? "circle-alert" : "server",
             .iconRole = needsHelp ? "danger" : "textSecondary",
             .title = toQString(server.name),
             .text = stateOf(server),
             .caption = server.tools ? tr("%n tool(s)", nullptr, static_cast<int>(server.tools->size())) : QString()});
    }
    m_panes->placeholder()->say("server", tr("No MCP servers yet"),
                                tr("An MCP server gives Agents more tools while you chat with them. Add one by its "
                                   "command or address, or paste the JSON from its README."));
    m_panes->placeholder()->offer(tr("Add a server"), [this] { session().open("/config/mcp/+"); });
    m_panes->setEntries(std::move(entries));
    showSelected();
}

void McpPage::showSelected() {
    const auto* server = selectedServer();
    if (server == nullptr) {
        return;
    }
    showDetails(*server);
    session().connection.call(
        rpc::mcpShow, {server->name}, this, [this, key = m_panes->selected()](const Result<McpServer>& shown) {
            if (shown && key == m_panes->selected()) {
                const auto log = toQString(withVisibleControls(shown->log.value_or(""))).trimmed();
                m_log->showText(log.isEmpty() ? tr("It has printed nothing since the service started.") : log);
                m_log->moveCursor(QTextCursor::End);
            }
        });
}

void McpPage::showDetails(const McpServer& server) {
    m_name->setText(toQString(server.name));
    m_state->say(tintOfServer(server.state), stateOf(server));
    m_place->showText(placeOfServer(server));
    QStringList facts{toQString(nameOf(server.transport))};
    if (server.protocolVersion) {
        facts << tr("revision %1").arg(toQString(*server.protocolVersion));
    }
    if (const auto given = joinedWords(server.url ? server.headers : server.env, ", "); !given.isEmpty()) {
        facts << tr("given %1").arg(given);
    }
    if (server.signedIn) {
        facts << tr("signed in");
    }
    m_facts->setText(facts.join(" · "));
    if (server.state == McpState::NeedsLogin) {
        m_problem->say(Tone::Warning, tr("This server wants you to sign in, or another token."));
        m_problem->offer(tr("Sign in…"), [this] { signIn(); });
    } else {
        m_problem->say(Tone::Danger, serviceText(server.error.value_or("")));
    }
    std::vector<Row> rows;
    for (const auto& tool : server.tools.value_or(std::vector<McpTool>())) {
        rows.push_back({.key = toQString(tool.name),
                        .icon = "wrench",
                        .title = toQString(withVisibleControls(tool.name)),
                        .note = toQString(withVisibleControls(headline(tool.description, 300)))});
    }
    m_noTools->setText(server.tools ? tr("It has no tools.") : tr("Not known yet. Test the server to list them."));
    m_noTools->setVisible(rows.empty());
    m_tools->setRows(std::move(rows));
    m_tools->fitToRows(12);
}

void McpPage::test() {
    if (const auto* server = selectedServer()) {
        notice()->request(
            session().connection, rpc::mcpTest, {server->name}, tr("Connecting…"), [this](const McpServer& tested) {
                notice()->report(Tone::Success,
                                 tr("%1 answers, with %n tool(s).", nullptr, static_cast<int>(tested.tools->size()))
                                     .arg(toQString(tested.name)));
            });
    }
}

void McpPage::signIn() {
    const auto* server = selectedServer();
    if (server == nullptr) {
        return;
    }
    const auto name = server->name;
    notice()->dismiss();
    notice()->request(
        session().connection, rpc::mcpLogin, {name}, tr("Asking where to sign in…"),
        [this, name](const McpLogin& login) {
            const auto openPage = [url = QUrl(toQString(login.url))] { openInBrowser(url); };
            openPage();
            notice()->say(Tone::Busy, tr("Finish signing in to %1 in your browser.").arg(toQString(name)));
            notice()->offer(tr("Open the page again"), openPage);
            session().connection.call(rpc::mcpAwaitLogin, {name}, this, [this](const Result<McpServer>& reply) {
                notice()->report(reply ? Tone::Success : Tone::Danger,
                                 reply ? tr("Signed in to %1.").arg(toQString(reply->name)) : messageOf(reply.error()));
            });
        });
}

const McpServer* McpPage::selectedServer() const {
    const auto found = std::ranges::find(m_servers, m_panes->selected(),
                                         [](const McpServer& server) { return keyOfMcpServer(server.name); });
    return found == m_servers.end() ? nullptr : &*found;
}

QString McpPage::stateOf(const McpServer& server) {
    const QStringList states{tr("Switched off"), tr("Starts when needed"), tr("Starting"), tr("Running"),
                             tr("Failed"),       tr("Needs a sign-in")};
    return states.at(static_cast<int>(server.state));
}

QString keyOfMcpServer(const std::string& name) {
    return QString::fromLatin1(QByteArray::fromStdString(asciiLower(name)).toPercentEncoding()).toLower();
}

} // namespace bazilion
