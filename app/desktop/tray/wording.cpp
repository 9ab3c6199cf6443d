#include "app/desktop/tray/wording.h"

#include "app/desktop/session/strings.h"

namespace bazilion {

QString oneLine(const QString& text, int length) {
    auto line = toQString(withVisibleControls(text.simplified().toStdString()));
    if (line.size() > length) {
        line.truncate(line.at(length - 1).isLowSurrogate() ? length - 2 : length - 1);
        line += u'…';
    }
    return line;
}

QString itemTitle(const AttentionItem& item) {
    if (item.kind != AttentionKind::Approval) {
        return oneLine(AttentionWording::titleOf(item), 100);
    }
    const auto nameOf = [&](const std::optional<Party>& party) {
        return oneLine(toQString(party.value_or(item.agent).name));
    };
    const auto source = nameOf(item.source);
    const auto target = nameOf(item.target);
    switch (item.attempt.value_or(AttemptKind::Mail)) {
    case AttemptKind::Chat: return QCoreApplication::translate("ItemTitle", "Approve a message to %1?").arg(target);
    case AttemptKind::Reply: return QCoreApplication::translate("ItemTitle", "Approve a reply from %1?").arg(source);
    case AttemptKind::Trigger: return QCoreApplication::translate("ItemTitle", "Approve a trigger of %1?").arg(target);
    case AttemptKind::File: return QCoreApplication::translate("ItemTitle", "Approve a file from %1?").arg(source);
    case AttemptKind::Question:
        return QCoreApplication::translate("ItemTitle", "Approve a question from %1?").arg(source);
    case AttemptKind::Answer: return QCoreApplication::translate("ItemTitle", "Approve an answer to %1?").arg(target);
    case AttemptKind::Mail:
    case AttemptKind::MailRead: break;
    }
    return QCoreApplication::translate("ItemTitle", "Approve mail from %1?").arg(source);
}

} // namespace bazilion
