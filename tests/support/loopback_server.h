#pragma once

#include <httplib.h>

#include <thread>

namespace bazilion::testing {

/// An HTTP server on a free loopback port, with a thread for each connection, since a held answer keeps its own.
class LoopbackServer : public httplib::Server {
public:
    LoopbackServer() {
        new_task_queue = [] { return new ThreadPerConnection; };
        set_tcp_nodelay(true);
        set_keep_alive_max_count(100000);
        set_keep_alive_timeout(1);
    }

    ~LoopbackServer() override { stop(); }

    /// Once the routes are added.
    void begin(const std::string& address = "127.0.0.1", int port = 0) {
        m_address = address;
        m_port = port == 0 ? bind_to_any_port(address) : port;
        if (port != 0 && !bind_to_port(address, port)) {
            throw std::runtime_error("The port is taken on " + address);
        }
        m_thread = std::jthread([this] { listen_after_bind(); });
        // stop() is ignored until the server runs.
        while (!is_running()) {
            std::this_thread::yield();
        }
    }

    std::string url() const { return "http://" + m_address + ":" + std::to_string(m_port); }
    int port() const { return m_port; }

private:
    class ThreadPerConnection : public httplib::TaskQueue {
    public:
        void enqueue(std::function<void()> task) override { m_threads.emplace_back(std::move(task)); }
        void shutdown() override { m_threads.clear(); }

    private:
        std::vector<std::jthread> m_threads;
    };

    std::string m_address;
    int m_port = 0;
    std::jthread m_thread;
};

} // namespace bazilion::testing
