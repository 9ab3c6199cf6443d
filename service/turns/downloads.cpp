#include "service/turns/downloads.h"

#include "core/text/strings.h"
#include "service/domain/providers/local_models.h"
#include "service/platform/clock.h"
#include "service/providers/local/llama_servers.h"

namespace bazilion {

Result<std::vector<LocalModel>> Downloads::list() {
    const std::lock_guard lock(m_mutex);
    auto models = TRY(m_database.read(local_models::list));
    for (auto& model : models) {
        model = withProgress(model);
    }
    return models;
}

Result<LocalModel> Downloads::pull(const PullParams& params, std::stop_token stop) {
    const std::string source(trimmed(params.source.value_or(local_models::suggested().at(0).source)));
    if (source.starts_with('/')) {
        return addFile(source);
    }
    const auto weights = TRY(hub::find(m_http, source, stop));
    const std::lock_guard lock(m_mutex);
    auto model = withProgress(TRY(m_database.write([&](Transaction& tx) {
        return local_models::add(tx, weights.source(), weights.files.front().localName(), weights.bytes());
    })));
    if (model.state == LocalModelState::Downloading ||
        (model.state == LocalModelState::Ready && checkGguf(model.path))) {
        return model;
    }
    auto started = model;
    started.state = LocalModelState::Downloading;
    started.error.reset();
    m_jobs.erase(model.id);
    auto& job = m_jobs[model.id];
    job.thread =
        std::jthread([this, &job, weights, started](std::stop_token token) { run(job, weights, started, token); });
    return started;
}

Result<LocalModel> Downloads::pause(const std::string& id) {
    const std::lock_guard lock(m_mutex);
    const auto read = [&](Transaction& tx) { return local_models::get(tx, id); };
    m_jobs.erase(TRY(m_database.read(read)).id);
    return withProgress(TRY(m_database.read(read)));
}

Result<LocalModel> Downloads::addFile(const Path& file) {
    TRY(checkGguf(file));
    std::error_code ignored;
    const auto bytes = static_cast<std::int64_t>(std::filesystem::file_size(file, ignored));
    const auto path = file.lexically_normal();
    return m_database.write([&](Transaction& tx) -> Result<LocalModel> {
        return local_models::markReady(tx, TRY(local_models::add(tx, path, path, bytes)).id);
    });
}

void Downloads::run(Job& job, const hub::Weights& weights, LocalModel model, std::stop_token stop) {
    constexpr Milliseconds betweenReports(200);
    const auto folder = m_home.localModel(model.id);
    const auto report = [&] {
        model.receivedBytes = hub::bytesIn(folder);
        m_events.publish(PublishedEvent::of(event::modelUpdated, model));
    };
    report();
    Stopwatch sinceReport;
    const auto progressed = [&] {
        if (sinceReport.elapsed() > betweenReports) {
            sinceReport = {};
            report();
        }
    };
    const auto fetched = [&]() -> Result<LocalModel> {
        TRY(hub::download(m_http, weights, folder, progressed, stop));
        TRY(checkGguf(model.path));
        return m_database.write([&](Transaction& tx) { return local_models::markReady(tx, model.id); });
    }();
    if (!fetched && !stop.stop_requested()) {
        job.error = model.error = fetched.error().message;
    }
    job.isRunning = false;
    if (!fetched) {
        model.state = LocalModelState::Paused;
        report();
    }
}

LocalModel Downloads::withProgress(LocalModel model) const {
    if (model.state == LocalModelState::Ready) {
        return model;
    }
    model.receivedBytes = hub::bytesIn(m_home.localModel(model.id));
    if (const auto job = m_jobs.find(model.id); job != m_jobs.end() && job->second.isRunning) {
        model.state = LocalModelState::Downloading;
    } else if (job != m_jobs.end()) {
        model.error = job->second.error;
    }
    return model;
}

} // namespace bazilion
