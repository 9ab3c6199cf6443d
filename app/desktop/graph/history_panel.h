#pragma once

#include "app/desktop/graph/entry_list.h"
#include "app/desktop/graph/parts.h"
#include "app/desktop/graph/store.h"

namespace bazilion::graph {

/// Lists the revisions, and shows the chosen one in `past`: by itself, or as a change from any other.
class HistoryPanel : public QFrame {
    Q_OBJECT

public:
    HistoryPanel(const Model& present, Model& past, Store& store);

    void reload();

signals:
    void shown(std::int64_t revision);
    void closed();

private:
    void list(const std::vector<Revision>& revisions);
    void choose(const QString& revision);
    void fetch();
    void display(const Snapshot& chosen, const Snapshot* other);
    void complain(const Error& error);
    static QString titleOf(const Revision& revision);

    const Model& m_present;
    Model& m_past;
    Store& m_store;
    EntryList* m_list;
    Select* m_against;
    QVBoxLayout* m_differences;
    QString m_chosen;
    int m_lastFetch = 0;
};

} // namespace bazilion::graph
