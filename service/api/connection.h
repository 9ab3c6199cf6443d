#pragma once

#include "core/text/line_splitter.h"
#include "service/api/dispatcher.h"
#include "service/platform/main_queue.h"
#include "service/platform/worker_pool.h"

class QLocalSocket;

namespace bazilion {

/// One client on the socket. It lives on the main thread; its requests run on the pool.
/// Its memory is bounded: it is not read while its replies pile up, and it misses events while it lags.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    struct Context {
        const Dispatcher& dispatcher;
        WorkerPool& workers;
        MainQueue& main;
    };

    /// Takes the socket over. `closed` runs when the client has gone.
    Connection(QLocalSocket* socket, Context context, std::shared_ptr<Audience::Seat> seat,
               std::function<void()> closed);
    ~Connection();

    void deliver(const PublishedEvent& event);
    /// For the shutdown, when the event loop has ended.
    void flush();

private:
    struct Request {
        std::optional<Json> id; ///< None for a notification, which gets no reply.
        std::string method;
        Json params;
        Pace pace = Pace::InOrder;
    };

    bool isBacklogged() const;
    void advance();
    void takeLine(const LineSplitter::Line& line);
    void start(Request request);
    void finish(Pace pace, bool greeted, const std::string& reply);
    void write(const std::string& line);

    QLocalSocket* m_socket;
    Context m_context;
    std::shared_ptr<Audience::Seat> m_seat;
    std::stop_source m_gone;
    LineSplitter m_lines;
    bool m_greeted = false;
    bool m_awaitsReply = false;
    int m_slowRequests = 0;
    std::int64_t m_sequence = 0;
    bool m_missedEvents = false;
};

} // namespace bazilion
