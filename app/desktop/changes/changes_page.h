#pragma once

#include "app/desktop/agents/agent_page.h"
#include "core/protocol/checkpoints.h"

namespace bazilion {

class DiffView;
class ListDetail;
class RowList;

/// An Agent's checkpoints, each with its diff and Undo.
class ChangesPage : public AgentPage {
    Q_OBJECT

public:
    ChangesPage(Session& session, const std::string& agentId);

    void showItem(const QString& key) override;

private:
    void load();
    void showList(const std::vector<Checkpoint>& checkpoints);
    void loadSelected();
    void showCheckpoint();
    void showFile(const QString& index);
    const ChangedFile* selectedFile() const;
    static QString titleOf(const Checkpoint& checkpoint);
    static QString remarkOn(const ChangedFile& file);

    ListDetail* m_panes;
    ElidedLabel* m_heading;
    QPushButton* m_undo;
    Notice* m_caveats;
    RowList* m_files;
    ElidedLabel* m_path;
    QPushButton* m_undoFile;
    DiffView* m_diff;
    Checkpoint m_shown;
    std::size_t m_fileIndex = 0;
    /// A checkpoint that a route asked for and that has not been listed yet.
    QString m_asked;
};

} // namespace bazilion
