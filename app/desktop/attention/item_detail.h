#pragma once

#include "app/desktop/attention/attention_detail.h"

namespace bazilion {

/// An Attention item that is neither an approval nor a question: a command, a chain at its limit, or a notice.
class ItemDetail : public AttentionDetail {
    Q_OBJECT

public:
    ItemDetail(Session& shared, const AttentionItem& item);

private:
    void loadCommand(const AttentionItem& item);
    void showCommand(const AttentionItem& item, const CommandRequest& request);
    void showChain(const AttentionItem& item);
    void showNotice(const AttentionItem& item);
    void showTrustedChange(const AttentionItem& item);
    /// `lead`, unless it is null, goes before Acknowledge.
    void addNoticeButtons(const AttentionItem& item, QPushButton* lead);
    void setText(const AttentionItem& item, const QString& text);
    static QString meaningOf(AttentionKind kind);
    static QString endsOf(const AttentionItem& item);
};

} // namespace bazilion
