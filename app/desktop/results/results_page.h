#pragma once

#include "app/desktop/teams/team_tab.h"
#include "core/protocol/files.h"

namespace bazilion {

class ListDetail;

/// The files that a Team's Agents have handed over.
class ResultsPage : public TeamTab {
    Q_OBJECT

public:
    ResultsPage(Session& session, const std::string& teamId);

    void showItem(const QString& key) override;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void load();
    void showFiles();
    void showSelected();
    void showPreview(const Result<ResultPreview>& preview);
    void confirmRemoval();
    const DeliveredFile* selectedFile() const;

    ListDetail* m_panes;
    ElidedLabel* m_name;
    ElidedLabel* m_origin;
    QPushButton* m_source;
    ElidedLabel* m_remark;
    QVBoxLayout* m_preview;
    std::vector<DeliveredFile> m_files;

    /// The file whose preview is shown or on its way.
    std::string m_previewed;
    /// A file that a route asked for and that has not been listed yet.
    std::string m_asked;
};

} // namespace bazilion
