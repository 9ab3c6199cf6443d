#include "service/sandbox/docker/engine.h"

#include "core/settings/catalogue.h"
#include "core/text/strings.h"
#include "service/platform/log.h"
#include "service/sandbox/docker/endpoint.h"

#include <nlohmann/json.hpp>
#include <sys/socket.h>
#include <sys/un.h>

namespace bazilion::docker {

Result<Engine> Engine::connect(HttpClient& http, std::stop_token stop) {
    Engine engine(http, TRY(findSocket()));
    if (::access(engine.socket.c_str(), W_OK) != 0) {
        if (errno != EACCES) {
            return engine.unreachable("there is no such socket");
        }
        return fail(
            ErrorCode::Unavailable,
            "You may not use Docker's socket {}. Join the docker group and log in again, run a rootless engine, "
            "or choose Bubblewrap.",
            engine.socket.string());
    }
    const auto info = TRY(engine.call("GET", "/info", nullptr, stop));
    engine.id = stringAt(info, "ID");
    engine.rootless = toText(arrayAt(info, "SecurityOptions")).contains("name=rootless");
    engine.enforcesLimits =
        flagAt(info, "MemoryLimit") && flagAt(info, "PidsLimit") && stringAt(info, "CgroupDriver") != "none";
    return engine;
}

Result<Image> Engine::inspect(const std::string& name, std::stop_token stop) const {
    const auto found = call("GET", fmt::format("/images/{}/json", name), nullptr, stop);
    if (!found && found.error().code == ErrorCode::NotFound) {
        return fail(
            ErrorCode::Unavailable,
            "Docker does not have the image {0}, and a turn never pulls one. Run \"docker pull {0}\" and retry, "
            "or name another image.",
            name);
    }
    const auto description = TRY(Result<Json>(found));
    const Json& config = memberOf(description, "Config");
    if (!memberOf(config, "Volumes").empty()) {
        return fail(ErrorCode::Denied,
                    "The image {} declares volumes, which a command could write to. Use an image without VOLUME.",
                    name);
    }
    Image image{stringAt(description, "Id"), "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"};
    for (const Json& variable : arrayAt(config, "Env")) {
        if (variable.is_string() && variable.get_ref<const std::string&>().starts_with("PATH=")) {
            image.path = variable.get_ref<const std::string&>().substr(std::string_view("PATH=").size());
        }
    }
    return image;
}

Result<Json> Engine::call(std::string method, const std::string& route, const Json& body, std::stop_token stop) const {
    const auto text = body.is_null() ? std::string() : toText(body);
    const auto response = m_http->send({.method = std::move(method),
                                        .url = "http://localhost" + route,
                                        .headers = {"Content-Type: application/json"},
                                        .body = text,
                                        .unixSocket = socket},
                                       stop);
    if (!response) {
        return unreachable(response.error().cause);
    }
    auto answer = parseJson(response->body).value_or(Json());
    if (!response->succeeded()) {
        return fail(response->status == 404 ? ErrorCode::NotFound : ErrorCode::Unavailable,
                    "Docker answered {}: \"{}\". Check that the image has bash, and that the engine can reach the "
                    "Team's folder and Bazilion's home.",
                    response->status, headline(stringAt(answer, "message"), 500));
    }
    return Result<Json>(std::in_place, std::move(answer));
}

Result<FileDescriptor> Engine::attach(const std::string& container) const {
    // By hand, because this request turns the connection into a raw stream, which libcurl does not hand over.
    sockaddr_un address{.sun_family = AF_UNIX};
    socket.native().copy(address.sun_path, sizeof(address.sun_path) - 1);
    FileDescriptor stream(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const timeval limit{.tv_sec = 30};
    ::setsockopt(stream.get(), SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof(limit));
    ::setsockopt(stream.get(), SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof(limit));
    const auto request = fmt::format("POST /containers/{}/attach?stream=1&stdin=1&stdout=1&stderr=1 HTTP/1.1\r\n"
                                     "Host: localhost\r\nConnection: Upgrade\r\nUpgrade: tcp\r\n\r\n",
                                     container);
    if (::connect(stream.get(), reinterpret_cast<const sockaddr*>(&address), sizeof(address)) != 0 ||
        !writeAll(stream.get(), request)) {
        return unreachable(std::generic_category().message(errno));
    }
    std::string head;
    for (char byte = 0; !head.ends_with("\r\n\r\n") && head.size() < 8192 && ::read(stream.get(), &byte, 1) == 1;) {
        head += byte;
    }
    if (!head.starts_with("HTTP/1.1 101")) {
        return unreachable(fmt::format("it answered \"{}\" to attach", headline(head, 80)));
    }
    return stream;
}

void Engine::remove(const std::string& container) const {
    // 409: it has exited, and the engine is already removing it.
    const auto removed = call("DELETE", fmt::format("/containers/{}?force=1&v=1", container), nullptr);
    if (!removed && removed.error().code != ErrorCode::NotFound && !removed.error().message.contains("answered 409")) {
        logWarning("The container {} may be left: {}", container, removed.error().message);
    }
}

std::unexpected<Error> Engine::unreachable(std::string_view cause) const {
    return fail(ErrorCode::Unavailable,
                "No Docker engine answers at {} ({}). Install and start Docker (sudo apt install docker.io), or choose "
                "Bubblewrap in Settings or with: bazilion config set {} bubblewrap",
                socket.string(), cause, setting::protectedSandbox.key);
}

} // namespace bazilion::docker
