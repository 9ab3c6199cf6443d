#include "app/cli/framework/session.h"

#include "app/cli/terminal/input.h"
#include "core/client/home.h"
#include "core/client/launcher.h"

namespace bazilion::cli {

Result<ServiceInfo> Session::connect() {
    if (m_service) {
        return *m_service;
    }
    const auto hello = helloFromEnvironment();
    if (auto service = greet(hello); service || service.error().code != ErrorCode::Unavailable) {
        return service;
    }
    TRY(ensureService(homeFromEnvironment()));
    return greet(hello);
}

Result<ServiceInfo> Session::connectIfRunning() {
    return greet({.protocolVersion = protocolVersion});
}

Result<ServiceInfo> Session::greet(const HelloParams& hello) {
    TRY(client.open(homeFromEnvironment()));
    m_service = TRY(client.await(rpc::hello, hello));
    return *m_service;
}

Result<Json> Session::callRaw(std::string_view method, const Json& params) {
    TRY(connect());
    return client.awaitRaw(method, params);
}

Exit Session::reportError(const Error& error) const {
    if (json) {
        out().json({{"error", error.message}, {"code", nameOf(error.code)}});
    } else {
        out().endLine();
        err().endLine().write("error: ", Style::Bad).line(error.message);
    }
    switch (error.code) {
    case ErrorCode::InvalidInput:
    case ErrorCode::NotFound:
    case ErrorCode::LimitExceeded:
    case ErrorCode::UnknownMethod: return Exit::BadInput;
    case ErrorCode::Conflict: return Exit::Conflict;
    case ErrorCode::Denied: return Exit::Denied;
    default: return Exit::Failed;
    }
}

Status Session::confirm(std::string_view question) const {
    TRY(checkCanConfirm(question));
    if (!assumeYes && !TRY(askYesOrNo(question, false))) {
        return fail(ErrorCode::Cancelled, "Nothing was changed.");
    }
    return {};
}

Status Session::checkCanConfirm(std::string_view question) const {
    if (!assumeYes && !personIsPresent()) {
        return fail(ErrorCode::InvalidInput, "{} There is no terminal to ask at: add --yes to go ahead.", question);
    }
    return {};
}

} // namespace bazilion::cli
