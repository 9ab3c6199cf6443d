#pragma once

#include "service/api/socket_server.h"
#include "service/turns/turn_runner.h"

namespace bazilion {

/// The whole service on one home. It is made, and destroyed, on the thread that runs the event loop.
class Service {
public:
    /// Locks the home, migrates it, recovers its turns and starts to listen. `stopRequested` runs on the main thread
    /// when a client asks the service to stop.
    static Result<std::unique_ptr<Service>> start(const Path& home, Clock& clock, std::function<void()> stopRequested);
    /// Interrupts the running turns, records that, and tells the clients.
    ~Service();

private:
    struct Parts;

    Service(FileDescriptor lock, Home home);

    FileDescriptor m_lock;
    Home m_home;
    MainQueue m_main;
    EventBus m_events;
    std::unique_ptr<Database> m_database;
    std::unique_ptr<Parts> m_parts;
};

} // namespace bazilion
