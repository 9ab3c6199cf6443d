#pragma once

#include "core/base/json.h"
#include "service/platform/wakeup.h"

#include <functional>
#include <map>
#include <vector>

namespace bazilion::rest {

struct Request {
    std::string verb; ///< GET for HEAD.
    std::string path; ///< As it was sent, with its escapes.
    std::multimap<std::string, std::string> query;
    std::map<std::string, std::string> headers; ///< By lower-case name. The values of a repeated one are joined.
    std::string body;
    std::stop_token stop;

    /// Empty for a missing one.
    std::string header(const std::string& name) const;
};

/// The body of a reply that is still being sent.
class Outlet {
public:
    virtual ~Outlet() = default;

    /// False when the client has gone, or has read nothing for half a minute.
    virtual bool write(std::string_view bytes) = 0;
    /// Sleeps until the deadline or `news`, if given. False when the client has gone or the server stops.
    virtual bool wait(const Wakeup* news, Deadline deadline) = 0;
};

struct Reply {
    int status = 200;
    std::string type;
    std::string body;
    std::vector<std::pair<std::string, std::string>> headers;
    /// In place of `body`.
    std::function<void(Outlet&)> stream;
};

Reply jsonReply(const Json& value, int status = 200);

struct Refusal {
    /// With the status that its code usually has.
    Refusal(Error cause);
    Refusal(int httpStatus, Error cause) : status(httpStatus), error(std::move(cause)) {}

    Reply reply() const;

    int status;
    Error error;
};

template <class T>
using Outcome = std::expected<T, Refusal>;

inline std::unexpected<Refusal> refuse(int status, std::unexpected<Error> failure) {
    return std::unexpected(Refusal(status, std::move(failure).error()));
}

/// What becomes of a request whose head has passed. No body is read before that.
struct Admission {
    std::size_t maxBodyBytes = 0;
    bool signedIn = false;
    std::function<Outcome<Reply>(const Request&)> answer;
};

using Admit = std::function<Outcome<Admission>(const Request& head)>;

} // namespace bazilion::rest
