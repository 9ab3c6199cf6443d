#include "app/desktop/settings/setting_row.h"

namespace bazilion {

QWidget* settingLine(const QString& title, const QString& text, QWidget* control) {
    control->setAccessibleName(title);
    control->setAccessibleDescription(text);
    control->setFixedWidth(240);
    auto* line = makeRow({}, {}, 16);
    line->addLayout(makeColumn({makeLabel(title, "strong"), makeLabel(text, "caption")}, {}, 3), 1);
    line->addWidget(control);
    return widgetOf(line);
}

SettingRow::SettingRow(Session& session, const Setting& setting)
    : m_session(session), m_key(setting.key), m_source(makeLabel({}, "warningCaption")),
      m_notice(new Notice(toQString(m_key) + "Notice")) {
    if (setting.choices.empty()) {
        auto* edit = makeLineEdit(toQString(m_key), tr("Not set"));
        connect(edit, &QLineEdit::editingFinished, this, &SettingRow::store);
        edit->setEchoMode(setting.type == SettingType::Secret ? QLineEdit::Password : QLineEdit::Normal);
        m_control = edit;
    } else {
        auto* select = new Select(toQString(m_key));
        for (const auto& choice : setting.choices) {
            select->addItem(choiceLabel(choice), toQString(choice));
        }
        connect(select, &QComboBox::activated, this, &SettingRow::store);
        // A choice that was refused must not look as if it were in force.
        connect(m_notice, &Notice::requestFailed, this, [this] {
            markSaved(this);
            showValue();
        });
        m_control = select;
    }
    const auto wording = wordingOf(setting);
    auto* line = settingLine(wording.title, wording.help, m_control);
    if (setting.type == SettingType::Secret) {
        m_forget = makeButton(toQString(m_key) + "Forget", tr("Remove"), "quiet");
        connect(m_forget, &QPushButton::clicked, this,
                [this] { m_notice->request(m_session.connection, rpc::configRemove, {m_key}, tr("Saving…")); });
        qobject_cast<QBoxLayout*>(line->layout())->insertWidget(1, m_forget);
    }
    setLayout(makeColumn({line, m_source, m_notice}, {}, 6));
    connect(&session.directory, &Directory::settingsChanged, this, &SettingRow::showValue);
    showValue();
}

SettingRow::Wording SettingRow::wordingOf(const Setting& setting) {
    const std::map<std::string_view, Wording> wordings{
        {setting::bashApproval.key,
         {tr("Dangerous commands"), tr("Whether a dangerous command waits for your decision")}},
        {setting::bashSandbox.key, {tr("Sandbox for your own chat"), tr("The sandbox of local turns")}},
        {setting::protectedSandbox.key, {tr("Sandbox for protected work"), tr("The sandbox of protected turns")}},
        {setting::sandboxImage.key, {tr("Docker image"), tr("The Docker image of Teams that name none")}},
        {setting::publicOrigin.key,
         {tr("Public origin"), tr("An https:// origin. While it is set, all chat is protected")}},
        {setting::maxRunningTurns.key, {tr("Running turns"), tr("How many turns may run at once")}},
        {setting::policyEnforcement.key, {tr("Team Policy"), tr("Whether Team Policy is enforced")}},
        {setting::maxHops.key, {tr("Depth of a mail chain"), tr("How deep a chain of mail may go")}},
        {setting::maxChainMessages.key,
         {tr("Length of a mail chain"), tr("How many messages a chain of mail may have")}},
        {setting::checkpointDays.key, {tr("Days to keep"), tr("For how many days a turn can be undone")}},
        {setting::checkpointMebibytes.key, {tr("Size to keep"), tr("How many MiB of changed files each Team keeps")}},
        {setting::idleSeconds.key, {tr("Idle time"), tr("Seconds after which an unused browser or MCP server stops")}},
        {setting::httpPort.key, {tr("HTTP port"), tr("The port of the HTTP API, on this computer alone")}},
        {setting::browserEnabled.key, {tr("Browser"), tr("Whether Agents get a browser while you chat with them")}},
        {setting::allowPrivateNetwork.key,
         {tr("Private addresses"),
          tr("Whether the browser and web_fetch may reach this computer and its network in local turns")}},
        {setting::braveKey.key, {tr("Brave Search key"), tr("Lets web_search use Brave Search")}},
        {setting::searxngUrl.key,
         {tr("SearXNG address"), tr("A SearXNG server for web_search, with its JSON format on")}},
        {setting::firecrawlKey.key,
         {tr("Firecrawl key"), tr("Lets web_fetch hand pages that need scripts to Firecrawl")}},
        {setting::firecrawlUrl.key,
         {tr("Firecrawl address"), tr("The address of Firecrawl. A server of your own needs no key")}},
        {setting::telegramToken.key, {tr("Bot token"), tr("The token of your Telegram bot")}},
        {setting::telegramApiUrl.key, {tr("Bot API server"), tr("The address of Telegram's Bot API server")}},
    };
    const auto found = wordings.find(setting.key);
    return found == wordings.end() ? Wording{toQString(setting.key), toQString(setting.description)} : found->second;
}

QString SettingRow::choiceLabel(const std::string& choice) {
    const QHash<QString, QString> labels{
        {"off", tr("Off")},           {"on", tr("On")}, {"dangerous", tr("Ask me first")}, {"docker", "Docker"},
        {"bubblewrap", "Bubblewrap"},
    };
    return labels.value(toQString(choice), toQString(choice));
}

void SettingRow::showValue() {
    if (const auto* setting = m_session.directory.setting(m_key)) {
        const bool outranked = setting->source == SettingSource::Environment;
        showStored(m_control, setting->value.value_or(""));
        m_control->setEnabled(!outranked);
        m_source->setText(
            tr("Set by %1 in the service's environment. Unset it and restart the service to change it here.")
                .arg(toQString(m_key)));
        m_source->setVisible(outranked);
        if (m_forget != nullptr) {
            m_forget->setVisible(setting->source == SettingSource::Stored);
            m_control->setProperty("placeholderText", setting->source == SettingSource::Default
                                                          ? tr("Not set")
                                                          : tr("Set. Type to replace it"));
        }
    }
}

void SettingRow::store() {
    const auto edited = editedValue(m_control);
    const auto stored = [this](const Setting& setting) {
        markSaved(this);
        showStored(m_control, setting.value.value_or(""));
    };
    m_notice->dismiss();
    if (edited && edited->empty()) {
        m_notice->request(m_session.connection, rpc::configRemove, {m_key}, tr("Saving…"), stored);
    } else if (edited) {
        m_notice->request(m_session.connection, rpc::configSet, {m_key, *edited}, tr("Saving…"), stored);
    }
}

} // namespace bazilion
