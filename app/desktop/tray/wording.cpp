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
    if (item.attempt == AttemptKind::Chat) {
        return QCoreApplication::translate("ItemTitle", "Approve a message to %1?").arg(nameOf(item.target));
    }
    return (item.attempt == AttemptKind::Reply ? QCoreApplication::translate("ItemTitle", "Approve a reply from %1?")
                                               : QCoreApplication::translate("ItemTitle", "Approve mail from %1?"))
        .arg(nameOf(item.source));
}

} // namespace bazilion
