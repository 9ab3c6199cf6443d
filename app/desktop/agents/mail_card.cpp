#include "app/desktop/agents/mail_card.h"

#include "app/desktop/session/when.h"
#include "app/desktop/widgets/plain_text_box.h"
#include "app/desktop/widgets/status_badge.h"

namespace bazilion {

MailCard::MailCard(Session& session, const Mail& mail)
    : m_state(new StatusBadge), m_open(new StatusBadge),
      m_text(new PlainTextBox("mailText", tr("Mail from %1").arg(toQString(mail.from)), 20)),
      m_withheld(makeLabel(tr("The policy no longer lets this mail through, so its text is not shown or delivered."),
                           "secondary")),
      m_whole(makeButton("wholeMail", tr("Show all of it"), "link")) {
    setLook(this, "card");
    auto* sender =
        makeElided((mail.replyTo ? tr("Reply from %1") : tr("From %1")).arg(toQString(mail.from)), "strong", 80);
    auto* time = makeElided(When::clock(mail.sentAt), "caption");
    auto* reply = makeButton("replyToMail", tr("Reply"), "link");
    reply->setAccessibleName(tr("Reply to %1").arg(toQString(mail.from)));
    auto* notice = new Notice("mailNotice");
    setLayout(makeColumn(
        {widgetOf(makeRow({new IconLabel("mail", "textSecondary"), sender, time, m_state, m_open, nullptr, reply})),
         m_text, m_withheld, m_whole, notice},
        {16, 12, 16, 10}, 6));
    connect(reply, &QPushButton::clicked, this, [this] { emit replyWanted(m_mail); });
    connect(m_whole, &QPushButton::clicked, this, [this, notice, &session] {
        notice->request(session.connection, rpc::inboxGet, {m_mail.id}, tr("Loading…"),
                        [this](const Mail& whole) { setMail(whole); });
    });
    setMail(mail);
}

void MailCard::setMail(const Mail& mail) {
    using enum StatusBadge::Tint;
    m_mail = mail;
    if (mail.withheld) {
        m_state->say(Danger, tr("Withheld"), "ban");
    } else {
        m_state->say(Accent, mail.read ? QString() : tr("Unread"));
    }
    m_open->say(Warning, mail.open ? tr("Awaits a reply") : QString());
    if (!m_isWhole || mail.withheld) {
        m_text->showText(toQString(mail.text));
        m_isWhole = !mail.truncated && !mail.withheld;
    }
    m_text->setHidden(mail.withheld);
    m_withheld->setVisible(mail.withheld);
    m_whole->setVisible(!m_isWhole && !mail.withheld);
}

} // namespace bazilion
