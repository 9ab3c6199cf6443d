#pragma once

#include "app/desktop/graph/editor.h"
#include "app/desktop/widgets/page.h"
#include "app/desktop/widgets/row_list.h"

namespace bazilion::graph {

class DesignStore;

/// Edits one Team Template, or a new one if `id` is empty.
class DesignPage : public Page {
    Q_OBJECT

public:
    DesignPage(Session& session, const std::string& id);

private:
    void addTabs();
    QLineEdit* makeNameField();
    QWidget* makeContextTab();
    QWidget* makeTeamsTab();
    std::vector<Row> spawnedRows() const;
    void refresh();
    void showSpawn(StatusBar& bar);
    void fillMenu(QMenu& menu);
    void exportFile(bool withProfiles);
    void clone();
    void remove();

    DesignStore* m_store;
    Editor* m_editor;
    QLabel* m_revision;
};

} // namespace bazilion::graph
