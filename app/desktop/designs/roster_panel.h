#pragma once

#include "app/desktop/graph/editor.h"
#include "app/desktop/graph/entry_list.h"

namespace bazilion::graph {

/// The person's own Agent templates, and then the built-in ones.
std::vector<Profile> allProfiles(const Directory& directory);

/// The slots in their order, over the Agent templates that can be dragged in or added with Enter.
class RosterPanel : public QWidget {
    Q_OBJECT

public:
    RosterPanel(const Directory& directory, Editor& editor);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showRoster();
    void showSelection();
    void showProfiles();
    void showDropPlace(const QPoint& global);
    bool isOverRoster(const QPoint& global) const;
    void dropProfile(const QString& profileId, const QPoint& global);
    void add(const QString& profileId, std::size_t index, const std::optional<QPointF>& place = {});
    /// Puts a slot before the one that is now at `gap`.
    void moveSlot(const std::string& slotId, std::ptrdiff_t gap);

    const Directory& m_directory;
    Editor& m_editor;
    Model& m_model;
    QLabel* m_count;
    EntryList* m_roster;
    QLabel* m_dropZone;
    QLineEdit* m_filter;
    EntryList* m_profiles;
    QLabel* m_noMatch;
};

} // namespace bazilion::graph
