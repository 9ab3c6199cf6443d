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
    auto* line = settingLine(titleOf(setting), toQString(setting.description), m_control);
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

QString SettingRow::titleOf(const Setting& setting) {
    const std::map<std::string_view, QString> titles{
        {setting::bashApproval.key, tr("Dangerous commands")},
        {setting::bashSandbox.key, tr("Sandbox for your own chat")},
        {setting::protectedSandbox.key, tr("Sandbox for protected work")},
        {setting::sandboxImage.key, tr("Docker image")},
        {setting::publicOrigin.key, tr("Public origin")},
        {setting::maxRunningTurns.key, tr("Running turns")},
        {setting::policyEnforcement.key, tr("Team Policy")},
        {setting::maxHops.key, tr("Depth of a mail chain")},
        {setting::maxChainMessages.key, tr("Length of a mail chain")},
        {setting::checkpointDays.key, tr("Days to keep")},
        {setting::checkpointMebibytes.key, tr("Size to keep")},
        {setting::idleSeconds.key, tr("Idle time")},
        {setting::httpPort.key, tr("HTTP port")},
        {setting::browserEnabled.key, tr("Browser")},
        {setting::allowPrivateNetwork.key, tr("Private addresses")},
        {setting::braveKey.key, tr("Brave Search key")},
        {setting::searxngUrl.key, tr("SearXNG address")},
        {setting::firecrawlKey.key, tr("Firecrawl key")},
        {setting::firecrawlUrl.key, tr("Firecrawl address")},
        {setting::telegramToken.key, tr("Bot token")},
        {setting::telegramApiUrl.key, tr("Bot API server")},
    };
    const auto found = titles.find(setting.key);
    return found == titles.end() ? toQString(setting.key) : found->second;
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

SettingsTab::SettingsTab(Session& session, const QString& route) : Page(session) {
    setTitle(tr("Settings"));
    setTabs({{tr("General"), "/config"},
             {tr("Providers"), "/config/providers"},
             {tr("Local models"), "/config/models"},
             {tr("Usage"), "/config/usage"},
             {tr("Sandbox"), "/config/sandbox"},
             {tr("Browser Automation"), "/config/browser"},
             {tr("MCP"), "/config/mcp"},
             {tr("Telegram"), "/config/telegram"},
             {tr("Remote access"), "/config/remote"},
             {tr("Backup"), "/config/backup"}},
            route);
}

void SettingsTab::addSettings(Form* form, std::initializer_list<SettingSpec> specs) const {
    for (const auto& spec : specs) {
        if (const auto* setting = directory().setting(std::string(spec.key))) {
            form->add(new SettingRow(session(), *setting));
        }
    }
}

} // namespace bazilion
