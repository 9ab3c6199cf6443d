#pragma once

#include "app/desktop/templates/templates_tab.h"

namespace bazilion {

class MindForm;

class TemplatesPage : public TemplatesTab {
    Q_OBJECT

public:
    explicit TemplatesPage(Session& session);
};

class TemplatePage : public Page {
    Q_OBJECT

public:
    /// With an empty id, it makes a new template.
    TemplatePage(Session& session, std::string id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void load();
    void showProfile(const Profile& profile);
    void create();
    void edit();
    void remove();

    std::string m_id;
    QLineEdit* m_name;
    MindForm* m_mind;
};

} // namespace bazilion
