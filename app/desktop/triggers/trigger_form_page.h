#pragma once

#include "app/desktop/agents/agent_page.h"
#include "core/protocol/triggers.h"

namespace bazilion {

class ScheduleEditor;

class TriggerFormPage : public AgentPage {
    Q_OBJECT

public:
    /// With an empty id, it makes a new trigger.
    TriggerFormPage(Session& session, const std::string& agentId, std::string triggerId);

private:
    void load();
    void submit();
    void leave(const std::string& triggerId);
    std::string draftId() const { return "trigger:" + agentId() + '/' + m_triggerId; }
    /// What the editor holds, in a form that can be compared.
    std::string scheduleText() const;

    std::string m_triggerId;
    Form* m_form;
    QPlainTextEdit* m_message;
    ScheduleEditor* m_schedule;
    CheckBox* m_telegram;
    /// An unchanged schedule is not sent, so that an interval keeps its rhythm.
    std::optional<std::string> m_storedSchedule;
};

} // namespace bazilion
