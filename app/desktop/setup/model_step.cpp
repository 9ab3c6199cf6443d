#include "app/desktop/setup/model_step.h"

#include "app/desktop/settings/local_models_view.h"
#include "app/desktop/settings/provider_form.h"
#include "app/desktop/widgets/status_badge.h"

#include <QButtonGroup>

namespace bazilion {

ModelStep::ModelStep(Session& session, Notice* notice)
    : m_session(session), m_notice(notice), m_form(new ProviderForm(session, ProviderForm::Use::Setup, notice)),
      m_downloads(new LocalModelsView(session, notice)), m_count(new StatusBadge), m_where(makeLabel({}, "secondary")),
      m_list(new RowList("foundModels", tr("Models of the servers that were found"))),
      m_enter(makeButton("enterAddress", tr("Enter an address"), "link")) {
    auto* group = new QButtonGroup(this);
    m_local = new ChoiceCard(group, "localServer", "server", tr("A local server"),
                             tr("Already running on this computer. No account or key is needed."));
    m_hosted = new ChoiceCard(group, "hostedProvider", "key-round", tr("An API key"),
                              tr("Use a hosted provider. The key is tested now and stored encrypted."));
    auto* own = new ChoiceCard(group, "ownModel", "hard-drive", tr("A model on this computer"),
                               tr("Download one or open a GGUF file. Bazilion runs it for you."));
    m_local->addToHead(m_count);
    m_local->setDetails(makeFoundList());
    own->setDetails(m_downloads);
    setLayout(makeColumn({m_local, m_hosted, own}, {}, 12));
    setFocusProxy(m_local->radio());
    connect(group, &QButtonGroup::buttonToggled, this, [this](QAbstractButton* /*button*/, bool chosen) {
        if (chosen) {
            showForm();
        }
    });
    m_local->radio()->setChecked(true);
    connect(notice, &Notice::requestFailed, this, [this] {
        if (m_skipTest) {
            m_notice->offer(tr("Continue anyway"), [this, skip = std::exchange(m_skipTest, {})] {
                m_notice->dismiss();
                skip();
            });
        }
    });
    look();
}

QWidget* ModelStep::makeFoundList() {
    auto* again = makeButton("lookAgain", tr("Look again"), "link");
    auto* head = makeRow({m_where, again, m_enter}, {}, 16);
    head->setStretchFactor(m_where, 1);
    m_where->setObjectName("foundServers");
    m_list->fitToRows(5);
    connect(again, &QPushButton::clicked, this, [this] {
        m_entersAddress = false;
        showForm();
        look();
    });
    connect(m_enter, &QPushButton::clicked, this, [this] {
        m_entersAddress = true;
        showForm();
        m_form->setFocus();
    });
    connect(m_list, &RowList::chosen, this, [this](const QString& model) {
        m_picked = model;
        showFound();
    });
    return widgetOf(makeColumn({widgetOf(head), m_list}, {}, 8));
}

void ModelStep::look() {
    m_where->setText(tr("Looking…"));
    m_session.connection.call(rpc::providerDetect, {}, this, [this](const Result<Items<FoundServer>>& reply) {
        m_found = reply ? reply->items : std::vector<FoundServer>();
        m_picked.clear();
        showFound();
    });
}

void ModelStep::showFound() {
    QStringList places;
    std::vector<Row> rows;
    for (const auto& server : m_found) {
        const auto address = QUrl(toQString(server.url)).authority();
        places << (toQString(server.label) == address ? address : tr("%1 at %2").arg(toQString(server.label), address));
        for (const auto& model : server.models) {
            const auto name = toQString(server.name + ':' + model.id);
            m_picked = m_picked.isEmpty() ? name : m_picked;
            rows.push_back(ProviderForm::modelRow(name, model, name == m_picked));
        }
    }
    const auto where = rows.empty() ? tr("%1 has no model. Load one there.").arg(places.join(", ")) : places.join(", ");
    m_where->setText(places.isEmpty() ? tr("None answers on the usual ports.") : where);
    m_count->say(StatusBadge::Tint::Success, places.isEmpty() ? QString() : tr("%1 found").arg(places.size()));
    m_list->setRows(m_entersAddress ? std::vector<Row>() : std::move(rows));
}

void ModelStep::showForm() {
    const bool isLocal = m_local->radio()->isChecked();
    m_skipTest = {};
    (isLocal ? m_local : m_hosted)->setDetails(m_form);
    m_form->offerPresets(isLocal);
    m_form->setVisible(!isLocal || m_entersAddress);
    m_enter->setVisible(!m_entersAddress);
    showFound();
}

void ModelStep::submit(const Done& done) {
    if (m_notice->isBusy()) {
        return;
    }
    m_skipTest = {};
    if (m_downloads->isVisible()) {
        m_downloads->obtain([this, done](const LocalModel& model) {
            if (m_downloads->isVisible()) {
                test(std::string(localProvider), model.id, done);
            }
        });
        return;
    }
    if (m_form->isVisible()) {
        m_form->store([this, done](const Provider& provider) {
            test(provider.name, m_form->models().value(0).toStdString(), done);
        });
        return;
    }
    const auto server = std::ranges::find(m_found, m_picked.section(':', 0, 0).toStdString(), &FoundServer::name);
    if (server == m_found.end()) {
        m_notice->say(
            Tone::Danger,
            tr("No local model was found. Start its server and look again, enter its address, or choose another way."));
        return;
    }
    m_notice->request(m_session.connection, rpc::providerAdd, {.name = server->name, .url = server->url}, tr("Saving…"),
                      [this, done, model = m_picked.section(':', 1).toStdString()](const Provider& provider) {
                          test(provider.name, model, done);
                      });
}

void ModelStep::test(const std::string& provider, const std::string& model, const Done& done) {
    const auto goOn = [done, name = provider + ':' + model] { done(name); };
    m_skipTest = goOn;
    ProviderForm::testModel(m_session, m_notice, {provider, model}, [this, goOn](const ProviderTest&) {
        m_skipTest = {};
        goOn();
    });
}

} // namespace bazilion
