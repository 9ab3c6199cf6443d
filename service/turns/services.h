#pragma once

#include "service/domain/secrets/vault.h"
#include "service/net/http_client.h"
#include "service/sandbox/sandboxes.h"
#include "service/turns/audience.h"
#include "service/turns/chat_log.h"
#include "service/turns/command_desk.h"

namespace bazilion {

/// What turns and handlers share. Each part is safe to use from any thread.
struct Services {
    Services(const Home& servedHome, Clock& wallClock, const EventBus& bus, Database& store, MainQueue& main)
        : home(servedHome), clock(wallClock), events(bus), database(store), vault(store, home, main),
          sandboxes(home.root, http), chats(home, bus), commands(wallClock) {}

    const Home& home;
    Clock& clock;
    const EventBus& events;
    Database& database;
    Vault vault;
    HttpClient http;
    Sandboxes sandboxes;
    ChatLogs chats;
    CommandDesk commands;
    Audience audience;
};

} // namespace bazilion
