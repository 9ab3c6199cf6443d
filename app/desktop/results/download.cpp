#include "app/desktop/results/download.h"

#include "app/desktop/widgets/file_chooser.h"
#include "core/protocol/files.h"

#include <QStandardPaths>

namespace bazilion {
namespace {

class Downloading {
    Q_DECLARE_TR_FUNCTIONS(Downloading)

public:
    static void write(Connection& connection, Notice* notice, const DownloadParams& params) {
        notice->say(Tone::Busy, tr("Saving…"));
        connection.call(
            rpc::resultDownload, params, notice, [&connection, notice, params](const Result<Download>& reply) {
                if (reply) {
                    notice->report(Tone::Success, tr("Saved as %1.").arg(shortPath(reply->path)));
                } else if (reply.error().code == ErrorCode::Conflict && !params.overwrite) {
                    notice->confirm(
                        tr("There is a file at %1 already. Replace it?").arg(shortPath(params.output)), tr("Replace"),
                        [&connection, notice, params] { write(connection, notice, {params.id, params.output, true}); });
                } else {
                    notice->report(Tone::Danger, messageOf(reply.error()));
                }
            });
    }
};

} // namespace

void downloadResult(Connection& connection, Notice* notice, const std::string& id, const QString& name) {
    auto* chooser = makeFileChooser(notice, Downloading::tr("Download"));
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    // The service knows whether a file is there at the moment that it writes.
    chooser->setOption(QFileDialog::DontConfirmOverwrite);
    if (const QDir downloads(QStandardPaths::writableLocation(QStandardPaths::DownloadLocation)); downloads.exists()) {
        chooser->setDirectory(downloads);
    }
    chooser->selectFile(QFileInfo(name).fileName());
    QObject::connect(chooser, &QFileDialog::fileSelected, notice, [&connection, notice, id](const QString& path) {
        Downloading::write(connection, notice, {id, path.toStdString()});
    });
    chooser->open();
}

} // namespace bazilion
