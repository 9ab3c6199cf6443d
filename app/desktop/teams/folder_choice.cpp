#include "app/desktop/teams/folder_choice.h"

#include <QFileInfo>

namespace bazilion {

FolderChoice::FolderChoice() : m_folder(new FolderField("folder")) {
    auto* group = new QButtonGroup(this);
    m_linked = new ChoiceCard(group, "linkedFolder", "folder-open", tr("An existing project"),
                              tr("Agents read, edit and test the files where they are."));
    auto* own = new ChoiceCard(group, "ownFolder", "folder", tr("A folder of its own"),
                               tr("Start empty, in a folder that Bazilion keeps."));
    setLayout(makeColumn({m_linked, own}, {}, 12));
    m_linked->setDetails(Form::labelled(tr("Project folder"), m_folder));
    m_linked->radio()->setChecked(true);
    setFocusProxy(m_folder);
}

Result<std::optional<std::string>> FolderChoice::project() const {
    if (!m_linked->radio()->isChecked()) {
        return std::nullopt;
    }
    const auto path = m_folder->path();
    if (path.isEmpty() || !QFileInfo(path).isDir()) {
        const auto problem = path.isEmpty()
                                 ? tr("Name the project's folder, or choose a folder of its own.")
                                 : tr("There is no folder at %1. Check the path, or find it with Browse.").arg(path);
        return std::unexpected(Error{ErrorCode::NotFound, problem.toStdString()});
    }
    return path.toStdString();
}

} // namespace bazilion
