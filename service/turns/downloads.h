#pragma once

#include "core/protocol/local_models.h"
#include "service/providers/local/hub.h"
#include "service/store/database.h"

namespace bazilion {

/// Fetches models in the background, so that a download goes on when its client leaves. Thread-safe.
class Downloads {
public:
    Downloads(const Home& home, Database& database, const EventBus& events, HttpClient& http)
        : m_home(home), m_database(database), m_events(events), m_http(http) {}

    Result<std::vector<LocalModel>> list();

    /// Returns once a file is added, or a download has begun.
    Result<LocalModel> pull(const PullParams& params, std::stop_token stop);

    /// Returns once nothing more is written.
    Result<LocalModel> pause(const std::string& id);

private:
    struct Job {
        std::atomic<bool> isRunning = true;
        std::optional<std::string> error; ///< Set before `isRunning` falls.
        std::jthread thread;
    };

    Result<LocalModel> addFile(const Path& file);
    void run(Job& job, const hub::Weights& weights, LocalModel model, std::stop_token stop);
    LocalModel withProgress(LocalModel model) const;

    const Home& m_home;
    Database& m_database;
    const EventBus& m_events;
    HttpClient& m_http;

    std::mutex m_mutex;
    std::map<std::string, Job> m_jobs;
};

} // namespace bazilion
