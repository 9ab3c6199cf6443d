#include "app/desktop/graph/files.h"

#include "app/desktop/graph/words.h"
#include "app/desktop/widgets/file_chooser.h"
#include "app/desktop/widgets/file_saving.h"

#include <QFile>
#include <QFileInfo>

namespace bazilion::graph {
namespace {

QString jsonFileFilter() {
    return Words::tr("JSON files (*.json);;All files (*)");
}

} // namespace

void readChosenFile(Notice* notice, const QString& title, std::function<void(const std::string& text)> then) {
    auto* chooser = makeFileChooser(notice, title, jsonFileFilter());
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
    FileSaving::choose(notice, title, jsonFileFilter(), suggestedName,
                       [notice, document](const QString& path) { FileSaving::write(notice, path, document.text); });
}

} // namespace bazilion::graph
