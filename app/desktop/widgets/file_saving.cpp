#include "app/desktop/widgets/file_saving.h"

#include "app/desktop/widgets/file_chooser.h"

#include <QFileInfo>
#include <QSaveFile>

namespace bazilion {

void FileSaving::choose(const QWidget* owner, const QString& title, const QString& filter, const QString& suggestedName,
                        std::function<void(const QString& path)> then) {
    auto* chooser = makeFileChooser(owner, title, filter);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    chooser->selectFile(suggestedName);
    QObject::connect(chooser, &QFileDialog::fileSelected, owner,
                     [then = std::move(then)](const QString& path) { then(path); });
    chooser->open();
}

void FileSaving::write(Notice* notice, const QString& path, const std::string& text) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(QByteArray::fromStdString(text)) >= 0 && file.commit()) {
        notice->report(Tone::Success, tr("Saved as %1.").arg(shortPath(path.toStdString())));
    } else {
        notice->report(Tone::Danger,
                       tr("%1 cannot be written: %2. Choose another place.").arg(path, file.errorString()));
    }
}

} // namespace bazilion
