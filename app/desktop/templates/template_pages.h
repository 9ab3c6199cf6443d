#pragma once

#include "app/desktop/templates/templates_tab.h"
#include "app/desktop/widgets/row_list.h"

namespace bazilion {

class DefaultsForm;
class MindForm;

class TemplatesPage : public TemplatesTab {
    Q_OBJECT

public:
    explicit TemplatesPage(Session& session);

private:
    static std::vector<Row> rowsOf(const std::vector<Profile>& profiles);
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
    void confirmRemoval();

    std::string m_id;
    QLineEdit* m_name;
    MindForm* m_mind;
    DefaultsForm* m_defaults;
    QPushButton* m_discard = nullptr;
};

} // namespace bazilion
