#include "app/desktop/results/results_page.h"

#include "app/desktop/results/download.h"
#include "app/desktop/results/result_preview.h"
#include "app/desktop/session/when.h"
#include "app/desktop/widgets/list_detail.h"
#include "app/desktop/widgets/reloader.h"

namespace bazilion {

ResultsPage::ResultsPage(Session& session, const std::string& teamId)
    : TeamTab(session, teamId, "results"), m_panes(new ListDetail(session.connection, "result", tr("Results"))),
      m_name(new ElidedLabel("heading")), m_origin(new ElidedLabel("caption")),
      m_source(makeButton("openTurn", tr("Open the conversation"), "link")), m_remark(new ElidedLabel("caption")),
      m_preview(makeColumn({})) {
    auto* download = makeButton("download", tr("Download"), "", "download");
    auto* discard = makeIconButton("remove", "trash-2", tr("Delete this file"));
    auto* about = makeColumn({widgetOf(makeRow({m_origin, m_source, nullptr})), m_remark}, {20, 8, 12, 8}, 2);
    auto* detail = makeColumn({ListDetail::makeBar({m_name, nullptr, download, discard}), widgetOf(about, "header")});
    detail->addWidget(widgetOf(m_preview), 1);
    m_panes->setDetail(widgetOf(detail));
    addBanner(notice());
    setBody(m_panes);
    setFocusProxy(m_panes);

    new Reloader(this, session.connection, Resource::Results, teamId, [this] { load(); });
    connect(m_panes, &ListDetail::selectionChanged, notice(), &Notice::dismiss);
    connect(m_panes, &ListDetail::selectionChanged, this, &ResultsPage::showSelected);
    connect(m_panes, &ListDetail::enterPressed, download, &QPushButton::click);
    connect(discard, &QPushButton::clicked, this, &ResultsPage::confirmRemoval);
    connect(download, &QPushButton::clicked, this, [this] {
        if (const auto* file = selectedFile()) {
            downloadResult(this->session().connection, notice(), file->id, toQString(file->name));
        }
    });
    connect(m_source, &QPushButton::clicked, this, [this] {
        if (const auto* file = selectedFile()) {
            this->session().open(conversationRoute(file->agentId, file->conversationId));
        }
    });
}

void ResultsPage::showItem(const QString& key) {
    m_asked = key.toStdString();
    m_panes->select(key);
    load();
}

void ResultsPage::hideEvent(QHideEvent* /*event*/) {
    // Another page has taken its place. A preview of HTML is a process of its own, which need not stay.
    if (isHidden()) {
        clearLayout(m_preview);
        m_previewed.clear();
    }
}

void ResultsPage::load() {
    m_panes->load(rpc::resultList, {teamId()}, tr("The results could not be read"),
                  [this](const Items<DeliveredFile>& reply) {
                      m_files = reply.items;
                      showFiles();
                  });
}

void ResultsPage::showFiles() {
    std::vector<Summary> entries;
    entries.reserve(m_files.size());
    for (const auto& file : m_files) {
        entries.push_back({.key = toQString(file.id),
                           .icon = fileIcon(file.mimeType),
                           .title = toQString(withVisibleControls(file.name)),
                           .age = When::age(file.createdAt),
                           .text = toQString(file.agentName) + " · " + sizeText(file.bytes)});
    }
    m_panes->placeholder()->say(
        "package", tr("No results yet"),
        tr("Ask an Agent to deliver a file. It stays here as it was, whatever happens to its source."));
    m_panes->setEntries(std::move(entries));
    showSelected();
    if (const auto asked = std::exchange(m_asked, {}); !asked.empty() && asked != m_previewed) {
        notice()->report(Tone::Warning, tr("That file is not among the results. It may have been deleted."));
    }
}

const DeliveredFile* ResultsPage::selectedFile() const {
    const auto found = std::ranges::find(m_files, m_panes->selected().toStdString(), &DeliveredFile::id);
    return found == m_files.end() ? nullptr : &*found;
}

void ResultsPage::showSelected() {
    const auto* file = selectedFile();
    if (file == nullptr || std::exchange(m_previewed, file->id) == file->id) {
        return;
    }
    m_name->setText(toQString(withVisibleControls(file->name)));
    m_origin->setText(tr("From %1 %2").arg(toQString(file->agentName), When::dayAndClock(file->createdAt)));
    m_source->setVisible(directory().agent(file->agentId) != nullptr);
    m_remark->hide();
    clearLayout(m_preview);
    auto* loading = new EmptyState("previewState");
    loading->say("loader-circle", tr("Loading…"), {});
    m_preview->addWidget(loading);
    session().connection.call(rpc::resultGet, {file->id}, this,
                              [this, id = file->id](const Result<ResultPreview>& reply) {
                                  if (id == m_previewed) {
                                      showPreview(reply);
                                  }
                              });
}

void ResultsPage::showPreview(const Result<ResultPreview>& preview) {
    clearLayout(m_preview);
    if (preview) {
        m_preview->addWidget(ResultLook::makePreview(*preview));
        m_remark->setText(ResultLook::remarkOn(*preview));
        m_remark->setHidden(m_remark->text().isEmpty());
        return;
    }
    m_previewed.clear();
    auto* failure = new EmptyState("previewState");
    failure->say("circle-alert", tr("The preview could not be read"), messageOf(preview.error()));
    failure->offer(tr("Try again"), [this] { showSelected(); });
    m_preview->addWidget(failure);
}

void ResultsPage::confirmRemoval() {
    if (const auto* file = selectedFile()) {
        notice()->confirm(
            tr("Delete %1 from the results? This cannot be undone.").arg(m_name->text()), tr("Delete"),
            [this, id = file->id] { save(rpc::resultRemove, {id}, [this](const Empty&) { m_panes->setFocus(); }); });
    }
}

} // namespace bazilion
