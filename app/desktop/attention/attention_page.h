#pragma once

#include "app/desktop/widgets/page.h"
#include "app/desktop/widgets/summary_list.h"
#include "core/protocol/approvals.h"

namespace bazilion {

class AttentionDetail;
class SegmentBar;

/// What needs the person, beside the item that is selected. The selection never moves on to another decision by
/// itself, so that a second click or key press cannot decide something unread.
class AttentionPage : public Page {
    Q_OBJECT

public:
    explicit AttentionPage(Session& session);

    /// Selects what a route under /attention or /approvals names. Returns the route in its one spelling.
    QString open(const QString& route);

protected:
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeListPane();
    static QWidget* makeKeyHint(const QString& keys, const QString& effect);
    bool showsDecided() const;
    const AttentionItem* itemAt(const QString& key) const;
    void loadDecided();
    std::vector<Summary> entries() const;
    void refresh();
    void showDetail();
    void showPlaceholder();

    SegmentBar* m_filter;
    SummaryList* m_list;
    QWidget* m_listPane;
    EmptyState* m_placeholder;
    QVBoxLayout* m_detailPane;
    AttentionDetail* m_detail = nullptr;
    std::optional<std::vector<Approval>> m_decided;
    QString m_route;
    /// The route of the selected item.
    QString m_key;
    /// What `m_detail` was made from.
    QString m_detailVersion;
};

} // namespace bazilion
