#include "app/desktop/chat/inspect_page.h"

#include "app/desktop/chat/transcript.h"
#include "app/desktop/chat/transcript_links.h"
#include "app/desktop/session/when.h"

namespace bazilion {

InspectPage::InspectPage(Session& session)
    : AgentPage(session, Tab::Inspect, {}), m_problem(new Notice("inspectNotice")),
      m_transcript(new Transcript(session.connection, m_problem)),
      m_conversations(new Select("inspectedConversation")) {
    auto* refresh = makeIconButton("refreshInspect", "refresh-cw", tr("Read it again"));
    auto* remark = makeElided(tr("Read-only, with held and withheld text"), "caption");
    m_conversations->setAccessibleName(tr("Conversation"));
    m_conversations->setFixedWidth(260);
    addBanner(m_problem);
    auto* body = makeColumn({widgetOf(
        makeRow({m_conversations, refresh, nullptr, new IconLabel("eye", "textMuted", 14), remark}, {16, 8, 16, 8}),
        "header")});
    body->addWidget(m_transcript, 1);
    setBody(widgetOf(body));
    setFocusProxy(m_conversations);

    const auto* host = m_transcript->host();
    connect(refresh, &QPushButton::clicked, this, &InspectPage::load);
    connect(m_conversations, &QComboBox::activated, this,
            [this] { this->session().open(agentRoute(agentId()) + "/inspect/" + m_conversations->value()); });
    connect(m_transcript, &Transcript::rowsLost, this, &InspectPage::load);
    connect(host, &TranscriptHost::olderWanted, this, [this] {
        if (!m_oldestId.empty()) {
            read(std::exchange(m_oldestId, {}));
        }
    });
    connect(host, &TranscriptHost::followed, this, [this](const QString& to, const QString& id) {
        this->session().open(transcriptLinkRoute(to, id, agentId(), m_conversationId));
    });
    connect(&session.connection, &Connection::synchronise, this, &InspectPage::load);
    connect(&directory(), &Directory::attentionChanged, this, &InspectPage::showStatus);
    connect(&directory(), &Directory::agentsChanged, this, [this] {
        if (agent() != nullptr && agent()->workingConversationId != m_workingIn) {
            load();
        }
    });
}

void InspectPage::setAgent(const std::string& id, const std::string& conversationId, const std::string& blockId) {
    if (id != agentId() || conversationId != m_askedConversationId || blockId != m_askedBlockId) {
        m_askedBlockId = blockId;
        m_askedConversationId = conversationId;
        setAgentId(id);
        m_transcript->clear();
        load();
    }
}

void InspectPage::showEvent(QShowEvent* /*event*/) {
    load();
}

void InspectPage::load() {
    if (!isVisible() || agent() == nullptr) {
        return;
    }
    ++m_generation;
    m_conversationId = m_askedConversationId.empty() ? agent()->conversationId : m_askedConversationId;
    m_workingIn = agent()->workingConversationId;
    m_oldestId.clear();
    constexpr int mostPagesSought = 30;
    m_pagesToSeek = m_askedBlockId.empty() ? 0 : mostPagesSought;
    showStatus();
    read({});
    session().connection.call(rpc::conversationList, {agentId()}, this,
                              [this, generation = m_generation](const Result<Items<Conversation>>& reply) {
                                  if (reply && generation == m_generation) {
                                      offerConversations(reply->items);
                                  }
                              });
}

void InspectPage::read(const std::optional<std::string>& before) {
    session().connection.call(
        rpc::agentInspect, {.agent = agentId(), .conversation = m_conversationId, .before = before, .limit = 100}, this,
        [this, older = before.has_value(), generation = m_generation](Result<ChatHistory> history) {
            if (generation != m_generation) {
                return;
            }
            if (!history) {
                m_transcript->giveUp();
                m_problem->say(Tone::Danger, messageOf(history.error()));
                m_problem->offer(tr("Try again"), [this] { load(); });
                return;
            }
            m_problem->dismiss();
            m_oldestId = history->hasOlder && !history->blocks.empty() ? history->blocks.front().id : "";
            // A command or a question is decided in the chat or in Attention.
            for (auto& block : history->blocks) {
                if (block.tool) {
                    block.tool->request.reset();
                }
                if (block.question && block.question->state == QuestionState::Open) {
                    block.question.reset();
                }
            }
            (m_transcript->*(older ? &Transcript::addOlder : &Transcript::showHistory))(*history);
            if (m_pagesToSeek > 0) {
                seekIn(*history);
            }
        });
}

void InspectPage::seekIn(const ChatHistory& history) {
    if (std::ranges::find(history.blocks, m_askedBlockId, &ChatBlock::id) != history.blocks.end()) {
        m_pagesToSeek = 0;
        m_transcript->reveal(m_askedBlockId);
    } else if (--m_pagesToSeek > 0 && !m_oldestId.empty()) {
        read(std::exchange(m_oldestId, {}));
    }
}

void InspectPage::offerConversations(const std::vector<Conversation>& conversations) {
    m_conversations->clear();
    for (const auto& each : conversations) {
        if (each.id == m_conversationId) {
            m_byTrigger = each.triggerId.has_value();
        }
        const auto title = each.title.empty() ? tr("Empty conversation") : toQString(each.title);
        const auto name = each.teamWork ? tr("Team work")
                          : each.active ? tr("Chat: %1").arg(title)
                                        : When::clock(each.updatedAt) + " · " + title;
        m_conversations->addItem(fontMetrics().elidedText(name, Qt::ElideRight, 216), toQString(each.id));
    }
    m_conversations->setCurrentIndex(m_conversations->findData(toQString(m_conversationId)));
    showStatus();
}

void InspectPage::showStatus() {
    m_transcript->setStatus({.working = m_workingIn == m_conversationId,
                             .connected = session().connection.isConnected(),
                             .emptyTitle = tr("Nothing has been said here").toStdString(),
                             .pendingApprovals = pendingApprovalIds(directory()),
                             .opener = m_byTrigger ? tr("Trigger").toStdString() : ""});
}

} // namespace bazilion
