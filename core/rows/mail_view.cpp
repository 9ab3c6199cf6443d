#include "core/rows/mail_view.h"

#include "core/rows/words.h"

namespace bazilion {

Json MailView::link(const QString& label, const char* to, const std::string& id) {
    return {{"label", label.toStdString()}, {"to", to}, {"id", id}};
}

void MailView::addReceived(Json& row, const ChatBlock& block) {
    row["title"] = (block.mail ? tr("Mail from %1").arg(toQString(block.mail->peer)) : tr("Mail")).toStdString();
    row["subject"] = clockText(block.time).toStdString();
    row["link"] = link(tr("Open inbox"), "inbox");
}

void MailView::addSent(Json& row, const MailActivity& mail) {
    auto& facts = row["facts"] = Json::array();
    const auto add = [&](const QString& text, const char* tone) {
        facts.push_back({{"text", text.toStdString()}, {"tone", tone}});
    };
    switch (mail.status) {
    case MailStatus::Delivered: add(tr("delivered"), ""); break;
    case MailStatus::Denied: add(tr("denied"), "danger"); break;
    case MailStatus::Limited: add(tr("kept at the chain's limit"), "warning"); break;
    case MailStatus::Held:
        add(tr("held for approval"), "warning while-pending");
        add(tr("was held"), "once-decided");
        break;
    }
    row["title"] = (mail.status == MailStatus::Delivered ? tr("Mailed") : tr("Mail to")).toStdString();
    row["subject"] = mail.peer;
    row.erase("arguments");
    if (mail.text) {
        row["text"] = *mail.text;
    }
    if (mail.approvalId) {
        row["link"] = link(tr("Open approval"), "approval", *mail.approvalId);
    }
}

void MailView::addKept(Json& row, const ChatBlock& block) {
    const bool held = block.notice == NoticeKind::Held;
    const bool running = block.state == BlockState::Running;
    const auto title = held ? (running ? tr("The reply will need your approval") : tr("The reply is held for approval"))
                            : tr("The reply is withheld");
    row.update({{"icon", held ? "hand" : "ban"}, {"tone", held ? "warning" : "plain"}, {"title", title.toStdString()}});
    row["link"] = block.approvalId ? link(held ? tr("Review") : tr("Open approval"), "approval", *block.approvalId)
                                   : link(tr("Inspect"), "inspect");
}

} // namespace bazilion
