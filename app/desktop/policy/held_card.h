#pragma once

#include "app/desktop/graph/editor.h"
#include "core/protocol/approvals.h"

namespace bazilion::graph {

/// The oldest attempt that the selected edge holds, beside that edge's badge, where it can be decided.
class HeldCard : public QFrame {
    Q_OBJECT

public:
    HeldCard(Session& session, std::string teamId, Editor& editor);

    void present(const Ends& edge, const std::vector<Approval>& approvals);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void decide(const Method<ApprovalId, Approval>& method);
    void follow();

    Session& m_session;
    std::string m_teamId;
    Editor& m_editor;
    Ends m_edge;
    std::string m_approvalId;
    ElidedLabel* m_route;
    QLabel* m_time;
    QLabel* m_text;
    QPushButton* m_approve;
    QPushButton* m_deny;
    QPushButton* m_open;
};

} // namespace bazilion::graph
