#include "app/desktop/chat/composer.h"

#include "app/desktop/chat/attachment_bar.h"
#include "app/desktop/chat/queue_view.h"
#include "core/protocol/chat.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QMimeData>

namespace bazilion {
namespace {

/// Hands pasted and dropped files to its composer.
class MessageField : public QPlainTextEdit {
public:
    explicit MessageField(Composer& composer) : m_composer(composer) {}

protected:
    bool canInsertFromMimeData(const QMimeData* data) const override {
        return m_composer.wouldAttach(*data) || QPlainTextEdit::canInsertFromMimeData(data);
    }
    void insertFromMimeData(const QMimeData* data) override {
        if (m_composer.wouldAttach(*data)) {
            m_composer.attach(*data);
        } else {
            QPlainTextEdit::insertFromMimeData(data);
        }
    }

    void dropEvent(QDropEvent* event) override {
        // Never a move, after which the source would delete its file.
        const bool attaches = m_composer.wouldAttach(*event->mimeData());
        QPlainTextEdit::dropEvent(event);
        if (attaches) {
            event->setDropAction(Qt::CopyAction);
        }
    }

private:
    Composer& m_composer;
};

} // namespace

Composer::Composer(Session& session)
    : m_session(session), m_notice(new Notice("chatNotice")), m_queue(new QueueView),
      m_files(new AttachmentBar(session, m_notice)),
      m_attach(makeIconButton("attach", "paperclip", tr("Attach files"))), m_editor(new MessageField(*this)),
      m_stop(makeButton("stop", tr("Stop"), "", "square")), m_cancel(makeButton("cancelEdit", tr("Cancel"))),
      m_send(makeButton("send", {}, "primary", "arrow-up")) {
    m_editor->setObjectName("composer");
    m_editor->setAccessibleName(tr("Message"));
    m_editor->setAccessibleDescription(tr("Enter sends, and Shift+Enter breaks the line."));
    m_editor->setTabChangesFocus(true);
    m_editor->installEventFilter(this);
    setLook(m_editor, "bare");
    auto* line = makeRow({m_editor, m_stop, m_cancel, m_send}, {8, 10, 8, 10});
    line->insertLayout(0, makeColumn({nullptr, m_attach}, {0, 0, 0, 4}));
    for (auto* button : {m_stop, m_cancel, m_send}) {
        line->setAlignment(button, Qt::AlignBottom);
    }
    m_frame = widgetOf(makeColumn({m_queue, m_files, widgetOf(line)}), "composer");
    m_frame->setFocusProxy(m_editor);
    setLayout(makeColumn({m_notice, m_frame}, {}, 8));
    setFocusProxy(m_editor);

    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] {
        if (!m_editing) {
            m_session.preferences.setDraft(m_agent.id, m_editor->toPlainText());
        }
        showState();
    });
    connect(m_editor->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &Composer::fitHeight);
    connect(m_send, &QPushButton::clicked, this, &Composer::submit);
    connect(m_attach, &QPushButton::clicked, m_files, &AttachmentBar::chooseFiles);
    connect(m_files, &AttachmentBar::changed, this, &Composer::showState);
    connect(m_cancel, &QPushButton::clicked, this, &Composer::stopEditing);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_notice->request(m_session.connection, rpc::agentCancel, {m_agent.id}, tr("Stopping…"));
        m_editor->setFocus();
    });
    connect(&session.connection, &Connection::stateChanged, this, &Composer::showState);
    connect(&session.outbox, &Outbox::refused, this,
            [this](const std::string& agentId, const std::string&, const Error& error) {
                if (agentId == m_agent.id && !m_editing) {
                    stopEditing();
                }
                m_notice->say(Tone::Danger,
                              tr("The message was not sent, and is back in its draft. %1").arg(messageOf(error)));
                if (const auto* agent = m_session.directory.agent(agentId);
                    agent != nullptr && error.code == ErrorCode::Denied) {
                    m_notice->offer(tr("Open the policy"),
                                    [this, route = teamRoute(agent->teamId) + "/policy"] { m_session.open(route); });
                }
            });
    connectQueue();
    fitHeight();
}

void Composer::connectQueue() {
    connect(m_queue, &QueueView::approvalWanted, this,
            [this](const std::string& id) { m_session.open(approvalRoute(id)); });
    connect(m_queue, &QueueView::editWanted, this, [this](const std::string& id) {
        m_notice->request(m_session.connection, rpc::queueGet, {id}, tr("Loading…"),
                          [this](const Input& input) { startEditing(input); });
    });
    connect(m_queue, &QueueView::removalWanted, this, [this](const std::string& id) {
        m_notice->request(m_session.connection, rpc::queueRemove, {id}, tr("Removing…"));
        m_editor->setFocus();
    });
    connect(m_queue, &QueueView::retryWanted, this, [this](const std::string& id) {
        m_notice->request(m_session.connection, rpc::queueRetry, {id}, tr("Trying again…"));
        m_editor->setFocus();
    });
}

void Composer::setAgent(const Agent& agent) {
    if (agent.id != m_agent.id) {
        if (m_editing && m_editor->toPlainText() != toQString(m_editing->text)) {
            m_session.preferences.returnToDraft(m_agent.id, m_editor->toPlainText());
        }
        m_agent = agent;
        m_notice->dismiss();
        stopEditing();
    }
    m_agent = agent;
    showState();
}

void Composer::setQueue(const std::vector<Input>& inputs) {
    m_queue->setInputs(inputs);
}

bool Composer::wouldAttach(const QMimeData& data) const {
    return m_frame->isVisible() && !m_editing && AttachmentBar::holdsFiles(data);
}

void Composer::attach(const QMimeData& data) {
    m_files->take(data);
    m_editor->setFocus();
}

void Composer::submit() {
    const auto text = m_editor->toPlainText();
    if (!m_send->isEnabled() || (text.trimmed().isEmpty() && (m_editing || m_files->isEmpty()))) {
        return;
    }
    if (m_editing) {
        saveEdit();
        return;
    }
    // A message with files shows once the service has them.
    const bool waits = isBusy() || !m_files->isEmpty();
    const auto id = m_session.outbox.send(m_agent.id, text);
    m_files->showAgent(m_agent.id);
    m_notice->dismiss();
    m_editor->clear();
    m_editor->setFocus();
    emit sent(id, text.toStdString(), waits);
}

void Composer::startEditing(const Input& input) {
    m_editing = input;
    m_files->hide();
    showText(toQString(input.text));
    m_editor->setFocus();
}

void Composer::saveEdit() {
    const auto text = m_editor->toPlainText();
    const auto id = m_editing->id;
    stopEditing();
    m_session.connection.call(
        rpc::queueEdit, {id, text.toStdString()}, this, [this, text, agentId = m_agent.id](const Result<Input>& reply) {
            if (reply) {
                return;
            }
            m_session.preferences.returnToDraft(agentId, text);
            stopEditing();
            m_notice->say(
                Tone::Danger,
                tr("The change was not saved, and its text is in the draft. %1").arg(messageOf(reply.error())));
        });
}

void Composer::stopEditing() {
    m_editing.reset();
    showText(m_session.preferences.draft(m_agent.id));
    m_files->showAgent(m_agent.id);
}

void Composer::showText(const QString& text) {
    m_editor->setPlainText(text);
    m_editor->moveCursor(QTextCursor::End);
    showState();
}

bool Composer::isBusy() const {
    return m_agent.status == AgentStatus::Running || m_agent.status == AgentStatus::Waiting;
}

void Composer::showState() {
    const bool connected = m_session.connection.isConnected();
    const auto name = toQString(m_agent.name);
    const auto hint = isBusy() ? tr("Message %1. It will wait in the queue until this turn ends.") : tr("Message %1");
    m_editor->setPlaceholderText(connected ? hint.arg(name) : tr("Not connected. What you write is kept."));
    m_stop->setVisible(connected && isBusy());
    m_cancel->setVisible(m_editing.has_value());
    m_send->setText(m_editing ? tr("Save") : connected && isBusy() ? tr("Queue") : tr("Send"));
    m_attach->setVisible(!m_editing);
    m_send->setEnabled(connected && (!m_editor->document()->isEmpty() || (!m_editing && !m_files->isEmpty())));
}

void Composer::fitHeight() {
    // A plain text edit counts its height in lines.
    const auto lines = std::clamp(static_cast<int>(m_editor->document()->size().height()), 1, 10);
    m_editor->setVerticalScrollBarPolicy(lines < 10 ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    m_editor->setFixedHeight(lines * m_editor->fontMetrics().lineSpacing() + 17);
}

bool Composer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        setLook(m_frame, event->type() == QEvent::FocusIn ? "focusedComposer" : "composer");
    }
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* press = static_cast<QKeyEvent*>(event);
    if (press->key() == Qt::Key_Escape && m_editing) {
        stopEditing();
    } else if (press->key() != Qt::Key_Return && press->key() != Qt::Key_Enter) {
        return false;
    } else if (press->modifiers().testFlag(Qt::ShiftModifier)) {
        m_editor->insertPlainText("\n");
        m_editor->ensureCursorVisible();
    } else {
        submit();
    }
    return true;
}

} // namespace bazilion
