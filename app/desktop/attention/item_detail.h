#pragma once

#include "app/desktop/attention/attention_detail.h"

namespace bazilion {

/// An Attention item that is not an approval: a command, a chain at its limit, or a notice.
class ItemDetail : public AttentionDetail {
    Q_OBJECT

public:
    ItemDetail(Session& shared, const AttentionItem& item);

private:
    void loadCommand(const AttentionItem& item);
    void showCommand(const AttentionItem& item, const CommandRequest& request);
    void showChain(const AttentionItem& item);
    void showNotice(const AttentionItem& item);
    void setText(const AttentionItem& item, const QString& text);
    static QString endsOf(const AttentionItem& item);
};

} // namespace bazilion
