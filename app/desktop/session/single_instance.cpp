#include "app/desktop/session/single_instance.h"

#include "app/desktop/session/preferences.h"

#include <QDeadlineTimer>
#include <QLocalSocket>
#include <QStandardPaths>

namespace bazilion {

SingleInstance::SingleInstance(const std::filesystem::path& home)
    : m_address(QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation) + "/bazilion-" + nameForHome(home)),
      m_lock(m_address + ".lock") {
    m_lock.setStaleLockTime(0);
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, &SingleInstance::admit);
}

bool SingleInstance::claim(const QString& route, bool quietly) {
    // The holder of the lock may be just starting or ending. If it never answers, a second window beats none.
    const QDeadlineTimer patience(3000);
    for (int wait = 0; !m_lock.tryLock(wait); wait = 50) {
        if (handOver(route, quietly)) {
            return false;
        }
        if (m_lock.error() != QLockFile::LockFailedError || patience.hasExpired()) {
            return true;
        }
    }
    QLocalServer::removeServer(m_address);
    m_server.listen(m_address);
    return true;
}

bool SingleInstance::handOver(const QString& route, bool quietly) const {
    QLocalSocket socket;
    socket.connectToServer(m_address);
    return socket.waitForConnected(1000) &&
           (quietly || (socket.write(route.toUtf8() + '\n') > 0 && socket.waitForBytesWritten(1000)));
}

void SingleInstance::admit() {
    while (auto* socket = m_server.nextPendingConnection()) {
        socket->setReadBufferSize(8192);
        connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
            if (socket->canReadLine()) {
                emit summoned(QString::fromUtf8(socket->readLine()).trimmed());
            }
        });
    }
}

} // namespace bazilion
