#pragma once

#include "app/desktop/templates/templates_tab.h"
#include "core/protocol/skills.h"

namespace bazilion {

class ListDetail;
class TextView;

/// The library of installed skills.
class SkillsPage : public TemplatesTab {
    Q_OBJECT

public:
    explicit SkillsPage(Session& session);

    void showItem(const QString& key) override;

private:
    void load();
    void showSkills();
    void showSelected();
    void chooseSource(bool zip);
    void install(const ImportSkillParams& params);

    ListDetail* m_panes;
    ElidedLabel* m_name;
    QLabel* m_description;
    ElidedLabel* m_path;
    Notice* m_problem;
    TextView* m_body;
    std::vector<Skill> m_skills;
};

} // namespace bazilion
