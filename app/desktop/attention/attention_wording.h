#pragma once

#include "app/desktop/session/directory.h"
#include "app/desktop/widgets/summary_list.h"
#include "core/protocol/approvals.h"

#include <QCoreApplication>

namespace bazilion {

/// How Attention items and approvals are worded.
class AttentionWording {
    Q_DECLARE_TR_FUNCTIONS(AttentionWording)

public:
    /// An approval's is that of the approval, which outlives the item.
    static QString routeOf(const AttentionItem& item);
    static Summary entryOf(const AttentionItem& item, const Directory& directory);
    static Summary entryOf(const Approval& approval, const Directory& directory);

    static QString titleOf(const AttentionItem& item);
    /// A payload as it is, and a cause in the person's language.
    static std::string textOf(const AttentionItem& item);
    static QString kindOf(const AttentionItem& item);
    /// "Mail", "File" and so on.
    static QString nounOf(AttemptKind kind);
    static QString statusOf(ApprovalStatus status);
    /// An Agent's has its Team before it unless that is `homeTeam`.
    static QString nameOf(const Party& party, const std::optional<std::string>& homeTeam);
    /// Its text, and a line for each attached file.
    static std::string payloadOf(const Approval& approval);
    /// The end that is an Agent; the sender, where both are.
    static const Party& agentOf(const Approval& approval);

private:
    static QString arrowBetween(const Party& source, const Party& target);
    static QString previewOf(const std::string& text);
};

} // namespace bazilion
