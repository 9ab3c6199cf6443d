#include "app/desktop/documents/shared_text_editor.h"

#include "app/desktop/documents/combine.h"
#include "app/desktop/documents/text_view.h"
#include "app/desktop/theme/theme.h"

#include <QShortcut>

namespace bazilion {
namespace {

QString withPlainLineEnds(QString text) {
    return text.replace("\r\n", "\n").replace('\r', '\n').replace(QChar::ParagraphSeparator, '\n');
}

} // namespace

SharedTextEditor::SharedTextEditor(Session& session, std::size_t limit, Writer write)
    : m_session(session), m_limit(limit), m_write(std::move(write)), m_edit(new QPlainTextEdit),
      m_theirs(new TextView("theirText", tr("The saved version"))), m_theirName(new ElidedLabel("strong")),
      m_conflict(makeConflictPanel()), m_notice(new Notice("editorNotice")),
      m_save(makeButton("save", tr("Save"), "primary")),
      m_discard(makeButton("discard", tr("Discard changes"), "quiet")), m_count(new ElidedLabel("caption")) {
    m_edit->setObjectName("sharedText");
    m_edit->setFont(Theme::codeFont());
    m_edit->setTabChangesFocus(true);
    m_edit->setMinimumSize(1, 60);
    m_edit->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_count->setObjectName("byteCount");
    auto* column = makeColumn({}, {20, 12, 12, 12}, 10);
    column->addWidget(m_edit, 2);
    column->addWidget(m_conflict, 3);
    column->addWidget(m_notice);
    column->addLayout(makeRow({m_save, m_discard, nullptr, m_count}));
    setLayout(column);
    setFocusProxy(m_edit);

    connect(m_edit, &QPlainTextEdit::textChanged, this, [this] {
        m_justSaved = false;
        keepDraft();
    });
    connect(m_save, &QPushButton::clicked, this, &SharedTextEditor::save);
    connect(m_discard, &QPushButton::clicked, this, [this] { resolve(m_stored.value_or(QString())); });
    connect(&session.connection, &Connection::stateChanged, this, &SharedTextEditor::showState);
    auto* saving = new QShortcut(QKeySequence::Save, this);
    saving->setContext(Qt::WidgetWithChildrenShortcut);
    connect(saving, &QShortcut::activated, m_save, &QPushButton::click);
    showState();
}

QWidget* SharedTextEditor::makeConflictPanel() {
    auto* both = makeButton("keepBoth", tr("Keep both"), "compact");
    auto* mine = makeButton("keepMine", tr("Keep mine"), "compact");
    auto* theirs = makeButton("takeTheirs", tr("Take this one"), "compact");
    both->setToolTip(tr("Adds the lines of this version that yours lacks."));
    mine->setToolTip(tr("Your next save replaces this version."));
    theirs->setToolTip(tr("Replaces your text. Ctrl+Z brings it back."));
    connect(both, &QPushButton::clicked, this, [this] { resolve(combineLines(text(), m_stored.value_or(QString()))); });
    connect(mine, &QPushButton::clicked, this, [this] { resolve(text()); });
    connect(theirs, &QPushButton::clicked, this, [this] { resolve(m_stored.value_or(QString())); });
    m_theirs->document()->setDocumentMargin(10);
    m_theirs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = makeColumn({widgetOf(
        makeRow({new IconLabel("triangle-alert", "warning"), m_theirName, nullptr}, {10, 8, 10, 8}), "conflictHead")});
    column->addWidget(m_theirs, 1);
    column->addLayout(makeRow({both, mine, theirs, nullptr}, {10, 4, 10, 10}, 6));
    auto* panel = widgetOf(column, "conflict");
    panel->setObjectName("conflict");
    return panel;
}

void SharedTextEditor::open(const std::string& draftId, const QString& name, const QString& placeholder) {
    m_stored.reset();
    m_draftId = draftId;
    // A draft is the etag that it began at, and the text on the lines after it.
    const auto draft = m_session.preferences.draft(draftId);
    m_hasDraft = false;
    m_editedEtag = draft.section('\n', 0, 0).toStdString();
    m_edit->setAccessibleName(name);
    m_edit->setPlaceholderText(placeholder);
    m_edit->setPlainText(draft.mid(draft.indexOf('\n') + 1));
    m_hasDraft = !draft.isEmpty();
    m_notice->dismiss();
    showState();
}

void SharedTextEditor::showStored(const StoredText& stored) {
    const auto content = withPlainLineEnds(toQString(stored.content));
    if (!m_hasDraft && text() != content) {
        m_stored.reset();
        m_edit->setPlainText(content);
    }
    // A text that is gone leaves nothing to choose between.
    if (!m_hasDraft || stored.etag.empty()) {
        m_editedEtag = stored.etag;
    }
    m_stored = content;
    m_storedEtag = stored.etag;
    m_theirName->setText(stored.author ? tr("%1 saved this while you were editing").arg(toQString(*stored.author))
                                       : tr("This was saved while you were editing"));
    keepDraft();
}

QString SharedTextEditor::text() const {
    // `toPlainText` would turn a non-breaking space into another.
    return withPlainLineEnds(m_edit->document()->toRawText());
}

void SharedTextEditor::replaceText(const QString& text) {
    QTextCursor all(m_edit->document());
    all.select(QTextCursor::Document);
    all.insertText(text);
}

void SharedTextEditor::resolve(const QString& text) {
    m_editedEtag = m_storedEtag;
    m_notice->dismiss();
    replaceText(text);
    keepDraft();
    m_edit->setFocus();
}

void SharedTextEditor::keepDraft() {
    // Without the service, a draft from before can still be worked on.
    if (!m_stored && !m_hasDraft) {
        return;
    }
    const auto typed = text();
    const bool differs = typed != m_stored;
    if (!differs) {
        m_editedEtag = m_storedEtag;
    }
    m_session.preferences.setDraft(m_draftId, differs ? toQString(m_editedEtag) + '\n' + typed : QString());
    const bool changed = std::exchange(m_hasDraft, differs) != differs;
    showState();
    if (changed) {
        emit draftChanged();
    }
}

void SharedTextEditor::showState() {
    const auto bytes = static_cast<std::size_t>(text().toUtf8().size());
    const bool tooLong = m_limit > 0 && bytes > m_limit;
    const bool conflict = m_stored && m_editedEtag != m_storedEtag;
    const bool connected = m_session.connection.isConnected();
    const auto number = [](std::size_t count) { return QLocale().toString(static_cast<qulonglong>(count)); };
    auto words = m_limit > 0 && (m_limit < 100'000 || tooLong)
                     ? tr("%1 of %2 bytes").arg(number(bytes), number(m_limit))
                     : sizeText(static_cast<std::int64_t>(bytes));
    if (tooLong) {
        words = tr("Too long: %1").arg(words);
    } else if (m_justSaved) {
        words = tr("Saved · %1").arg(words);
    }
    m_count->setText(words);
    setLook(m_count, tooLong ? "dangerCaption" : m_justSaved ? "successCaption" : "caption");
    if (conflict) {
        m_theirs->showPlain(m_stored->toStdString());
        m_notice->dismiss();
    }
    m_conflict->setVisible(conflict);
    m_edit->setReadOnly(!m_stored && !m_hasDraft);
    m_save->setText(m_saving ? tr("Saving…") : tr("Save"));
    m_save->setEnabled(m_stored && m_hasDraft && connected && !conflict && !tooLong && !m_saving);
    m_discard->setVisible(m_stored && m_hasDraft && !conflict);
}

void SharedTextEditor::save() {
    m_saving = true;
    m_notice->dismiss();
    m_edit->setFocus();
    showState();
    const auto draft = m_session.preferences.draft(m_draftId);
    m_write({text().toStdString(), m_editedEtag}, [this, id = m_draftId, draft](const Result<StoredText>& saved) {
        m_saving = false;
        if (!saved) {
            m_notice->say(Tone::Danger, tr("Not saved. Your text is kept. %1").arg(messageOf(saved.error())));
        } else if (id == m_draftId) {
            m_editedEtag = saved->etag;
            m_hasDraft = m_session.preferences.draft(id) != draft;
            showStored(*saved);
            m_justSaved = !m_hasDraft;
        } else if (m_session.preferences.draft(id) == draft) {
            m_session.preferences.setDraft(id, {});
        }
        showState();
        emit outdated();
    });
}

} // namespace bazilion
