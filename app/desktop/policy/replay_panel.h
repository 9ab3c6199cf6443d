#pragma once

#include "app/desktop/graph/parts.h"
#include "app/desktop/session/connection.h"

namespace bazilion::graph {

/// Which of the last week's attempts the draft would have decided differently.
class ReplayPanel : public Section {
    Q_OBJECT

public:
    ReplayPanel(Connection& connection, std::string teamId, const Model& model);

    /// In a sentence; empty until the draft has been replayed.
    const QString& summary() const { return m_summary; }

signals:
    void replayed();

private:
    void refresh();
    void display(const Replay& replay);
    void say(const QString& text);

    Connection& m_connection;
    std::string m_teamId;
    const Model& m_model;
    QVBoxLayout* m_list;
    QString m_summary;
    int m_lastReplay = 0;
};

} // namespace bazilion::graph
