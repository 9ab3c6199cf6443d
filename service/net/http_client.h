#pragma once

#include "core/base/result.h"
#include "core/base/time.h"
#include "service/platform/wakeup.h"

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <stop_token>
#include <vector>

namespace bazilion {

struct HttpResponse;

struct HttpRequest {
    std::string method = "GET";
    std::string url;
    std::vector<std::string> headers; ///< `Name: value`
    std::string_view body;
    std::string unixSocket; ///< Connects here in place of the address's host.
    std::string
        onlyAddress; ///< `address:port`. Connects there and nowhere else, whatever the URL or a proxy variable say.
    bool decompresses = false;
    Milliseconds silenceLimit = std::chrono::seconds(30);
    Deadline deadline = Deadline::max();
    /// Called once the whole request has left, before the wait for the answer.
    std::function<void()> onSent;
    /// Gets the status and the headers, before any of the body.
    std::function<void(const HttpResponse&)> onHead;
};

struct HttpResponse {
    long status = 0;
    std::string retryAfter;
    std::string retryAfterMs;
    std::string location;
    std::map<std::string, std::string> headers; ///< By their names in lower case. Repeated ones are joined by commas.
    std::string body;                           ///< At most 8 MiB. Empty when it went to a receiver.

    std::string header(const std::string& name) const;
    bool succeeded() const { return status >= 200 && status < 300; }
    /// When the server asked to be tried again, if it did.
    std::optional<Timestamp> retryAt(Timestamp now) const;
};

struct HttpFailure {
    enum class Kind { Unreachable, Broken, Stopped };

    Kind kind; ///< Unreachable: no connection was made. Broken: it was reset, or went silent.
    std::string cause;
    bool mayPass = false; ///< Of Unreachable: connecting stalled or was reset, which is not how a wrong address fails.
};

/// Blocking HTTP for any number of threads, over connections that are kept for reuse. It follows no redirect, which
/// would carry a key to another host.
class HttpClient {
public:
    /// Gets the body of a 2xx response as it arrives. False: it needs no more.
    using Receiver = std::function<bool(std::string_view)>;

    HttpClient();
    ~HttpClient();

    std::expected<HttpResponse, HttpFailure> send(const HttpRequest& request, std::stop_token stop,
                                                  const Receiver& receiver = {});

private:
    struct Handle;

    std::unique_ptr<Handle> borrow();
    void giveBack(std::unique_ptr<Handle> handle);

    std::mutex m_mutex;
    std::vector<std::unique_ptr<Handle>> m_idle;
};

/// For a query or a form. Empty values are left out.
std::string urlEncoded(std::initializer_list<std::pair<std::string_view, std::string_view>> fields);

bool isOnThisComputer(const std::string& url);

} // namespace bazilion
