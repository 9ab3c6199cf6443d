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
    /// Replaces the bare "Edited" of a revision with what it changed.
    void describe(const Revision& revision);
    static QString titleOf(const Revision& revision);
    static QString titleOf(std::span<const Difference> differences);

    const Model& m_present;
    Model& m_past;
    Store& m_store;
    EntryList* m_list;
    Select* m_against;
    QVBoxLayout* m_differences;
    QString m_chosen;
    /// By the revision's time and number.
    std::map<std::pair<Timestamp, std::int64_t>, QString> m_titles;
    int m_lastFetch = 0;
};

} // namespace bazilion::graph
