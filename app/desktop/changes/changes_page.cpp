#include "app/desktop/changes/changes_page.h"

#include "app/desktop/changes/diff_view.h"
#include "app/desktop/changes/undoing.h"
#include "app/desktop/session/when.h"
#include "app/desktop/widgets/list_detail.h"
#include "app/desktop/widgets/reloader.h"
#include "app/desktop/widgets/row_list.h"
#include "core/rows/changes_view.h"

namespace bazilion {

ChangesPage::ChangesPage(Session& session, const std::string& agentId)
    : AgentPage(session, Tab::Changes, agentId),
      m_panes(new ListDetail(session.connection, "checkpoint", tr("Changes"))), m_heading(new ElidedLabel("heading")),
      m_undo(makeButton("undo", tr("Undo"), "", "undo-2")), m_caveats(new Notice("caveats")),
      m_files(new RowList("changedFiles", tr("Changed files"))), m_path(new ElidedLabel("code")),
      m_undoFile(makeButton("undoFile", tr("Undo this file"), "quiet", "undo-2")), m_diff(new DiffView) {
    auto* source = makeIconButton("openTurn", "message-square", tr("Open the conversation"));
    auto* detail = makeColumn({ListDetail::makeBar({m_heading, nullptr, source, m_undo}),
                               widgetOf(makeColumn({m_caveats, m_files}, {12, 8, 12, 8}, 8), "header"),
                               ListDetail::makeBar({m_path, nullptr, m_undoFile})});
    detail->addWidget(m_diff, 1);
    m_files->fitToRows(5);
    m_panes->setDetail(widgetOf(detail));
    setSubtitle(tr("Changes"));
    addBanner(notice());
    setBody(m_panes);
    setFocusProxy(m_panes);

    new Reloader(this, session.connection, Resource::Checkpoints, agentId, [this] { load(); });
    connect(m_panes, &ListDetail::selectionChanged, this, &ChangesPage::loadSelected);
    connect(m_files, &RowList::chosen, this, &ChangesPage::showFile);
    connect(source, &QPushButton::clicked, this,
            [this] { this->session().open(conversationRoute(m_shown.agentId, m_shown.conversationId)); });
    connect(m_undo, &QPushButton::clicked, this,
            [this] { Undoing::ask(this->session().connection, notice(), {m_shown.undoneBy.value_or(m_shown.id)}); });
    connect(m_undoFile, &QPushButton::clicked, this, [this] {
        if (const auto* file = selectedFile()) {
            Undoing::ask(this->session().connection, notice(), {m_shown.id, {file->path}});
        }
    });
}

void ChangesPage::showItem(const QString& key) {
    notice()->dismiss();
    m_asked = key;
    m_panes->select(key);
    load();
}

void ChangesPage::load() {
    m_panes->load(rpc::checkpointList, {agentId()}, tr("The changes could not be read"),
                  [this](const Items<Checkpoint>& reply) { showList(reply.items); });
}

void ChangesPage::showList(const std::vector<Checkpoint>& checkpoints) {
    std::vector<Summary> entries;
    for (const auto& each : checkpoints) {
        QStringList paths;
        for (const auto& file : each.files) {
            paths << toQString(withVisibleControls(file.path)).section('/', -1);
        }
        entries.push_back({.key = toQString(each.id),
                           .icon = each.undoOf ? "undo-2" : "file-diff",
                           .iconRole = each.undoneBy ? "textMuted" : "textSecondary",
                           .title = titleOf(each),
                           .age = When::age(each.time),
                           .text = paths.join(", "),
                           .caption = each.undoneBy ? tr("Undone") : QString()});
        if (each.id == m_shown.id) {
            m_shown.undoneBy = each.undoneBy;
            showCheckpoint();
        }
    }
    m_panes->placeholder()->say("file-diff", tr("No changes yet"),
                                tr("Each turn that changes files in the Team's folder appears here, with its diff "
                                   "and Undo."));
    m_panes->setEntries(std::move(entries));
    if (const auto asked = std::exchange(m_asked, {}); !asked.isEmpty() && asked != m_panes->selected()) {
        notice()->report(Tone::Warning, tr("That checkpoint is no longer kept. Old ones are pruned."));
    }
}

void ChangesPage::loadSelected() {
    const auto id = m_panes->selected().toStdString();
    m_shown = {};
    m_fileIndex = 0;
    showCheckpoint();
    if (id.empty()) {
        return;
    }
    m_diff->showHunks({}, tr("Loading…"));
    session().connection.call(rpc::checkpointDiff, {id}, this, [this, id](const Result<Checkpoint>& reply) {
        if (toQString(id) != m_panes->selected()) {
            return;
        }
        if (reply) {
            m_shown = *reply;
            showCheckpoint();
            return;
        }
        m_diff->showHunks({}, {});
        m_caveats->say(Tone::Danger, messageOf(reply.error()));
        m_caveats->offer(tr("Try again"), [this] { loadSelected(); });
    });
}

void ChangesPage::showCheckpoint() {
    m_heading->setText(m_shown.id.empty() ? QString() : titleOf(m_shown) + ", " + When::dayAndClock(m_shown.time));
    m_undo->setEnabled(!m_shown.id.empty());
    m_undo->setText(m_shown.undoneBy.has_value() != m_shown.undoOf.has_value() ? tr("Redo") : tr("Undo"));
    m_caveats->say(Tone::Warning, ChangesView::caveatsOf(m_shown).join('\n'));
    showFile(QString::number(m_fileIndex));
}

void ChangesPage::showFile(const QString& index) {
    m_fileIndex = index.toULongLong();
    std::vector<Row> rows;
    rows.reserve(m_shown.files.size());
    for (const auto& file : m_shown.files) {
        rows.push_back({.key = QString::number(rows.size()),
                        .icon = file.form == FileForm::Folder      ? "folder"
                                : file.change == FileChange::Added ? "file-plus"
                                                                   : "file",
                        .title = toQString(withVisibleControls(file.path)),
                        .status = ChangesView::factsOf(file).join(' '),
                        .code = true,
                        .selected = rows.size() == m_fileIndex});
    }
    m_files->setRows(std::move(rows));
    const auto* file = selectedFile();
    m_undoFile->setVisible(file != nullptr && !m_shown.undoneBy);
    m_path->setText(file != nullptr ? toQString(withVisibleControls(file->path)) : QString());
    if (file == nullptr) {
        return;
    }
    m_diff->showHunks(file->diff.value_or(""), remarkOn(*file));
    if (file->truncated && !file->diff) {
        session().connection.call(rpc::checkpointDiff, {m_shown.id, {file->path}}, this,
                                  [this, index, id = m_shown.id](const Result<Checkpoint>& reply) {
                                      if (reply && id == m_shown.id && index.toULongLong() == m_fileIndex) {
                                          m_shown.files.at(m_fileIndex) = reply->files.at(0);
                                          showFile(index);
                                      }
                                  });
    }
}

const ChangedFile* ChangesPage::selectedFile() const {
    return m_fileIndex < m_shown.files.size() ? &m_shown.files[m_fileIndex] : nullptr;
}

QString ChangesPage::titleOf(const Checkpoint& checkpoint) {
    return checkpoint.undoOf ? tr("%n file(s) put back", nullptr, static_cast<int>(checkpoint.fileCount))
                             : ChangesView::titleOf(checkpoint);
}

QString ChangesPage::remarkOn(const ChangedFile& file) {
    if (file.truncated) {
        return file.diff ? tr("The rest is too long to show. Undo covers all of it.") : tr("Loading…");
    }
    if (file.modes) {
        return tr("Its permissions changed: %1").arg(toQString(*file.modes));
    }
    switch (file.form) {
    case FileForm::Binary: return tr("It is binary or over 2 MiB, so it has no diff. Undo covers it.");
    case FileForm::Folder: return tr("It is a folder.");
    case FileForm::Link: return tr("It is a symbolic link, and this is where it points.");
    case FileForm::Text: break;
    }
    return file.diff.value_or("").empty() ? tr("It is empty.") : QString();
}

} // namespace bazilion
