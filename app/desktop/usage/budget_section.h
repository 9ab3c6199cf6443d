#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/usage/budget_fields.h"
#include "app/desktop/widgets/notice.h"
#include "app/desktop/widgets/row_list.h"

namespace bazilion {

/// The budgets of one Team and its Agents, or of all, with a form for the chosen one.
class BudgetSection : public Form {
    Q_OBJECT

public:
    BudgetSection(Session& session, std::string teamId);

private:
    void load();
    void showBudgets();
    void offerOwners();
    void store();

    Session& m_session;
    std::string m_teamId;
    RowList* m_list;
    Notice* m_warning;
    Select* m_owner;
    BudgetFields* m_fields;
    Notice* m_notice;
    std::vector<Budget> m_budgets;
};

} // namespace bazilion
