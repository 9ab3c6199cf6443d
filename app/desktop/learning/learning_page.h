#pragma once

#include "app/desktop/agents/agent_page.h"
#include "core/protocol/lessons.h"

namespace bazilion {

class ListDetail;

/// An Agent's lessons, and its reviews.
class LearningPage : public AgentPage {
    Q_OBJECT

public:
    LearningPage(Session& session, const std::string& agentId);

private:
    void load();
    void showLearning(const Learning& learning);
    void showLessons();
    void showSelected();
    void review();

    ListDetail* m_panes;
    Select* m_every;
    QPushButton* m_review;
    Notice* m_state;
    QVBoxLayout* m_detail;
    std::vector<Lesson> m_lessons;
    /// The id and status of the lesson that is shown, which is drawn again only when they change.
    std::string m_shown;
};

} // namespace bazilion
