#include "app/desktop/agents/mail_form.h"

#include "app/desktop/theme/theme.h"
#include "app/desktop/widgets/form.h"
#include "app/desktop/widgets/scrolling.h"

namespace bazilion {

MailForm::MailForm(Session& session, std::string agentId)
    : m_session(session), m_agentId(std::move(agentId)), m_title(makeLabel({}, "heading")), m_to(new Select("mailTo")),
      m_text(makeTextEdit("mailDraft", 96)), m_notice(new Notice("mailResult")) {
    auto* submit = makeButton("sendMail", tr("Send"), "primary");
    auto* cancel = makeButton("cancelMail", tr("Cancel"));
    m_text->setFont(Theme::uiFont());
    m_card = widgetOf(makeColumn({m_title, Form::labelled(tr("To"), m_to),
                                  Form::labelled(tr("Message"), m_text,
                                                 tr("The policy treats it like any other mail of this Agent.")),
                                  widgetOf(makeRow({submit, cancel, nullptr}))},
                                 {16, 16, 16, 16}, 12),
                      "card");
    setLayout(makeColumn({m_card, m_notice}, {}, 12));
    hide();
    connect(submit, &QPushButton::clicked, this, &MailForm::send);
    connect(cancel, &QPushButton::clicked, this, &QWidget::hide);
}

void MailForm::start(const std::optional<Mail>& mail) {
    const auto* sender = m_session.directory.agent(m_agentId);
    m_answered = mail;
    m_to->clear();
    if (mail) {
        m_to->addItem(toQString(mail->from), toQString(mail->fromId));
    }
    for (const bool teammates : {true, false}) {
        for (const auto& agent : m_session.directory.agents()) {
            if (!mail && agent.id != m_agentId && (agent.teamId == sender->teamId) == teammates) {
                m_to->addItem(toQString(teammates ? agent.name : agent.teamId + '/' + agent.name), toQString(agent.id));
            }
        }
    }
    m_title->setText((mail ? tr("Reply as %1") : tr("Write as %1")).arg(toQString(sender->name)));
    m_notice->say(Tone::Neutral, m_to->count() == 0 ? tr("There is no other Agent to write to.") : QString());
    m_card->setVisible(m_to->count() > 0);
    show();
    m_text->setFocus();
    reveal(this);
}

void MailForm::send() {
    if (!unlessBlank(m_text->toPlainText())) {
        m_notice->say(Tone::Danger, tr("Write the message first."));
        return;
    }
    m_notice->request(m_session.connection, rpc::mailSend,
                      {.from = m_agentId,
                       .to = m_to->value().toStdString(),
                       .text = m_text->toPlainText().toStdString(),
                       .replyTo = m_answered.transform([](const Mail& mail) { return mail.id; })},
                      tr("Sending…"), [this](const MailReceipt& receipt) { showReceipt(receipt); });
}

void MailForm::showReceipt(const MailReceipt& receipt) {
    const auto link = [this](const QString& label, const QString& route) {
        m_notice->offer(label, [this, route] { m_session.open(route); });
    };
    switch (receipt.status) {
    case MailStatus::Denied:
        m_notice->say(Tone::Danger, tr("It was not sent. %1").arg(serviceText(receipt.reason)));
        if (const auto* sender = m_session.directory.agent(m_agentId)) {
            link(tr("Open the policy"), teamRoute(sender->teamId) + "/policy");
        }
        return;
    case MailStatus::Delivered:
        m_notice->say(Tone::Success, tr("Delivered to %1.").arg(toQString(receipt.to.name)));
        break;
    case MailStatus::Held:
        m_notice->say(Tone::Warning, tr("It is held for your approval."));
        link(tr("Review"), approvalRoute(receipt.approvalId.value_or("")));
        break;
    case MailStatus::Limited:
        m_notice->say(Tone::Warning, tr("Its chain is at a limit, so it is kept until you extend or stop that."));
        link(tr("Open Attention"), "/attention");
        break;
    }
    m_text->clear();
    m_card->hide();
}

} // namespace bazilion
