#include "app/desktop/chat/chat_page.h"

#include "app/desktop/agents/turn_badge.h"
#include "app/desktop/changes/undoing.h"
#include "app/desktop/chat/chat_feed.h"
#include "app/desktop/chat/chat_state_bar.h"
#include "app/desktop/chat/composer.h"
#include "app/desktop/chat/context_button.h"
#include "app/desktop/chat/transcript.h"
#include "app/desktop/chat/transcript_links.h"
#include "app/desktop/session/when.h"
#include "app/desktop/settings/sandbox_banner.h"
#include "app/desktop/theme/icons.h"
#include "app/desktop/theme/theme.h"

#include <QDateTime>
#include <QDropEvent>
#include <QMenu>

namespace bazilion {

template <typename Params, typename Reply>
void ChatPage::ask(const Method<Params, Reply>& method, const std::type_identity_t<Params>& params) {
    m_composer->notice()->request(session().connection, method, params, tr("Waiting for the service…"));
}

ChatPage::ChatPage(Session& session)
    : AgentPage(session, Tab::Chat, {}), m_feed(new ChatFeed(session.connection, this)),
      m_composer(new Composer(session)), m_transcript(new Transcript(session.connection, m_composer->notice())),
      m_state(new ChatStateBar(session, m_composer->notice())), m_badge(new TurnBadge),
      m_context(new ContextButton(session, m_composer->notice())),
      m_model(makeButton("modelPicker", {}, "picker", "chevron-down")) {
    auto* more = makeIconButton("conversations", "ellipsis", tr("Conversations"));
    m_model->setFont(Theme::codeFont());
    m_model->setLayoutDirection(Qt::RightToLeft);
    for (auto* widget : std::initializer_list<QWidget*>{m_badge, m_context, m_model, more}) {
        addToHeader(widget);
    }
    m_badge->hide();
    attachMenu(m_model, [this](QMenu& menu) { fillModelMenu(menu); });
    attachMenu(more, [this](QMenu& menu) { fillConversationMenu(menu); });
    auto* body = makeColumn({});
    body->addWidget(m_transcript, 1);
    body->addWidget(
        centred(widgetOf(makeColumn({m_state, m_composer}, {}, 8)), Theme::pixels("transcriptWidth"), {24, 4, 24, 16}));
    addBanner(new SandboxBanner(session));
    setBody(widgetOf(body));
    setFocusProxy(m_composer);
    setAcceptDrops(true);

    connectFeed();
    connectTranscript();
    for (const auto signal : {&Directory::agentsChanged, &Directory::pausesChanged, &Directory::attentionChanged}) {
        connect(&directory(), signal, this, &ChatPage::showAgent);
    }
    connect(&directory(), &Directory::settingsChanged, m_feed, &ChatFeed::refreshTurnKind);
    connect(&session.connection, &Connection::stateChanged, this, &ChatPage::showAgent);
    connect(&session.outbox, &Outbox::refused, this,
            [this](const std::string&, const std::string& id) { m_feed->dropPending(id); });
    connect(m_composer, &Composer::sent, this, [this](const std::string& id, const std::string& text, bool queued) {
        if (!queued) {
            m_feed->addPending(id, text);
        }
        m_transcript->scrollToEnd();
    });
    session.connection.on(event::changed, this, [this](const Change& change) {
        if (change.resource == Resource::Conversations && change.id.value_or(agentId()) == agentId()) {
            loadConversations();
        } else if (change.resource == Resource::Checkpoints && change.id.value_or(agentId()) == agentId()) {
            loadUndone();
        }
    });
}

void ChatPage::connectFeed() {
    connect(m_feed, &ChatFeed::cleared, m_transcript, &Transcript::clear);
    connect(m_feed, &ChatFeed::loaded, m_transcript, &Transcript::showHistory);
    connect(m_feed, &ChatFeed::olderLoaded, m_transcript, &Transcript::addOlder);
    connect(m_feed, &ChatFeed::blockChanged, m_transcript, &Transcript::put);
    connect(m_feed, &ChatFeed::blockRemoved, m_transcript, &Transcript::remove);
    connect(m_feed, &ChatFeed::loaded, this, &ChatPage::loadConversations);
    connect(m_feed, &ChatFeed::loaded, this, &ChatPage::loadUndone);
    connect(m_feed, &ChatFeed::blockChanged, this, [this](const ChatBlock& block) {
        if (block.kind == BlockKind::User && block.state == BlockState::Done) {
            loadConversations();
        }
    });
    connect(m_feed, &ChatFeed::turnKindChanged, this, [this](TurnKind kind, SandboxKind sandbox) {
        m_badge->setTurn(kind, sandbox);
        // Elsewhere than in the chat, only a running turn has a kind.
        const auto id = shownConversation().id;
        m_badge->setVisible(agent() != nullptr &&
                            (agent()->conversationId == id || agent()->workingConversationId == id));
    });
    connect(m_feed, &ChatFeed::failed, this, [this](const QString& reason) {
        m_transcript->giveUp();
        m_composer->notice()->say(Tone::Danger, reason);
        m_composer->notice()->offer(tr("Try again"), [this] {
            m_composer->notice()->dismiss();
            m_feed->reload();
        });
    });
    // A message that starts at once would only flicker in the queue.
    m_queueDelay.setSingleShot(true);
    m_queueDelay.setInterval(40);
    connect(&m_queueDelay, &QTimer::timeout, this, [this] { m_composer->setQueue(m_feed->queue()); });
    connect(m_feed, &ChatFeed::queueChanged, &m_queueDelay, qOverload<>(&QTimer::start));
}

void ChatPage::connectTranscript() {
    const auto* host = m_transcript->host();
    connect(m_transcript, &Transcript::rowsLost, m_feed, &ChatFeed::reload);
    connect(host, &TranscriptHost::olderWanted, m_feed, &ChatFeed::loadOlder);
    connect(host, &TranscriptHost::continueWanted, this, [this] {
        ask(rpc::chatContinue, {agentId()});
        m_composer->setFocus();
    });
    connect(host, &TranscriptHost::followed, this, [this](const QString& to, const QString& id) {
        if (to == u"undo") {
            undo(id.toStdString());
        } else {
            session().open(transcriptLinkRoute(to, id, agentId(), shownConversation().id));
        }
    });
    connect(host, &TranscriptHost::answered, this, [this](const QString& id, int choice, const QString& text) {
        ask(rpc::questionAnswer, {.id = id.toStdString(),
                                  .choice = choice < 0 ? std::nullopt : std::optional<std::int64_t>(choice),
                                  .text = unlessBlank(text),
                                  .skip = choice < 0 && !unlessBlank(text)});
        m_composer->setFocus();
    });
    connect(host, &TranscriptHost::decided, this, [this](const QString& id, const QString& name) {
        const auto decision = enumFromName<CommandDecision>(name.toStdString()).value_or(CommandDecision::Deny);
        ask(rpc::commandDecide, {id.toStdString(), decision});
        m_composer->setFocus();
    });
}

void ChatPage::setAgent(const std::string& id, const std::string& conversationId) {
    if (id == agentId() && conversationId == m_askedConversationId) {
        return;
    }
    if (id != agentId()) {
        m_conversations.clear();
    }
    m_askedConversationId = conversationId;
    m_composer->notice()->dismiss();
    setAgentId(id);
    showAgent();
}

Conversation ChatPage::shownConversation() const {
    const auto& id =
        m_askedConversationId.empty() && agent() != nullptr ? agent()->conversationId : m_askedConversationId;
    const auto found = std::ranges::find(m_conversations, id, &Conversation::id);
    return found != m_conversations.end() ? *found : Conversation{.id = id};
}

void ChatPage::showAgent() {
    const auto* shown = agent();
    if (shown == nullptr) {
        return;
    }
    const auto model = toQString(shown->model);
    m_model->setText(withoutMnemonics(m_model->fontMetrics().elidedText(model, Qt::ElideMiddle, 200)));
    m_model->setAccessibleName(tr("Model: %1").arg(model));
    m_model->setToolTip(plainToolTip(model));
    m_composer->setAgent(*shown);
    const auto conversation = shownConversation();
    const bool isChat = conversation.id == shown->conversationId;
    const bool writable = isChat && shown->status != AgentStatus::Archived;
    m_composer->setWritable(writable);
    setFocusProxy(writable ? static_cast<QWidget*>(m_composer) : m_state);
    m_state->showState(*shown, conversation);
    m_feed->follow(shown->id, conversation.id);
    m_context->follow(*shown, conversation.id);
    setSubtitle(conversation.teamWork ? tr("Team work") : toQString(conversation.title));
    const auto* team = directory().team(shown->teamId);
    const auto undone = std::views::keys(m_undone);
    QStringList hints;
    if (team != nullptr && writable) {
        hints << tr("It can read, edit and run the code in %1.").arg(shortPath(team->root));
        if (std::ranges::count(directory().agents(), shown->teamId, &Agent::teamId) > 1) {
            hints << tr("Its work for teammates is under Conversations.");
        }
    }
    m_transcript->setStatus({
        .working = shown->status == AgentStatus::Running &&
                   shown->workingConversationId.value_or(conversation.id) == conversation.id,
        .canContinue = isChat && shown->canContinue && shown->status == AgentStatus::Idle,
        .connected = session().connection.isConnected(),
        .emptyTitle =
            (writable ? tr("What should %1 work on?").arg(toQString(shown->name)) : tr("Nothing has been said here"))
                .toStdString(),
        .emptyText = hints.join(' ').toStdString(),
        .offersTeams = writable && directory().agents().size() == 1,
        .pendingApprovals = pendingApprovalIds(directory()),
        .undoneCheckpoints = {undone.begin(), undone.end()},
        .opener = conversation.triggerId ? tr("Trigger").toStdString() : "",
    });
    markRead();
}

void ChatPage::markRead() {
    if (const auto* shown = agent();
        shown != nullptr && shown->unread &&
        shownConversation().id == shown->unreadConversationId.value_or(shown->conversationId) && isVisible() &&
        isActiveWindow()) {
        session().connection.call(rpc::agentMarkRead, {shown->id, shownConversation().id}, this, [](const auto&) {});
    }
}

bool ChatPage::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate) {
        markRead();
    }
    return AgentPage::event(event);
}

void ChatPage::dragEnterEvent(QDragEnterEvent* event) {
    if (m_composer->wouldAttach(*event->mimeData())) {
        // Never a move, after which the source would delete its file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void ChatPage::dropEvent(QDropEvent* event) {
    m_composer->attach(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void ChatPage::loadConversations() {
    session().connection.call(rpc::conversationList, {agentId()}, this,
                              [this, asked = agentId()](const Result<Items<Conversation>>& reply) {
                                  if (reply && asked == agentId()) {
                                      m_conversations = reply->items;
                                      showAgent();
                                  }
                              });
}

void ChatPage::loadUndone() {
    constexpr std::int64_t newest = 200;
    session().connection.call(rpc::checkpointList, {agentId(), newest}, this,
                              [this](const Result<Items<Checkpoint>>& reply) {
                                  m_undone.clear();
                                  for (const auto& checkpoint : reply.value_or(Items<Checkpoint>()).items) {
                                      if (checkpoint.undoneBy) {
                                          m_undone[checkpoint.id] = *checkpoint.undoneBy;
                                      }
                                  }
                                  showAgent();
                              });
}

void ChatPage::undo(const std::string& checkpointId) {
    const auto undone = m_undone.find(checkpointId);
    Undoing::ask(session().connection, m_composer->notice(),
                 {undone == m_undone.end() ? checkpointId : undone->second});
}

void ChatPage::fillModelMenu(QMenu& menu) {
    for (const auto& model : directory().models()) {
        const bool current = agent() != nullptr && toQString(agent()->model) == model;
        menu.addAction(current ? themedIcon("check", "accent") : QIcon(), withoutMnemonics(model), this,
                       [this, model] { ask(rpc::agentEdit, {.agent = agentId(), .model = model.toStdString()}); });
    }
    menu.addSeparator();
    menu.addAction(themedIcon("server"), tr("Manage providers…"), this,
                   [this] { session().open("/config/providers"); });
}

void ChatPage::fillConversationMenu(QMenu& menu) {
    menu.addAction(themedIcon("plus"), tr("New conversation"), this, [this] {
        ask(rpc::conversationNew, {agentId()});
        session().open(agentRoute(agentId()));
    });
    menu.addAction(themedIcon("search"), tr("Search, rename, export…"), this,
                   [this] { session().open(agentRoute(agentId()) + "/conversations"); });
    menu.addAction(themedIcon("file-diff"), tr("Changes"), this,
                   [this] { session().open(agentRoute(agentId()) + "/changes"); });
    menu.addSeparator();
    for (const auto& conversation : m_conversations) {
        if (conversation.teamWork) {
            menu.addAction(themedIcon("users"), tr("Team work"), this,
                           [this, route = conversationRoute(agentId(), conversation.id)] { session().open(route); });
            continue;
        }
        // A trigger's conversations are in its history.
        if (conversation.triggerId && !conversation.active) {
            continue;
        }
        const auto title = conversation.title.empty() ? tr("Empty conversation") : toQString(conversation.title);
        const auto day = localTime(conversation.updatedAt).date();
        menu.addAction(conversation.active ? themedIcon("check", "accent") : themedIcon("message-square"),
                       withoutMnemonics(fontMetrics().elidedText(title, Qt::ElideRight, 320)) + '\t' +
                           QLocale().toString(day, QLocale::ShortFormat),
                       this, [this, id = conversation.id] {
                           ask(rpc::conversationResume, {agentId(), id});
                           session().open(agentRoute(agentId()));
                       });
    }
}

} // namespace bazilion
