#include "app/desktop/teams/folder_choice.h"

#include "app/desktop/widgets/notice.h"
#include "core/protocol/memory.h"

#include <QDir>

namespace bazilion {
namespace {

bool isInGitProject(const QString& path) {
    QDir folder(path);
    while (!folder.exists(".git")) {
        if (!folder.cdUp()) {
            return false;
        }
    }
    return true;
}

} // namespace

FolderChoice::FolderChoice()
    : m_folder(new FolderField("folder")),
      m_exclude(new CheckBox("excludeMemory", tr("Keep the Team's memory out of this project's git commits"))) {
    auto* group = new QButtonGroup(this);
    m_linked = new ChoiceCard(group, "linkedFolder", "folder-open", tr("An existing project"),
                              tr("Agents read, edit and test the files where they are."));
    auto* own = new ChoiceCard(group, "ownFolder", "folder", tr("A folder of its own"),
                               tr("Start empty, in a folder that Bazilion keeps."));
    setLayout(makeColumn({m_linked, own}, {}, 12));
    m_linked->setDetails(widgetOf(makeColumn({Form::labelled(tr("Project folder"), m_folder), m_exclude}, {}, 12)));
    m_exclude->setChecked(true);
    m_exclude->hide();
    connect(m_folder->edit(), &QLineEdit::textChanged, this, [this] {
        const auto path = m_folder->path();
        m_exclude->setVisible(!path.isEmpty() && isInGitProject(path));
    });
    m_linked->radio()->setChecked(true);
    setFocusProxy(m_folder);
}

void FolderChoice::applyTo(Connection& connection, const std::string& teamId, Notice* notice,
                           const std::function<void()>& then) {
    if (!m_linked->radio()->isChecked() || m_exclude->isHidden() || !m_exclude->isChecked()) {
        then();
        return;
    }
    connection.call(rpc::memoryExclude, {teamId}, this, [notice, then](const Result<MemoryStatus>& status) {
        if (status) {
            then();
            return;
        }
        notice->say(Tone::Warning,
                    tr("The Team is ready, but git still sees its memory. %1").arg(messageOf(status.error())));
        notice->offer(tr("Go on"), then);
    });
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
