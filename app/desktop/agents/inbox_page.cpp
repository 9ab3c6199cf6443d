#include "app/desktop/agents/inbox_page.h"

#include "app/desktop/agents/mail_card.h"
#include "app/desktop/agents/mail_form.h"
#include "app/desktop/settings/sandbox_banner.h"
#include "app/desktop/widgets/segment_bar.h"

namespace bazilion {
namespace {

constexpr std::int64_t inboxPageSize = 50;

} // namespace

InboxPage::InboxPage(Session& session, const std::string& agentId)
    : AgentPage(session, Tab::Inbox, agentId),
      m_filter(new SegmentBar("inboxFilter", {tr("All"), tr("Unread"), tr("Open hand-offs")})),
      m_form(new MailForm(session, agentId)), m_empty(new EmptyState("inboxEmpty")), m_lines(makeColumn({}, {}, 10)),
      m_older(makeButton("olderMail", tr("Look at older mail"), "link")), m_limit(inboxPageSize) {
    addBanner(new SandboxBanner(session));
    auto* form = useForm();
    auto* write = makeButton("writeMail", tr("Write as this Agent"), "", "pencil");
    auto* list = widgetOf(m_lines);
    list->setObjectName("inbox");
    form->add(makeRow({m_filter, nullptr, write}));
    for (auto* part : std::initializer_list<QWidget*>{m_form, m_empty, list, m_older}) {
        form->add(part);
    }
    m_older->hide();
    m_empty->say("loader-circle", tr("Loading…"), {});

    connect(write, &QPushButton::clicked, this, [this] { m_form->start({}); });
    connect(m_filter, &SegmentBar::chosen, this, &InboxPage::load);
    connect(m_older, &QPushButton::clicked, this, [this] {
        m_limit += inboxPageSize;
        load();
    });
    connect(&session.connection, &Connection::synchronise, this, &InboxPage::load);
    session.connection.on(event::changed, this, [this, agentId](const Change& change) {
        // The policy, and whether it is enforced, decide what is withheld.
        if (change.resource == Resource::Policy || change.resource == Resource::Settings ||
            (change.resource == Resource::Mail && change.id.value_or(agentId) == agentId)) {
            load();
        }
    });
}

void InboxPage::showEvent(QShowEvent* /*event*/) {
    load();
}

void InboxPage::load() {
    if (!isVisible()) {
        return;
    }
    session().connection.call(
        rpc::inboxList, {.agent = agentId(), .unread = m_filter->current() == Unread, .limit = m_limit}, this,
        [this](const Result<Items<Mail>>& reply) {
            if (reply) {
                showMail(reply->items);
            } else if (session().connection.isOpen() || m_cards.empty()) {
                m_empty->say("circle-alert", tr("The inbox could not be read"), messageOf(reply.error()));
                m_empty->offer(tr("Try again"), [this] { load(); });
                m_empty->show();
            }
        });
}

void InboxPage::showMail(const std::vector<Mail>& all) {
    auto gone = std::exchange(m_cards, {});
    for (const auto& mail : all) {
        if (m_filter->current() == Open && !mail.open) {
            continue;
        }
        const auto known = gone.extract(mail.id);
        auto* card = known ? known.mapped() : new MailCard(session(), mail);
        if (known) {
            card->setMail(mail);
        } else {
            connect(card, &MailCard::replyWanted, m_form, [this](const Mail& answered) { m_form->start(answered); });
            m_lines->insertWidget(static_cast<int>(m_cards.size()), card);
        }
        m_cards[mail.id] = card;
    }
    for (const auto& [id, card] : gone) {
        m_lines->removeWidget(card);
        card->hide();
        card->deleteLater();
    }
    m_older->setVisible(std::ssize(all) >= m_limit);
    showEmpty();
}

void InboxPage::showEmpty() {
    if (m_filter->current() == Unread) {
        m_empty->say("inbox", tr("No unread mail"), tr("Mail counts as read once the Agent has read it."));
    } else if (m_filter->current() == Open) {
        m_empty->say("inbox", tr("No open hand-off"), tr("A mail stays open until this Agent writes back."));
    } else {
        m_empty->say("inbox", tr("No mail yet"), tr("What other Agents write to this one appears here."));
    }
    m_empty->setVisible(m_cards.empty());
}

} // namespace bazilion
