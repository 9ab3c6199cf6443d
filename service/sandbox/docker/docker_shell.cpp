#include "service/sandbox/docker/docker_shell.h"

namespace bazilion::docker {

DockerShell::DockerShell(Engine engine, RequestSource requests, Path serviceHome, Labels labels)
    : m_engine(std::move(engine)), m_requests(std::move(requests)), m_serviceHome(std::move(serviceHome)),
      m_labels(std::move(labels)) {}

DockerShell::~DockerShell() {
    m_background.stop();
}

void DockerShell::startNext() {
    if (std::exchange(m_hasNext, true)) {
        return;
    }
    m_background.post([this](std::stop_token closing) {
        auto started = [&]() -> Started {
            if (closing.stop_requested()) {
                return nullptr;
            }
            return Container::start(m_engine, TRY(currentPlan()), m_labels);
        }();
        const std::lock_guard lock(m_mutex);
        m_next = std::move(started);
        m_started.notify_all();
    });
}

Result<CommandExit> DockerShell::run(const std::string& command, OutputSink& output, Deadline deadline,
                                     std::stop_token stop) {
    const auto line = TRY(commandLineFor(command));
    // The time that a container takes to start does not count against the command.
    const auto allowed = deadline - std::chrono::steady_clock::now();
    const bool startedEarlier = m_hasNext;
    auto container = takeNext(stop);
    const auto isCurrent = [&] {
        const auto plan = currentPlan();
        return container && !(*container)->hasEnded() && plan && plan->sameAs((*container)->plan());
    };
    if (startedEarlier && !stop.stop_requested() && !isCurrent()) {
        container = takeNext(stop);
    }
    if (stop.stop_requested()) {
        m_background.post([unused = std::make_shared<Started>(std::move(container))](std::stop_token) {});
        return CommandExit{WaitResult::Stopped};
    }
    std::shared_ptr<Container> ready = TRY(std::move(container));
    auto exit = ready->run(line, output, std::chrono::steady_clock::now() + allowed, stop);
    // Removing it may take as long as the engine likes, and a cancel must not wait for that.
    m_background.post([used = std::move(ready)](std::stop_token) {});
    return exit;
}

Result<SandboxPlan> DockerShell::currentPlan() const {
    return planSandbox(TRY(m_requests()), m_serviceHome);
}

DockerShell::Started DockerShell::takeNext(std::stop_token stop) {
    startNext();
    std::unique_lock lock(m_mutex);
    if (!m_started.wait(lock, stop, [this] { return m_next.has_value(); })) {
        return fail(ErrorCode::Cancelled, "Stopped while a container was starting.");
    }
    m_hasNext = false;
    return *std::exchange(m_next, std::nullopt);
}

} // namespace bazilion::docker
