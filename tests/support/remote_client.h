#pragma once

#include "core/protocol/remote.h"
#include "tests/support/running_service.h"

#include <QTcpSocket>

namespace bazilion::testing {

/// One that nothing listened on a moment ago.
int freePort();

struct HttpAnswer {
    int status = 0;
    std::map<std::string, std::string> headers;
    std::string body;

    Json json() const { return Json::parse(body); }
    std::vector<Json> lines() const;
    /// "404 not_found" for an error, else the status alone.
    std::string verdict() const;
};

/// Switches a service's HTTP API on, and calls it with a token of its own.
class RemoteClient {
public:
    using Headers = std::map<std::string, std::string>;

    explicit RemoteClient(RunningService& service);

    /// `headers` replace the usual ones, and an empty value leaves that one out.
    HttpAnswer send(const std::string& verb, const std::string& path, const std::string& body = {},
                    Headers headers = {}) const;
    HttpAnswer get(const std::string& path, Headers headers = {}) const {
        return send("GET", path, {}, std::move(headers));
    }
    HttpAnswer post(const std::string& path, const Json& body = Json::object(), Headers headers = {}) const {
        return send("POST", path, toText(body), std::move(headers));
    }
    /// A request line with `Host` and the token, and no empty line yet.
    std::string head(std::string_view verb, std::string_view path) const;
    std::string url() const { return fmt::format("http://127.0.0.1:{}", port); }

    int port;
    NewToken token;
};

/// Sends bytes as they are, and reads only when it is asked to.
class RawConnection {
public:
    RawConnection(int port, std::string_view bytes);

    /// Whether `part` has come, before the end if there is one.
    [[nodiscard]] bool awaits(std::string_view part);
    [[nodiscard]] bool ends();
    const std::string& received() const { return m_received; }

private:
    bool collect();

    QTcpSocket m_socket;
    std::string m_received;
};

} // namespace bazilion::testing
