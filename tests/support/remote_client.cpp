#include "tests/support/remote_client.h"

#include "core/protocol/config.h"
#include "core/text/strings.h"

#include <QNetworkProxy>
#include <QTcpServer>

#include <httplib.h>

namespace bazilion::testing {

int freePort() {
    QTcpServer probe;
    probe.setProxy(QNetworkProxy::NoProxy);
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}

std::vector<Json> HttpAnswer::lines() const {
    std::vector<Json> values;
    for (const auto line : splitLines(body)) {
        values.push_back(Json::parse(line));
    }
    return values;
}

std::string HttpAnswer::verdict() const {
    return status < 400 ? std::to_string(status) : fmt::format("{} {}", status, stringAt(json(), "code"));
}

RemoteClient::RemoteClient(RunningService& service) : port(0), token(service.call(rpc::tokenCreate, {"tests"})) {
    // Another test may take the port first.
    do {
        port = freePort();
        service.call(rpc::configSet, {"BAZILION_HTTP_PORT", std::to_string(port)});
    } while (service.call(rpc::remoteStatus).problem);
}

HttpAnswer RemoteClient::send(const std::string& verb, const std::string& path, const std::string& body,
                              Headers headers) const {
    headers.try_emplace("Authorization", "Bearer " + token.token);
    std::erase_if(headers, [](const auto& header) { return header.second.empty(); });
    httplib::Client client("127.0.0.1", port);
    client.set_read_timeout(60);
    client.set_write_timeout(60);
    client.set_url_encode(false);
    httplib::Request request;
    request.method = verb;
    request.path = path;
    request.headers.insert(headers.begin(), headers.end());
    request.body = body;
    const auto response = client.send(request);
    if (!response) {
        throw std::runtime_error(fmt::format("{} {}: {}", verb, path, httplib::to_string(response.error())));
    }
    return {response->status, {response->headers.begin(), response->headers.end()}, response->body};
}

std::string RemoteClient::head(std::string_view verb, std::string_view path) const {
    return fmt::format("{} {} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\nAuthorization: Bearer {}\r\n", verb, path, port,
                       token.token);
}

RawConnection::RawConnection(int port, std::string_view bytes) {
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.setReadBufferSize(64 * 1024);
    m_socket.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(port));
    if (!m_socket.waitForConnected()) {
        throw std::runtime_error("Nothing listens on that port.");
    }
    m_socket.write(QByteArray::fromStdString(std::string(bytes)));
    m_socket.flush();
}

bool RawConnection::collect() {
    do {
        m_received += m_socket.readAll().toStdString();
    } while (m_socket.state() == QAbstractSocket::ConnectedState && m_socket.waitForReadyRead(1));
    m_received += m_socket.readAll().toStdString();
    return m_socket.state() == QAbstractSocket::UnconnectedState;
}

bool RawConnection::awaits(std::string_view part) {
    return eventually([&] { return collect() || m_received.contains(part); }) && m_received.contains(part);
}

bool RawConnection::ends() {
    return eventually([&] { return collect(); });
}

} // namespace bazilion::testing
