#pragma once

#include "service/domain/checkpoints/checkpoints.h"
#include "service/domain/memory/memories.h"
#include "service/domain/secrets/vault.h"
#include "service/domain/skills/skill_library.h"
#include "service/net/http_client.h"
#include "service/providers/local/llama_servers.h"
#include "service/sandbox/sandboxes.h"
#include "service/store/change_signals.h"
#include "service/tools/integrations.h"
#include "service/tools/mail/mail_signals.h"
#include "service/turns/audience.h"
#include "service/turns/chat_log.h"
#include "service/turns/command_desk.h"
#include "service/turns/downloads.h"

namespace bazilion {

/// What turns and handlers share. Each part is safe to use from any thread.
struct Services {
    Services(const Home& servedHome, Clock& wallClock, EventBus& bus, Database& store, MainQueue& main)
        : home(servedHome), clock(wallClock), events(bus), database(store), vault(store, home, main),
          memories(home, store, bus), skills(home, bus), checkpoints(home, store, wallClock),
          sandboxes(home.root, http), llama(http), downloads(home, store, bus, http), chats(home, bus),
          commands(wallClock), changes(bus), mailSignals(bus), integrations(store, vault, http, bus) {
        bus.listen([this](const PublishedEvent& published) {
            const auto change = changeIn(published);
            policyChanges +=
                change && (change->resource == Resource::Policy || change->resource == Resource::Settings) ? 1 : 0;
        });
    }

    const Home& home;
    Clock& clock;
    const EventBus& events;
    Database& database;
    Vault vault;
    Memories memories;
    SkillLibrary skills;
    Checkpoints checkpoints;
    HttpClient http;
    Sandboxes sandboxes;
    LlamaServers llama;
    Downloads downloads;
    ChatLogs chats;
    CommandDesk commands;
    Audience audience;
    ChangeSignals changes;
    MailSignals mailSignals;
    Integrations integrations;
    std::atomic<int> policyChanges = 0; ///< Grows whenever a crossing may have a new answer.
};

} // namespace bazilion
