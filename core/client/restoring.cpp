#include "core/client/restoring.h"

#include "core/client/launcher.h"
#include "core/schema/codec.h"

#include <QFile>
#include <QProcess>

namespace bazilion {

bool needsPassphrase(const std::filesystem::path& backup) {
    std::error_code ignored;
    QFile file(backup);
    return std::filesystem::is_regular_file(backup, ignored) && file.open(QIODevice::ReadOnly) &&
           file.read(std::ssize(sealedBackupMark)).toStdString() == sealedBackupMark;
}

Result<BackupReport> restoreBackup(const std::filesystem::path& home, const BackupSource& source) {
    QProcess process;
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.insert(QStringLiteral("BAZILION_HOME"), QString::fromStdString(home));
    process.setProcessEnvironment(environment);
    process.start(QString::fromStdString(serviceProgram()),
                  {QStringLiteral("--restore"), QString::fromStdString(source.path)});
    process.write(QByteArray::fromStdString(source.passphrase.value_or("")));
    process.closeWriteChannel();
    process.waitForFinished(-1);
    const auto report = parseJson(process.readAllStandardOutput().toStdString());
    if (!report) {
        return fail(ErrorCode::Unavailable, "{} did not finish the restore: {}. Run it again.",
                    serviceProgram().string(), process.errorString().toStdString());
    }
    if (const auto code = enumFromName<ErrorCode>(stringAt(*report, "code"))) {
        return fail(*code, "{}", stringAt(*report, "error"));
    }
    return fromJson<BackupReport>(*report);
}

} // namespace bazilion
