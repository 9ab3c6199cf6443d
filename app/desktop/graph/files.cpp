#include "app/desktop/graph/files.h"

#include "app/desktop/graph/parts.h"
#include "app/desktop/widgets/file_chooser.h"

#include <QSaveFile>

namespace bazilion::graph {
namespace {

QFileDialog* makeJsonChooser(Notice* notice, const QString& title) {
    return makeFileChooser(notice, title, Words::tr("JSON files (*.json);;All files (*)"));
}

} // namespace

void readChosenFile(Notice* notice, const QString& title, std::function<void(const std::string& text)> then) {
    auto* chooser = makeJsonChooser(notice, title);
    chooser->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(
        chooser, &QFileDialog::fileSelected, notice, [notice, then = std::move(then)](const QString& path) {
            constexpr qint64 mostBytes = 4 << 20;
            const QFileInfo info(path);
            QFile file(path);
            if (!info.isFile() || info.size() > mostBytes) {
                notice->say(
                    Tone::Danger,
                    Words::tr("%1 is no plain file of at most 4 MiB. Choose one that Bazilion exported.").arg(path));
            } else if (!file.open(QFile::ReadOnly)) {
                notice->say(Tone::Danger,
                            Words::tr("%1 cannot be read: %2. Choose another file.").arg(path, file.errorString()));
            } else {
                then(file.read(mostBytes).toStdString());
            }
        });
    chooser->open();
}

void writeChosenFile(Notice* notice, const QString& title, const QString& suggestedName, const Document& document) {
    auto* chooser = makeJsonChooser(notice, title);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix("json");
    chooser->selectFile(suggestedName);
    QObject::connect(chooser, &QFileDialog::fileSelected, notice, [notice, document](const QString& path) {
        QSaveFile file(path);
        if (file.open(QFile::WriteOnly) && file.write(QByteArray::fromStdString(document.text)) >= 0 && file.commit()) {
            notice->say(Tone::Success, Words::tr("Exported to %1.").arg(shortPath(path.toStdString())));
        } else {
            notice->say(Tone::Danger,
                        Words::tr("%1 cannot be written: %2. Choose another place.").arg(path, file.errorString()));
        }
        notice->offer(Words::tr("Dismiss"), [notice] { notice->dismiss(); });
    });
    chooser->open();
}

} // namespace bazilion::graph
