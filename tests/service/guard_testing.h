#pragma once

#include "service/net/address_guard.h"
#include "tests/support/loopback_server.h"

#include <atomic>

namespace bazilion::testing {

/// Two sites on loopback. The guard allows A, at 127.0.0.1, and refuses B, at 127.0.0.2. No other name resolves.
class TwoSites {
public:
    TwoSites() {
        b.set_pre_routing_handler([this](const httplib::Request&, httplib::Response& response) {
            ++requestsToB;
            response.set_content("B's secret", "text/plain");
            return httplib::Server::HandlerResponse::Handled;
        });
        b.begin("127.0.0.2");
        a.Get("/to-b",
              [this](const httplib::Request&, httplib::Response& response) { response.set_redirect(b.url()); });
    }

    static AddressGuard guard() {
        const auto resolve = [](const std::string& host, std::stop_token) -> Result<std::vector<QHostAddress>> {
            if (host != "a.test" && host != "b.test") {
                return fail(ErrorCode::Unavailable, "The name {} was not found.", host);
            }
            return std::vector{QHostAddress(host == "a.test" ? "127.0.0.1" : "127.0.0.2")};
        };
        return {resolve, [](const QHostAddress& address) {
                    return address == QHostAddress::LocalHost ? std::nullopt
                                                              : std::optional<std::string_view>("a forbidden");
                }};
    }

    std::atomic<int> requestsToB = 0;
    LoopbackServer a;
    LoopbackServer b;
};

} // namespace bazilion::testing
