#pragma once

#include "app/desktop/agents/agent_page.h"
#include "app/desktop/widgets/row_list.h"
#include "core/protocol/triggers.h"

namespace bazilion {

class ListDetail;
class PlainTextBox;

/// An Agent's triggers, each with its history.
class TriggersPage : public AgentPage {
    Q_OBJECT

public:
    TriggersPage(Session& session, const std::string& agentId);

    void showItem(const QString& key) override;

private:
    QWidget* makeDetail();
    void load();
    void showTriggers();
    void showSelected();
    void showHistory(const Result<Items<Occurrence>>& history);
    Row rowOf(const Occurrence& occurrence) const;
    static QString outlookOf(const Trigger& trigger);
    const Trigger* selectedTrigger() const;
    std::string selectedId() const;

    ListDetail* m_panes;
    QPushButton* m_toggle;
    QLabel* m_words;
    QLabel* m_outlook;
    Notice* m_trouble;
    PlainTextBox* m_message;
    RowList* m_history;
    QLabel* m_noHistory;
    std::vector<Trigger> m_triggers;
};

} // namespace bazilion
