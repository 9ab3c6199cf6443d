#include "service/browser/browser.h"

#include "service/platform/installation.h"

#include <QStandardPaths>

namespace bazilion {
namespace {

Result<Path> firstOnPath(std::initializer_list<const char*> names, std::string_view whenMissing) {
    for (const auto* name : names) {
        if (const auto found = QStandardPaths::findExecutable(name); !found.isEmpty()) {
            return found.toStdString();
        }
    }
    return fail(ErrorCode::Unavailable, "{}", whenMissing);
}

} // namespace

Result<Path> Browser::findNode() {
    return firstOnPath({"node", "nodejs"}, "The browser needs Node 20 or later, and there is no node on the service's "
                                           "PATH. Install it from https://nodejs.org, then restart the service.");
}

Result<Path> Browser::findChromium() {
    return firstOnPath({"chromium", "chromium-browser", "google-chrome", "google-chrome-stable"},
                       "The browser needs Chromium, and there is none on the service's PATH. Install it, on Debian "
                       "with: sudo apt install chromium");
}

Result<std::unique_ptr<Browser>> Browser::start(AddressGuard guard, Environment environment, std::stop_token stop) {
    const auto node = TRY(findNode());
    const auto chromium = TRY(findChromium());
    std::unique_ptr<Browser> browser(new Browser(TRY(LoopbackListener::open()), std::move(guard)));
    // Time to save each Agent's cookies.
    constexpr std::chrono::seconds grace{10};
    browser->m_helper = TRY(ChildTransport::start(
        {.arguments = {node, installedFile("share/bazilion/browser/main.mjs")}, .environment = std::move(environment)},
        browser->m_peer, browser->m_log, grace));
    browser->m_versions =
        TRY(browser->ask("start", {{"chromium", chromium.string()}, {"proxyPort", browser->m_proxy.port()}}, stop));
    return browser;
}

Result<Json> Browser::act(const Path& stateFile, std::string_view action, Json arguments, std::stop_token stop) {
    return ask("act", {{"stateFile", stateFile.string()}, {"action", action}, {"arguments", std::move(arguments)}},
               stop);
}

Status Browser::forget(const Path& stateFile, std::stop_token stop) {
    TRY(ask("forget", {{"stateFile", stateFile.string()}}, stop));
    return {};
}

Result<Json> Browser::ask(std::string_view method, Json params, std::stop_token stop) {
    // The helper keeps shorter limits of its own.
    auto reply = m_peer.call(*m_helper, method, std::move(params), {.silenceLimit = std::chrono::minutes(2)}, stop);
    if (reply) {
        return std::move(*reply);
    }
    const auto& failure = reply.error();
    switch (failure.kind) {
    case RpcFailure::Kind::Stopped: return fail(ErrorCode::Cancelled, "The browser was stopped.");
    case RpcFailure::Kind::Refused:
        return std::unexpected(m_proxy.failureOf(stringAt(failure.data, "unreachedHost"))
                                   .value_or(Error{ErrorCode::Unavailable, failure.cause}));
    case RpcFailure::Kind::Silent: m_peer.close(failure.cause); break;
    case RpcFailure::Kind::Broken: break;
    }
    return fail(ErrorCode::Unavailable, "The browser's helper failed: {}. The next call starts a new one.",
                failure.cause);
}

} // namespace bazilion
