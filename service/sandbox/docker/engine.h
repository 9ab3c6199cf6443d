#pragma once

#include "core/base/json.h"
#include "service/net/http_client.h"
#include "service/platform/files.h"

namespace bazilion::docker {

struct Image {
    std::string id;
    std::string path; ///< Its PATH.
};

/// A local Docker engine that has answered, through its HTTP API. Calls name no API version, because no single one
/// is taken by both Debian 12's engine and the newest.
class Engine {
public:
    static Result<Engine> connect(HttpClient& http, std::stop_token stop);

    /// Never pulls. Refuses an image that declares volumes, which would be writable and outlive the container.
    Result<Image> inspect(const std::string& name, std::stop_token stop) const;

    Result<Json> call(std::string method, const std::string& route, const Json& body, std::stop_token stop = {}) const;
    /// A two-way stream to a container's stdin and from its output.
    Result<FileDescriptor> attach(const std::string& container) const;
    void remove(const std::string& container) const;

    Path socket;
    std::string id;
    bool rootless = false;      ///< Its root is this user.
    bool enforcesLimits = true; ///< A rootless engine without control groups ignores limits.

private:
    Engine(HttpClient& http, Path path) : socket(std::move(path)), m_http(&http) {}
    std::unexpected<Error> unreachable(std::string_view cause) const;

    HttpClient* m_http;
};

} // namespace bazilion::docker
