#pragma once

#include <QLocalServer>
#include <QLockFile>

#include <filesystem>

namespace bazilion {

/// Keeps a home to one window. A later start hands its route to the first one.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    explicit SingleInstance(const std::filesystem::path& home);

    /// False when another instance runs, so that this one should end. That one shows its window, unless `quietly`.
    bool claim(const QString& route, bool quietly = false);

signals:
    /// `route` is empty when the other start named none.
    void summoned(const QString& route);

private:
    bool handOver(const QString& route, bool quietly) const;
    void admit();

    QString m_address;
    QLockFile m_lock;
    QLocalServer m_server;
};

} // namespace bazilion
