#include "tests/support/peers.h"

#include "tests/support/scratch.h"

#include <QStandardPaths>

namespace bazilion::testing {

std::string peerFile(std::string_view relative) {
    return sourcePath("tests/peers") / relative;
}

std::string peerNode() {
    return peerFile("node_modules/.bin/node");
}

bool hasNodePeers() {
    return std::filesystem::exists(peerNode());
}

bool hasChromium() {
    return hasNodePeers() && !QStandardPaths::findExecutable("chromium").isEmpty();
}

AddMcpServerParams oddServer(std::string name, std::string habit) {
    return {.name = std::move(name), .command = peerNode(), .args = {peerFile("mcp/odd-server.js"), std::move(habit)}};
}

NodeServer::NodeServer(const std::vector<std::string>& arguments) {
    QStringList words{"--import", QString::fromStdString(peerFile("mcp/on-loopback.js"))};
    std::ranges::transform(arguments, std::back_inserter(words), QString::fromStdString);
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PRINT_ADDRESS", "1");
    m_process.setProcessEnvironment(environment);
    m_process.start(QString::fromStdString(peerNode()), words);
    while (!url.starts_with("http://127.0.0.1:")) {
        if (!m_process.canReadLine() && !m_process.waitForReadyRead(60000)) {
            throw std::runtime_error("The server did not start: " + m_process.readAllStandardError().toStdString());
        }
        url = m_process.canReadLine() ? m_process.readLine().trimmed().toStdString() : "";
    }
}

NodeServer::~NodeServer() {
    m_process.kill();
    m_process.waitForFinished();
}

std::vector<std::int64_t> childrenOfHome(const std::string& home, std::int64_t servicePid) {
    std::vector<std::int64_t> children;
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        const auto pid = QByteArray::fromStdString(entry.path().filename()).toLongLong();
        if (pid != 0 && pid != servicePid &&
            fileBytes(entry.path() / "environ").contains("BAZILION_HOME=" + home + '\0')) {
            children.push_back(pid);
        }
    }
    return children;
}

} // namespace bazilion::testing
