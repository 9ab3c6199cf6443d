#pragma once

#include "app/desktop/widgets/choice_card.h"
#include "app/desktop/widgets/form.h"
#include "core/base/result.h"

namespace bazilion {

class Connection;
class Notice;

/// Where a new Team works: in an existing project, or in a folder of its own.
class FolderChoice : public QWidget {
    Q_OBJECT

public:
    FolderChoice();

    /// The project's absolute path, nothing for a folder of its own, or why the path will not do.
    Result<std::optional<std::string>> project() const;
    /// Once the Team is made: keeps its memory out of the project's commits, if that was chosen, and goes on with
    /// `then`. Should that fail, `notice` says so first.
    void applyTo(Connection& connection, const std::string& teamId, Notice* notice, const std::function<void()>& then);

private:
    FolderField* m_folder;
    CheckBox* m_exclude;
    ChoiceCard* m_linked;
};

} // namespace bazilion
