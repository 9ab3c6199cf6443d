#include "app/desktop/settings/provider_form.h"

#include "app/desktop/session/figures.h"
#include "app/desktop/widgets/scrolling.h"

#include <QUrl>

namespace bazilion {

ProviderForm::ProviderForm(Session& session, Use use, Notice* notice)
    : m_session(session), m_use(use), m_notice(notice), m_preset(new Select("preset")), m_api(new Select("api")),
      m_name(makeLineEdit("providerName", tr("my-server"))),
      m_address(makeLineEdit("address", "http://127.0.0.1:8080/v1")), m_key(makeLineEdit("key")),
      m_models(makeLineEdit("models", tr("Type a name, or list what the server has"))),
      m_listing(new RowList("modelList", tr("The server's models"))),
      m_enabled(new CheckBox("enabled", tr("Agents may use this provider"))),
      m_earlierProviders(session.directory.providers()) {
    auto* list = makeButton("listModels", tr("List models"), "", "refresh-cw");
    auto* presetField = labelled(tr("Server"), m_preset);
    auto* nameField = labelled(tr("Name"), m_name, tr("Agents name a model as name:model."));
    auto* where = makeRow({}, {}, 12);
    where->addWidget(presetField, 2);
    where->addWidget(labelled(tr("Address"), m_address), 3);
    add(where);
    m_api->addItem(tr("OpenAI Chat Completions, which most servers speak"), toQString(nameOf(WireApi::OpenaiChat)));
    m_api->addItem("OpenAI Responses", toQString(nameOf(WireApi::OpenaiResponses)));
    m_api->addItem("Anthropic Messages", toQString(nameOf(WireApi::Anthropic)));
    m_api->addItem("Google Gemini", toQString(nameOf(WireApi::Google)));
    m_apiField = labelled(tr("API"), m_api);
    add(m_apiField);
    add(nameField);
    addField(tr("API key"), m_key,
             use == Use::Edit ? tr("A stored key is forgotten if the address moves to another host.") : QString())
        ->setEchoMode(QLineEdit::Password);
    auto* choosing = widgetOf(makeRow({m_models, list}));
    choosing->setFocusProxy(m_models);
    addField(use == Use::Setup ? tr("Model") : tr("Models, separated by commas"), choosing);
    add(m_listing);
    add(m_enabled);
    m_listing->fitToRows(6);
    m_enabled->setChecked(true);
    m_enabled->setVisible(use == Use::Edit);
    presetField->setVisible(use != Use::Edit);
    nameField->setVisible(use == Use::Add);
    setFocusProxy(m_address);

    connect(m_preset, &QComboBox::activated, this, &ProviderForm::applyPreset);
    connect(list, &QPushButton::clicked, this, &ProviderForm::listModels);
    connect(m_listing, &RowList::chosen, this, &ProviderForm::pickModel);
    connect(m_models, &QLineEdit::textChanged, this, &ProviderForm::showModels);
    connect(m_address, &QLineEdit::textChanged, this, [this] {
        m_listed.clear();
        showModels();
    });
}

void ProviderForm::offerPresets(std::optional<bool> local) {
    m_preset->clear();
    for (const auto& preset : m_session.directory.presets()) {
        if (preset.local == local.value_or(preset.local)) {
            m_preset->addItem(toQString(preset.label), toQString(preset.name));
        }
    }
    m_preset->addItem(tr("Another address"), QString());
    applyPreset();
}

void ProviderForm::applyPreset() {
    const auto& presets = m_session.directory.presets();
    const auto preset = std::ranges::find(presets, m_preset->value().toStdString(), &ProviderPreset::name);
    const bool known = preset != presets.end();
    m_name->setText(m_preset->value());
    m_address->setText(known ? toQString(preset->url) : QString());
    m_address->setPlaceholderText(known && preset->hostSuffix ? "https://NAME" + toQString(*preset->hostSuffix)
                                                              : "http://127.0.0.1:8080/v1");
    m_api->setValue(toQString(nameOf(known ? preset->api : WireApi::OpenaiChat)));
    m_apiField->setVisible(!known || m_use != Use::Setup);
    m_models->clear();
    // A key belongs to the server that it was typed for.
    m_key->clear();
    m_key->setPlaceholderText(known && !preset->local ? tr("It is stored encrypted")
                                                      : tr("Only if the server asks for one"));
    m_notice->dismiss();
}

void ProviderForm::showProvider(const Provider& provider) {
    QStringList ids;
    for (const auto& model : provider.models) {
        ids << toQString(model.id);
    }
    m_name->setText(toQString(provider.name));
    showStored(m_address, provider.url);
    showStored(m_api, nameOf(provider.api));
    showStored(m_models, ids.join(", ").toStdString());
    m_enabled->setChecked(provider.enabled);
    const QStringList hints{tr("None is stored"), tr("One is stored. Type another to replace it"),
                            tr("It comes from the service's environment")};
    m_key->setPlaceholderText(hints.at(static_cast<int>(provider.keySource)));
}

std::string ProviderForm::name() const {
    return unlessBlank(m_name->text().toLower()).value_or("custom");
}

WireApi ProviderForm::api() const {
    return enumFromName<WireApi>(m_api->value().toStdString()).value_or(WireApi::OpenaiChat);
}

QStringList ProviderForm::models() const {
    QStringList ids;
    for (const auto& id : m_models->text().split(',')) {
        ids << id.trimmed();
    }
    ids.removeAll(QString());
    ids.removeDuplicates();
    return ids;
}

void ProviderForm::listModels() {
    const auto url = m_address->text().trimmed().toStdString();
    const auto key = unlessBlank(m_key->text());
    const auto listed = [this](const Items<ModelInfo>& found) {
        m_listed = found.items;
        if (m_listed.empty()) {
            m_notice->say(Tone::Warning, tr("The server names no model. Load one there, or type its name."));
        } else if (models().isEmpty() && m_listed.size() == 1) {
            pickModel(toQString(m_listed.front().id));
        }
        showModels();
        reveal(m_listing);
    };
    m_notice->request(m_session.connection, rpc::providerProbe, {api(), url, key}, tr("Asking the server…"), listed);
}

void ProviderForm::showModels() {
    const auto picked = models();
    std::vector<Row> rows;
    for (const auto& model : m_listed) {
        const auto id = toQString(model.id);
        rows.push_back(modelRow(id, model, picked.contains(id)));
    }
    m_listing->setRows(std::move(rows));
}

Row ProviderForm::modelRow(const QString& name, const ModelInfo& model, bool isPicked) {
    QStringList facts;
    if (!model.reasoningLevels.value_or(std::vector<Reasoning>()).empty()) {
        facts << tr("Reasoning");
    }
    if (model.seesImages == true) {
        facts << tr("Images");
    }
    if (const auto window = model.contextWindow) {
        // People know a window of 32,768 as 32k, and one of 200,000 as 200k.
        facts << tr("%1 context").arg(Figures::tokens(*window % 1000 == 0 ? *window : *window / 1024 * 1000));
    }
    return {.key = name,
            .icon = isPicked ? "check" : "",
            .title = name,
            .status = facts.join(" · "),
            .iconRole = "accent",
            .code = true,
            .selected = isPicked};
}

void ProviderForm::pickModel(const QString& id) {
    auto picked = m_use == Use::Setup ? QStringList() : models();
    if (!picked.removeOne(id)) {
        picked << id;
    }
    m_models->setText(picked.join(", "));
}

QString ProviderForm::problem() const {
    if (!unlessBlank(m_address->text())) {
        return tr("Enter the server's address, such as http://127.0.0.1:8080/v1.");
    }
    if (m_use == Use::Setup && models().isEmpty()) {
        return tr("Pick one of the models, or type a name.");
    }
    if (m_use == Use::Add && m_session.directory.provider(name()) != nullptr) {
        return tr("There is already a provider named %1. Choose another name.").arg(toQString(name()));
    }
    return {};
}

void ProviderForm::store(const std::function<void(const Provider&)>& done) {
    if (m_use == Use::Setup && models().isEmpty() && m_listed.empty() && unlessBlank(m_address->text())) {
        listModels();
        return;
    }
    if (const auto complaint = problem(); !complaint.isEmpty()) {
        m_notice->say(Tone::Danger, complaint);
        return;
    }
    AddProviderParams params{.name = name(),
                             .api = api(),
                             .url = unlessBlank(m_address->text()),
                             .key = unlessBlank(m_key->text()),
                             .enabled = m_enabled->isChecked()};
    // A key from an earlier attempt must not go to another host.
    const auto* stored = m_session.directory.provider(params.name);
    if (!params.key && stored != nullptr &&
        QUrl(toQString(stored->url)).host() != QUrl(toQString(*params.url)).host()) {
        params.key = "";
    }
    m_notice->request(m_session.connection, rpc::providerAdd, params, tr("Saving…"),
                      [this, done](const Provider& provider) { storeModels(provider, done); });
}

void ProviderForm::storeModels(const Provider& provider, const std::function<void(const Provider&)>& done) {
    SetModelsParams params;
    params.name = provider.name;
    for (const auto& id : models()) {
        params.models.push_back(id.toStdString());
    }
    if (m_use == Use::Setup) {
        keepEarlierModels(params);
    }
    if (std::ranges::equal(params.models, provider.models, {}, {}, &ModelInfo::id)) {
        done(provider);
    } else {
        m_notice->request(m_session.connection, rpc::providerSetModels, params, tr("Saving…"), done);
    }
}

void ProviderForm::keepEarlierModels(SetModelsParams& params) const {
    const auto earlier = std::ranges::find(m_earlierProviders, params.name, &Provider::name);
    if (earlier == m_earlierProviders.end()) {
        return;
    }
    for (const auto& model : earlier->models) {
        params.models.push_back(model.id);
    }
}

void ProviderForm::test(const std::function<void(const ProviderTest&)>& done) {
    testModel(m_session, m_notice, {name(), unlessBlank(models().value(0))}, done);
}

void ProviderForm::testModel(Session& session, Notice* notice, const TestProviderParams& params,
                             const std::function<void(const ProviderTest&)>& done) {
    notice->request(session.connection, rpc::providerTest, params,
                    tr("Asking the model to call a tool. One that has to load may take a minute."),
                    [notice, done](const ProviderTest& result) {
                        const auto seconds =
                            QLocale().toString(std::max(static_cast<double>(result.durationMs) / 1000, 0.1), 'f', 1);
                        const auto verdict = result.calledTool
                                                 ? tr("Test passed. %1 answered in %2 s and called a tool correctly.")
                                                 : tr("%1 answered in %2 s, but did not call its tool. Agents work "
                                                      "through tools, so another model may serve better.");
                        notice->say(result.calledTool ? Tone::Success : Tone::Warning,
                                    verdict.arg(toQString(result.model), seconds));
                        done(result);
                    });
}

} // namespace bazilion
