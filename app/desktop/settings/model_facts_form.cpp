#include "app/desktop/settings/model_facts_form.h"

#include "app/desktop/session/figures.h"

namespace bazilion {

ModelFactsForm::ModelFactsForm(Session& session, std::string provider)
    : m_session(session), m_provider(std::move(provider)), m_model(new Select("factsModel")),
      m_window(makeLineEdit("contextWindow", tr("Not known"))),
      m_prices{makeLineEdit("inputPrice", tr("Not known")), makeLineEdit("outputPrice", tr("Not known")),
               makeLineEdit("cacheReadPrice", tr("As input")), makeLineEdit("cacheWritePrice", tr("As input"))},
      m_notice(new Notice("factsNotice")) {
    auto* submit = makeButton("saveFacts", tr("Save this model"));
    auto* reset = makeButton("resetFacts", tr("Forget my edits"), "quiet");
    addHeading(tr("Context window and prices"),
               tr("They come from the server, else from the catalogue. Prices are US dollars for a million tokens."));
    auto* which = makeRow({}, {}, 12);
    which->addWidget(labelled(tr("Model"), m_model), 1);
    which->addWidget(labelled(tr("Context window, in tokens"), m_window), 1);
    add(which);
    add(makeRow({labelled(tr("Input"), m_prices[0]), labelled(tr("Output"), m_prices[1]),
                 labelled(tr("Cache read"), m_prices[2]), labelled(tr("Cache write"), m_prices[3])},
                {}, 12));
    add(m_notice);
    add(makeRow({submit, reset, nullptr}));
    submitWith(submit);
    connect(m_model, &QComboBox::activated, this, [this] {
        markSaved(this);
        showModel();
    });
    connect(submit, &QPushButton::clicked, this, [this] { store(edits()); });
    connect(reset, &QPushButton::clicked, this,
            [this] { store(EditModelParams{{}, m_model->value().toStdString(), true}); });
    connect(&session.directory, &Directory::providersChanged, this, &ModelFactsForm::load);
}

void ModelFactsForm::showEvent(QShowEvent* /*event*/) {
    load();
}

/// Of the models that it offers or that are in use.
void ModelFactsForm::load() {
    const auto before = m_model->value();
    m_model->clear();
    const auto prefix = toQString(m_provider) + ':';
    for (const auto& name : m_session.directory.models()) {
        if (name.startsWith(prefix)) {
            m_model->addItem(name.mid(prefix.size()), name);
        }
    }
    m_model->setCurrentIndex(std::max(0, m_model->findData(before)));
    setEnabled(m_model->count() > 0);
    showModel();
}

void ModelFactsForm::showModel() {
    if (m_model->count() == 0 || !isVisible()) {
        return;
    }
    m_session.connection.call(
        rpc::modelGet, {m_model->value().toStdString()}, this, [this](const Result<ModelInfo>& model) {
            if (!model || toQString(model->id) != m_model->currentText()) {
                return;
            }
            showStored(m_window, model->contextWindow ? std::to_string(*model->contextWindow) : "");
            const auto& price = model->price;
            using Figure = std::optional<double>;
            const auto figures =
                price ? std::array<Figure, 4>{price->input, price->output, price->cacheRead, price->cacheWrite}
                      : std::array<Figure, 4>();
            for (std::size_t index = 0; index < figures.size(); ++index) {
                showStored(m_prices.at(index), Figures::typed(figures.at(index)));
            }
        });
}

Result<EditModelParams> ModelFactsForm::edits() const {
    const auto edited = [](const QLineEdit* field) { return editedValue(field) ? field->text() : QString(); };
    const auto priceIn = [&](std::size_t index) {
        return Figures::readAmount(edited(m_prices.at(index)), m_prices.at(index)->accessibleName());
    };
    EditModelParams params{{}, m_model->value().toStdString()};
    params.contextWindow = TRY(Figures::readTokens(edited(m_window), tr("The context window")));
    params.inputPrice = TRY(priceIn(0));
    params.outputPrice = TRY(priceIn(1));
    params.cacheReadPrice = TRY(priceIn(2));
    params.cacheWritePrice = TRY(priceIn(3));
    return params;
}

void ModelFactsForm::store(const Result<EditModelParams>& params) {
    if (!params) {
        m_notice->say(Tone::Danger, messageOf(params.error()));
        return;
    }
    m_notice->request(m_session.connection, rpc::modelEdit, *params, tr("Saving…"), [this](const ModelInfo&) {
        markSaved(this);
        showModel();
        m_notice->say(Tone::Success, tr("Saved."));
    });
}

} // namespace bazilion
