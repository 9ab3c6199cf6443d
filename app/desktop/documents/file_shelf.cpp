#include "app/desktop/documents/file_shelf.h"

#include "app/desktop/documents/text_view.h"
#include "app/desktop/session/when.h"
#include "app/desktop/widgets/segment_bar.h"

#include <QShortcut>

namespace bazilion {

FileShelf::FileShelf(Session& shared, const QString& description, std::string draftPrefix, std::size_t limit)
    : ListDetail(shared.connection, "file", description), session(shared), m_draftPrefix(std::move(draftPrefix)),
      m_name(makeLineEdit("newFileName", tr("decisions.md"))), m_nameNotice(new Notice("nameNotice")),
      m_naming(widgetOf(makeColumn({m_name, makeLabel(tr("Name the note, then press Enter."), "caption"), m_nameNotice},
                                   {12, 10, 12, 10}, 6),
                        "header")),
      m_title(new ElidedLabel("heading")), m_mode(new SegmentBar("fileMode", {tr("Read", "a verb"), tr("Edit")})),
      m_remove(makeIconButton("remove", "trash-2", tr("Delete this note"))), m_origin(new ElidedLabel("caption")),
      m_turn(makeButton("openTurn", tr("Open the turn"), "link")), m_notice(new Notice("fileNotice")),
      m_view(new TextView("fileText", tr("The note"))),
      m_editor(new SharedTextEditor(
          shared, limit,
          [this](const StoredText& text, SharedTextEditor::Saved saved) {
              write(selected().toStdString(), text, [saved = std::move(saved)](const Result<ShelfFile>& file) {
                  saved(file ? Result<StoredText>(file->text) : std::unexpected(file.error()));
              });
          })),
      m_body(new QStackedWidget) {
    m_name->setAccessibleName(tr("The new note's name"));
    setDetail(makeDetail());
    auto* leaving = new QShortcut(Qt::Key_Escape, m_name);
    leaving->setContext(Qt::WidgetShortcut);
    connect(leaving, &QShortcut::activated, this, [this] {
        m_naming->hide();
        listEntries();
        setFocus();
    });
    connect(m_name, &QLineEdit::returnPressed, this, &FileShelf::addFile);
    connect(this, &ListDetail::selectionChanged, this, &FileShelf::openSelected);
    connect(this, &ListDetail::enterPressed, this, [this] {
        setMode(Edit);
        m_editor->setFocus();
    });
    connect(m_mode, &SegmentBar::chosen, this, [this](int mode) {
        setMode(mode);
        m_body->currentWidget()->setFocus();
    });
    connect(m_remove, &QPushButton::clicked, this, &FileShelf::confirmRemoval);
    connect(m_turn, &QPushButton::clicked, this, [this] { session.open(m_turnRoute); });
    connect(m_editor, &SharedTextEditor::outdated, this, &FileShelf::load);
    connect(m_editor, &SharedTextEditor::draftChanged, this, &FileShelf::listEntries, Qt::QueuedConnection);
}

QWidget* FileShelf::makeDetail() {
    m_origin->setObjectName("fileOrigin");
    m_notice->setProperty("banner", true);
    m_body->addWidget(m_view);
    m_body->addWidget(m_editor);
    auto* origin = widgetOf(makeRow({m_origin, m_turn, nullptr}, {20, 10, 12, 0}));
    origin->setFixedHeight(32);
    auto* column = makeColumn({makeBar({m_title, nullptr, m_mode, m_remove}), m_notice, origin});
    column->addWidget(m_body, 1);
    return widgetOf(column);
}

void FileShelf::setListBar(QWidget* lead) {
    auto* add = makeIconButton("newFile", "plus", tr("New note"));
    connect(add, &QPushButton::clicked, this, &FileShelf::askForName);
    addAboveList(makeBar({lead, add}));
    addAboveList(m_naming);
    m_naming->hide();
}

Summary FileShelf::summaryOf(const ShelfFile& file) {
    const auto& author = file.text.author;
    return {.key = file.name,
            .icon = "file-text",
            .title = file.name,
            .age = When::age(file.updatedAt),
            .text = author ? toQString(*author) + " · " + sizeText(file.bytes) : sizeText(file.bytes)};
}

void FileShelf::load() {
    list();
    readSelected();
}

void FileShelf::setMode(int mode) {
    m_mode->setCurrent(mode);
    m_body->setCurrentIndex(mode);
}

void FileShelf::askForName() {
    m_naming->show();
    m_nameNotice->dismiss();
    listEntries();
    m_name->setFocus();
}

void FileShelf::addFile() {
    auto name = m_name->text().trimmed();
    if (name.isEmpty()) {
        return;
    }
    if (!name.endsWith(u".md", Qt::CaseInsensitive)) {
        name += ".md";
    }
    // Reading it shows whether the service takes such a name, before any text is written.
    read(name.toStdString(), [this, name](const Result<ShelfFile>& file) {
        if (!file && file.error().code != ErrorCode::NotFound) {
            m_nameNotice->say(Tone::Danger, messageOf(file.error()));
            return;
        }
        m_fresh = file ? file->name : name;
        m_name->clear();
        m_naming->hide();
        select(m_fresh);
        listEntries();
        setMode(Edit);
        m_editor->setFocus();
    });
}

void FileShelf::showFiles(std::vector<Summary> entries, bool filtered) {
    m_listed = std::move(entries);
    m_filtered = filtered;
    listEntries();
}

void FileShelf::listEntries() {
    auto entries = m_listed;
    auto unsaved = session.preferences.draftsUnder(m_draftPrefix);
    if (!m_fresh.isEmpty() && !unsaved.contains(m_fresh)) {
        unsaved << m_fresh;
    }
    for (const auto& name : unsaved) {
        const auto found = std::ranges::find(entries, name, &Summary::key);
        if (found == entries.end() && (!m_filtered || name == m_fresh)) {
            entries.insert(entries.begin(), {name, "pencil", "accent", name, {}, tr("Not saved yet")});
        } else if (found != entries.end() && !session.preferences.draft(draftId(name)).isEmpty()) {
            *found = {name, "pencil", "accent", name, found->age, tr("Unsaved changes")};
        }
    }
    setEntries(std::move(entries), m_filtered || !m_naming->isHidden());
}

void FileShelf::openSelected() {
    m_title->setText(selected());
    m_notice->dismiss();
    m_view->showPlain({});
    m_origin->setText(tr("Loading…"));
    m_turn->hide();
    m_remove->setEnabled(false);
    m_editor->open(draftId(selected()), selected());
    setMode(m_editor->hasDraft() ? Edit : Read);
    readSelected();
}

void FileShelf::readSelected() {
    if (selected().isEmpty()) {
        return;
    }
    read(selected().toStdString(), [this, name = selected()](const Result<ShelfFile>& file) {
        if (name != selected()) {
            return;
        }
        if (file || file.error().code == ErrorCode::NotFound) {
            showFile(file.value_or(ShelfFile{.name = name}));
        } else {
            m_origin->setText(session.connection.isOpen() ? QString() : tr("Not connected"));
            m_notice->say(Tone::Danger, session.connection.isOpen() ? messageOf(file.error()) : QString());

            m_remove->setEnabled(session.connection.isOpen());
        }
    });
}

void FileShelf::showFile(const ShelfFile& file) {
    m_turnRoute = file.route;
    const bool exists = !file.text.etag.empty();
    const auto when = When::dayAndClock(file.updatedAt);
    if (exists && file.name == m_fresh) {
        m_fresh.clear();
    }
    m_origin->setText(!exists            ? tr("Not saved yet")
                      : file.text.author ? tr("Written by %1 %2").arg(toQString(*file.text.author), when)
                                         : tr("Changed %1").arg(when));
    m_turn->setVisible(!file.route.isEmpty());
    m_remove->setEnabled(true);
    m_remove->setVisible(file.removable);
    m_view->showMarkdown(file.text.content);
    m_editor->showStored(file.text);
}

void FileShelf::confirmRemoval() {
    const auto forget = [this, name = selected()] {
        session.preferences.setDraft(draftId(name), {});
        m_fresh.clear();
        std::erase_if(m_listed, [&](const Summary& entry) { return entry.key == name; });
        listEntries();
        setFocus();
    };
    m_notice->confirm(tr("Delete %1? This cannot be undone.").arg(selected()), tr("Delete"), [this, forget] {
        remove(selected().toStdString(), [this, forget](const Result<Empty>& removed) {
            if (removed || removed.error().code == ErrorCode::NotFound) {
                forget();
            } else {
                m_notice->report(Tone::Danger, messageOf(removed.error()));
            }
        });
    });
}

} // namespace bazilion
