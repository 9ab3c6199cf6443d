#include "app/desktop/integrations/add_mcp_page.h"

#include "app/desktop/integrations/mcp_page.h"
#include "app/desktop/widgets/segment_bar.h"

#include <QProcess>

namespace bazilion {

AddMcpPage::AddMcpPage(Session& session)
    : Page(session), m_name(makeLineEdit("mcpName", "github")),
      m_command(makeLineEdit("mcpCommand", "npx -y @modelcontextprotocol/server-everything")),
      m_variables(makeTextEdit("mcpVariables", 84)), m_url(makeLineEdit("mcpUrl", "https://example.com/mcp")),
      m_token(makeLineEdit("mcpToken", tr("None"))), m_block(makeTextEdit("mcpBlock", 260)) {
    setTitle(tr("Add a server"), {tr("MCP servers"), "/config/mcp"});
    auto* form = useForm();
    auto* ways = new SegmentBar("mcpWay", {tr("A command"), tr("An address"), tr("Paste JSON")});
    auto* adding = makeButton("save", tr("Add"), "primary");
    m_token->setEchoMode(QLineEdit::Password);
    m_block->setPlaceholderText(QStringLiteral("{\"mcpServers\": {…}}"));
    form->add(makeRow({ways, nullptr}));
    form->addField(tr("Name"), m_name);
    form->addField(
        tr("Command"), m_command,
        tr("It runs on this computer as you, outside any sandbox. Put double quotes around a word with spaces."));
    form->addField(tr("Variables"), m_variables, tr("NAME=value, one a line. Keys and tokens are stored encrypted."));
    form->addField(tr("Address"), m_url, tr("Streamable HTTP or SSE."));
    form->addField(tr("Bearer token"), m_token, tr("Leave it empty if the server has you sign in."));
    form->addField(
        tr("Servers"), m_block,
        tr("The mcpServers block from a README or another program. Its commands run on this computer as you."));
    form->submitWith(adding);
    setFooter({adding, nullptr});
    setFocusProxy(m_name);

    connect(ways, &SegmentBar::chosen, this, [this](int index) { showWay(static_cast<Way>(index)); });
    connect(adding, &QPushButton::clicked, this, [this] { add(false); });
    showWay(Way::Command);
}

void AddMcpPage::showWay(Way way) {
    m_way = way;
    const std::initializer_list<std::pair<QWidget*, bool>> fields{
        {m_name, way != Way::Paste},  {m_command, way == Way::Command}, {m_variables, way == Way::Command},
        {m_url, way == Way::Address}, {m_token, way == Way::Address},   {m_block, way == Way::Paste}};
    for (const auto& [field, isShown] : fields) {
        field->parentWidget()->setVisible(isShown);
    }
}

Result<AddMcpServerParams> AddMcpPage::typedServer() const {
    AddMcpServerParams params{.name = m_name->text().toStdString()};
    if (m_way == Way::Address) {
        params.url = m_url->text().toStdString();
        params.token =
            m_token->text().trimmed().isEmpty() ? std::nullopt : std::optional(m_token->text().toStdString());
        return params;
    }
    const auto words = QProcess::splitCommand(m_command->text());
    params.command = words.value(0).toStdString();
    std::ranges::transform(words.mid(1), std::back_inserter(params.args), &QString::toStdString);
    for (int number = 0; const auto& line : m_variables->toPlainText().split('\n')) {
        ++number;
        if (line.contains('=')) {
            params.env.push_back(
                {line.section('=', 0, 0).trimmed().toStdString(), line.section('=', 1).trimmed().toStdString()});
        } else if (!line.trimmed().isEmpty()) {
            return std::unexpected(
                Error{ErrorCode::InvalidInput,
                      tr("Write line %1 of the variables as NAME=value.").arg(number).toStdString()});
        }
    }
    return params;
}

void AddMcpPage::add(bool replace) {
    auto& connection = session().connection;
    notice()->say(Tone::Busy, tr("Saving…"));
    if (m_way == Way::Paste) {
        connection.call(rpc::mcpImport, {m_block->toPlainText().toStdString(), replace}, this,
                        [this, replace](const Result<Items<McpServer>>& reply) {
                            finish(reply ? Result<std::string>(reply->items.front().name)
                                         : std::unexpected(reply.error()),
                                   replace);
                        });
    } else if (auto params = typedServer()) {
        params->replace = replace;
        connection.call(rpc::mcpAdd, *params, this, [this, replace](const Result<McpServer>& reply) {
            finish(reply ? Result<std::string>(reply->name) : std::unexpected(reply.error()), replace);
        });
    } else {
        finish(std::unexpected(params.error()), replace);
    }
}

void AddMcpPage::finish(const Result<std::string>& name, bool wasReplacing) {
    if (name) {
        // Its page shows the outcome, as the server's state.
        session().connection.call(rpc::mcpTest, {*name}, &session(), [](const Result<McpServer>&) {});
        session().finishAt("/config/mcp/" + keyOfMcpServer(*name), this);
    } else if (name.error().code == ErrorCode::Conflict && !wasReplacing) {
        notice()->confirm(tr("There is a server of the same name. Replace it and its keys?"), tr("Replace"),
                          [this] { add(true); });
    } else {
        notice()->say(Tone::Danger, messageOf(name.error()));
    }
}

} // namespace bazilion
