#include "app/desktop/settings/provider_pages.h"

#include "app/desktop/settings/model_facts_form.h"
#include "app/desktop/settings/provider_form.h"
#include "app/desktop/widgets/list_section.h"
#include "core/protocol/local_models.h"

namespace bazilion {

ProvidersPage::ProvidersPage(Session& session) : SettingsTab(session, "/config/providers") {
    auto* section = new ListSection(
        session, "providerList", tr("Providers"), tr("The servers that your Agents think with."),
        {tr("Add a provider"), "/config/providers/+"}, tr("There is no provider yet, so Agents cannot answer."));
    useForm()->add(section);
    section->follow(&Directory::providersChanged, [this] {
        std::vector<Row> rows;
        for (const auto& provider : directory().providers()) {
            const auto count = static_cast<int>(provider.models.size());
            const auto offered = count == 0 ? tr("Any model") : tr("%n model(s)", nullptr, count);
            rows.push_back({.key = "/config/providers/" + toQString(provider.name),
                            .icon = provider.keySource == KeySource::None ? "server" : "key-round",
                            .title = toQString(provider.name),
                            .note = provider.name == localProvider ? tr("On this computer") : toQString(provider.url),
                            .status = provider.enabled ? offered : tr("Switched off"),
                            .strong = true});
        }
        return rows;
    });
}

ProviderPage::ProviderPage(Session& session, std::string name)
    : Page(session), m_name(std::move(name)),
      m_form(new ProviderForm(session, m_name.empty() ? ProviderForm::Use::Add : ProviderForm::Use::Edit, notice())) {
    setTitle(m_name.empty() ? tr("Add a provider") : toQString(m_name), {tr("Providers"), "/config/providers"});
    auto* form = useForm();
    form->add(m_form);
    if (m_name == localProvider) {
        auto* manage = makeButton("manageLocal", tr("Download or remove models"));
        m_form->hide();
        form->add(new ModelFactsForm(session, m_name));
        setFooter({manage, nullptr});
        connect(manage, &QPushButton::clicked, this, [this] { this->session().open("/config/models"); });
        return;
    }
    if (!m_name.empty()) {
        form->add(new ModelFactsForm(session, m_name));
        setUpEditing();
        return;
    }
    auto* submit = makeButton("save", tr("Add provider"), "primary");
    m_form->offerPresets(std::nullopt);
    m_form->submitWith(submit);
    setFooter({submit, nullptr});
    connect(submit, &QPushButton::clicked, this, [this] {
        m_form->store([this](const Provider& added) {
            this->session().finishAt("/config/providers/" + toQString(added.name), this);
        });
    });
}

void ProviderPage::setUpEditing() {
    auto* submit = makeButton("save", tr("Save"), "primary");
    auto* test = makeButton("test", tr("Save and test"));
    auto* forget = makeButton("forgetKey", tr("Forget the key"), "danger");
    auto* discard = makeButton("remove", tr("Remove provider"), "danger");
    m_form->submitWith(submit);
    setFooter({submit, test, nullptr, forget, discard});
    const auto refresh = [this, forget] {
        if (const auto* provider = directory().provider(m_name)) {
            m_form->showProvider(*provider);
            forget->setVisible(provider->keySource == KeySource::Stored);
        }
    };
    refresh();
    connect(&directory(), &Directory::providersChanged, this, refresh);
    connect(submit, &QPushButton::clicked, this, [this] {
        m_form->store([this](const Provider& provider) {
            stored(provider);
            showSaved();
        });
    });
    connect(test, &QPushButton::clicked, this, [this] {
        m_form->store([this](const Provider& provider) {
            stored(provider);
            m_form->test([](const ProviderTest&) {});
        });
    });
    connect(forget, &QPushButton::clicked, this,
            [this] { notice()->confirm(tr("Forget the stored key?"), tr("Forget"), [this] { forgetKey(); }); });
    connect(discard, &QPushButton::clicked, this, &ProviderPage::confirmRemoval);
}

void ProviderPage::stored(const Provider& provider) {
    markSaved(m_form);
    m_form->findChild<QLineEdit*>("key")->clear();
    m_form->showProvider(provider);
}

void ProviderPage::forgetKey() {
    const auto* provider = directory().provider(m_name);
    save(rpc::providerAdd, {.name = m_name, .url = provider->url, .key = "", .enabled = provider->enabled}, {});
}

void ProviderPage::confirmRemoval() {
    notice()->confirm(
        tr("Remove this provider and its key? Agents that use it cannot answer until they get another model."),
        tr("Remove"), [this] {
            save(rpc::providerRemove, {m_name},
                 [this](const Empty&) { session().finishAt("/config/providers", this); });
        });
}

} // namespace bazilion
