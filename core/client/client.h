#pragma once

#include "core/protocol/service.h"
#include "core/schema/codec.h"
#include "core/text/line_splitter.h"

#include <QObject>
#include <QPointer>

#include <filesystem>
#include <functional>
#include <map>

class QLocalSocket;

namespace bazilion {

/// The params of `hello` for this process, with the boundary settings that its environment names.
HelloParams helloFromEnvironment();

/// One connection to the service, for use on one thread. Replies and events are handed over in the order in which the
/// service sent them, from the event loop or from `pump`. A callback is dropped once its guard object is gone.
class Client : public QObject {
    Q_OBJECT

public:
    explicit Client(QObject* parent = nullptr);
    ~Client() override;

    /// Connects without waiting, or fails with `Unavailable`. The first call after it must be `rpc::hello`.
    Status open(const std::filesystem::path& home);
    void close();
    bool isOpen() const;
    /// For programs that wait in their own `poll` and then call `pump`.
    int descriptor() const;

    /// `done` runs once and never from inside this call; with `Unavailable` when the connection is or gets lost.
    template <class Params, class Reply>
    void call(const Method<Params, Reply>& method, const std::type_identity_t<Params>& params, QObject* guard,
              std::type_identity_t<std::function<void(Result<Reply>)>> done) {
        callRaw(method.name, toJson(params), guard, [done = std::move(done)](const Result<Json>& reply) {
            done(reply ? fromJson<Reply>(*reply) : std::unexpected(reply.error()));
        });
    }
    void callRaw(std::string_view method, const Json& params, QObject* guard, std::function<void(Result<Json>)> done);

    /// Blocks until the reply is there, handing over events meanwhile. Not for a thread that shows a window.
    template <class Params, class Reply>
    Result<Reply> await(const Method<Params, Reply>& method, const std::type_identity_t<Params>& params = {}) {
        return fromJson<Reply>(TRY(awaitRaw(method.name, toJson(params))));
    }
    Result<Json> awaitRaw(std::string_view method, const Json& params);

    /// Blocks for at most `limit` until something arrives, and hands it over. False once the connection is lost.
    bool pump(Milliseconds limit);

    /// Listeners outlive a reconnection; `rpc::subscribe` has to be called again.
    template <class Payload>
    void on(const Event<Payload>& event, QObject* guard,
            std::type_identity_t<std::function<void(const Payload&)>> listener) {
        connect(this, &Client::eventReceived, guard,
                [name = event.name, listener = std::move(listener)](const std::string& type, const Json& data) {
                    if (type != name) {
                        return;
                    }
                    if (const auto payload = fromJson<Payload>(data)) {
                        listener(*payload);
                    }
                });
    }

signals:
    void eventReceived(const std::string& type, const bazilion::Json& data, std::int64_t sequence);
    void disconnected();

private:
    struct PendingCall {
        QPointer<QObject> guard;
        std::function<void(Result<Json>)> done;
    };

    void readMessages();
    void handleMessage(Json message);
    void handleLoss();

    QLocalSocket* m_socket;
    LineSplitter m_lines;
    std::int64_t m_lastId = 0;
    std::map<std::int64_t, PendingCall> m_pending;
};

} // namespace bazilion
