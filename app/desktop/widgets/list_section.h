#pragma once

#include "app/desktop/widgets/page.h"
#include "app/desktop/widgets/row_list.h"

namespace bazilion {

/// A heading with a button that adds, unless that has no label, over rows whose keys are routes.
class ListSection : public QWidget {
public:
    ListSection(Session& session, const QString& name, const QString& title, const QString& text, const Link& adding,
                const QString& whenEmpty);

    /// Shows `rows()` now and after each such signal.
    void follow(void (Directory::*signal)(), const std::function<std::vector<Row>()>& rows);

private:
    Session& m_session;
    RowList* m_list;
    QLabel* m_empty;
};

} // namespace bazilion
