#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/choice_card.h"
#include "app/desktop/widgets/notice.h"
#include "app/desktop/widgets/row_list.h"

namespace bazilion {

class LocalModelsView;
class ProviderForm;
class StatusBadge;

/// A local server that was found, a hosted provider, or a model on this computer.
class ModelStep : public QWidget {
    Q_OBJECT

public:
    using Done = std::function<void(const std::string& model)>;

    ModelStep(Session& session, Notice* notice);

    /// Stores or downloads what was chosen, and tests it. `done` gets `provider:model` if it answers, or if the person
    /// goes on without that.
    void submit(const Done& done);

private:
    QWidget* makeFoundList();
    void look();
    void showFound();
    void showForm();
    void test(const std::string& provider, const std::string& model, const Done& done);

    Session& m_session;
    Notice* m_notice;
    ProviderForm* m_form;
    LocalModelsView* m_downloads;
    StatusBadge* m_count;
    QLabel* m_where;
    RowList* m_list;
    QPushButton* m_enter;
    ChoiceCard* m_local;
    ChoiceCard* m_hosted;
    std::vector<FoundServer> m_found;
    QString m_picked;
    bool m_entersAddress = false;
    /// While the test runs: what goes on without it.
    std::function<void()> m_skipTest;
};

} // namespace bazilion
