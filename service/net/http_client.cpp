#include "service/net/http_client.h"

#include "core/base/version.h"
#include "core/text/strings.h"
#include "service/platform/files.h"

#include <QHostAddress>
#include <QScopeGuard>
#include <QUrl>

#include <curl/curl.h>

#include <charconv>

namespace bazilion {

struct HttpClient::Handle {
    Handle() = default;
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() {
        curl_easy_cleanup(easy);
        curl_multi_cleanup(multi);
    }

    CURLM* multi = curl_multi_init(); ///< Holds the open connections.
    CURL* easy = curl_easy_init();
};

namespace {

using namespace std::chrono_literals;

struct Transfer {
    CURL* easy;
    const HttpRequest& request;
    const HttpClient::Receiver& receiver;
    HttpResponse response;
    Deadline deadline = deadlineAfter(request.silenceLimit);
    bool satisfied = false;
    bool wasSent = false;
    std::array<char, CURL_ERROR_SIZE> errorText{};
};

std::size_t receiveBody(char* data, std::size_t /*size*/, std::size_t count, void* context) {
    constexpr std::size_t maxKeptBytes = 8 * 1024 * 1024;
    auto& transfer = *static_cast<Transfer*>(context);
    auto& response = transfer.response;
    if (transfer.satisfied) {
        // One read can decompress to gigabytes, so the moment of grace is kept here too.
        return deadlineAfter({}) < transfer.deadline ? count : 0;
    }
    curl_easy_getinfo(transfer.easy, CURLINFO_RESPONSE_CODE, &response.status);
    if (transfer.receiver && response.succeeded()) {
        transfer.satisfied = !transfer.receiver({data, count});
    } else {
        transfer.satisfied = response.body.append(data, count).size() > maxKeptBytes;
    }
    // A satisfied transfer gets a moment to end by itself, since only then can its connection be used again.
    transfer.deadline = deadlineAfter(transfer.satisfied ? 100ms : transfer.request.silenceLimit);
    return count;
}

std::size_t receiveHeader(char* data, std::size_t /*size*/, std::size_t count, void* context) {
    constexpr std::size_t maxHeaders = 1000;
    constexpr std::size_t maxHeaderBytes = 256 * 1024;
    auto& transfer = *static_cast<Transfer*>(context);
    auto& response = transfer.response;
    const auto line = trimmed({data, count});
    if (line.starts_with("HTTP/")) {
        response.headers.clear();
    } else if (const auto colon = line.find(':'); colon != std::string_view::npos) {
        auto& value = response.headers[asciiLower(line.substr(0, colon))];
        value.append(value.empty() ? "" : ", ").append(trimmed(line.substr(colon + 1)));
        return response.headers.size() > maxHeaders || value.size() > maxHeaderBytes ? 0 : count;
    } else if (line.empty() && transfer.request.onHead) {
        curl_easy_getinfo(transfer.easy, CURLINFO_RESPONSE_CODE, &response.status);
        if (response.status >= 200) {
            transfer.request.onHead(response);
        }
    }
    return count;
}

void chooseCertificates(CURL* easy) {
    for (const auto* variable : {"CURL_CA_BUNDLE", "SSL_CERT_FILE"}) {
        if (!qEnvironmentVariableIsEmpty(variable)) {
            curl_easy_setopt(easy, CURLOPT_CAINFO, qgetenv(variable).constData());
            return;
        }
    }
    // A folder is read a certificate at a time; the bundle costs each connection 0.9 MiB.
    auto folders = qgetenv("SSL_CERT_DIR");
    if (!fileStamp("/etc/ssl/certs/ca-certificates.crt").empty()) {
        folders += folders.isEmpty() ? "/etc/ssl/certs" : ":/etc/ssl/certs";
        curl_easy_setopt(easy, CURLOPT_CAINFO, nullptr);
    }
    if (!folders.isEmpty()) {
        curl_easy_setopt(easy, CURLOPT_CAPATH, folders.constData());
    }
}

void configure(Transfer& transfer, curl_slist* headers, curl_slist* onlyAddress) {
    const auto& request = transfer.request;
    auto* easy = transfer.easy;
    curl_easy_setopt(easy, CURLOPT_URL, request.url.c_str());
    curl_easy_setopt(easy, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(easy, CURLOPT_CUSTOMREQUEST, request.method.c_str());
    curl_easy_setopt(easy, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(easy, CURLOPT_USERAGENT, fmt::format("Bazilion/{}", version()).c_str());
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy, CURLOPT_QUICK_EXIT, 1L); // A cancel does not wait for a name lookup.
    curl_easy_setopt(easy, CURLOPT_CONNECTTIMEOUT, 20L);
    curl_easy_setopt(easy, CURLOPT_TCP_KEEPALIVE, 1L);
    curl_easy_setopt(easy, CURLOPT_ERRORBUFFER, transfer.errorText.data());
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, receiveBody);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, &transfer);
    curl_easy_setopt(easy, CURLOPT_HEADERFUNCTION, receiveHeader);
    curl_easy_setopt(easy, CURLOPT_HEADERDATA, &transfer);
    curl_easy_setopt(easy, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    curl_easy_setopt(easy, CURLOPT_CONNECT_TO, onlyAddress);
    if (request.decompresses) {
        curl_easy_setopt(easy, CURLOPT_ACCEPT_ENCODING, "");
    }
    if (request.method == "POST") {
        curl_easy_setopt(easy, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body.size()));
        curl_easy_setopt(easy, CURLOPT_POSTFIELDS, request.body.empty() ? "" : request.body.data());
        // Each transfer holds this buffer, of 64 KiB unless it is told otherwise, until its answer has ended.
        curl_easy_setopt(easy, CURLOPT_UPLOAD_BUFFERSIZE, std::clamp(std::ssize(request.body), 16L << 10U, 64L << 10U));
    }
    if (!request.unixSocket.empty()) {
        curl_easy_setopt(easy, CURLOPT_UNIX_SOCKET_PATH, request.unixSocket.c_str());
    }
    if (onlyAddress != nullptr || isOnThisComputer(request.url)) {
        curl_easy_setopt(easy, CURLOPT_PROXY, "");
    }
    if (request.url.starts_with("https:")) {
        chooseCertificates(easy);
    }
}

void announceIfSent(Transfer& transfer) {
    curl_off_t sent = 0;
    curl_easy_getinfo(transfer.easy, CURLINFO_SIZE_UPLOAD_T, &sent);
    if (transfer.request.onSent && sent >= std::ssize(transfer.request.body) &&
        !std::exchange(transfer.wasSent, true)) {
        transfer.request.onSent();
    }
}

std::expected<void, HttpFailure> perform(CURLM* multi, Transfer& transfer, std::stop_token stop) {
    using Kind = HttpFailure::Kind;
    const std::stop_callback onStop(stop, [multi] { curl_multi_wakeup(multi); });
    for (int running = 1; !stop.stop_requested() && curl_multi_perform(multi, &running) == CURLM_OK && running > 0;) {
        announceIfSent(transfer);
        const auto due = std::min(transfer.deadline, transfer.request.deadline);
        const auto left = std::chrono::ceil<Milliseconds>(due - std::chrono::steady_clock::now());
        if (left <= 0ms && transfer.satisfied) {
            return {};
        }
        if (left <= 0ms) {
            const auto cause = due == transfer.request.deadline
                                   ? "it took too long"
                                   : fmt::format("it was silent for {} s", transfer.request.silenceLimit / 1s);
            return std::unexpected(HttpFailure{Kind::Broken, cause});
        }
        curl_multi_poll(multi, nullptr, 0, static_cast<int>(left.count()), nullptr);
    }
    if (stop.stop_requested()) {
        return std::unexpected(HttpFailure{Kind::Stopped, "it was stopped"});
    }
    int waiting = 0;
    const auto* message = curl_multi_info_read(multi, &waiting);
    const auto code = message != nullptr ? message->data.result : CURLE_FAILED_INIT;
    if (code == CURLE_OK || transfer.satisfied) {
        return {};
    }
    const bool wasConnected = code == CURLE_PARTIAL_FILE || code == CURLE_RECV_ERROR || code == CURLE_SEND_ERROR ||
                              code == CURLE_GOT_NOTHING || code == CURLE_HTTP2 || code == CURLE_HTTP2_STREAM;
    const std::string cause = transfer.errorText[0] != 0 ? transfer.errorText.data() : curl_easy_strerror(code);
    const bool mayPass =
        code == CURLE_OPERATION_TIMEDOUT || (code == CURLE_SSL_CONNECT_ERROR && cause.contains("reset"));
    return std::unexpected(HttpFailure{wasConnected ? Kind::Broken : Kind::Unreachable, cause, mayPass});
}

std::optional<Milliseconds> parseDelay(std::string_view text, double millisecondsPerUnit) {
    constexpr double longestDelayMs = 365 * 24 * 3600e3;
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc{} || end != text.end() || !(number >= 0)) {
        return std::nullopt;
    }
    return Milliseconds(static_cast<std::int64_t>(std::min(number * millisecondsPerUnit, longestDelayMs)));
}

} // namespace

std::string urlEncoded(std::initializer_list<std::pair<std::string_view, std::string_view>> fields) {
    std::string encoded;
    for (const auto& [name, value] : fields) {
        if (!value.empty()) {
            encoded +=
                fmt::format("{}{}={}", encoded.empty() ? "" : "&", name,
                            QByteArray::fromRawData(value.data(), std::ssize(value)).toPercentEncoding().toStdString());
        }
    }
    return encoded;
}

std::string HttpResponse::header(const std::string& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? "" : found->second;
}

bool isOnThisComputer(const std::string& url) {
    const auto host = QUrl(QString::fromStdString(url)).host();
    return host == u"localhost" || QHostAddress(host).isLoopback();
}

std::optional<Timestamp> HttpResponse::retryAt(Timestamp now) const {
    for (const auto delay : {parseDelay(retryAfterMs, 1), parseDelay(retryAfter, 1000)}) {
        if (delay) {
            return now + *delay;
        }
    }
    const auto date = curl_getdate(retryAfter.c_str(), nullptr);
    return date < 0 ? std::nullopt : std::optional(Timestamp(std::chrono::seconds(date)));
}

HttpClient::HttpClient() = default;
HttpClient::~HttpClient() = default;

std::expected<HttpResponse, HttpFailure> HttpClient::send(const HttpRequest& request, std::stop_token stop,
                                                          const Receiver& receiver) {
    auto handle = borrow();
    curl_slist* headers = curl_slist_append(nullptr, "Expect:");
    for (const auto& header : request.headers) {
        headers = curl_slist_append(headers, header.c_str());
    }
    Transfer transfer{handle->easy, request, receiver};
    curl_slist* onlyAddress =
        request.onlyAddress.empty() ? nullptr : curl_slist_append(nullptr, ("::" + request.onlyAddress).c_str());
    configure(transfer, headers, onlyAddress);
    curl_multi_add_handle(handle->multi, handle->easy);
    const auto release = qScopeGuard([&] {
        curl_multi_remove_handle(handle->multi, handle->easy);
        curl_easy_reset(handle->easy);
        curl_slist_free_all(headers);
        curl_slist_free_all(onlyAddress);
        giveBack(std::move(handle));
    });
    TRY(perform(handle->multi, transfer, stop));
    auto& response = transfer.response;
    curl_easy_getinfo(transfer.easy, CURLINFO_RESPONSE_CODE, &response.status);
    response.retryAfter = response.header("retry-after");
    response.retryAfterMs = response.header("retry-after-ms");
    response.location = response.header("location");
    return std::move(response);
}

std::unique_ptr<HttpClient::Handle> HttpClient::borrow() {
    static std::once_flag initialised;
    std::call_once(initialised, [] { curl_global_init(CURL_GLOBAL_DEFAULT); });
    const std::lock_guard lock(m_mutex);
    if (m_idle.empty()) {
        return std::make_unique<Handle>();
    }
    auto handle = std::move(m_idle.back());
    m_idle.pop_back();
    return handle;
}

void HttpClient::giveBack(std::unique_ptr<Handle> handle) {
    constexpr std::size_t maxIdleHandles = 16;
    const std::lock_guard lock(m_mutex);
    if (m_idle.size() < maxIdleHandles) {
        m_idle.push_back(std::move(handle));
    }
}

} // namespace bazilion
