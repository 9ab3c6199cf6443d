#include "app/desktop/graph/words.h"

#include "app/desktop/attention/attention_wording.h"
#include "app/desktop/session/strings.h"

namespace bazilion::graph {

QString Words::posture(std::optional<Posture> posture) {
    return !posture ? tr("No edge") : posture == Posture::Allow ? tr("Allow") : tr("Approval required");
}

QString Words::verdict(Verdict verdict) {
    return verdict == Verdict::Allow ? tr("Allowed") : verdict == Verdict::Deny ? tr("Blocked") : tr("Held");
}

QString Words::edit(Edit edit) {
    return QStringList{{}, tr("Added"), tr("Changed"), tr("Removed")}.at(static_cast<int>(edit));
}

QString Words::label(const Difference& difference) {
    if (difference.subject == DifferenceSubject::Name) {
        return tr("Name");
    }
    if (difference.subject == DifferenceSubject::Order) {
        return tr("Order", "of a roster");
    }
    if (difference.subject != DifferenceSubject::Edge) {
        return toQString(difference.label);
    }
    const QString arrow(" → ");
    auto ends = toQString(difference.label).split(arrow);
    for (auto& end : ends) {
        if (end == u"user" || end == u"outside") {
            end = AttentionWording::nameOf({end == u"user" ? Node::user() : Node::outside()}, {});
        }
    }
    return ends.join(arrow);
}

QString Words::tally(std::span<const Difference> differences) {
    const auto added = std::ranges::count_if(differences, [](const Difference& each) { return !each.before; });
    const auto removed = std::ranges::count_if(differences, [](const Difference& each) { return !each.after; });
    QStringList parts;
    for (const auto& [count, words] :
         {std::pair(added, tr("%1 added")), std::pair(std::ssize(differences) - added - removed, tr("%1 changed")),
          std::pair(removed, tr("%1 removed"))}) {
        if (count > 0) {
            parts << words.arg(count);
        }
    }
    return parts.isEmpty() ? tr("No differences") : parts.join(", ");
}

} // namespace bazilion::graph
