#pragma once

#include "app/desktop/settings/settings_tab.h"
#include "app/desktop/widgets/row_list.h"
#include "core/protocol/local_models.h"

#include <QProgressBar>

namespace bazilion {

/// The models on this computer and the suggested ones, with a field for any other, and a download's progress.
class LocalModelsView : public Form {
    Q_OBJECT

public:
    LocalModelsView(Session& session, Notice* notice);

    /// Adds or downloads the model in the field. `done` runs once it is ready, unless another is chosen first.
    void obtain(const std::function<void(const LocalModel&)>& done);

    /// The one in the field, if it is on this computer in whole or in part.
    const LocalModel* chosen() const;

signals:
    void chosenChanged();

private:
    void load();
    void take(const LocalModel& model);
    void showModels();
    void showProgress();
    void browse();

    Session& m_session;
    Notice* m_notice;
    Notice* m_serverProblem;
    RowList* m_list;
    QLineEdit* m_source;
    QProgressBar* m_bar;
    QLabel* m_progress;
    QWidget* m_progressRow;
    LocalModels m_models;
    std::function<void(const LocalModel&)> m_whenReady;
};

class LocalModelsPage : public SettingsTab {
    Q_OBJECT

public:
    explicit LocalModelsPage(Session& session);
};

} // namespace bazilion
