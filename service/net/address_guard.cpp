#include "service/net/address_guard.h"

#include "core/text/strings.h"

#include <QtEndian>

#include <arpa/inet.h>
#include <netdb.h>

#include <algorithm>
#include <condition_variable>
#include <thread>

namespace bazilion {
namespace {

struct AddressRange {
    AddressRange(const char* subnet, std::string_view name) : range(QHostAddress::parseSubnet(subnet)), kind(name) {}

    QPair<QHostAddress, int> range;
    std::string_view kind;
};

/// From IANA's registries of special-purpose addresses.
const std::vector<AddressRange>& specialRanges() {
    static const std::vector<AddressRange> ranges{
        {"0.0.0.0/8", "a reserved"},
        {"10.0.0.0/8", "a private"},
        {"100.64.0.0/10", "a shared"},
        {"127.0.0.0/8", "a loopback"},
        {"169.254.0.0/16", "a link-local"},
        {"172.16.0.0/12", "a private"},
        {"192.0.0.0/24", "a reserved"},
        {"192.0.2.0/24", "a reserved"},
        {"192.88.99.0/24", "a reserved"},
        {"192.168.0.0/16", "a private"},
        {"198.18.0.0/15", "a reserved"},
        {"198.51.100.0/24", "a reserved"},
        {"203.0.113.0/24", "a reserved"},
        {"224.0.0.0/4", "a multicast"},
        {"240.0.0.0/4", "a reserved"},
        {"::1/128", "a loopback"},
        {"fc00::/7", "a private"},
        {"fe80::/10", "a link-local"},
        {"ff00::/8", "a multicast"},
        {"2001::/23", "a reserved"},
        {"2001:db8::/32", "a reserved"},
        {"3fff::/20", "a reserved"},
        // All else outside 2000::/3, the global unicast range.
        {"::/3", "a reserved"},
        {"4000::/2", "a reserved"},
        {"8000::/1", "a reserved"},
    };
    return ranges;
}

/// The IPv4 address inside a mapped, a NAT64 or a 6to4 one; else the address itself.
QHostAddress unwrapped(const QHostAddress& address) {
    for (const auto& [subnet, offset] : {std::pair{"::ffff:0:0/96", 12}, {"64:ff9b::/96", 12}, {"2002::/16", 2}}) {
        if (address.isInSubnet(QHostAddress::parseSubnet(subnet))) {
            const auto bytes = address.toIPv6Address();
            return QHostAddress(qFromBigEndian<quint32>(&bytes.c[offset]));
        }
    }
    return address;
}

/// Takes IPv4 as `inet_aton` does: in octal, in hexadecimal, and with parts left out.
std::optional<QHostAddress> literalAddress(const std::string& host) {
    if (in_addr number{}; ::inet_aton(host.c_str(), &number) != 0) {
        return QHostAddress(qFromBigEndian(number.s_addr));
    }
    const QHostAddress address(QString::fromStdString(host));
    return address.isNull() ? std::nullopt : std::optional(address);
}

Result<std::vector<QHostAddress>> lookUp(const std::string& host) {
    const addrinfo hints{.ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (const int error = ::getaddrinfo(host.c_str(), nullptr, &hints, &found); error != 0) {
        return fail(ErrorCode::Unavailable, "The name {} was not found: {}. Check the address.", host,
                    ::gai_strerror(error));
    }
    std::vector<QHostAddress> addresses;
    for (const auto* each = found; each != nullptr; each = each->ai_next) {
        addresses.emplace_back(each->ai_addr);
    }
    ::freeaddrinfo(found);
    return addresses;
}

} // namespace

std::optional<std::string_view> whyNotPublic(const QHostAddress& address) {
    if (address.isNull()) {
        return "an invalid";
    }
    const auto plain = unwrapped(address);
    const auto& ranges = specialRanges();
    const auto found = std::ranges::find_if(ranges, [&](const auto& each) { return plain.isInSubnet(each.range); });
    return found == ranges.end() ? std::nullopt : std::optional(found->kind);
}

Result<std::vector<QHostAddress>> resolveHost(const std::string& host, std::stop_token stop) {
    struct Lookup {
        std::mutex mutex;
        std::condition_variable_any done;
        std::optional<Result<std::vector<QHostAddress>>> answer;
    };
    const auto lookup = std::make_shared<Lookup>();
    // Detached, since `getaddrinfo` cannot be cancelled.
    std::thread([lookup, host] {
        auto answer = lookUp(host);
        const std::lock_guard lock(lookup->mutex);
        lookup->answer = std::move(answer);
        lookup->done.notify_all();
    }).detach();
    std::unique_lock lock(lookup->mutex);
    if (lookup->done.wait_for(lock, stop, std::chrono::seconds(20), [&] { return lookup->answer.has_value(); })) {
        return *lookup->answer;
    }
    return fail(stop.stop_requested() ? ErrorCode::Cancelled : ErrorCode::Unavailable,
                "No name server answered for {}. Check the network.", host);
}

Result<QUrl> parseWebAddress(std::string_view text) {
    constexpr std::size_t maxAddressBytes = 16 * 1024;
    const auto typed = QString::fromStdString(std::string(trimmed(text)));
    const auto afterColon = typed.section(':', 1);
    const bool lacksScheme =
        !typed.section('/', 0, 0).contains(':') || (!afterColon.isEmpty() && afterColon[0].isDigit());
    QUrl url(lacksScheme ? "https://" + typed : typed);
    if (text.size() > maxAddressBytes || !url.isValid() || (url.scheme() != u"http" && url.scheme() != u"https") ||
        url.host().isEmpty()) {
        return fail(ErrorCode::InvalidInput, "\"{}\" is not an http:// or https:// address, and no other is allowed.",
                    headline(text, 200));
    }
    if (!url.userInfo().isEmpty()) {
        return fail(ErrorCode::InvalidInput,
                    "The address holds a name or a password. No credentials are sent: remove them.");
    }
    return url;
}

AddressGuard AddressGuard::lifted() {
    return {.refusal = [](const QHostAddress&) { return std::nullopt; }};
}

Result<std::vector<QHostAddress>> AddressGuard::admit(const std::string& host, std::stop_token stop) const {
    const auto literal = literalAddress(host);
    const auto found = literal ? std::vector{*literal} : TRY(resolve(host, stop));
    std::vector<QHostAddress> allowed;
    std::ranges::copy_if(found, std::back_inserter(allowed), [&](const auto& address) { return !refusal(address); });
    if (allowed.empty()) {
        return fail(ErrorCode::Denied,
                    "{} is {} address, which the address guard refuses. The person can set "
                    "BROWSER_ALLOW_PRIVATE_NETWORK=on, which counts in local turns alone.",
                    headline(host, 255), found.empty() ? "no" : refusal(found.front()).value_or("such an"));
    }
    return allowed;
}

} // namespace bazilion
