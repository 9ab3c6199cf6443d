#pragma once

#include "core/base/result.h"

#include <QHostAddress>
#include <QUrl>

#include <functional>
#include <stop_token>
#include <vector>

namespace bazilion {

/// What kind of address this is, such as "a loopback", unless it is a public one. IPv4 wrapped in IPv6 counts as
/// itself.
std::optional<std::string_view> whyNotPublic(const QHostAddress& address);

/// The system's resolver. A stop, or 20 s, ends the wait.
Result<std::vector<QHostAddress>> resolveHost(const std::string& host, std::stop_token stop);

/// An `http` or `https` address with no credentials in it. One with no scheme is taken as `https`.
Result<QUrl> parseWebAddress(std::string_view text);

/// Decides where a connection that a model can cause may go. Whoever connects uses the addresses that `admit` returns,
/// and never the name, so a resolver cannot change its answer in between.
struct AddressGuard {
    static AddressGuard lifted();

    /// The allowed addresses of a name, or of an address in any spelling. Never none.
    Result<std::vector<QHostAddress>> admit(const std::string& host, std::stop_token stop) const;

    std::function<Result<std::vector<QHostAddress>>(const std::string&, std::stop_token)> resolve = resolveHost;
    std::function<std::optional<std::string_view>(const QHostAddress&)> refusal = whyNotPublic;
};

} // namespace bazilion
