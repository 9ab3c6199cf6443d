#pragma once

#include "app/desktop/attention/attention_detail.h"
#include "core/protocol/approvals.h"

namespace bazilion {

/// One communication approval, pending or decided. It follows the service.
class ApprovalDetail : public AttentionDetail {
    Q_OBJECT

public:
    ApprovalDetail(Session& shared, std::string id);

private:
    void load();
    /// The parts that never change.
    void showAttempt(const Approval& approval);
    void showStatus(const Approval& approval);
    void showHistory(const Approval& approval);
    static QString titleOf(const Approval& approval);
    static QString outcomeOf(const Approval& approval);
    static QString effectOf(const Approval& approval);

    std::string m_id;
    QVBoxLayout* m_attempt;
    QWidget* m_actions = nullptr;
    QLabel* m_effect;
    QVBoxLayout* m_history;
    QWidget* m_historyPart;
};

} // namespace bazilion
