#include "service/api/http/exchange.h"

#include "core/text/strings.h"
#include "service/platform/log.h"

#include <httplib.h>

#include <charconv>

namespace bazilion::rest {
namespace {

constexpr std::size_t maxHeadBytes = 32 * 1024;

class LibraryStream : public httplib::Stream {
public:
    explicit LibraryStream(ClientSocket& socket) : m_socket(socket) {}

    bool is_readable() const override { return true; }
    bool is_writable() const override { return true; }
    ssize_t read(char* bytes, std::size_t size) override { return m_socket.read({bytes, size}); }
    ssize_t write(const char* bytes, std::size_t size) override {
        return m_socket.write({bytes, size}) ? static_cast<ssize_t>(size) : -1;
    }
    void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
    void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
    socket_t socket() const override { return m_socket.descriptor(); }

private:
    ClientSocket& m_socket;
};

class ChunkedOutlet : public Outlet {
public:
    ChunkedOutlet(ClientSocket& socket, httplib::DataSink& sink) : m_socket(socket), m_sink(sink) {}

    // An empty chunk would end the body.
    bool write(std::string_view bytes) override { return bytes.empty() || m_sink.write(bytes.data(), bytes.size()); }
    bool wait(const Wakeup* news, Deadline deadline) override { return m_socket.wait(news, deadline); }

private:
    ClientSocket& m_socket;
    httplib::DataSink& m_sink;
};

Refusal tooLarge(std::string_view part, std::size_t limit) {
    return fail(ErrorCode::LimitExceeded, "The request's {} is over {} KiB, the limit here. Send less at once.", part,
                limit / 1024)
        .error();
}

/// cpp-httplib parses and writes. Its own accept loop is not used: that caps neither a head nor a chunked body, and
/// polls each idle connection.
class Exchange : httplib::Server {
public:
    Exchange(ClientSocket& socket, const Admit& admit) : m_socket(socket), m_admit(admit) {
        // The library ends a stream at once while this is invalid. It never closes it.
        svr_sock_ = socket.descriptor();
        set_default_headers({{"Cache-Control", "no-store"},
                             {"X-Content-Type-Options", "nosniff"},
                             {"Referrer-Policy", "same-origin"},
                             {"Cross-Origin-Resource-Policy", "same-origin"},
                             {"Content-Security-Policy",
                              "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
                              "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"}});
        set_pre_routing_handler([this](const httplib::Request& /*given*/, httplib::Response& response) {
            if (m_admission) {
                return HandlerResponse::Unhandled;
            }
            send(m_admission.error().reply(), response);
            return HandlerResponse::Handled;
        });
        Post("/", [this](const httplib::Request& /*given*/, httplib::Response& response,
                         const httplib::ContentReader& read) { answer(response, &read); });
        Get("/", [this](const httplib::Request& /*given*/, httplib::Response& response) { answer(response, nullptr); });
        set_error_handler([this](const httplib::Request& /*given*/, httplib::Response& response) {
            if (response.body.empty()) {
                send((m_socket.isOverLimit() ? tooLarge("head", maxHeadBytes) : malformed()).reply(), response);
            }
        });
        set_exception_handler(
            [this](const httplib::Request& /*given*/, httplib::Response& response, const std::exception_ptr& /*why*/) {
                logWarning("An HTTP request to {} threw", headline(m_request.path, 80));
                send(Refusal({ErrorCode::Internal, "The request met a fault in Bazilion. Please report it."}).reply(),
                     response);
            });
    }

    void run() {
        m_socket.allow(maxHeadBytes);
        LibraryStream stream(m_socket);
        bool closed = false;
        process_request(stream, true, closed, [this](httplib::Request& given) { takeHead(given); });
    }

private:
    static Refusal malformed() {
        return Error{ErrorCode::InvalidInput, "This is not a complete HTTP/1.1 request, or a line is over 8 KiB."};
    }

    void takeHead(httplib::Request& given) {
        m_request = {.verb = given.method == "HEAD" ? "GET" : given.method,
                     .path = given.target.substr(0, given.target.find('?')),
                     .query = given.params,
                     .stop = m_socket.stopToken()};
        for (const auto& [name, value] : given.headers) {
            auto& joined = m_request.headers[asciiLower(name)];
            joined += joined.empty() ? value : "; " + value;
        }
        m_admission = admitHead();
        // What the library sees has no routing, ranges, forms or compression left to act on.
        given.path = "/";
        given.method = m_request.verb == "GET" ? given.method : "POST";
        given.ranges.clear();
        std::erase_if(given.headers, [this](const auto& header) {
            const auto name = asciiLower(header.first);
            return name != "content-length" && name != "transfer-encoding" && !(name == "expect" && m_admission);
        });
    }

    Outcome<Admission> admitHead() {
        auto admission = TRY(m_admit(m_request));
        const auto declared = m_request.header("content-length");
        const auto* end = declared.data() + declared.size();
        std::size_t length = 0;
        const auto parsed = std::from_chars(declared.data(), end, length);
        if (parsed.ptr != end) {
            return std::unexpected(malformed());
        }
        if (parsed.ec == std::errc::result_out_of_range || length > admission.maxBodyBytes) {
            return std::unexpected(tooLarge("body", admission.maxBodyBytes));
        }
        if (m_request.headers.contains("content-encoding")) {
            return fail(ErrorCode::InvalidInput, "A compressed body is not taken. Send it without Content-Encoding.");
        }
        m_hasBody = length > 0 || m_request.headers.contains("transfer-encoding");
        m_socket.allow(admission.maxBodyBytes);
        return admission;
    }

    void answer(httplib::Response& response, const httplib::ContentReader* read) {
        const auto append = [this](const char* bytes, std::size_t size) {
            m_request.body.append(bytes, size);
            return true;
        };
        if (read != nullptr && m_hasBody && (!(*read)(append) || m_socket.isOverLimit())) {
            send((m_socket.isOverLimit() ? tooLarge("body", m_admission->maxBodyBytes) : malformed()).reply(),
                 response);
            return;
        }
        auto reply = m_admission->answer(m_request);
        // A stream may stay open for long.
        std::string().swap(m_request.body);
        send(reply ? std::move(*reply) : reply.error().reply(), response);
    }

    void send(Reply reply, httplib::Response& response) {
        response.status = reply.status;
        for (const auto& [name, value] : reply.headers) {
            response.headers.erase(name);
            response.headers.emplace(name, value);
        }
        if (!reply.stream) {
            response.body = std::move(reply.body);
            response.set_header("Content-Type", reply.type);
            return;
        }
        response.set_header("X-Accel-Buffering", "no");
        response.set_chunked_content_provider(
            reply.type, [this, stream = std::move(reply.stream)](std::size_t /*offset*/, httplib::DataSink& sink) {
                ChunkedOutlet outlet(m_socket, sink);
                stream(outlet);
                sink.done();
                return true;
            });
    }

    ClientSocket& m_socket;
    const Admit& m_admit;
    rest::Request m_request;
    Outcome<Admission> m_admission;
    bool m_hasBody = false;
};

} // namespace

void serveRequest(ClientSocket& socket, const Admit& admit) {
    try {
        Exchange(socket, admit).run();
    } catch (const std::exception& error) {
        logWarning("An HTTP connection was dropped: {}", error.what());
    }
    socket.finish();
}

} // namespace bazilion::rest
