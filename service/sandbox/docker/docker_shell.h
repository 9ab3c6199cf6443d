#pragma once

#include "service/platform/worker_pool.h"
#include "service/sandbox/docker/container.h"
#include "service/sandbox/shell.h"

namespace bazilion::docker {

/// Each command in a fresh container. The next one is started while the model thinks.
class DockerShell : public Shell {
public:
    DockerShell(Engine engine, RequestSource requests, Path serviceHome, Labels labels);
    ~DockerShell() override;

    void startNext() override;

    Result<CommandExit> run(const std::string& command, OutputSink& output, Deadline deadline,
                            std::stop_token stop) override;

private:
    using Started = Result<std::unique_ptr<Container>>;

    Result<SandboxPlan> currentPlan() const;
    Started takeNext(std::stop_token stop);

    const Engine m_engine;
    const RequestSource m_requests;
    const Path m_serviceHome;
    const Labels m_labels;

    bool m_hasNext = false; ///< One is starting, or waits in `m_next`.
    std::mutex m_mutex;
    std::condition_variable_any m_started;
    std::optional<Started> m_next;
    WorkerPool m_background;
};

} // namespace bazilion::docker
