#pragma once

#include "app/desktop/graph/parts.h"
#include "app/desktop/widgets/page.h"

namespace bazilion {
class FolderChoice;
}

namespace bazilion::graph {

/// Spawns a Team Template. What is spawned is always what the preview last showed.
class SpawnPage : public Page {
    Q_OBJECT

public:
    SpawnPage(Session& session, std::string templateId);

private:
    void offerTeams();
    void setMode(SpawnMode mode);
    void preview();
    void showPreview(const Spawning& spawning);
    void spawn();
    void nameTeam(const Spawning& spawned);
    void finish(const Spawning& spawned);

    std::string m_templateId;
    SpawnMode m_mode = SpawnMode::Initialize;
    SegmentBar* m_modes;
    QLineEdit* m_name;
    FolderChoice* m_folder;
    Select* m_team;
    Select* m_model;
    QVBoxLayout* m_preview;
    QPushButton* m_spawn;
    /// With the revisions that were previewed. Nothing while there is no preview of the form as it is.
    std::optional<SpawnTemplateParams> m_reviewed;
    int m_lastPreview = 0;
    bool m_hasSpawned = false;
};

} // namespace bazilion::graph
