#pragma once

#include "core/protocol/mcp.h"

#include <QProcess>

namespace bazilion::testing {

/// A file of tests/peers, and its Node. Either may be missing.
std::string peerFile(std::string_view relative);
std::string peerNode();
bool hasNodePeers();
bool hasChromium();

/// The stdio server of tests/peers/mcp/odd-server.js.
AddMcpServerParams oddServer(std::string name, std::string habit = "plain");

/// A Node server on loopback that prints its address. It ends with this object.
class NodeServer {
public:
    explicit NodeServer(const std::vector<std::string>& arguments);
    ~NodeServer();

    std::string url;

private:
    QProcess m_process;
};

/// The living processes whose environment names this home, but for the service itself.
std::vector<std::int64_t> childrenOfHome(const std::string& home, std::int64_t servicePid);

} // namespace bazilion::testing
