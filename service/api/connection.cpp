#include "service/api/connection.h"

#include "core/protocol/wire.h"
#include "core/text/strings.h"

#include <QLocalSocket>

namespace bazilion {
namespace {

constexpr qint64 readChunkBytes = 256 * 1024;
constexpr qint64 maxBacklogBytes = 8 * 1024 * 1024;
constexpr int maxSlowRequests = 16;

bool isRequest(const Json& message) {
    const Json& id = memberOf(message, "id");
    return stringAt(message, "jsonrpc") == "2.0" && memberOf(message, "method").is_string() &&
           (id.is_null() || id.is_string() || id.is_number());
}

} // namespace

Connection::Connection(QLocalSocket* socket, Context context, std::shared_ptr<Audience::Seat> seat,
                       std::function<void()> closed)
    : m_socket(socket), m_context(context), m_seat(std::move(seat)), m_lines(wire::maxRequestBytes) {
    m_socket->setReadBufferSize(readChunkBytes);
    QObject::connect(m_socket, &QLocalSocket::readyRead, m_socket, [this] { advance(); });
    QObject::connect(m_socket, &QLocalSocket::bytesWritten, m_socket, [this] {
        if (m_socket->bytesToWrite() == 0 && std::exchange(m_missedEvents, false)) {
            write(wire::eventLine(++m_sequence, event::resync.name, "{}"));
        }
        advance();
    });
    QObject::connect(m_socket, &QLocalSocket::disconnected, m_socket, std::move(closed));
}

Connection::~Connection() {
    m_gone.request_stop();
    m_socket->disconnect();
    m_socket->deleteLater();
}

void Connection::deliver(const PublishedEvent& event) {
    if (!m_seat->wants(event)) {
        return;
    }
    ++m_sequence;
    m_missedEvents = m_missedEvents || isBacklogged();
    if (!m_missedEvents) {
        write(wire::eventLine(m_sequence, event.type, event.data));
    }
}

void Connection::flush() {
    m_socket->disconnect();
    while (m_socket->flush()) {
    }
}

bool Connection::isBacklogged() const {
    return m_socket->bytesToWrite() > maxBacklogBytes;
}

void Connection::advance() {
    while (!m_awaitsReply && m_slowRequests < maxSlowRequests && !isBacklogged()) {
        if (const auto line = m_lines.next()) {
            takeLine(*line);
        } else if (m_socket->bytesAvailable() > 0) {
            const auto bytes = m_socket->read(readChunkBytes);
            m_lines.append({bytes.constData(), static_cast<std::size_t>(bytes.size())});
        } else {
            return;
        }
    }
}

void Connection::takeLine(const LineSplitter::Line& line) {
    if (line.tooLong) {
        const auto refusal = fail(ErrorCode::LimitExceeded, "The message is over {} MiB. Send less at once.",
                                  wire::maxRequestBytes >> 20U);
        write(wire::errorLine(nullptr, refusal.error(), wire::invalidRequestNumber));
        return;
    }
    if (trimmed(line.text).empty()) {
        return;
    }
    auto message = parseJson(line.text);
    if (!message) {
        message.error().message += " Send one JSON-RPC request on each line.";
        write(wire::errorLine(nullptr, message.error(), wire::parseErrorNumber));
        return;
    }
    if (!isRequest(*message)) {
        const Json& id = memberOf(*message, "id");
        const Error refusal{
            ErrorCode::InvalidInput,
            R"(This is not a request. Send one object like {"jsonrpc":"2.0","id":1,"method":"…","params":{}})"};
        write(wire::errorLine(id.is_primitive() ? id : Json(), refusal, wire::invalidRequestNumber));
        return;
    }
    const auto& method = stringAt(*message, "method");
    if (!m_greeted && method != rpc::hello.name) {
        const auto refusal =
            fail(ErrorCode::InvalidInput, R"(Call "hello" first, with {{"protocolVersion":{}}}.)", protocolVersion);
        write(wire::errorLine(memberOf(*message, "id"), refusal.error(), wire::invalidRequestNumber));
        return;
    }
    Request request{
        .method = method, .params = std::move((*message)["params"]), .pace = m_context.dispatcher.paceOf(method)};
    if (message->contains("id")) {
        request.id.emplace(memberOf(*message, "id"));
    }
    start(std::move(request));
}

void Connection::start(Request request) {
    m_awaitsReply = request.pace == Pace::InOrder;
    m_slowRequests += request.pace == Pace::Slow ? 1 : 0;
    m_context.workers.post([request = std::move(request), context = m_context, seat = m_seat, gone = m_gone.get_token(),
                            self = weak_from_this()](std::stop_token shutdown) {
        std::stop_source stop;
        const auto requestStop = [&] { stop.request_stop(); };
        const std::stop_callback onGone(gone, requestStop);
        const std::stop_callback onShutdown(shutdown, requestStop);
        const auto id = request.id.value_or(Json());
        const auto reply = [&](bool succeeded, std::string line) {
            context.main.post([self, pace = request.pace, greeted = succeeded && request.method == rpc::hello.name,
                               line = request.id ? std::move(line) : std::string()] {
                if (const auto connection = self.lock()) {
                    connection->finish(pace, greeted, line);
                }
            });
        };
        // Only this user can reach the socket, so whoever is on it is the operator, chatting directly.
        const Caller caller{Route::Chat, seat, stop.get_token()};
        const auto handled =
            context.dispatcher.dispatch(request.method, request.params, caller,
                                        [&](const Json& result) { reply(true, wire::resultLine(id, result)); });
        if (!handled) {
            reply(false, wire::errorLine(id, handled.error()));
        }
    });
}

void Connection::finish(Pace pace, bool greeted, const std::string& reply) {
    m_greeted = m_greeted || greeted;
    m_awaitsReply = m_awaitsReply && pace != Pace::InOrder;
    m_slowRequests -= pace == Pace::Slow ? 1 : 0;
    write(reply);
    advance();
}

void Connection::write(const std::string& line) {
    if (m_socket->state() == QLocalSocket::ConnectedState) {
        m_socket->write(line.data(), std::ssize(line));
    }
}

} // namespace bazilion
