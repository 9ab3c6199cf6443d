#include "core/client/home.h"

#include <QDir>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/un.h>

namespace bazilion {

std::filesystem::path homeFromEnvironment() {
    auto home = qEnvironmentVariable("BAZILION_HOME");
    if (home.isEmpty()) {
        home = QStringLiteral("~/.bazilion");
    }
    // Unit files and quoted assignments leave the tilde as it is.
    if (home.startsWith(u"~/")) {
        home.replace(0, 1, QDir::homePath());
    }
    return QDir::cleanPath(QDir(home).absolutePath()).toStdString();
}

SocketAddress::SocketAddress(const std::filesystem::path& home) : m_name(home / "service.sock") {
    if (m_name.size() >= sizeof(sockaddr_un::sun_path) - 1) {
        m_home.reset(::open(home.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC));
        m_name = fmt::format("/proc/self/fd/{}/service.sock", m_home.get());
    }
}

} // namespace bazilion
