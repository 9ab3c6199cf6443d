#include "app/desktop/agents/conversations_page.h"

#include "app/desktop/session/when.h"
#include "app/desktop/widgets/file_chooser.h"
#include "app/desktop/widgets/file_saving.h"
#include "app/desktop/widgets/list_detail.h"
#include "app/desktop/widgets/reloader.h"

namespace bazilion {

ConversationsPage::ConversationsPage(Session& session, const std::string& agentId)
    : AgentPage(session, Tab::Conversations, agentId),
      m_split(new ListDetail(session.connection, "conversation", tr("Conversations"))),
      m_query(makeLineEdit("conversationQuery", tr("Search messages and titles"))),
      m_title(makeLineEdit("conversationTitle")), m_facts(makeLabel({}, "caption")),
      m_snippet(makeLabel({}, "secondary")), m_resume(makeButton("resumeConversation", tr("Make it the chat"))),
      m_notice(new Notice("conversationNotice")) {
    auto* bringIn = makeButton("importConversation", tr("Import…"), "", "upload");
    auto* start = makeButton("newConversation", tr("New"), "", "plus");
    bringIn->setToolTip(tr("Opens a transcript of Pi's or Bazilion's as the chat."));
    addToHeader(bringIn);
    addToHeader(start);
    addBanner(m_notice);
    m_query->setAccessibleName(m_query->placeholderText());
    m_query->setClearButtonEnabled(true);
    m_split->addAboveList(ListDetail::makeBar({m_query}));
    m_split->setDetail(makeDetail());
    m_split->placeholder()->say("loader-circle", tr("Loading…"), {});
    setBody(m_split);
    setFocusProxy(m_query);

    m_typing.setSingleShot(true);
    m_typing.setInterval(150);
    connect(m_query, &QLineEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
    connect(&m_typing, &QTimer::timeout, this, &ConversationsPage::load);
    connect(m_split, &ListDetail::selectionChanged, this, [this] {
        markSaved(this);
        showSelected();
    });
    connect(bringIn, &QPushButton::clicked, this, &ConversationsPage::importFile);
    connect(start, &QPushButton::clicked, this, [this] {
        m_notice->request(this->session().connection, rpc::conversationNew, {this->agentId()}, tr("Saving…"),
                          [this](const Conversation&) { openChat(); });
    });
    new Reloader(this, session.connection, Resource::Conversations, agentId, [this] { load(); });
}

QWidget* ConversationsPage::makeDetail() {
    auto* form = new Form;
    auto* rename = makeButton("renameConversation", tr("Rename"));
    auto* open = makeButton("openConversation", tr("Open"), "primary");
    auto* save = makeButton("exportConversation", tr("Export…"), "", "download");
    auto* naming = widgetOf(makeRow({m_title, rename}));
    naming->setFocusProxy(m_title);
    m_title->setAccessibleName(tr("Title"));
    form->addField(tr("Title"), naming);
    form->add(m_facts);
    form->add(m_snippet);
    form->add(makeRow({open, m_resume, save, nullptr}));
    form->submitWith(rename);
    connect(m_split, &ListDetail::enterPressed, open, &QPushButton::click);
    connect(open, &QPushButton::clicked, this, [this] { session().open(conversationRoute(agentId(), selected().id)); });
    connect(save, &QPushButton::clicked, this, &ConversationsPage::exportSelected);
    connect(rename, &QPushButton::clicked, this, [this] {
        m_notice->request(session().connection, rpc::conversationRename, {selected(), m_title->text().toStdString()},
                          tr("Saving…"), [this](const Conversation&) { markSaved(this); });
    });
    connect(m_resume, &QPushButton::clicked, this, [this] {
        m_notice->request(session().connection, rpc::conversationResume, selected(), tr("Saving…"),
                          [this](const Conversation&) { openChat(); });
    });
    return widgetOf(makeColumn({form, nullptr}, {24, 20, 24, 20}));
}

void ConversationsPage::load() {
    const auto take = [this, generation = ++m_generation](const auto& reply) {
        if (generation != m_generation) {
            return;
        }
        if (!reply) {
            m_split->showFailure(tr("The conversations could not be read"), reply.error(), [this] { load(); });
            return;
        }
        m_hits.clear();
        for (const auto& item : reply->items) {
            m_hits.push_back(ConversationHit{item});
        }
        showHits();
    };
    if (const auto query = unlessBlank(m_query->text())) {
        session().connection.call(rpc::conversationSearch, {agentId(), *query}, this, take);
    } else {
        session().connection.call(rpc::conversationList, {agentId()}, this, take);
    }
}

QString ConversationsPage::roleOf(const Conversation& conversation) {
    if (conversation.active || conversation.teamWork) {
        return conversation.active ? tr("The chat") : tr("Team work");
    }
    return conversation.triggerId ? tr("Begun by a trigger") : tr("Earlier chat");
}

void ConversationsPage::showHits() {
    std::vector<Summary> entries;
    entries.reserve(m_hits.size());
    for (const auto& hit : m_hits) {
        const auto* unlessTeamWork = hit.triggerId ? "calendar-clock" : "message-square";
        entries.push_back({.key = toQString(hit.id),
                           .icon = hit.teamWork ? "users" : unlessTeamWork,
                           .iconRole = hit.active ? "accent" : "textSecondary",
                           .title = hit.title.empty() ? tr("Empty conversation") : toQString(hit.title),
                           .age = When::age(hit.updatedAt),
                           .text = hit.snippet.empty() ? roleOf(hit) : toQString(hit.snippet)});
    }
    m_split->placeholder()->say("search", tr("Nothing was found"),
                                tr("No title, and no one message, has all of those words."));
    m_split->setEntries(std::move(entries), true);
    showSelected();
}

void ConversationsPage::showSelected() {
    const auto hit = std::ranges::find(m_hits, selected().id, &Conversation::id);
    if (hit == m_hits.end()) {
        return;
    }
    showStored(m_title, hit->title);
    m_facts->setText(tr("%1. Last used %2.").arg(roleOf(*hit), When::dayAndClock(hit->updatedAt)));
    m_snippet->setText(toQString(hit->snippet));
    m_snippet->setVisible(!hit->snippet.empty());
    m_resume->setVisible(!hit->active && !hit->teamWork);
}

ConversationRef ConversationsPage::selected() const {
    return {agentId(), m_split->selected().toStdString()};
}

void ConversationsPage::openChat() {
    session().open(agentRoute(agentId()));
}

void ConversationsPage::exportSelected() {
    const auto exportTo = [this, id = selected().id](const QString& path) {
        m_notice->request(
            session().connection, rpc::conversationExport, {agentId(), id}, tr("Exporting…"),
            [this, path](const ConversationExport& exported) { FileSaving::write(m_notice, path, exported.markdown); });
    };
    FileSaving::choose(this, tr("Export the conversation"), tr("Markdown (*.md)"),
                       toQString(slugFrom(m_title->text().toStdString(), "conversation") + ".md"), exportTo);
}

void ConversationsPage::importFile() {
    auto* chooser = makeFileChooser(this, tr("Import a transcript"), tr("Transcripts (*.jsonl);;All files (*)"));
    chooser->setFileMode(QFileDialog::ExistingFile);
    if (const QDir sessions(QDir::homePath() + "/.pi/agent/sessions"); sessions.exists()) {
        chooser->setDirectory(sessions);
    }
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString& path) {
        m_notice->request(session().connection, rpc::conversationImport, {agentId(), path.toStdString()},
                          tr("Importing…"), [this](const Conversation&) { openChat(); });
    });
    chooser->open();
}

} // namespace bazilion
