#include "tests/app/stage/process_tree.h"

#include "tests/app/stage/stage.h"

#include <QDeadlineTimer>
#include <QDir>

namespace bazilion::testing {
namespace {

QByteArray procFile(const QString& path) {
    QFile file("/proc/" + path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

/// The state, the parent and so on. The name before them may hold anything.
QByteArrayList statusWords(const QString& task) {
    const auto line = procFile(task + "/stat");
    return line.mid(line.lastIndexOf(')') + 2).split(' ');
}

QStringList numberedFolders(const QString& path) {
    return QDir("/proc/" + path).entryList({"[0-9]*"}, QDir::Dirs);
}

} // namespace

std::vector<std::int64_t> ProcessTree::members() const {
    QMultiHash<std::int64_t, std::int64_t> children;
    for (const auto& name : numberedFolders({})) {
        children.insert(statusWords(name).value(1).toLongLong(), name.toLongLong());
    }
    std::vector<std::int64_t> found{m_root};
    for (std::size_t index = 0; index < found.size(); ++index) {
        std::ranges::copy(children.values(found[index]), std::back_inserter(found));
    }
    return found;
}

bool ProcessTree::hasWebEngine() const {
    return std::ranges::any_of(
        members(), [](std::int64_t pid) { return procFile(QString::number(pid) + "/comm").startsWith("QtWebEngine"); });
}

bool ProcessTree::isInTray() const {
    return procFile(QString::number(m_root) + "/cmdline").contains("--tray");
}

double ProcessTree::pssMiB() const {
    double kib = 0;
    for (const auto pid : members()) {
        for (const auto& line : procFile(QString::number(pid) + "/smaps_rollup").split('\n')) {
            kib += line.startsWith("Pss:") ? line.simplified().split(' ').value(1).toDouble() : 0;
        }
    }
    return kib / 1024;
}

void ProcessTree::awaitRest() const {
    const auto isBusy = [](std::int64_t pid) {
        const auto tasks = QString::number(pid) + "/task/";
        return std::ranges::any_of(numberedFolders(tasks), [&](const QString& task) {
            const auto state = statusWords(tasks + task).value(0);
            return state == "R" || state == "D";
        });
    };
    QDeadlineTimer calm(250);
    awaitThat(
        [&] {
            const bool isOver = calm.hasExpired();
            if (std::ranges::any_of(members(), isBusy)) {
                calm.setRemainingTime(250);
                return false;
            }
            return isOver;
        },
        "the app to come to rest");
}

} // namespace bazilion::testing
