#include "app/desktop/session/draft_files.h"

#include "app/desktop/session/strings.h"
#include "core/base/ids.h"
#include "core/protocol/files.h"

#include <QDir>
#include <QSaveFile>
#include <QTime>

namespace bazilion {
namespace {

QString draftFilesKey(const std::string& agentId) {
    return "attachments/" + toQString(agentId);
}

Status refusedFile(const QString& problem) {
    return std::unexpected(Error{ErrorCode::InvalidInput, problem.toStdString()});
}

} // namespace

QStringList DraftFiles::of(const std::string& agentId) const {
    return m_preferences.value(draftFilesKey(agentId)).toStringList();
}

void DraftFiles::set(const std::string& agentId, const QStringList& paths) {
    if (paths.isEmpty()) {
        m_preferences.remove(draftFilesKey(agentId));
    } else {
        m_preferences.setValue(draftFilesKey(agentId), paths);
    }
}

Status DraftFiles::add(const std::string& agentId, const QString& path) {
    const auto paths = of(agentId);
    const QFileInfo file(path);
    const auto name = file.isDir() ? QDir(path).dirName() : file.fileName();
    if (paths.contains(path)) {
        return {};
    }
    if (file.isDir()) {
        return refusedFile(tr("%1 is a folder. Attach the files in it, or a zip of it.").arg(name));
    }
    if (!file.isFile() || !file.isReadable()) {
        return refusedFile(tr("%1 is no file that can be read.").arg(name));
    }
    if (std::cmp_greater(file.size(), maxFileBytes)) {
        return refusedFile(
            tr("%1 has %2, and the limit is 25 MiB. Put it in the Team's folder, and name it in the message.")
                .arg(name, sizeText(file.size())));
    }
    if (std::cmp_greater_equal(paths.size(), maxAttachments)) {
        return refusedFile(tr("%1 does not fit: a message takes %2 files. Send it with the next one.")
                               .arg(name, QString::number(maxAttachments)));
    }
    set(agentId, paths + QStringList{path});
    return {};
}

Status DraftFiles::addImage(const std::string& agentId, const QByteArray& png) {
    const auto folder = pastedFolder() + toQString(newUuid());
    QSaveFile file(folder + "/pasted-" + QTime::currentTime().toString("HHmmss") + ".png");
    const bool written = QDir().mkpath(folder) && file.open(QFile::WriteOnly) &&
                         file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) && file.write(png) >= 0 &&
                         file.commit();
    auto added = written ? add(agentId, file.fileName())
                         : refusedFile(tr("The image cannot be kept in %1: %2").arg(folder, file.errorString()));
    if (!added) {
        release(file.fileName());
    }
    return added;
}

void DraftFiles::release(const QString& path) const {
    if (QDir::cleanPath(path).startsWith(pastedFolder())) {
        QFile::remove(path);
        QDir().rmdir(QFileInfo(path).path());
    }
}

QString DraftFiles::pastedFolder() const {
    const QFileInfo preferences(m_preferences.fileName());
    return QDir::cleanPath(preferences.absolutePath()) + '/' + preferences.completeBaseName() + ".pasted/";
}

} // namespace bazilion
