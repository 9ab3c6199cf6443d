#include "service/sandbox/docker/endpoint.h"

#include "core/base/json.h"
#include "core/text/strings.h"
#include "service/platform/digest.h"

#include <QDir>
#include <QUrl>

#include <nlohmann/json.hpp>

namespace bazilion::docker {
namespace {

Result<Json> readDockerFile(const Path& path) {
    auto parsed = parseJson(decodeTextFile(TRY(readFile(path, 16 * 1024 * 1024))));
    if (!parsed) {
        return fail(ErrorCode::InvalidInput, "{} is not valid JSON. Mend it, or set DOCKER_HOST.", path.string());
    }
    return parsed;
}

Result<std::string> configuredHost() {
    if (!qEnvironmentVariableIsEmpty("DOCKER_HOST")) {
        return qgetenv("DOCKER_HOST").trimmed().toStdString();
    }
    const auto variable = qEnvironmentVariable("DOCKER_CONFIG");
    const Path folder = (variable.isEmpty() ? QDir::homePath() + "/.docker" : variable).toStdString();
    auto context = qgetenv("DOCKER_CONTEXT").toStdString();
    if (context.empty() && !fileStamp(folder / "config.json").empty()) {
        context = stringAt(TRY(readDockerFile(folder / "config.json")), "currentContext");
    }
    if (context.empty() || context == "default") {
        return "unix:///var/run/docker.sock";
    }
    const auto meta = readDockerFile(folder / "contexts/meta" / sha256Hex(context) / "meta.json");
    if (!meta) {
        return fail(ErrorCode::Unavailable,
                    "The Docker context \"{}\" cannot be read. Choose another: docker context use NAME",
                    headline(context, 80));
    }
    return stringAt(memberOf(memberOf(*meta, "Endpoints"), "docker"), "Host");
}

} // namespace

Result<Path> findSocket() {
    constexpr std::string_view scheme = "unix://";
    const auto host = TRY(configuredHost());
    if (!host.starts_with(scheme) || !host.substr(scheme.size()).starts_with('/')) {
        const auto shown = QUrl(QString::fromStdString(host)).toString(QUrl::RemovePassword).toStdString();
        return fail(ErrorCode::Denied,
                    "Docker's endpoint {} is not a local Unix socket, so it is not used. Point DOCKER_HOST or the "
                    "Docker context at a unix:// socket and restart the service, or choose Bubblewrap.",
                    headline(shown.empty() ? host : shown, 200));
    }
    return host.substr(scheme.size());
}

} // namespace bazilion::docker
