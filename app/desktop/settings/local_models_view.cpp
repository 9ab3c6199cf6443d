#include "app/desktop/settings/local_models_view.h"

#include "app/desktop/widgets/file_chooser.h"
#include "app/desktop/widgets/reloader.h"

namespace bazilion {

namespace {

QString gigabytes(std::int64_t bytes) {
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

} // namespace

LocalModelsView::LocalModelsView(Session& session, Notice* notice)
    : m_session(session), m_notice(notice), m_serverProblem(new Notice("llamaProblem")),
      m_list(new RowList("localModels", tr("Models for this computer"))),
      m_source(makeLineEdit("modelSource", tr("owner/name:quantisation"))), m_bar(new QProgressBar),
      m_progress(makeLabel({}, "caption")) {
    auto* open = makeButton("openGguf", tr("Open a file…"), "", "folder-open");
    auto* pause = makeButton("pauseDownload", tr("Pause"), "compact");
    auto* naming = widgetOf(makeRow({m_source, open}));
    naming->setFocusProxy(m_source);
    m_source->setAccessibleName(tr("Name on Hugging Face, or GGUF file"));
    m_bar->setTextVisible(false);
    m_bar->setRange(0, 1000);
    m_bar->setAccessibleName(tr("Download"));
    m_progress->setWordWrap(false);
    m_progressRow = widgetOf(makeRow({m_bar, m_progress, pause}, {}, 12));
    m_progressRow->setObjectName("downloadProgress");
    add(m_serverProblem);
    add(m_list);
    addField(m_source->accessibleName(), naming);
    add(m_progressRow);
    m_progressRow->hide();
    m_list->fitToRows(6);
    setFocusProxy(m_source);

    connect(m_list, &RowList::chosen, m_source, &QLineEdit::setText);
    connect(m_source, &QLineEdit::textChanged, this, [this] {
        m_whenReady = {};
        showModels();
    });
    connect(open, &QPushButton::clicked, this, &LocalModelsView::browse);
    connect(pause, &QPushButton::clicked, this, [this] {
        if (const auto* model = chosen()) {
            m_notice->request(m_session.connection, rpc::modelPause, {model->id}, tr("Pausing…"));
        }
    });
    session.connection.on(event::modelUpdated, this, [this](const LocalModel& model) { take(model); });
    new Reloader(this, session.connection, Resource::Providers, std::string(localProvider), [this] { load(); });
}

void LocalModelsView::obtain(const std::function<void(const LocalModel&)>& done) {
    if (const auto* model = chosen(); model != nullptr && model->state == LocalModelState::Ready) {
        done(LocalModel(*model));
        return;
    }
    const auto typed = m_source->text().trimmed();
    const auto source = typed.startsWith('/') || typed.startsWith('~') ? absolutePath(typed) : typed;
    m_notice->request(m_session.connection, rpc::modelPull, {source.toStdString()}, tr("Looking for the model…"),
                      [this, done](const LocalModel& pulled) {
                          m_source->setText(toQString(pulled.source));
                          m_whenReady = done;
                          // Its events may have come before this reply.
                          load();
                      });
}

const LocalModel* LocalModelsView::chosen() const {
    const auto found = std::ranges::find(m_models.items, m_source->text().trimmed().toStdString(), &LocalModel::source);
    return found == m_models.items.end() ? nullptr : &*found;
}

void LocalModelsView::load() {
    m_session.connection.call(rpc::modelList, {}, this, [this](const Result<LocalModels>& reply) {
        if (!reply) {
            return;
        }
        const bool isFirst = m_models.suggested.empty();
        m_models = *reply;
        if (m_models.serverProblem) {
            m_serverProblem->say(Tone::Warning, toQString(*m_models.serverProblem));
            m_serverProblem->offer(tr("Look again"), [this] { load(); });
        } else {
            m_serverProblem->dismiss();
        }
        if (isFirst && m_source->text().isEmpty()) {
            m_source->setText(
                toQString(m_models.items.empty() ? m_models.suggested.at(0).source : m_models.items.back().source));
        }
        showModels();
    });
}

void LocalModelsView::take(const LocalModel& model) {
    const auto known = std::ranges::find(m_models.items, model.id, &LocalModel::id);
    (known != m_models.items.end() ? *known : m_models.items.emplace_back()) = model;
    showModels();
}

void LocalModelsView::showModels() {
    std::vector<Row> rows;
    const auto addRow = [&](const std::string& source, const std::string& title, const QString& note,
                            const QString& status) {
        const bool isChosen = toQString(source) == m_source->text().trimmed();
        rows.push_back({.key = toQString(source),
                        .icon = isChosen ? "check" : "",
                        .title = toQString(title),
                        .note = note,
                        .status = status,
                        .iconRole = "accent",
                        .selected = isChosen});
    };
    const QStringList states{tr("Downloading"), tr("Paused"), tr("Ready")};
    for (const auto& model : m_models.items) {
        addRow(model.source, model.model, states.at(static_cast<int>(model.state)), gigabytes(model.bytes));
    }
    for (const auto& each : m_models.suggested) {
        const auto repository = each.source.substr(0, each.source.find(':') + 1);
        if (std::ranges::none_of(m_models.items,
                                 [&](const LocalModel& model) { return model.source.starts_with(repository); })) {
            addRow(each.source, each.label, tr("For %1 GB of memory or more").arg(each.memoryGb),
                   tr("%1 to download").arg(gigabytes(each.bytes)));
        }
    }
    m_list->setRows(std::move(rows));
    showProgress();
    emit chosenChanged();
}

void LocalModelsView::showProgress() {
    const auto* model = chosen();
    m_progressRow->setVisible(model != nullptr && model->state == LocalModelState::Downloading);
    if (model == nullptr) {
        return;
    }
    m_bar->setValue(static_cast<int>(model->receivedBytes * 1000 / std::max<std::int64_t>(model->bytes, 1)));
    m_progress->setText(model->receivedBytes < model->bytes
                            ? tr("%1 of %2").arg(gigabytes(model->receivedBytes), gigabytes(model->bytes))
                            : tr("Checking…"));
    if (model->state == LocalModelState::Downloading || !m_whenReady) {
        return;
    }
    const auto done = std::exchange(m_whenReady, {});
    if (model->state == LocalModelState::Ready) {
        done(LocalModel(*model));
    } else if (model->error) {
        m_notice->say(Tone::Danger, serviceText(*model->error));
    }
}

void LocalModelsView::browse() {
    auto* chooser = makeFileChooser(this, tr("Open a model"), tr("Models (*.gguf *.GGUF);;All files (*)"));
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, m_source, &QLineEdit::setText);
    chooser->open();
}

LocalModelsPage::LocalModelsPage(Session& session) : SettingsTab(session, "/config/models") {
    auto* form = useForm();
    auto* view = new LocalModelsView(session, notice());
    auto* get = makeButton("getModel", tr("Get this model"), "primary", "download");
    auto* discard = makeButton("removeModel", tr("Remove"), "danger");
    form->addHeading(
        tr("Models on this computer"),
        tr("They need no account. Bazilion loads one when a turn needs it, and unloads it after five idle minutes."));
    form->add(view);
    view->submitWith(get);
    setFooter({get, nullptr, discard});
    connect(view, &LocalModelsView::chosenChanged, this, [view, get, discard] {
        const auto* model = view->chosen();
        get->setEnabled(model == nullptr || model->state == LocalModelState::Paused);
        get->setText(model != nullptr && model->state == LocalModelState::Paused ? tr("Resume the download")
                                                                                 : tr("Get this model"));
        discard->setVisible(model != nullptr);
    });
    connect(get, &QPushButton::clicked, this, [this, view] {
        view->obtain([this](const LocalModel& model) {
            notice()->say(Tone::Success, tr("%1 is ready. Pick it in a chat's header.").arg(toQString(model.model)));
        });
    });
    connect(discard, &QPushButton::clicked, this, [this, view] {
        const auto model = *view->chosen();
        const auto question =
            model.source.starts_with('/') ? tr("Forget %1? Its file stays.") : tr("Delete %1 from this computer?");
        notice()->confirm(question.arg(toQString(model.model)), tr("Remove"),
                          [this, id = model.id] { save(rpc::modelRemove, {id}, {}); });
    });
}

} // namespace bazilion
