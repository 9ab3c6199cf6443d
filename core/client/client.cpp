#include "core/client/client.h"

#include "core/client/home.h"
#include "core/protocol/wire.h"
#include "core/settings/catalogue.h"

#include <QCoreApplication>
#include <QLocalSocket>

namespace bazilion {
namespace {

std::unexpected<Error> connectionLost() {
    return fail(ErrorCode::Unavailable,
                "The connection to the service was lost. Start it with: bazilion service start");
}

} // namespace

HelloParams helloFromEnvironment() {
    HelloParams params{.protocolVersion = protocolVersion};
    for (const auto& spec : allSettings()) {
        const std::string key(spec.key);
        if (spec.guardsBoundary && !qEnvironmentVariableIsEmpty(key.c_str())) {
            params.environment.push_back({key, qgetenv(key.c_str()).toStdString()});
        }
    }
    return params;
}

Client::Client(QObject* parent) : QObject(parent), m_socket(new QLocalSocket(this)), m_lines(wire::maxReplyBytes) {
    connect(m_socket, &QLocalSocket::readyRead, this, &Client::readMessages);
    connect(m_socket, &QLocalSocket::disconnected, this, &Client::handleLoss);
}

Client::~Client() {
    m_socket->disconnect(this);
}

Status Client::open(const std::filesystem::path& home) {
    close();
    m_lines = LineSplitter(wire::maxReplyBytes);
    const SocketAddress address(home);
    m_socket->connectToServer(QString::fromStdString(address.name()));
    if (!isOpen()) {
        m_socket->abort();
        return fail(ErrorCode::Unavailable, "No service runs for {}. Start it with: bazilion service start",
                    home.string());
    }
    return {};
}

void Client::close() {
    m_socket->abort();
}

bool Client::isOpen() const {
    return m_socket->state() == QLocalSocket::ConnectedState;
}

int Client::descriptor() const {
    return static_cast<int>(m_socket->socketDescriptor());
}

void Client::callRaw(std::string_view method, const Json& params, QObject* guard,
                     std::function<void(Result<Json>)> done) {
    const auto id = ++m_lastId;
    const auto line = wire::requestLine(id, method, params);
    if (!isOpen() || line.size() > wire::maxRequestBytes) {
        const auto refusal = isOpen() ? fail(ErrorCode::LimitExceeded, "The request is over {} MiB. Send less at once.",
                                             wire::maxRequestBytes >> 20U)
                                      : connectionLost();
        QMetaObject::invokeMethod(guard, [done = std::move(done), refusal] { done(refusal); }, Qt::QueuedConnection);
        return;
    }
    m_pending.emplace(id, PendingCall{guard, std::move(done)});
    m_socket->write(line.data(), std::ssize(line));
}

Result<Json> Client::awaitRaw(std::string_view method, const Json& params) {
    std::optional<Result<Json>> reply;
    QObject guard;
    callRaw(method, params, &guard, [&](Result<Json> result) { reply = std::move(result); });
    QCoreApplication::sendPostedEvents(&guard);
    while (!reply && pump(std::chrono::hours(1))) {
    }
    return reply ? std::move(*reply) : connectionLost();
}

bool Client::pump(Milliseconds limit) {
    if (isOpen()) {
        m_socket->waitForReadyRead(static_cast<int>(limit.count()));
    }
    // Qt does not signal again while a callback of the last signal is still running.
    readMessages();
    return isOpen();
}

void Client::readMessages() {
    if (m_socket->bytesAvailable() > 0) {
        const auto bytes = m_socket->readAll();
        m_lines.append({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    }
    while (const auto line = m_lines.next()) {
        // The service nests a tool's arguments, which may use the whole depth limit, a few levels deeper.
        auto message = Json::parse(line->text, nullptr, false);
        if (!message.is_object()) {
            close();
            return;
        }
        handleMessage(std::move(message));
    }
}

void Client::handleMessage(Json message) {
    if (stringAt(message, "method") == "event") {
        const Json& params = memberOf(message, "params");
        emit eventReceived(stringAt(params, "type"), memberOf(params, "data"), integerAt(params, "seq"));
        return;
    }
    // An error with no id refuses the connection, and so its first call.
    const bool isRefusal = memberOf(message, "id").is_null() && !m_pending.empty();
    const auto call = m_pending.extract(isRefusal ? m_pending.begin()->first : integerAt(message, "id"));
    if (!call || !call.mapped().guard) {
        return;
    }
    if (message.contains("error")) {
        call.mapped().done(std::unexpected(wire::errorFrom(message["error"])));
    } else {
        call.mapped().done(Result<Json>(std::in_place, std::move(message["result"])));
    }
}

void Client::handleLoss() {
    for (const auto& [id, call] : std::exchange(m_pending, {})) {
        if (call.guard) {
            call.done(connectionLost());
        }
    }
    emit disconnected();
}

} // namespace bazilion
